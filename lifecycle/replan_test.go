package lifecycle_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

func TestChangedID(t *testing.T) {
	in := inputs(t, "createMode: a", "createMode: b", none)
	in.OldID, in.ID = clusterID, clusterID+"2"
	plan := mustPlan(t, cluster(fact(metadata.FactInstruction, "createMode")), in)
	var got []string
	for _, request := range mustRequests(t, plan, nil) {
		got = append(got, request.Method+" "+strings.TrimSuffix(request.URL, "?api-version=2024-01-01"))
	}
	if want := []string{"PUT " + in.ID, "DELETE " + in.OldID}; plan.Action != lc.ActionReplace || plan.DeleteFirst || !slices.Equal(got, want) {
		t.Errorf("got %s with %v", encode(t, plan), got)
	}
	for strategy, want := range map[metadata.Strategy]lc.Action{metadata.StrategySkip: lc.ActionReplace, metadata.StrategyUnresolved: lc.ActionRefuse} {
		if plan := mustPlan(t, deleted(metadata.Deleting{Strategy: strategy}), in); plan.Action != want {
			t.Errorf("%s: got %s, want %s", strategy, plan.Action, want)
		}
	}
	in.ID = strings.ToUpper(clusterID) + "/"
	if plan := mustPlan(t, cluster(), in); plan.Action != lc.ActionUpdate {
		t.Errorf("the same id in another case: got %s", plan.Action)
	}
	in.IDUnknown = true
	plan = mustPlan(t, cluster(), in)
	if _, err := plan.Requests(nil); plan.Action != lc.ActionReplace || !plan.Uncertain || !plan.DeleteFirst || err == nil {
		t.Errorf("an unknown id: got %s, %v", encode(t, plan), err)
	}
}

func TestUnknownPaths(t *testing.T) {
	const both = "nodes: [{name: a, cpu: 1}, {name: b, cpu: 1}], labels: {a.b: x, c: x}"
	for path, want := range map[string]string{
		"properties.nodes[].cpu":  `properties.nodes["a"].cpu properties.nodes["b"].cpu`,
		"properties.nodes[1].cpu": `properties.nodes["b"].cpu`,
		"properties.labels{}":     `properties.labels["a.b"] properties.labels["c"]`,
		`properties.labels.a\.b`:  `properties.labels["a.b"]`,
		"properties.ports[].note": "properties.ports",
		"sku.name":                "sku.name",
		"properties.state":        "",
	} {
		in := inputs(t, both, both, none)
		in.Unknown = []string{path}
		plan := mustPlan(t, cluster(), in)
		var got []string
		for _, c := range plan.Changes {
			if c.Unknown && c.New == lc.Unknown {
				got = append(got, c.Where)
			}
		}
		if _, err := plan.Requests(nil); strings.Join(got, " ") != want || (err == nil) != (want == "") {
			t.Errorf("%s: got %v and %v, want %s", path, got, err, want)
		}
	}
	for _, path := range []string{"properties.nodes[2]", "properties.nodes.cpu", "properties.labels[]", "a..b", ""} {
		_, err := cluster().Plan(lc.Inputs{New: body(t, both), Unknown: []string{path}})
		wantError(t, err, path, "unknown")
	}
}

func TestReplan(t *testing.T) {
	r := cluster(forceNew("note"), fact(metadata.FactRefuse, "size"))
	plans := map[lc.Action]lc.Inputs{
		lc.ActionNoop:    inputs(t, "", "", none),
		lc.ActionUpdate:  inputs(t, "", "tier: a", none),
		lc.ActionReplace: inputs(t, "note: a", "note: b", none),
		lc.ActionCreate:  inputs(t, none, "", none),
		lc.ActionDelete:  inputs(t, "", none, none),
	}
	for approved, allowed := range map[lc.Action]string{
		lc.ActionNoop: "noop", lc.ActionUpdate: "noop update", lc.ActionReplace: "noop update replace",
		lc.ActionCreate: "create", lc.ActionDelete: "delete", lc.ActionRefuse: "", "": "",
	} {
		for action, in := range plans {
			_, err := r.Replan(approved, in)
			if ok := strings.Contains(allowed, string(action)); ok && err != nil || !ok && !errors.Is(err, lc.ErrNotApproved) {
				t.Errorf("%s within %q: got %v", action, approved, err)
			}
		}
		_, err := r.Replan(approved, inputs(t, "size: 1", "size: 2", none))
		wantError(t, err, "refused", "properties.size")
	}
}

func TestExportedFieldsDecideNothing(t *testing.T) {
	plan := mustPlan(t, cluster(fact(metadata.FactRefuse, "size")), inputs(t, "size: 1", "size: 2", none))
	plan.Action, plan.Changes = lc.ActionUpdate, nil
	_, err := plan.Requests(nil)
	wantError(t, err, "refused")
	_, err = (&lc.Plan{Action: lc.ActionDelete}).Requests(nil)
	wantError(t, err, "not made by")
}

func TestPlansShareNoMemory(t *testing.T) {
	in := inputs(t, "", "nodes: [{name: a}]", "subnets: [{name: x}]")
	r, live := cluster(preserve("subnets")), in.Live
	plan := mustPlan(t, r, in)
	want := encode(t, mustRequests(t, plan, live))
	wreck(in.New)
	wreck(plan.Changes[0].New)
	state := created(t, r, "labels: {a: b}", "labels: {a: b}, nodes: [{name: x}]")
	kept := encode(t, state)
	var send lc.Sender = func(_ context.Context, request lc.Request) (int, map[string]any, error) {
		wreck(request.Body)
		return 200, live, t.Context().Err()
	}
	var group sync.WaitGroup
	for range 4 {
		group.Go(func() {
			in := lc.Inputs{State: must(r.Refreshed(state, live)), New: body(t, "labels: {a: c}")}
			wreck(must(r.Apply(t.Context(), send, lc.ActionUpdate, in)).State.Body())
			requests, err := plan.Requests(live)
			if got := encode(t, requests); err != nil || got != want {
				t.Errorf("got %s and %v, want %s", got, err, want)
				return
			}
			wreck(requests[0].Body)
			wreck(must(r.Imported("", live)).Body())
			wreck(must(r.Refreshed(must(r.Written(lc.Inputs{New: live}, live)), live)).Live())
			wreck(r.Redact(live))
			wreck(r.WithDefaults("", live))
		})
	}
	group.Wait()
	if got := encode(t, mustRequests(t, plan, live)) + encode(t, state); got != want+kept {
		t.Errorf("got %s, want %s", got, want+kept)
	}
}

func wreck(value any) {
	switch value := value.(type) {
	case map[string]any:
		for _, member := range value {
			wreck(member)
		}
		clear(value)
	case []any:
		for _, item := range value {
			wreck(item)
		}
		clear(value)
	}
}

func TestChangesAgreeWithDeciding(t *testing.T) {
	cpu := forceNew("nodes[].cpu")
	cpu.Reason = "Nodes are not resized."
	r := cluster(cpu, when(createOnly("nodes"), metadata.WhenMembershipChanges), createOnly("network"), fact(metadata.FactUpdatable, "network.plugin"), preserve("ports"))
	plan := mustPlan(t, r, inputs(t,
		"nodes: [{name: a, cpu: 1, image: x}], network: {plugin: a, subnetId: a}, ports: [{port: 1, protocol: tcp, note: a}], labels: {a: x}",
		"nodes: [{name: a, cpu: 2, image: y}, {name: b}], network: {plugin: b, subnetId: b}, ports: [{port: 1, protocol: tcp}], labels: {a: y}", none))
	var got []string
	for _, c := range plan.Changes {
		got = append(got, fmt.Sprintf("%s %s %s %s %v %v", c.Path, c.Where, c.Effect, c.Source, c.Old, c.New))
		facts := metadata.Deciding(r.Behavior.Facts, c.Path)
		if replaces := len(facts) == 1 && facts[0].Kind == metadata.FactForceNew; replaces != (c.Effect == lc.EffectReplace) || c.Reason == "" ||
			len(facts) == 1 && facts[0].Reason != "" && facts[0].Reason != c.Reason {
			t.Errorf("%+v is decided by %+v", c, facts)
		}
	}
	want := []string{
		`properties.labels{} properties.labels["a"] update spec x y`,
		`properties.network.plugin properties.network.plugin update override a b`,
		`properties.network.subnetId properties.network.subnetId replace spec a b`,
		`properties.nodes[].cpu properties.nodes["a"].cpu replace override 1 2`,
		`properties.nodes[].image properties.nodes["a"].image update spec x y`,
		`properties.nodes properties.nodes["b"] replace spec <nil> map[name:b]`,
		`properties.ports[].note properties.ports["1","tcp"].note update spec a <nil>`,
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

func TestLargeMap(t *testing.T) {
	old, next := map[string]any{}, map[string]any{}
	for i := range 100 {
		old[fmt.Sprint(i)], next[fmt.Sprint(i+1)] = "x", "x"
	}
	plan := mustPlan(t, cluster(), lc.Inputs{Old: map[string]any{"tags": old}, New: map[string]any{"tags": next}})
	if c := plan.Changes; len(c) != 2 || c[0].Where != `tags["0"]` || c[1].Where != `tags["100"]` {
		t.Errorf("got %+v", c)
	}
}

func TestDecidingInVariants(t *testing.T) {
	b := cluster(forceNew("/properties"), forceNew("source"), inGit(fact(metadata.FactUpdatable, "source.ref"))).Behavior
	if facts := metadata.Deciding(b.Facts, "properties.source.ref"); len(facts) != 2 || facts[0].Kind != metadata.FactUpdatable || facts[1].Path != "properties.source" {
		t.Errorf("got %+v", facts)
	}
	if facts := metadata.Deciding(b.Facts, "propertiesToo"); len(facts) != 0 {
		t.Errorf("got %+v", facts)
	}
}

func TestWarnings(t *testing.T) {
	r := cluster(preserve("subnets"), forceNew("note"), createOnly("tier"), when(forceNew("size"), metadata.WhenDecreases))
	for _, c := range []actionCase{
		{"child deleted", "subnets: [{name: a}]", "", "", `subnets["a"]: the update deletes this child`},
		{"child destroyed", "note: a", "note: b", "subnets: [{name: x}]", `subnets["x"]: deleting the resource destroys this child`},
		{"children may be destroyed", "note: a", "note: b", none, "destroys any of its children"},
		{"no longer managed", "tier: a", "", none, "properties.tier: this value is no longer managed"},
		{"condition against live", "", "size: 1", "size: 2", "properties.size: the service may reject"},
		{"invalid but unchanged", "size: -5", "size: -5, os: Linux", none, "properties.size: must be at least 0"},
		{"required", none, "{sku: {}}", none, "sku.name: the spec requires"},
		{"unknown property", none, "Size: 1", none, `properties.Size: the spec has no such property; it is sent all the same (did you mean "size"?)`},
	} {
		if got := mustPlan(t, r, inputs(t, c.old, c.new, c.live)).Warnings; len(got) != 1 || !strings.Contains(got[0], c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
