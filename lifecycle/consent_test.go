package lifecycle_test

import (
	"slices"
	"strings"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

func TestConsent(t *testing.T) {
	facts := func(more ...metadata.Fact) *lc.Resource {
		return cluster(append(more, locationRule, forceNew("note"), createOnly("version"),
			when(fact(metadata.FactRefuse, "size"), metadata.WhenDecreases))...)
	}
	plain, data, unjudged := facts(), facts(whole(metadata.FactHoldsData, "")), facts(whole(metadata.FactUnjudged, ""))
	purged := facts(whole(metadata.FactStep, `{"after":["delete"],"method":"POST","url":"purge","optIn":"purge"}`))
	const region, typo = "{location: westus}", "{location: westuss}"
	for _, c := range []struct {
		name                  string
		r                     *lc.Resource
		old, new, live, optIn string
		want                  lc.Action
		says                  string
	}{
		{"no data", plain, "note: a", "note: b", none, "", lc.ActionReplace, "forces a replacement"},
		{"data", data, "note: a", "note: b", none, "", lc.ActionRefuse, `destroy its data`},
		{"data, with consent", data, "note: a", "note: b", none, "replace", lc.ActionReplace, "destroys its data"},
		{"in any letter case", data, "note: a", "note: b", none, "Replace", lc.ActionReplace, ""},
		{"a mistyped consent", data, "note: a", "note: b", none, "replce", lc.ActionRefuse, `did you mean "replace"`},
		{"data, in place", data, "note: a", "note: b", none, "update", lc.ActionUpdate, "may reject"},
		{"both take the milder", data, "note: a", "note: b", none, "update replace", lc.ActionUpdate, "does not need"},
		{"not known yet", data, "note: a", "note: UNKNOWN", none, "", lc.ActionUpdate, "the apply stops"},
		{"not known yet, with consent", data, "note: a", "note: UNKNOWN", none, "replace", lc.ActionReplace, ""},
		{"unjudged, by the spec", unjudged, "version: a", "version: b", none, "", lc.ActionRefuse, "nobody has said"},
		{"unjudged, by an override", unjudged, "note: a", "note: b", none, "", lc.ActionReplace, ""},
		{"a refusal", plain, "size: 2", "size: 1", none, "", lc.ActionRefuse, `opt-in "update"`},
		{"a refusal, replaced", plain, "size: 2", "size: 1", none, "replace", lc.ActionReplace, ""},
		{"a refusal, sent", plain, "size: 2", "size: 1", none, "update", lc.ActionUpdate, ""},
		{"a refusal by drift", plain, "size: 1", "size: 2", "size: 3", "replace", lc.ActionRefuse, "drift never replaces"},
		{"left set", data, "size: 1", "size: 2", none, "replace", lc.ActionUpdate, "does not need"},
		{"left set, with no edit", data, "size: 1", "size: 1", none, "replace", lc.ActionNoop, "does not need"},
		{"not needed for this replace", plain, "note: a", "note: b", none, "replace", lc.ActionReplace, "does not need"},
		{"an unknown region", plain, region, typo, none, "", lc.ActionRefuse, "not a known region"},
		{"a new region", plain, region, typo, none, "replace", lc.ActionReplace, ""},
		{"an unknown region that works", plain, "{location: new, properties: {note: a}}", "{location: new, properties: {note: b}}", none, "", lc.ActionReplace, ""},
		{"a required value has gone", plain, "{sku: {name: a}, properties: {note: a}}", "{sku: {capacity: 1}, properties: {note: b}}", none, "", lc.ActionRefuse, "requires"},
		{"the location has gone", plain, "{location: westus, properties: {note: a}}", "note: b", none, "", lc.ActionRefuse, "location"},
		{"a name that needs a purge", purged, "note: a", "note: b", none, "replace", lc.ActionRefuse, `"purge"`},
		{"a purged name", purged, "note: a", "note: b", none, "purge", lc.ActionReplace, "POST purge"},
	} {
		in := inputs(t, c.old, c.new, c.live)
		in.OptIn = strings.Fields(c.optIn)
		plan := mustPlan(t, c.r, in)
		said := strings.Join(plan.Notes(), "\n")
		if err := plan.Err(); err != nil {
			said += err.Error()
		}
		unneeded := strings.Contains(said, "does not need")
		if plan.Action != c.want || !strings.Contains(said, c.says) || unneeded != (c.says == "does not need") || plan.MayReplace {
			t.Errorf("%s: got %s, saying %s", c.name, plan.Action, said)
		}
	}
}

func TestARefusalIsAValue(t *testing.T) {
	r := cluster(whole(metadata.FactHoldsData, ""), forceNew("nodes[].cpu"))
	plan := mustPlan(t, r, inputs(t, "nodes: [{name: a, cpu: 1}]", "nodes: [{name: b}, {name: a, cpu: 2}]", none))
	want := lc.Location{{Kind: lc.StepMember, Name: "properties"}, {Kind: lc.StepMember, Name: "nodes"}, {Kind: lc.StepItem, Index: 1}, {Kind: lc.StepMember, Name: "cpu"}}
	if all := plan.Diagnostics; len(all) != 2 || !slices.Equal(all[0].At, want) || !slices.Equal(all[1].OptIns, []string{"replace", "update"}) {
		t.Errorf("got %s", encode(t, all))
	}
	if secret := mustPlan(t, r, inputs(t, "vault: {}", "vault: {hush: a}", none)); strings.Contains(encode(t, secret), "hush") {
		t.Errorf("a key inside a secret is shown: %s", encode(t, secret))
	}
}

func TestANewIDNeedsConsentAndAValidName(t *testing.T) {
	r := cluster(whole(metadata.FactHoldsData, ""))
	r.Parameters = []metadata.Property{limited(str("name"), metadata.Constraints{Pattern: "^[a-z]+$"})}
	move := func(suffix string, optIn ...string) *lc.Plan {
		return mustPlan(t, r, lc.Inputs{OldID: clusterID, ID: clusterID + suffix, Old: body(t, ""), New: body(t, ""), OptIn: optIn})
	}
	wantError(t, move("x").Err(), "a new id", "destroy its data")
	wantError(t, move("x", lc.OptInUpdate).Err(), "a new id")
	wantError(t, move("_", lc.OptInReplace).Err(), `the name "c_"`, "pattern")
	wantWarning(t, move("x", lc.OptInReplace), lc.ActionReplace, "destroys its data")
	wantWarning(t, mustPlan(t, r, lc.Inputs{ID: clusterID + "_", New: body(t, "")}), lc.ActionCreate, `the name "c_"`)
}

func TestTheDeleteOfAReplaceGoesByTheStoredOptIns(t *testing.T) {
	r := cluster(forceNew("note"), whole(metadata.FactStep, `{"after":["delete"],"method":"POST","url":"purge","optIn":"purge"}`))
	in := inputs(t, "note: a", "note: b", none)
	in.OptIn, in.OldOptIn = []string{lc.OptInPurge}, []string{}
	wantError(t, mustPlan(t, r, in).Err(), `"purge" counts`, "first")
	in.OldOptIn = in.OptIn
	if got := lines(mustRequests(t, mustPlan(t, r, in), nil)); got != "DELETE, POST /purge, PUT" {
		t.Errorf("got %s", got)
	}
}

func TestAHarmfulResetWaitsForItsOptIn(t *testing.T) {
	for _, deleting := range []metadata.Deleting{reset, {Strategy: metadata.StrategyRestore}} {
		deleting.OptIn = lc.OptInReset
		r := deleted(deleting)
		in := lc.Inputs{State: must(r.Written(lc.Inputs{ID: clusterID, New: body(t, "size: 2"), Live: body(t, "size: 1")}, nil))}
		wantWarning(t, mustPlan(t, r, in), lc.ActionDelete, "left as it is", `"reset"`)
		must(r.Apply(t.Context(), dialogue(t, "GET 200 size: 2"), lc.ActionDelete, in))
		in.OptIn = []string{lc.OptInReset}
		must(r.Apply(t.Context(), dialogue(t, "GET 200 size: 2, state: s | PUT 200"), lc.ActionDelete, in))
	}
}

func TestAnOrderThatCounts(t *testing.T) {
	r := cluster(valued(metadata.FactCompare, "/zones", `"ordered"`), valued(metadata.FactCompare, "nodes", `"ordered"`))
	for declared, live := range map[string]string{"{zones: [a, b]}": "{zones: [b, a]}", "nodes: [{name: a}, {name: b}]": "nodes: [{name: b}, {name: a}]"} {
		if got := drifted(t, r, declared, declared, live); encode(t, got) != encode(t, body(t, live)) {
			t.Errorf("%s read back as %s gives %s", declared, live, encode(t, got))
		}
		wantWarning(t, refreshed(t, r, declared, live, live), lc.ActionNoop)
		guarded := cluster(append(slices.Clone(r.Behavior.Facts), forceNew("/zones"), forceNew("nodes"))...)
		wantWarning(t, mustPlan(t, guarded, inputs(t, declared, live, declared)), lc.ActionReplace)
	}
}
