package lifecycle_test

import (
	"context"
	"errors"
	"slices"
	"strings"
	"testing"
	"time"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

var stopAndStart = only(whole(metadata.FactStep, `{"before":["update","delete"],"method":"POST","url":"stop","undo":{"method":"POST","url":"start"}}`), `{"properties.state":["Started"]}`)

// lines returns each request as its method and what its URL has after the resource's id.
func lines(requests []lc.Request) string {
	var all []string
	for _, r := range requests {
		all = append(all, strings.TrimSpace(r.Method+" "+strings.Replace(strings.TrimPrefix(r.URL, clusterID), "?api-version=2024-01-01", "", 1)))
	}
	return strings.Join(all, ", ")
}

func TestSteps(t *testing.T) {
	purge := whole(metadata.FactStep, `{"after":["delete"],"method":"POST","url":"/subscriptions/{subscription}/locations/{location}/deleted/{name}/purge","optIn":"purge"}`)
	resize := whole(metadata.FactStep, `{"before":["update"],"changes":["properties.size"],"method":"POST","url":"deallocate?hibernate=false"}`)
	keepPlan := whole(metadata.FactParameter, `{"methods":["DELETE"],"query":{"all":"false"}}`)
	everything := whole(metadata.FactParameter, `{"methods":["DELETE"],"query":{"all":"true"},"optIn":"purge"}`)
	for _, c := range []struct {
		name                        string
		r                           *lc.Resource
		old, new, live, optIn, want string
	}{
		{"around an update", cluster(stopAndStart), "size: 1", "size: 2", "state: Started", "", "POST /stop, PUT, POST /start"},
		{"not needed", cluster(stopAndStart), "size: 1", "size: 2", "state: Stopped", "", "PUT"},
		{"before a delete", cluster(stopAndStart), "size: 1", none, "state: Started", "", "POST /stop, DELETE"},
		{"in a replace", cluster(stopAndStart, forceNew("size")), "size: 1", "size: 2", "state: Started", "", "POST /stop, DELETE, PUT, POST /start"},
		{"for one change", cluster(resize), "size: 1", "size: 2", none, "", "POST /deallocate&hibernate=false, PUT"},
		{"for another", cluster(resize), "note: a", "note: b", none, "", "PUT"},
		{"off", cluster(purge), "{location: West US}", none, none, "", "DELETE"},
		{"turned on", cluster(purge), "{location: West US}", none, none, "purge", "DELETE, POST /subscriptions/s/locations/westus/deleted/c/purge"},
		{"an update never deletes", cluster(whole(metadata.FactStep, `{"before":["update"],"method":"DELETE","url":"."}`)), "size: 1", "size: 2", none, "", "PUT"},
		{"a parameter", cluster(keepPlan, everything), "", none, none, "", "DELETE &all=false"},
		{"a parameter turned on", cluster(keepPlan, everything), "", none, none, "purge", "DELETE &all=true"},
		{"a delete by POST", changed(deleted(metadata.Deleting{Request: `{"method":"POST","url":"cancel"}`}, forceNew("size")), func(r *lc.Resource) { r.Delete = nil }),
			"size: 1", "size: 2", none, "", "POST /cancel, PUT"},
		{"a reset elsewhere", deleted(metadata.Deleting{Strategy: metadata.StrategyReset, Request: `{"method":"PUT","url":"../other"}`}), "", none, none, "", "PUT " + group + "/providers/Contoso.Fleet/clusters/other"},
	} {
		in := inputs(t, c.old, c.new, c.live)
		in.OptIn = strings.Fields(c.optIn)
		if got := lines(mustRequests(t, mustPlan(t, c.r, in), in.Live)); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
	wantWarning(t, mustPlan(t, cluster(stopAndStart), inputs(t, "size: 1", "size: 2", "state: Started")), lc.ActionUpdate, "also sends POST stop", "stops the service until POST start")
	wantWarning(t, mustPlan(t, cluster(stopAndStart), inputs(t, "size: 1", "size: 2", none)), lc.ActionUpdate, "may, depending on the live state, send POST stop")
	checkRequests(t, []requestCase{
		{"a step outdates the etag", cluster(stopAndStart), "size: 1", "size: 2", "{etag: e, properties: {state: Started}}", "POST none | PUT size: 2 | POST none"},
		{"copies", deleted(metadata.Deleting{Request: `{"method":"POST","url":"remove","body":{"a":1},"fromLive":{"b":"properties.state"},"fromInputs":{"c.d":"properties.size"}}`}),
			"size: 3", none, "state: s", "POST {a: 1, b: s, c: {d: 3}}"},
		{"alone", cluster(fact(metadata.FactAlone, "size")), "size: 1, note: a", "size: 2, note: b", none, "PATCH size: 2 | PUT size: 2, note: b"},
		{"alone, and nothing else", cluster(fact(metadata.FactAlone, "size")), "size: 1", "size: 2", none, "PATCH size: 2"},
	})
}

func TestStepsSendWhatIsAddedAndRemoved(t *testing.T) {
	r := cluster(whole(metadata.FactStep, `{"after":["create","update"],"method":"POST","url":"add","fromAdded":{"in.names":"properties.nodes[].name"}}`),
		whole(metadata.FactStep, `{"before":["update","delete"],"method":"POST","url":"remove","body":{"a":1},"fromRemoved":{"out":"properties.nodes[].name"}}`))
	checkRequests(t, []requestCase{
		{"a create", r, none, "nodes: [{name: a}, {name: b}]", none, "PUT nodes: [{name: a}, {name: b}] | POST {in: {names: [a, b]}}"},
		{"a create with none", r, none, "size: 1", none, "PUT size: 1"},
		{"both", r, "nodes: [{name: a}, {name: b}]", "nodes: [{name: c}, {name: b}]", none, "POST {a: 1, out: [a]} | PUT nodes: [{name: c}, {name: b}] | POST {in: {names: [c]}}"},
		{"order and spelling", r, "nodes: [{name: a}, {name: b}]", "nodes: [{name: B}, {name: a}]", none, "PUT nodes: [{name: B}, {name: a}]"},
		{"a delete", r, "nodes: [{name: a}]", none, none, "POST {a: 1, out: [a]} | DELETE none"},
	})
}

func TestAMistypedOptInIsWarnedOf(t *testing.T) {
	r := cluster(whole(metadata.FactStep, `{"after":["delete"],"method":"POST","url":"purge","optIn":"purge"}`),
		whole(metadata.FactParameter, `{"methods":["DELETE"],"query":{"all":"true"},"optIn":"deleteChildren"}`))
	for name, meant := range map[string]string{"prge": `"purge"`, "delete_children": `"deleteChildren"`, "Purge": "", "force": "", "": ""} {
		in := inputs(t, "", none, none)
		in.OptIn = []string{name}
		_, hint, _ := strings.Cut(strings.Join(mustPlan(t, r, in).Warnings, "\n"), "did you mean ")
		if got, _, _ := strings.Cut(hint, "?"); got != meant {
			t.Errorf("%q is taken for %s, want %s", name, got, meant)
		}
	}
}

func TestWhatWasStoppedIsStartedAgain(t *testing.T) {
	in := inputs(t, "size: 1", "size: 2", none)
	_, err := cluster(stopAndStart).Apply(t.Context(), dialogue(t, "GET 200 state: Started | POST 200 | GET 200 state: Stopped | PUT 400 | POST 200"), lc.ActionUpdate, in)
	wantError(t, err, "status 400")
	_, err = cluster(stopAndStart).Apply(t.Context(), dialogue(t, "GET 200 state: Started | POST 200 | DELETE 409 | POST 500"), lc.ActionDelete, lc.Inputs{ID: clusterID, Old: in.Old})
	wantError(t, err, "status 409", "could not be started again", "status 500")

	ctx, cancel := context.WithCancel(t.Context())
	var sent []lc.Request
	_, err = cluster(stopAndStart).Apply(ctx, func(ctx context.Context, request lc.Request) (int, map[string]any, error) {
		if request.Method == "PUT" {
			cancel()
		} else if ctx.Err() == nil {
			sent = append(sent, request)
		}
		return 0, body(t, "state: Started"), ctx.Err()
	}, lc.ActionUpdate, in)
	if !errors.Is(err, context.Canceled) || lines(sent) != "GET, POST /stop, GET, POST /start" {
		t.Errorf("after an interrupt: sent %s, got %v", lines(sent), err)
	}
}

func TestAStartThatFailedIsStillOwed(t *testing.T) {
	r, wanted := cluster(stopAndStart), body(t, "size: 2")
	const started, stopped = "size: 1, state: Started", "size: 1, state: Stopped"
	for name, state := range map[string]*lc.State{
		"created":  created(t, r, "size: 1", started),
		"imported": must(r.Imported(clusterID, body(t, started))),
	} {
		send := dialogue(t, "GET 200 "+started+" | POST 200 | GET 200 "+stopped+" | PUT 400 | POST 500")
		result, _ := r.Apply(t.Context(), send, lc.ActionUpdate, lc.Inputs{State: state, New: wanted})
		for live, want := range map[string]lc.Action{none: lc.ActionUpdate, stopped: lc.ActionUpdate, started: lc.ActionNoop} {
			if state = result.State; live != none {
				state = must(r.Refreshed(state, body(t, live)))
			}
			if got := mustPlan(t, r, lc.Inputs{State: state, New: body(t, "size: 1")}).Action; got != want {
				t.Errorf("%s, and refreshed with %s: got %s", name, live, got)
			}
		}
	}
	send := dialogue(t, "GET 200 "+started+" | POST 200 | GET 200 "+stopped+" | PUT 200 | POST 500 | GET 200 size: 2, state: Stopped")
	result, err := r.Apply(t.Context(), send, lc.ActionUpdate, lc.Inputs{State: created(t, r, "size: 1", started), New: wanted})
	wantError(t, err, "could not be started again")
	if got := lines(mustRequests(t, mustPlan(t, r, lc.Inputs{State: result.State, New: wanted}), nil)); got != "POST /start" {
		t.Errorf("after a write that has succeeded, the next plan sends %s", got)
	}
}

func TestRequiredParameters(t *testing.T) {
	needing := func(facts ...metadata.Fact) *lc.Resource {
		return changed(cluster(facts...), func(r *lc.Resource) {
			r.Delete.NeedsQuery, r.Put.NeedsHeaders, r.Put.Headers = "action", "x-tenant", "x-mode=a"
		})
	}
	_, err := needing().Plan(inputs(t, "", none, none))
	wantError(t, err, "DELETE", "query parameter action")
	_, err = needing().Plan(inputs(t, "size: 1", "size: 2", none))
	wantError(t, err, "PUT", "header x-tenant")
	r := needing(whole(metadata.FactParameter, `{"methods":["PUT"],"headers":{"x-tenant":"t"}}`), whole(metadata.FactRetry, `"Busy"`), whole(metadata.FactTimeout, `{"create":"90m"}`))
	r.Put.IfNoneMatch = true
	got := mustRequests(t, mustPlan(t, r, inputs(t, none, "", none)), nil)[0]
	if encode(t, got.Headers) != `{"If-None-Match":"*","x-mode":"a","x-tenant":"t"}` || !slices.Equal(got.Retry, []string{"Busy"}) || got.Timeout != 90*time.Minute {
		t.Errorf("got %+v", got)
	}
}

func TestWhatAlwaysExistsIsAdopted(t *testing.T) {
	if _, err := cluster(whole(metadata.FactAlwaysExists, "")).Apply(t.Context(), dialogue(t, "GET 200 size: 1 | PUT 200 size: 2 | GET 200 size: 2"), lc.ActionCreate, inputs(t, none, "size: 2", none)); err != nil {
		t.Error(err)
	}
}

func TestReadingFromElsewhere(t *testing.T) {
	listed := changed(cluster(whole(metadata.FactRead, `{"method":"POST","url":"list"}`)), func(r *lc.Resource) { r.Get = nil })
	parted := cluster(whole(metadata.FactRead, `{"method":"GET","url":"config/web","from":"properties","into":"properties.network"}`))
	for _, c := range []struct {
		r            *lc.Resource
		script, want string
	}{
		{listed, "POST 200 size: 1", "size: 1"},
		{listed, "POST 404", none},
		{parted, "GET 200 size: 1, network: {plugin: null, subnetId: s} | GET 200 plugin: a, subnetId: null", "size: 1, network: {plugin: a, subnetId: s}"},
		{parted, "GET 200 size: 1 | GET 404", "size: 1"},
	} {
		script := dialogue(t, c.script)
		live, err := c.r.Read(t.Context(), func(ctx context.Context, request lc.Request) (int, map[string]any, error) {
			request.Body = body(t, "size: 1") // The dialogue takes the text after a POST for its body.
			return script(ctx, request)
		}, clusterID)
		if err != nil || encode(t, live) != encode(t, body(t, c.want)) || !c.r.Readable(clusterID) {
			t.Errorf("%s: got %s, %v", c.script, encode(t, live), err)
		}
	}
	// An answer with no body must not read as a resource that has gone.
	silent := func(context.Context, lc.Request) (int, map[string]any, error) { return 200, nil, nil }
	_, err := listed.Read(t.Context(), silent, clusterID)
	wantError(t, err, "has no body")

	settings := cluster(whole(metadata.FactRead,
		`{"method":"GET","url":"list","from":"properties","into":"properties.nodes","items":{"name":"key","image":"value.v"}}`))
	live := must(settings.Read(t.Context(), dialogue(t, "GET 200 size: 1 | GET 200 b: {v: y}, a: {v: x}"), clusterID))
	if got, want := encode(t, live), encode(t, body(t, "size: 1, nodes: [{name: a, image: x}, {name: b, image: y}]")); got != want {
		t.Errorf("a map as a list: got %s, want %s", got, want)
	}
}

func TestASoftDeletedResourceCountsAsGone(t *testing.T) {
	r := cluster(only(whole(metadata.FactGone, ""), `{"properties.state":["SoftDeleted"]}`))
	if live, err := r.Read(t.Context(), dialogue(t, "GET 200 state: SoftDeleted"), clusterID); live != nil || err != nil {
		t.Errorf("got %v, %v", live, err)
	}
	send := dialogue(t, "GET 200 state: SoftDeleted | PUT 200 size: 1 | GET 200 size: 1, state: Active")
	must(r.Apply(t.Context(), send, lc.ActionCreate, inputs(t, none, "size: 1", none)))
}

func TestOnlyTheDeletesOwn404IsForgiven(t *testing.T) {
	r := cluster(whole(metadata.FactStep, `{"after":["delete"],"method":"POST","url":"purge"}`))
	_, err := r.Apply(t.Context(), dialogue(t, "GET 200 | DELETE 200 | POST 404"), lc.ActionDelete, inputs(t, "", none, none))
	wantError(t, err, "404")
	// If the resource had gone before, somebody may have purged it too.
	must(r.Apply(t.Context(), dialogue(t, "GET 404 | DELETE 404 | POST 404"), lc.ActionDelete, inputs(t, "", none, none)))
}

func TestAReplacedResourceIsStartedAsTheOldOneWas(t *testing.T) {
	r := cluster(stopAndStart)
	for state, script := range map[string]string{"Started": "GET 404 | PUT 200 | POST 200 | GET 200", "Stopped": "GET 404 | PUT 200 | GET 200"} {
		in := inputs(t, none, "", none)
		in.Replaces = created(t, r, "", "state: "+state)
		must(r.Apply(t.Context(), dialogue(t, script), lc.ActionCreate, in))
	}
}

func TestPatchMergesOnlyInsideProperties(t *testing.T) {
	r := patched("")
	r.Shapes = slices.DeleteFunc(r.Shapes, func(s metadata.Shape) bool { return s.Key == "Patch" })
	r.Patch.Body = &metadata.Property{Kind: metadata.KindObject}
	const a, b = "/subscriptions/s/a", "/subscriptions/s/b"
	checkRequests(t, []requestCase{
		{"a sku goes whole", r, "{sku: {name: a, capacity: 1}}", "{sku: {name: a, capacity: 2}}", none, "PATCH {sku: {name: a, capacity: 2}}"},
		{"a sku has its name", r, "{sku: {capacity: 1}}", "{sku: {capacity: 2}}", "{sku: {name: a, capacity: 1}}", "PATCH {sku: {name: a, capacity: 2}}"},
		{"an identity keeps its type", r, "{identity: {type: U, ids: {" + a + ": {}}}}", "{identity: {type: U, ids: {" + b + ": {}}}}", none,
			"PATCH {identity: {type: U, ids: {" + a + ": null, " + b + ": {}}}}"},
		{"an identity is removed", r, "{identity: {type: SystemAssigned}}", "", none, "PATCH {identity: {type: None}}"},
	})
}
