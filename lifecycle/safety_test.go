package lifecycle_test

import (
	"errors"
	"strings"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

func wantWarning(t *testing.T, plan *lc.Plan, action lc.Action, words ...string) {
	t.Helper()
	said := strings.Join(plan.Warnings, "\n")
	for _, word := range words {
		if !strings.Contains(said, word) {
			t.Errorf("no warning says %q: %s", word, encode(t, plan))
		}
	}
	if plan.Action != action || words == nil && said != "" {
		t.Errorf("got %s, want %s with the warnings %q", encode(t, plan), action, words)
	}
}

// refreshed plans unchanged inputs as an engine does, after a refresh.
func refreshed(t *testing.T, r *lc.Resource, declared, applied, live string) *lc.Plan {
	t.Helper()
	state := must(r.Refreshed(created(t, r, declared, applied), body(t, live)))
	return mustPlan(t, r, lc.Inputs{State: state, New: body(t, declared)})
}

func TestDriftThatNoUpdateUndoesIsAWarning(t *testing.T) {
	shrink := when(forceNew("size"), metadata.WhenDecreases)
	wantWarning(t, refreshed(t, cluster(forceNew("size")), "size: 0", none, "size: 128"), lc.ActionNoop, "properties.size: the resource has 128")
	wantWarning(t, refreshed(t, cluster(shrink), "size: 10", none, "size: 20"), lc.ActionNoop, "has 20")
	wantWarning(t, refreshed(t, cluster(shrink), "size: 10", none, "size: 5"), lc.ActionUpdate)
	wantWarning(t, refreshed(t, cluster(shrink), "size: 10, note: a", none, "size: 20, note: b"), lc.ActionUpdate, "has 20")
	wantWarning(t, refreshed(t, changed(cluster(), func(r *lc.Resource) { r.Behavior.Update.Verb = metadata.VerbNone }), "note: a", none, "note: b"), lc.ActionNoop, `has "b"`)
	wantWarning(t, refreshed(t, patched(""), "os: Linux", none, "os: Windows"), lc.ActionNoop, "PATCH")
	wantWarning(t, refreshed(t, cluster(when(forceNew("nodes"), metadata.WhenRemoved)), "nodes: [{name: a}]", none, "nodes: [{name: a}, {name: b}]"), lc.ActionNoop, "properties.nodes")
	wantWarning(t, refreshed(t, cluster(forceNew("login")), "login: hush", "login: hush", "login: hush2"), lc.ActionNoop, `has "(sensitive value)"`)
}

func TestTheFirstPlanAfterAnImportNeverReplaces(t *testing.T) {
	in := inputs(t, "os: Linux", "os: Windows", "os: Linux")
	in.State, in.OptIn = must(cluster().Imported(clusterID, in.Live)), []string{lc.OptInReplace}
	wantError(t, mustPlan(t, cluster(forceNew("os")), in).Err(), "properties.os", "after an import", "declare the value that the resource has")
	in.New, in.OldID, in.ID = in.Old, clusterID, clusterID+"2"
	wantError(t, mustPlan(t, cluster(), in).Err(), "a new id", "after an import")
}

func TestBodiesOfTheWrongShape(t *testing.T) {
	const good = "{location: westus, properties: {size: 1}}"
	r := cluster(forceNew("size"), preserve("subnets"))
	for text, want := range map[string]string{
		"{}":                            "is empty",
		"{location: westus, size: 1}":   "size outside of properties",
		"{Properties: {size: 1}}":       "PowerShell",
		"{value: [" + good + "]}":       "a list of resources",
		"{error: {code: Denied}}":       "an error answer",
		"{code: Denied, message: no}":   "an error answer",
		"{properties: '{\"size\": 1}'}": "no object",
		"{$schema: s, resources: []}":   "an ARM template",
		"{type: Contoso.Fleet/clusters, apiVersion: v, properties: {size: 1}}": "a resource of an ARM template",
	} {
		for what, in := range map[string]lc.Inputs{"the live state": inputs(t, good, "size: 2", text), "the new body": inputs(t, good, text, good)} {
			_, err := r.Plan(in)
			if wantError(t, err, what, want); !errors.Is(err, lc.ErrMalformed) {
				t.Errorf("%s as %s: got %v", text, what, err)
			}
		}
		_, errRefresh := r.Refreshed(created(t, r, good, good), body(t, text))
		if _, errImport := r.Imported(clusterID, body(t, text)); !errors.Is(errRefresh, lc.ErrMalformed) || !errors.Is(errImport, lc.ErrMalformed) {
			t.Errorf("%s: a refresh gives %v, and an import %v", text, errRefresh, errImport)
		}
	}
	_, err := r.Plan(inputs(t, good, `note: "[parameters('note')]"`, good))
	wantError(t, err, "properties.note: is an expression")
	wantWarning(t, mustPlan(t, r, inputs(t, `free: {a: "[parameters('a')]"}`, `free: {a: "[parameters('b')]"}`, none)), lc.ActionUpdate)
	// A state that an earlier release let through must not strand its resource.
	wantWarning(t, mustPlan(t, r, inputs(t, "{location: westus, size: 1}", good, good)), lc.ActionNoop, "the old body has size outside")
}

func TestAnotherResourcesGET(t *testing.T) {
	r := cluster(forceNew("size"))
	_, err := r.Plan(inputs(t, "", "size: 1", "{id: "+group+"/providers/Contoso.Net/networks/c, type: Contoso.Net/networks}"))
	wantError(t, err, "Contoso.Net/networks")
	for _, id := range []string{clusterID + "2", strings.Replace(clusterID, "/g/", "/other/", 1)} {
		_, err = r.Plan(inputs(t, "", "size: 1", "{id: "+id+"}"))
		wantError(t, err, "another resource")
		in := inputs(t, "", "note: a", "{id: "+id+"}")
		_, err = mustPlan(t, r, in).Requests(in.Live)
		wantError(t, err, "another resource")
	}
	mustRequests(t, mustPlan(t, r, inputs(t, "", "note: a", none)), body(t, "{id: "+strings.ToUpper(clusterID)+"/}"))

	// What a provider has read from the resource's own URL is trusted, whatever id it has.
	const odd = "{id: " + group + "/providers/Contoso.Fleet/servers/s, type: Contoso.Fleet/servers, properties: {note: a}}"
	mustRequests(t, mustPlan(t, r, lc.Inputs{State: created(t, r, "note: a", odd), New: body(t, "note: b")}), body(t, odd))
}

func TestTyposOfFixedNames(t *testing.T) {
	checkActions(t, cluster(createOnly("locked"), forceNew("version")), []actionCase{
		{"of a name by the spec", "locked: true", "lockd: true", "locked: true", "update"},
		{"of a name by an override", "version: a", "vresion: a", "version: a", "refuse"},
		{"in a new line", "", "vresion: a", "", "update"},
		{"that was applied", "vresion: a", "vresion: a, note: b", "", "update"},
		{"beside the right name", "version: a", "version: a, versions: b", "version: a", "update"},
		{"of a name that can change", "note: a", "notes: a", "note: a", "update"},
	}...)
}

func TestAReservedNameCannotBeReplaced(t *testing.T) {
	r := cluster(forceNew("note"), only(whole(metadata.FactKeepsName, ""), `{"properties.locked":[true]}`))
	checkActions(t, r, []actionCase{
		{"declared", "locked: true, note: a", "locked: true, note: b", none, "refuse"},
		{"live", "note: a", "note: b", "locked: true", "refuse"},
		{"not protected", "note: a", "note: b", "locked: false", "replace"},
	}...)
	in := inputs(t, "locked: true, note: a", "locked: true, note: b", none)
	in.OldID, in.ID = clusterID, clusterID+"2"
	wantWarning(t, mustPlan(t, r, in), lc.ActionReplace)
}

func TestFactsThatDependOnAnotherValue(t *testing.T) {
	const linux = `{"properties.os":["Linux"]}`
	checkActions(t, cluster(only(forceNew("note"), linux), only(fact(metadata.FactRefuse, "size"), linux), only(forceNew("nodes[].cpu"), `{"properties.nodes[].image":{"not":["a",null]}}`)), []actionCase{
		{"holds", "os: linux, note: a", "os: linux, note: b", none, "replace"},
		{"does not hold", "os: Windows, note: a", "os: Windows, note: b", none, "update"},
		{"holds only before", "os: Linux, note: a", "os: Windows, note: b", none, "update"},
		{"the live state says otherwise", "os: Linux, note: a", "os: Linux, note: b", "os: Windows", "update"},
		{"only the live state says so", "note: a", "note: b", "os: Linux, note: a", "update"},
		{"which can refuse", "size: 1", "size: 2", "os: Linux, size: 1", "refuse"},
		{"not known yet", "os: Linux, note: a", "os: UNKNOWN, note: b", none, "update?"},
		{"in the same item", "nodes: [{name: x, image: b, cpu: 1}]", "nodes: [{name: x, image: b, cpu: 2}]", none, "replace"},
		{"in another item", "nodes: [{name: x, image: b}, {name: y, cpu: 1}]", "nodes: [{name: x, image: b}, {name: y, cpu: 2}]", none, "update"},
	}...)
}

func TestWarn(t *testing.T) {
	f := when(fact(metadata.FactWarn, "size"), metadata.WhenDecreases)
	f.Reason = "It restarts."
	wantWarning(t, mustPlan(t, cluster(f), inputs(t, "size: 2", "size: 1", none)), lc.ActionUpdate, "properties.size: It restarts.")
	wantWarning(t, mustPlan(t, cluster(f), inputs(t, "size: 1", "size: 2", none)), lc.ActionUpdate)
	wantWarning(t, mustPlan(t, cluster(f), inputs(t, "size: 2", "size: 1", "size: 1")), lc.ActionUpdate)
}

func TestThePlanShowsWhatIsSentInstead(t *testing.T) {
	plan := mustPlan(t, cluster(valued(metadata.FactOnRemove, "network", `{"plugin":"Allow"}`)), inputs(t, "network: {plugin: Deny}", "", none))
	if wantWarning(t, plan, lc.ActionUpdate, `sends {"plugin":"Allow"}`); plan.Changes[0].Old != "Deny" || plan.Changes[0].New != "Allow" {
		t.Errorf("got %s", encode(t, plan))
	}
	wantWarning(t, mustPlan(t, deleted(reset), inputs(t, "", none, none)), lc.ActionDelete, `reset to {"properties":{"locked":false}}`)
}

func TestNothingThatWasWrittenIsLost(t *testing.T) {
	checkRequests(t, []requestCase{
		{"null in free-form JSON", cluster(), none, "note: null, free: {a: null, b: [null, {c: null}]}", none, "PUT free: {a: null, b: [null, {c: null}]}"},
		{"a string that spells its number", cluster(), none, "size: '3'", none, "PUT size: '3'"},
	})
	wantWarning(t, mustPlan(t, cluster(), inputs(t, none, "state: s, size: '3'", none)), lc.ActionCreate, "properties.state: the spec calls this property read-only", "properties.size: is a string")
	wantWarning(t, refreshed(t, cluster(), "free: {a: null, b: 1}", none, "free: {b: 1}"), lc.ActionNoop)
	_, err := cluster().Validate("", body(t, "size: '-1'"))
	wantError(t, err, "at least 0")
}

func TestAnotherAPIVersion(t *testing.T) {
	r := cluster(forceNew("/properties"))
	for _, c := range []struct {
		old, new string
		want     lc.Action
		warns    []string
	}{
		{"note: a", "note: a", lc.ActionNoop, nil},
		{"notes: a", "note: a", lc.ActionUpdate, []string{`properties.notes: API version 2024-01-01 has no such property`, `did you mean "note"`, "other API version"}},
		{"gone: a", "gone: a", lc.ActionNoop, []string{"properties.gone: the spec has no such property"}},
		{"os: Tux", "os: Linux", lc.ActionUpdate, []string{"other API version"}},
		{"os: Windows", "os: Linux", lc.ActionReplace, nil},
	} {
		in := inputs(t, c.old, c.new, c.old)
		in.OldAPIVersion = "2020-01-01"
		wantWarning(t, mustPlan(t, r, in), c.want, c.warns...)
	}
}

func TestNestingHasALimit(t *testing.T) {
	nested := func(depth int, leaf any) map[string]any {
		for range depth - 2 {
			leaf = []any{leaf}
		}
		return map[string]any{"properties": map[string]any{"free": leaf}}
	}
	wantWarning(t, mustPlan(t, cluster(), lc.Inputs{Old: nested(200, 1), New: nested(200, 2), Live: nested(200, 1)}), lc.ActionUpdate)
	for _, in := range []lc.Inputs{{New: nested(201, 1)}, {Old: nested(100_000, 1)}, {Old: nested(3, 1), Live: nested(201, 1)}} {
		_, err := cluster().Plan(in)
		wantError(t, err, "limit of 200")
	}
}
