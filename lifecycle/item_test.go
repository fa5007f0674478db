package lifecycle_test

import (
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

func item(f metadata.Fact, c metadata.Condition, named metadata.JSON) metadata.Fact {
	f.When, f.Item = c, named
	return f
}

func TestKeysOfAFreeFormObject(t *testing.T) {
	const one, two, edited = "free: {a: {x: 1}}", "free: {a: {x: 1}, b: {x: 1}}", "free: {a: {y: 1}}"
	for condition, want := range map[metadata.Condition][2]string{
		metadata.WhenAdded: {"replace", "update"}, metadata.WhenRemoved: {"update", "replace"}, metadata.WhenMembershipChanges: {"replace", "replace"},
	} {
		checkActions(t, cluster(when(forceNew("free"), condition)), []actionCase{
			{string(condition) + ", gains", one, two, one, want[0]},
			{string(condition) + ", loses", two, one, two, want[1]},
			{string(condition) + ", edited inside", one, edited, one, "update"},
		}...)
	}
}

func TestNamedItems(t *testing.T) {
	const a, b, ab = "nodes: [{name: a}]", "nodes: [{name: b}]", "nodes: [{name: a}, {name: b}]"
	checkActions(t, cluster(item(forceNew("nodes"), metadata.WhenMembershipChanges, `{"name":"B"}`)), []actionCase{
		{"added", a, ab, a, "replace"},
		{"added with its array", "", b, "", "replace"},
		{"added with its array, without live", "", b, none, "refuse"},
		{"added as live has it", a, ab, ab, "update"},
		{"removed", ab, a, none, "replace"},
		{"removed with its array", b, "", b, "replace"},
		{"removed, and live lacks it", ab, a, a, "update"},
		{"another added", b, ab, b, "update"},
		{"another added with its array", "", a, none, "update"},
		{"another removed", ab, b, ab, "update"},
		{"edited", b, "nodes: [{name: b, cpu: 1}]", b, "update"},
		{"respelled", b, "nodes: [{name: B}]", none, "update"},
		{"only live has it", "", a, b, "update"},
		{"may be added", a, "nodes: [{name: a}, {name: UNKNOWN}]", a, "update?"},
		{"may stay", ab, "nodes: [{name: UNKNOWN}]", ab, "update?"},
		{"unknown elsewhere", ab, "nodes: [{name: a, image: UNKNOWN}, {name: b}, {name: UNKNOWN}]", ab, "update"},
	}...)
	checkActions(t, cluster(item(fact(metadata.FactRefuse, "nodes"), metadata.WhenRemoved, `{"image":"x"}`)), []actionCase{
		{"edited away", "nodes: [{name: a, image: x}]", "nodes: [{name: a, image: z}]", none, "refuse"},
		{"under another key", "nodes: [{name: a, image: x}]", "nodes: [{name: b, image: x}]", none, "update"},
		{"not watched", a, "nodes: [{name: a, image: x}]", none, "update"},
		{"overwritten in live", "", a, "nodes: [{name: b, image: x}]", "refuse"},
		{"cannot be removed", a, "nodes: UNKNOWN", none, "update"},
	}...)
	checkActions(t, cluster(item(fact(metadata.FactRefuse, "subnets"), metadata.WhenRemoved, `{"name":"x"}`), preserve("subnets")),
		actionCase{"preserved in live", "", "subnets: [{name: a}]", "subnets: [{name: x}]", "update"})
	checkActions(t, cluster(item(forceNew("/zones"), metadata.WhenAdded, `"2"`)), []actionCase{
		{"scalar added", "{zones: ['1']}", "{zones: ['2', '1']}", none, "replace"},
		{"scalar removed", "{zones: ['1', '2']}", "{zones: ['1']}", none, "update"},
		{"another scalar", "{zones: ['2']}", "{zones: ['2', '3']}", none, "update"},
	}...)
}

func TestOnlyTheNamedItemIsBlamed(t *testing.T) {
	const old = "nodes: [{name: a}]"
	r := cluster(item(fact(metadata.FactRefuse, "nodes"), metadata.WhenAdded, `{"name":"b"}`))
	changes := mustPlan(t, r, inputs(t, old, "nodes: [{name: b}, {name: c}]", old)).Changes
	for _, c := range changes {
		if (c.Effect == lc.EffectRefuse) != (c.Where == `properties.nodes["b"]`) || len(changes) != 3 {
			t.Fatalf("got %s", encode(t, changes))
		}
	}
}
