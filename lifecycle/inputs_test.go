package lifecycle_test

import (
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

func TestImported(t *testing.T) {
	r := cluster(locationRule, forceNew("os"), forceNew("version"), forceNew("script"), fact(metadata.FactInstruction, "createMode"), preserve("subnets"))
	for _, c := range []struct {
		name, config, live string
		want               lc.Action
	}{
		{"values that the service filled in", "size: 1", "size: 1, os: Linux, note: n, nodes: [{name: a}]", lc.ActionNoop},
		{"spelling", "{location: West US, properties: {os: linux}}", "{location: westus, properties: {os: Linux}}", lc.ActionNoop},
		{"inline children", "subnets: [{name: a}]", "subnets: [{name: x}, {name: a, prefix: p}]", lc.ActionNoop},
		{"what only creation reads", "script: s, createMode: Copy", "size: 1", lc.ActionNoop},
		{"a secret that the GET shows", "adminPassword: a", "adminPassword: a", lc.ActionNoop},
		{"a secret has yet to be sent", "login: a", "login: '***'", lc.ActionUpdate},
		{"so has a masked setting", "free: {env: [{name: PASSWORD, value: a}]}", "free: {env: [{name: PASSWORD}]}", lc.ActionUpdate},
		{"another value", "size: 2", "size: 1, os: Linux", lc.ActionUpdate},
		{"a tag too many", "{tags: {a: x}}", "{tags: {a: x, b: x}}", lc.ActionNoop},
		{"no keys of its own", "labels: {}", "labels: {a: x}", lc.ActionNoop},
		{"no items at all", "nodes: []", "nodes: [{name: a}]", lc.ActionUpdate},
		{"an unknown value", "size: UNKNOWN", "size: 1", lc.ActionUpdate},
		{"another create-only value", "os: Windows", "os: Linux", lc.ActionRefuse},
		{"a create-only value that the GET may leave out", "version: v", "size: 1", lc.ActionRefuse},
	} {
		in := inputs(t, none, c.config, c.live)
		in.State = must(r.Imported(clusterID, in.Live))
		if plan := mustPlan(t, r, in); plan.Action != c.want {
			t.Errorf("%s: got %s, want %s", c.name, encode(t, plan), c.want)
		}
	}
}

func TestNewUnknown(t *testing.T) {
	r := cluster(forceNew("os"))
	for old, want := range map[string]lc.Action{none: lc.ActionCreate, "{}": lc.ActionUpdate, "size: 1": lc.ActionUpdate, "os: Linux": lc.ActionReplace} {
		in := inputs(t, old, none, none)
		in.NewUnknown = true
		plan := mustPlan(t, r, in)
		if _, err := plan.Requests(nil); plan.Action != want || plan.Uncertain != (old != none) || err == nil {
			t.Errorf("from %s: got %s and %v, want an uncertain %s", old, encode(t, plan), err, want)
		}
	}
}

func TestFailedLiveStateWarns(t *testing.T) {
	for state, warnings := range map[string]int{"Failed": 1, "Succeeded": 0} {
		if plan := mustPlan(t, cluster(), inputs(t, "size: 1", "size: 1", "provisioningState: "+state)); plan.Action != lc.ActionNoop || len(plan.Notes()) != warnings {
			t.Errorf("%s: got %s", state, encode(t, plan))
		}
	}
}

func TestMayReplace(t *testing.T) {
	facts := []metadata.Fact{when(forceNew("size"), metadata.WhenDecreases), forceNew("network.plugin"), fact(metadata.FactRefuse, "os")}
	for next, want := range map[string]bool{
		"size: UNKNOWN, os: Linux": true, "size: 1, os: Linux, network: UNKNOWN": true,
		"size: 1, os: UNKNOWN": false, "size: 1, os: Linux, note: UNKNOWN": false,
	} {
		r, in := cluster(facts...), inputs(t, "size: 1, os: Linux", next, none)
		if plan := mustPlan(t, r, in); plan.Action != lc.ActionUpdate || plan.MayReplace != want {
			t.Errorf("%s: got %s", next, encode(t, plan))
		}
		if r.Behavior.Delete.Strategy = metadata.StrategySkip; mustPlan(t, r, in).MayReplace {
			t.Errorf("%s: what cannot be deleted may be replaced", next)
		}
	}
}
