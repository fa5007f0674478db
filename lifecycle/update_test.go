package lifecycle_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// withIdentity returns a resource with a managed identity, and with zone beside zones.
func withIdentity() *lc.Resource {
	r := cluster()
	kind := limited(str("type"), metadata.Constraints{Enum: []string{"None", "SystemAssigned", "UserAssigned"}})
	r.Shapes[0] = shape("Cluster", append(r.Shapes[0].Properties, str("zone"), nested("identity", "Managed"))...)
	r.Shapes = slices.Insert(r.Shapes, 2, shape("Managed", kind, holding("ids", metadata.KindObject, nested("", "Identity"))))
	return r
}

func TestAnUpdateKeepsWhatOthersHaveSet(t *testing.T) {
	derived := fact(metadata.FactDerived, "tier")
	for _, c := range []struct {
		name                                   string
		r                                      *lc.Resource
		old, applied, live, new, want, warning string
	}{
		{"what the service filled in is left out", cluster(), "size: 1", "size: 1, tier: Gold", "size: 1, tier: Gold", "size: 2", "size: 2", ""},
		{"unless it has changed", cluster(), "size: 1", "size: 1, tier: Gold", "size: 1, tier: Iron", "size: 2", "size: 2, tier: Iron", "properties.tier"},
		{"an object goes whole", cluster(), "size: 1", "size: 1, network: {plugin: a}", "size: 1, network: {plugin: a, subnetId: s, state: x}",
			"size: 2", "size: 2, network: {plugin: a, subnetId: s}", "properties.network"},
		{"inside an item", cluster(), "nodes: [{name: a}]", "nodes: [{name: a, image: i}]", "nodes: [{name: a, image: i, cpu: 4}]",
			"size: 2, nodes: [{name: a}]", "size: 2, nodes: [{name: a, cpu: 4}]", `nodes["a"].cpu`},
		{"a scalar beside a new one", cluster(), "{zones: [a]}", "{zones: [a]}", "{zones: [a, x]}", "{zones: [a, b]}", "{zones: [a, b, x]}", "zones"},
		{"a scalar in the place of a removed one", cluster(), "{zones: [a, b]}", "{zones: [a, b]}", "{zones: [a, x]}", "{zones: [a]}", "{zones: [a, x]}", "zones"},
		{"a key beside a removed map", cluster(), "{tags: {a: x}}", "{tags: {a: x}}", "{tags: {a: x, b: y}}", "{location: westus}", "{location: westus, tags: {b: y}}", `tags["b"]`},
		{"a member beside a removed one", cluster(), "network: {plugin: a}", "network: {plugin: a}", "network: {plugin: a, subnetId: s}", "size: 1", "size: 1, network: {subnetId: s}", "subnetId"},
		{"not the capacity of another SKU", cluster(), "{sku: {name: a}}", none, "{sku: {name: a, capacity: 9}}", "{sku: {name: b}}", "{sku: {name: b}}", ""},
		{"not the values of another variant", cluster(), "source: {kind: Git}", none, "source: {kind: Git, ref: a, depth: 1}",
			"source: {kind: Blob}", "source: {kind: Blob, ref: a}", ""},
		{"nor those of a variant that has drifted", cluster(), "source: {kind: Blob}", "source: {kind: Blob}",
			"source: {kind: Git, depth: 1}", "size: 2, source: {kind: Blob}", "size: 2, source: {kind: Blob}", ""},
		{"not the list for a single value", withIdentity(), "{zone: a}", "{zone: a}", "{zones: [a, b]}", "{zone: c}", "{zone: c}", ""},
		{"nor the single value for a list", withIdentity(), "{zones: [a]}", none, "{zone: a, zones: [a]}", "{zones: [b]}", "{zones: [b]}", ""},
		{"unless the two agree", withIdentity(), "{zones: [a]}", none, "{zone: a, zones: [a]}", "{zones: [a], tags: {a: b}}", "{zone: a, zones: [a], tags: {a: b}}", ""},
		{"no identities for a type that has none", withIdentity(), "{identity: {type: UserAssigned, ids: {a: {}}}}", none,
			"{identity: {type: UserAssigned, ids: {a: {}, x: {}}}}", "{identity: {type: SystemAssigned}}", "{identity: {type: SystemAssigned}}", ""},
		{"a masked value is not said to stay", cluster(fact(metadata.FactMasked, "note")), "size: 1", "size: 1", "size: 1, note: a", "size: 2", "size: 2", ""},
		{"items that no update can put back", cluster(when(forceNew("nodes"), metadata.WhenMembershipChanges)), "nodes: [{name: a}]", "nodes: [{name: a}]",
			"nodes: [{name: x}]", "size: 2, nodes: [{name: a}]", "size: 2, nodes: [{name: x}]", "left alone"},
		{"not what the service derives", cluster(derived), "size: 1", none, "size: 1, tier: Gold", "size: 2", "size: 2", ""},
		{"not a mask", cluster(), "size: 1", "size: 1", "size: 1, login: '***'", "size: 2", "size: 2", "properties.login: Azure does not return this secret"},
		{"an item whose secret is hidden", cluster(), "nodes: []", "nodes: []", "nodes: [{name: x}]", "size: 2, nodes: []", "size: 2, nodes: [{name: x}]", `nodes["x"].key: Azure does not return`},
		{"drift that no update can undo", cluster(when(fact(metadata.FactRefuse, "size"), metadata.WhenDecreases)),
			"size: 1", "size: 1", "size: 5", "size: 1, note: a", "size: 5, note: a", "left alone"},
	} {
		t.Run(c.name, func(t *testing.T) {
			in := lc.Inputs{State: created(t, c.r, c.old, c.applied), New: body(t, c.new), Live: body(t, c.live)}
			plan := mustPlan(t, c.r, in)
			if said := strings.Join(plan.Warnings, "\n"); !strings.Contains(said, c.warning) || (said == "") != (c.warning == "") {
				t.Errorf("the warnings are %q, want %q", said, c.warning)
			}
			if got, want := encode(t, mustRequests(t, plan, in.Live)[0].Body), encode(t, body(t, c.want)); got != want {
				t.Errorf("got %s, want %s", got, want)
			}
		})
	}
}

func TestThePlanShowsWhatElseThePUTChanges(t *testing.T) {
	r := cluster()
	for _, c := range []struct{ old, live, new, where string }{
		{"size: 1, note: a", "size: 1, note: drifted", "size: 2, note: a", "properties.note"},
		{"{sku: {name: a}}", "{sku: {name: a, capacity: 9}}", "{sku: {name: b}}", "sku.capacity"},
		{"{sku: {name: a}}", "{sku: {name: a, capacity: 9}}", "{location: westus}", "sku.capacity"},
		{"size: 1, nodes: [{name: a}]", "size: 1, nodes: []", "size: 2, nodes: [{name: a}]", `properties.nodes["a"].name`},
	} {
		plan := mustPlan(t, r, lc.Inputs{State: created(t, r, c.old, c.old), New: body(t, c.new), Live: body(t, c.live)})
		if last := plan.Changes[len(plan.Changes)-1]; last.Where != c.where {
			t.Errorf("%s to %s: got %s, want a change of %s", c.old, c.new, encode(t, plan.Changes), c.where)
		}
	}
}

func TestAPlanWithoutAStateShowsEachChangeOnce(t *testing.T) {
	for _, c := range []struct{ old, live, new, want string }{
		{"{tags: {a: x}}", "{tags: {a: x}}", "{tags: {a: x, b: y}}", `tags["b"] <nil> y`},
		{"{tags: {a: x}}", "{tags: {a: x, b: z}}", "{tags: {a: x, b: y}}", `tags["b"] z y`},
		{"{zones: [a]}", "{zones: [x]}", "{zones: [a], tags: {b: y}}", `tags["b"] <nil> y, zones[0] x a`},
		{"nodes: [{cpu: 1}, {cpu: 2}]", "nodes: [{cpu: 1}, {cpu: 9}]", "nodes: [{cpu: 1}]",
			"properties.nodes[1] map[cpu:2] <nil>, properties.nodes[1] map[cpu:9] <nil>"},
		{"free: {a: {b: 1}}", "free: {a: {b: 1, x: 2}}", "free: {}", "properties.free.a.b 1 <nil>, properties.free.a.x 2 <nil>"},
	} {
		if got := changesOf(mustPlan(t, cluster(), inputs(t, c.old, c.new, c.live))); got != c.want {
			t.Errorf("%s to %s over %s: got %s", c.old, c.new, c.live, got)
		}
	}
}

func changesOf(plan *lc.Plan) string {
	var all []string
	for _, c := range plan.Changes {
		all = append(all, fmt.Sprint(c.Where, " ", c.Old, " ", c.New))
	}
	return strings.Join(all, ", ")
}

func TestWhatOthersDoAfterThePlanMeetsAnEdit(t *testing.T) {
	r := cluster()
	for _, c := range []struct{ old, new, live, want string }{
		{"nodes: [{cpu: 1}, {cpu: 2}]", "nodes: [{cpu: 1}]", "nodes: [{cpu: 1}, {cpu: 9}]", "nodes: [{cpu: 1}, {cpu: 9}]"},
		{"labels: {a: x}", "labels: {a: x, b: mine}", "labels: {a: x, b: theirs}", "labels: {a: x, b: mine}"},
	} {
		plan := mustPlan(t, r, lc.Inputs{State: created(t, r, c.old, c.old), New: body(t, c.new)})
		if got := encode(t, mustRequests(t, plan, body(t, c.live))[0].Body); got != encode(t, body(t, c.want)) {
			t.Errorf("%s to %s over %s: got %s", c.old, c.new, c.live, got)
		}
	}
}

func TestAnEditedItemWithNoKeyPairsWithTheClosest(t *testing.T) {
	const old, live = "nodes: [{cpu: 1, image: a}]", "nodes: [{cpu: 9, image: z}, {cpu: 1, image: b, name: theirs}]"
	plan := mustPlan(t, cluster(), inputs(t, old, "nodes: [{cpu: 8, image: y}, {cpu: 1, image: c}]", live))
	want := body(t, "nodes: [{cpu: 8, image: y}, {cpu: 1, image: c, name: theirs}, {cpu: 9, image: z}]")
	if got := encode(t, mustRequests(t, plan, body(t, live))[0].Body); got != encode(t, want) {
		t.Errorf("got %s", got)
	}
}

func TestANewItemDisplacesNoneOfAnImport(t *testing.T) {
	r, live := cluster(), body(t, "{zones: [x, y]}")
	plan := mustPlan(t, r, lc.Inputs{State: must(r.Imported(clusterID, live)), New: body(t, "{zones: [a]}")})
	if got := encode(t, mustRequests(t, plan, live)[0].Body); got != `{"zones":["a","x","y"]}` {
		t.Errorf("got %s", got)
	}
}

func TestThePlanShowsWhatAnImportLoses(t *testing.T) {
	r, live := cluster(), body(t, "{sku: {name: a, capacity: 9}, properties: {note: theirs}}")
	in := lc.Inputs{State: must(r.Imported(clusterID, live)), New: body(t, "{sku: {name: a}}"), Live: live}
	plan := mustPlan(t, r, lc.Inputs{State: must(r.Written(in, live)), New: body(t, "note: mine")})
	if got := changesOf(plan); got != "properties.note theirs mine, sku.name a <nil>, sku.capacity 9 <nil>" {
		t.Errorf("got %s", got)
	}
}

func TestDriftMakesNoReplaceOfAnEdit(t *testing.T) {
	for kind, want := range map[metadata.FactKind]lc.Action{metadata.FactForceNew: lc.ActionUpdate, metadata.FactRefuse: lc.ActionRefuse} {
		r := cluster(fromTo(fact(kind, "note"), `"a"`, `"b"`))
		state := must(r.Refreshed(created(t, r, "note: c", "note: c"), body(t, "note: a")))
		if got := mustPlan(t, r, lc.Inputs{State: state, New: body(t, "note: b"), OptIn: []string{lc.OptInReplace}}).Action; got != want {
			t.Errorf("%s: got %s", kind, got)
		}
	}
}

func TestTheWarningOfAFactIsSaidOnce(t *testing.T) {
	plan := mustPlan(t, cluster(fact(metadata.FactWarn, "labels")), inputs(t, "labels: {a: x, b: x}", "labels: {a: y, c: y}", none))
	if len(plan.Changes) != 3 || len(plan.Warnings) != 1 {
		t.Errorf("got %d changes and the warnings %q", len(plan.Changes), plan.Warnings)
	}
}

func TestAPUTRemovesTagsAndAnIdentityOutright(t *testing.T) {
	const all = "{location: westus, tags: {a: b}, identity: {type: UserAssigned, ids: {a: {}}}}"
	checkRequests(t, []requestCase{{"both", withIdentity(), all, "{location: westus}", all, "PUT {location: westus, tags: {}, identity: {type: None}}"}})
}

func TestDriftSinceThePlanStaysAndShowsNext(t *testing.T) {
	r, wanted := cluster(), body(t, "size: 2, note: a")
	send := dialogue(t, "GET 200 size: 1, note: b | PUT 200 size: 2, note: b | GET 200 size: 2, note: b")
	result := must(r.Apply(t.Context(), send, lc.ActionUpdate, lc.Inputs{State: created(t, r, "size: 1, note: a", "size: 1, note: a"), New: wanted}))
	if got := must(r.Refreshed(result.State, result.State.Live())).Body(); encode(t, got) != encode(t, body(t, "size: 2, note: b")) {
		t.Errorf("the refreshed inputs are %s", encode(t, got))
	}
}

func TestDriftOutlivesAnUpdateThatWritesNothing(t *testing.T) {
	r, live := cluster(), "note: b, nodes: [{name: x}]"
	const declared = "note: a, nodes: [{name: a}]"
	in := lc.Inputs{State: created(t, r, declared, declared), New: body(t, declared)}
	result := must(r.Apply(t.Context(), dialogue(t, "GET 200 "+live), lc.ActionUpdate, in))
	if got := must(r.Refreshed(result.State, body(t, live))).Body(); encode(t, got) != encode(t, body(t, live)) {
		t.Errorf("the refreshed inputs are %s", encode(t, got))
	}
}

func TestNoFactHidesAChangeSinceTheWrite(t *testing.T) {
	chosen, added := only(fact(metadata.FactOwned, "size"), `{"properties.size":[0]}`), fact(metadata.FactAdds, "nodes")
	shownAt := valued(metadata.FactShownAt, "/sku.name", `"properties.state"`)
	for _, c := range []struct {
		f                       metadata.Fact
		declared, applied, live string
		want                    lc.Action
	}{
		{chosen, "size: 0", "size: 365", "size: 4", lc.ActionUpdate},
		{fact(metadata.FactOwned, "size"), "size: 1", "size: 1", "size: 4", lc.ActionNoop},
		{added, "nodes: []", "nodes: [{name: deny}]", "nodes: [{name: allow}]", lc.ActionUpdate},
		{fact(metadata.FactDerived, "tier"), "size: 1", "size: 1, tier: a", "size: 1, tier: b", lc.ActionUpdate},
		{added, "{sku: {name: G_4}}", "{sku: {name: G, capacity: 4}}", "{sku: {name: G, capacity: 8}}", lc.ActionUpdate},
		{shownAt, "{sku: {name: S0}}", none, "{sku: {name: Standard}, properties: {state: S12}}", lc.ActionUpdate},
		{shownAt, "{sku: {name: S0}}", none, "{sku: {name: Standard}, properties: {state: S0}}", lc.ActionNoop},
	} {
		if got := refreshed(t, cluster(c.f), c.declared, c.applied, c.live).Action; got != c.want {
			t.Errorf("%s, from %s to %s: got %s", c.declared, c.applied, c.live, got)
		}
		if c.applied != none && refreshed(t, cluster(c.f), c.declared, c.applied, c.applied).Action != lc.ActionNoop {
			t.Errorf("%s as %s is drift", c.declared, c.applied)
		}
	}
}

func TestARemovalTakesEffectWhereAPUTMerges(t *testing.T) {
	r := cluster(whole(metadata.FactMerges, ""))
	checkRequests(t, []requestCase{
		{"an array", r, "size: 1, nodes: [{name: a}]", "size: 1", "size: 1, nodes: [{name: a}]", "PUT size: 1, nodes: []"},
		{"inside an object", r, "network: {subnets: [{id: a}]}", "", "network: {subnets: [{id: a}]}", "PUT {properties: {network: {subnets: []}}}"},
		{"a map", r, "labels: {a: b}", "", "labels: {a: b}", "PUT labels: {}"},
		{"a default", r, "tier: Gold", "", "tier: Gold", "PUT tier: Basic"},
	})
	wantWarning(t, mustPlan(t, r, inputs(t, "note: a", "", "note: a")), lc.ActionNoop, "properties.note: this setting cannot be undone")
}

func TestARemovalSendsNothingInvalidWhereAPUTMerges(t *testing.T) {
	merges := whole(metadata.FactMerges, "")
	r := cluster(merges)
	r.Shapes[slices.IndexFunc(r.Shapes, func(s metadata.Shape) bool { return s.Key == "Network" })] =
		shape("Network", required(str("plugin")), str("subnetId"), holding("ranges", metadata.KindArray, str("")),
			required(holding("nodes", metadata.KindArray, nested("", "Node"))))
	const network = "network: {plugin: a, subnetId: b, ranges: [c], nodes: [{name: d}]}"
	checkRequests(t, []requestCase{
		{"required members stay", r, network, "", network, "PUT network: {plugin: a, ranges: [], nodes: [{name: d}]}"},
	})
	const nodes = "nodes: [{name: a}, {name: b}]"
	r = cluster(merges, valued(metadata.FactOnRemove, "nodes", "null"))
	plan := mustPlan(t, r, inputs(t, nodes, "", nodes))
	if wantWarning(t, plan, lc.ActionNoop, "properties.nodes: this setting cannot be undone"); len(plan.Notes()) != 1 {
		t.Errorf("got %v", plan.Notes())
	}
}

func TestItemsPairThoughOneDeclaresMore(t *testing.T) {
	const declared = "nodes: [{image: a, cpu: 1}, {image: b}, {image: c}]"
	const live = "nodes: [{image: c, cpu: 1}, {image: a, cpu: 1}, {image: b, cpu: 1}]"
	wantWarning(t, refreshed(t, cluster(), declared, none, live), lc.ActionNoop)
}

func TestAnAdoptingCreateKeepsWhatIsThere(t *testing.T) {
	r := cluster(whole(metadata.FactAlwaysExists, ""))
	const both = "labels: {mine: a, theirs: b}"
	send := dialogue(t, "GET 200 labels: {theirs: b} | PUT 200 "+both+" | GET 200 "+both+" | GET 200 "+both+" | PUT 200 size: 1, "+both+" | GET 200")
	state := must(r.Apply(t.Context(), send, lc.ActionCreate, inputs(t, none, "labels: {mine: a}", none))).State
	state = must(r.Refreshed(state, body(t, both)))
	must(r.Apply(t.Context(), send, lc.ActionUpdate, lc.Inputs{State: state, New: body(t, "size: 1, labels: {mine: a}")}))
}

func TestAValueStaysOthersWhenTheServiceRewritesIt(t *testing.T) {
	r, after := cluster(), body(t, "size: 2, note: THEIRS, nodes: [{name: x, cpu: 1}]")
	in := lc.Inputs{State: created(t, r, "size: 1", "size: 1"), New: body(t, "size: 2"),
		Live: body(t, "size: 1, note: theirs, nodes: [{name: x}]")}
	plan := mustPlan(t, r, lc.Inputs{State: must(r.Written(in, after)), New: body(t, "size: 3")})
	want := body(t, "size: 3, note: THEIRS, nodes: [{name: x, cpu: 1}]")
	if got := encode(t, mustRequests(t, plan, after)[0].Body); got != encode(t, want) {
		t.Errorf("got %s", got)
	}
}

func TestAStateThatMissedTheFreshGETKeepsWhatMayBeOthers(t *testing.T) {
	r, live := cluster(), body(t, "size: 2, os: Linux, note: theirs")
	in := lc.Inputs{State: created(t, r, "size: 1", "size: 1, os: Linux"), New: body(t, "size: 2")}
	plan := mustPlan(t, r, lc.Inputs{State: must(r.Written(in, live)), New: body(t, "size: 3")})
	if got := encode(t, mustRequests(t, plan, live)[0].Body); got != encode(t, body(t, "size: 3, note: theirs")) {
		t.Errorf("got %s", got)
	}
}

func TestThePUTOfAnUpdateNeedsALiveState(t *testing.T) {
	if _, err := mustPlan(t, cluster(), inputs(t, "size: 1", "size: 2", none)).Requests(nil); !errors.Is(err, lc.ErrNeedsLive) {
		t.Errorf("got %v", err)
	}
}

func TestAPlaceholderIsNeverSent(t *testing.T) {
	for _, text := range []string{"(sensitive value)", "(known after apply)", "https://(sensitive value)@host", "[secret]"} {
		for _, old := range []string{none, "login: '" + text + "'"} {
			_, err := cluster().Plan(inputs(t, old, "size: 1, login: '"+text+"'", none))
			wantError(t, err, "properties.login", "stands for")
		}
	}
}

func TestAMaskIsNeverSentForASecret(t *testing.T) {
	const masked = "login: '*****'"
	_, err := cluster().Plan(inputs(t, "login: hush", masked, none))
	wantError(t, err, "properties.login", "stands for")
	checkRequests(t, []requestCase{{"one that the inputs have had before", cluster(), masked, "size: 1, " + masked, masked, "PUT size: 1"}})
}

func TestUsualAnswersAreNoDriftUntilTheyChange(t *testing.T) {
	const child = clusterID + "/subnets/a"
	r := cluster()
	r.Shapes[slices.IndexFunc(r.Shapes, func(s metadata.Shape) bool { return s.Key == "Subnet" })] =
		shape("Subnet", str("id"), str("name"), typed("properties", metadata.KindObject))
	for _, c := range []struct {
		declared, live string
		quiet          bool
	}{
		{"{sku: {name: a, capacity: 0}}", "{sku: {name: a, capacity: 2}}", true},
		{"size: 0", "size: 2", false},
		{"version: ''", "version: v2", true},
		{"note: ''", "note: theirs", false},
		{"network: {subnetId: ''}", "network: {subnetId: " + child + "}", false},
		{"nodes: []", "nodes: [{name: x}]", false},
		{"version: tomcat", "version: TOMCAT", true},
		{"note: tomcat", "note: TOMCAT", false},
		{"{tags: {a: x}}", "{tags: {a: X}}", false},
		{"{sku: {name: D13_v2}}", "{sku: {name: Standard_D13_v2}}", true},
		{"{sku: {name: WAF}}", "{sku: {name: WAF_v2}}", false},
		{"subnets: [{name: a, id: /subscriptions/none/a}]", "subnets: [{name: a, id: " + child + "}]", true},
		{"free: {sasToken: a, b: 1}", "free: {b: 1}", true},
	} {
		if quiet := refreshed(t, r, c.declared, none, c.live).Action == lc.ActionNoop; quiet != c.quiet {
			t.Errorf("%s read back as %s: quiet is %v", c.declared, c.live, quiet)
		}
		if got := refreshed(t, r, c.declared, c.declared, c.live).Action; got != lc.ActionUpdate {
			t.Errorf("%s that has become %s: got %s", c.declared, c.live, got)
		}
	}
}

func TestADocumentThatWasFoundIsNotMergedWithTheUsers(t *testing.T) {
	r := cluster(metadata.Fact{Path: "properties.free", Kind: metadata.FactCompare, Value: `"exact"`})
	live := body(t, "free: {if: {field: a, equals: b}, then: deny}")
	merged := mustPlan(t, cluster(), lc.Inputs{State: must(cluster().Imported(clusterID, live)), New: body(t, "free: {then: audit}")})
	if got := encode(t, mustRequests(t, merged, live)[0].Body); !strings.Contains(got, "equals") {
		t.Errorf("with no override, the PUT loses what the inputs do not declare: %s", got)
	}
	for declared, want := range map[string]string{
		"free: {if: {allOf: [c]}, then: deny}": "free: {if: {allOf: [c]}, then: deny}",
		"size: 1, free: {then: deny}":          "size: 1, free: {if: {field: a, equals: b}, then: deny}",
	} {
		plan := mustPlan(t, r, lc.Inputs{State: must(r.Imported(clusterID, live)), New: body(t, declared)})
		got, shown := encode(t, mustRequests(t, plan, live)[0].Body), strings.Contains(encode(t, plan.Changes), "if.field")
		if got != encode(t, body(t, want)) || shown == strings.Contains(want, "field") {
			t.Errorf("%s: the PUT has %s, and the plan %s", declared, got, encode(t, plan.Changes))
		}
	}
}
