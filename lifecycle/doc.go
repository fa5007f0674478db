// Package lifecycle plans a change to an Azure resource and carries it out, from the metadata that azmend generates.
// It needs only the standard library and opens no connection: a [Sender] does that, and package sender has one.
//
// # Using it
//
// A provider finds a [Resource] with [Lookup], and keeps one [State] for each resource that it manages. It shows a
// [Plan]:
//
//	in := lifecycle.Inputs{ID: id, State: state, New: wanted}
//	plan, err := r.Plan(in)
//
// It has [Resource.Apply] carry out a create, an update or a delete, and stores the state of the [Result]. A replace is
// a delete and a create, as engines ask for it; the package's example shows all four. To find drift, it reads the
// resource:
//
//	live, err := r.Read(ctx, send, id)
//	state, err = r.Refreshed(state, live)
//
// [Resource.Imported] gives the state of a resource that somebody else has made. A provider with an apply loop of its
// own calls [Resource.Replan], [Plan.Requests] and [Resource.Written] in place of Apply.
//
// Bodies are JSON objects as encoding/json decodes them, nested at most 200 deep. A number may be a json.Number, which
// stays exact, or any Go number; results hold json.Number. Every function is safe for concurrent use,
// leaves its arguments as they are, and returns bodies that share no memory with them.
//
// # Finding your way in the source
//
// Package metadata has the facts. Package body walks a body beside its schema, and cleans, compares and pairs values.
// Package secret hides values from view. A model (model.go) ties them to one resource. Then:
//
//   - A plan (decide.go) rejects bodies of the wrong shape (malformed.go) and invalid values (validate.go). The differ
//     (differ.go) finds the edits, judge.go gives each a verdict, and consent.go has the last word on a replace.
//   - The composer (compose.go, undeclared.go) makes the body that the resource is to have, from the inputs and the
//     live state. The plan shows what that changes (live.go), and every PUT and PATCH takes its values from it
//     (write.go).
//   - A stage (stage.go) builds the requests of one create, update, delete or read, with their steps (steps.go).
//     Apply sends them (apply.go), and works out what there is to store (result.go, written.go).
//   - A refresh (refresh.go) lays the live state over the inputs (overlay.go), and asks the differ which drift is
//     harmless.
package lifecycle
