package lifecycle

import (
	"cmp"
	"context"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/secret"
	"github.com/azmend/azmend/metadata"
)

// Redact returns a copy of a body with [Hidden] in the place of each value that may be a secret: what the specs or the
// overrides mark so, what has a name such as adminPassword, text of the user's own such as an environment variable or
// a script, and a connection string or URL with a credential in it. Names, structure and nulls stay. A value that is
// secret under a condition is hidden unless the body rules that out.
func (r *Resource) Redact(o map[string]any) map[string]any {
	if o == nil {
		return nil
	}
	// The body does not say which id it is for, so what is secret under any is hidden.
	behaviors := []*metadata.Behavior{&r.Behavior}
	for i := range r.Cases {
		behaviors = append(behaviors, &r.Cases[i].Behavior)
	}
	var shown any = o
	for _, b := range behaviors {
		m := r.model(b)
		m.screen.Partial = true
		for i, op := range []*metadata.Operation{cmp.Or(r.Put, r.Patch, r.Get), r.Patch, r.Get} {
			if m.screen.MarkedOnly = i > 0; op != nil || i == 0 {
				shown = m.screen.Redact(&body.Slot{Node: r.rootOf(op, m.facts), New: o}, shown)
			}
		}
	}
	return exportBody(jsonvalue.AsObject(shown))
}

// screened returns a context and a sender for one call, and a function that takes out of its error the secrets of the
// inputs, of the states, and of all that the call has sent and read.
func (r *Resource) screened(ctx context.Context, send Sender, in Inputs) (context.Context, Sender, func(*error)) {
	known := &secret.Known{}
	add := func(bodies ...object) {
		for _, o := range bodies {
			known.AddHidden(o, r.Redact(o))
		}
	}
	add(in.New, in.Old, in.Live)
	for _, s := range []*stored{in.State.content(), in.Replaces.content()} {
		add(s.Written, s.Body, s.Live, s.Applied, s.Original)
	}
	watched := func(ctx context.Context, request Request) (int, map[string]any, error) {
		add(request.Body)
		status, answer, err := send(ctx, request)
		if add(answer); request.Method == "POST" {
			known.AddAll(answer)
		}
		return status, answer, err
	}
	return known.In(ctx), watched, func(err *error) { *err = known.Screen(*err) }
}
