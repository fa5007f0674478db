package lifecycle_test

import (
	"errors"
	"slices"
	"strings"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A requestCase wants requests written as "METHOD body" or "METHOD(etag) body", with " | " between them.
type requestCase struct {
	name                 string
	r                    *lc.Resource
	old, new, live, want string
}

func checkRequests(t *testing.T, cases []requestCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			in := inputs(t, c.old, c.new, c.live)
			if c.r.Behavior.Delete.Strategy == metadata.StrategyRestore {
				original := body(t, "{id: x, etag: stale, location: westus, properties: {size: 1, state: done, onlyInGet: 1}}")
				in.State = must(c.r.Written(lc.Inputs{ID: clusterID, New: in.Old, Live: original}, nil))
			}
			var got, want []string
			for _, request := range mustRequests(t, mustPlan(t, c.r, in), in.Live) {
				if etag, ok := request.Headers["If-Match"]; ok {
					request.Method += "(" + etag + ")"
				}
				got = append(got, request.Method+" "+encode(t, request.Body))
			}
			for request := range strings.SplitSeq(c.want, " | ") {
				if method, text, ok := strings.Cut(request, " "); ok {
					want = append(want, method+" "+encode(t, body(t, text)))
				}
			}
			if !slices.Equal(got, want) {
				t.Errorf("\n got %v\nwant %v", got, want)
			}
		})
	}
}

func TestCreateRequests(t *testing.T) {
	late, lateByPatch := fact(metadata.FactAfterCreate, "network.plugin"), fact(metadata.FactByPatch, "network.plugin")
	checkRequests(t, []requestCase{
		{"gains no default, loses what is absent", cluster(valued(metadata.FactSentinel, "size", "-1")), none, "size: -1, note: null, state: x, extra: 0", none, "PUT extra: 0"},
		{"no PUT", changed(cluster(), func(r *lc.Resource) { r.Put = nil }), none, "size: 1", none, "PATCH size: 1"},
		{"no body", changed(cluster(), func(r *lc.Resource) { r.Put.Body = nil }), none, "{}", none, "PUT none"},
		{"instruction", cluster(fact(metadata.FactInstruction, "createMode")), none, "createMode: Copy", none, "PUT createMode: Copy"},
		{"after create", cluster(late), none, "size: 1, network: {plugin: a}", none, "PUT size: 1 | PUT size: 1, network: {plugin: a}"},
		{"after create, not set", cluster(late), none, "size: 1", none, "PUT size: 1"},
		{"after create, by the verb", patched("", late), none, "size: 1, network: {plugin: a}", none, "PUT size: 1 | PATCH network: {plugin: a}"},
		{"after create, by PATCH", cluster(late, lateByPatch), none, "network: {plugin: a}", none, "PUT {properties: {}} | PATCH network: {plugin: a}"},
		{"after create, in items", cluster(fact(metadata.FactAfterCreate, "nodes[].cpu")), none, "nodes: [{name: a, cpu: 1}]", none, "PUT nodes: [{name: a}] | PUT nodes: [{name: a, cpu: 1}]"},
		{"after a replace", cluster(late, forceNew("size")), "size: 1", "size: 2, network: {plugin: a}", "{etag: e}", "DELETE none | PUT size: 2 | PUT size: 2, network: {plugin: a}"},
		{"over existing children", cluster(preserve("subnets")), none, "", "subnets: [{name: x}]", "PUT subnets: [{name: x}]"},
	})
}

func TestPutRequests(t *testing.T) {
	instruction, byPatch := fact(metadata.FactInstruction, "createMode"), fact(metadata.FactByPatch, "size")
	strict := func(r *lc.Resource) { r.Put.IfMatch = true }
	checkRequests(t, []requestCase{
		{"noop", cluster(preserve("subnets")), "size: 1", "size: 1", none, ""},
		{"etag", cluster(), "size: 1", "size: 2", "{eTag: e}", "PUT(e) {etag: e, properties: {size: 2}}"},
		{"etag of the inputs", cluster(), "size: 1", "{etag: '*'}", "{etag: e}", "PUT(e) {etag: '*'}"},
		{"read-only etag", changed(cluster(), func(r *lc.Resource) { r.Shapes[0].Properties[0].ReadOnly = true }), "size: 1", "size: 2", "{etag: e}", "PUT(e) size: 2"},
		{"required etag", changed(cluster(), strict), "size: 1", "size: 2", none, "PUT(*) size: 2"},
		{"dropped, from live", cluster(createOnly("network.plugin")), "size: 1, network: {plugin: a, subnetId: s}", "size: 2", "network: {plugin: b}", "PUT size: 2, network: {plugin: b}"},
		{"dropped, from old", cluster(locationRule), "{location: westus}", "size: 2", none, "PUT {location: westus, properties: {size: 2}}"},
		{"dropped in an item", cluster(createOnly("nodes[].cpu")), "nodes: [{name: a, cpu: 1}, {name: b, cpu: 2}]", "nodes: [{name: b}]", none, "PUT nodes: [{name: b, cpu: 2}]"},
		{"dropped with its discriminator", cluster(createOnly("source.url")), "source: {kind: Git, url: u, ref: r}", "", none, "PUT source: {kind: Git, url: u}"},
		{"dropped in an earlier run", cluster(locationRule, createOnly("os"), createOnly("network")), "size: 1, network: {plugin: a}", "size: 2, network: {plugin: a}",
			"{location: westus, properties: {os: Linux, note: n, network: {plugin: a, subnetId: s, state: done, onlyInGet: 1}}}",
			"PUT {location: westus, properties: {size: 2, note: n, os: Linux, network: {plugin: a, subnetId: s}}}"},
		{"undeclared, with no state to say who set it", cluster(createOnly("tier"), createOnly("login"), forceNew("os"), createOnly("network.plugin"), createOnly("nodes[].cpu")),
			"nodes: [{image: a}]", "nodes: [{image: b}]", "tier: Basic, login: '***', os: Linux, network: {plugin: a}, nodes: [{image: a, cpu: 1}]",
			"PUT tier: Basic, os: Linux, network: {plugin: a}, nodes: [{image: b, cpu: 1}]"},
		{"dropped placeholder", cluster(createOnly("note")), "note: UNKNOWN", "size: 1", none, "PUT size: 1"},
		{"instruction added", cluster(instruction), "size: 1", "size: 2, createMode: Copy", none, "PUT size: 2"},
		{"instruction dropped", cluster(instruction), "size: 1, createMode: Copy", "size: 2", none, "PUT size: 2"},
		{"instruction unchanged", cluster(instruction), "size: 1, createMode: Copy", "size: 2, createMode: Copy", none, "PUT size: 2, createMode: Copy"},
		{"instruction required", cluster(fact(metadata.FactInstruction, "/sku.name")), "{sku: {capacity: 1}}", "{sku: {name: a, capacity: 2}}", none, "PUT {sku: {name: a, capacity: 2}}"},
		{"on remove", cluster(valued(metadata.FactOnRemove, "network.plugin", `"none"`)), "network: {plugin: a}", "", none, "PUT network: {plugin: none}"},
		{"by PATCH", cluster(byPatch), "size: 1, note: a", "size: 2, note: b", "{etag: e}", "PATCH(e) size: 2, note: b"},
		{"by PATCH, then PUT", cluster(byPatch), "size: 1, os: Linux", "size: 2, os: Windows", "{etag: e}", "PATCH(e) size: 2 | PUT size: 2, os: Windows"},
		{"by PATCH, unchanged", cluster(byPatch), "size: 1, note: a", "size: 1, note: b", none, "PUT size: 1, note: b"},
	})
}

func TestPatchRequests(t *testing.T) {
	checkRequests(t, []requestCase{
		{"only what changed", patched(""), "size: 1, os: Linux, note: a", "size: 2, os: Linux", none, "PATCH size: 2, note: null"},
		{"tags whole", patched(""), "{tags: {a: x, b: x, c: x}}", "{tags: {a: x, b: y}}", none, "PATCH {tags: {a: x, b: y}}"},
		{"tags dropped", patched(""), "{tags: {a: x}}", "", none, "PATCH {tags: {}}"},
		{"other maps merged", patched(""), "labels: {a: x, b: x}", "labels: {a: x, c: x}", none, "PATCH labels: {b: null, c: x}"},
		{"object dropped", patched(""), "network: {plugin: a}", "", none, "PATCH network: null"},
		{"discriminator", patched(""), "source: {kind: Git, ref: a, url: u}", "source: {kind: Git, ref: b, url: u}", none, "PATCH source: {kind: Git, ref: b}"},
		{"required sibling", patched(""), "{sku: {name: a, capacity: 1}}", "{sku: {name: a, capacity: 2}}", none, "PATCH {sku: {name: a, capacity: 2}}"},
		{"create-only not nulled", patched("", createOnly("network.plugin")), "network: {plugin: a, subnetId: s}", "", none, "PATCH network: {subnetId: null}"},
		{"on remove", patched("", valued(metadata.FactOnRemove, "note", `""`)), "note: a", "", none, "PATCH note: ''"},
		{"on remove of an object", patched("", valued(metadata.FactOnRemove, "network", `{"plugin":"none"}`)), "network: {subnetId: a}", "", none, "PATCH network: {plugin: none}"},
		{"unpatchable by PUT", patched(metadata.UnpatchablePut), "size: 1, os: Linux", "size: 2", none, "PUT size: 2"},
		{"children left out", patched("", preserve("subnets")), "size: 1", "size: 2", none, "PATCH size: 2"},
		{"children merged", patched("", preserve("subnets")), "", "subnets: [{name: a}]", "subnets: [{name: x}]", "PATCH subnets: [{name: a}, {name: x}]"},
		{"children's parent removed", patched("", preserve("network.subnets")), "network: {plugin: a}", "", "network: {subnets: [{name: x}]}", "PATCH network: null"},
	})
}

// patchedWith gives the PATCH body another shape for its properties.
func patchedWith(props []metadata.Property, facts ...metadata.Fact) *lc.Resource {
	r := patched("", facts...)
	i := slices.IndexFunc(r.Shapes, func(s metadata.Shape) bool { return s.Key == "PatchProperties" })
	r.Shapes[i] = shape("PatchProperties", append(props, typed("size", metadata.KindInteger))...)
	return r
}

func TestPatchFollowsItsSchema(t *testing.T) {
	network, subnets := []metadata.Property{required(nested("network", "Network"))}, []metadata.Property{required(holding("subnets", metadata.KindArray, nested("", "Subnet")))}
	sku := func(r *lc.Resource) { r.Shapes[4].Properties[1].Required = true }
	const declared = "network: {plugin: a, subnetId: s, extra: 1, subnets: [{name: a}]}"
	checkRequests(t, []requestCase{
		{"no place for the discriminator", patchedWith([]metadata.Property{nested("source", "Network")}), "source: {kind: Git, plugin: a}", "source: {kind: Git, plugin: b}", none, "PATCH source: {plugin: b}"},
		{"required object", patchedWith(network, forceNew("network.subnetId"), preserve("network.subnets")), "size: 1, " + declared, "size: 2, " + declared, none, "PATCH size: 2, network: {plugin: a}"},
		{"required object that cannot change", patchedWith(network, forceNew("network")), "size: 1, " + declared, "size: 2, " + declared, none, "PATCH size: 2, network: {}"},
		{"required object, undeclared", patchedWith(network), "size: 1", "size: 2", "network: {plugin: a}", "PATCH size: 2, network: {plugin: a}"},
		{"required inside required", patchedWith([]metadata.Property{required(nested("free", "Sku"))}, forceNew("free")), "size: 1, free: {name: a, capacity: 1}", "size: 2, free: {name: a, capacity: 1}", none, "PATCH size: 2, free: {name: a}"},
		{"required at the top", changed(patched(""), sku), "{sku: {name: a}}", "{sku: {name: a}, tags: {a: x}}", none, "PATCH {sku: {name: a}, tags: {a: x}}"},
		{"required children", patchedWith(subnets, preserve("subnets")), "subnets: [{name: a}]", "size: 2, subnets: [{name: a}]", "subnets: [{name: x}]", "PATCH size: 2, subnets: [{name: a}, {name: x}]"},
	})
	plan := mustPlan(t, patchedWith(subnets, preserve("subnets")), inputs(t, "subnets: [{name: a}]", "size: 2, subnets: [{name: a}]", none))
	if _, err := plan.Requests(nil); !errors.Is(err, lc.ErrNeedsLive) {
		t.Errorf("required children without the live state: got %v", err)
	}
}

func TestPreservedChildren(t *testing.T) {
	r := cluster(preserve("subnets"), preserve("subnets[].subnets"), preserve("network.subnets"))
	byOwner := preserve("subnets")
	byOwner.Key = []string{"owner"}
	checkRequests(t, []requestCase{
		{"foreign stay, without read-only values", r, "{}", "{tags: {a: x}}", "subnets: [{name: x, prefix: p, state: done}]", "PUT {tags: {a: x}, properties: {subnets: [{name: x, prefix: p}]}}"},
		{"three ways", r, "subnets: [{name: a}, {name: b}]", "subnets: [{name: a, prefix: p}]", "subnets: [{name: A, id: i}, {name: B, id: j}, {name: x}]", "PUT subnets: [{name: a, id: i, prefix: p}, {name: x}]"},
		{"the last one goes", r, "subnets: [{name: a}]", "", "subnets: [{name: a}]", "PUT subnets: []"},
		{"adopted", r, "", "subnets: [{name: x, prefix: q}]", "subnets: [{name: x, prefix: p}]", "PUT subnets: [{name: x, prefix: q}]"},
		{"some by name, some by id", r, "subnets: [{name: a}, {id: j}]", "size: 1, subnets: [{name: a}, {id: j}]", "subnets: [{name: b, id: j}, {name: a, id: i}]", "PUT size: 1, subnets: [{name: a, id: i}, {name: b, id: j}]"},
		{"never by position", r, "subnets: [{prefix: p}]", "subnets: [{prefix: q}]", "subnets: [{prefix: x}]", "PUT subnets: [{prefix: q}, {prefix: x}]"},
		{"without a key, by value", r, "subnets: [{prefix: p}]", "subnets: [{prefix: q}]", "subnets: [{name: a, prefix: p}]", "PUT subnets: [{name: a, prefix: q}]"},
		{"not by a value that two share", r, "subnets: [{prefix: p}]", "", "subnets: [{name: x, prefix: p}, {name: z, prefix: p}]", "PUT subnets: [{name: x, prefix: p}, {name: z, prefix: p}]"},
		{"not by no value", r, "subnets: [{}]", "", "subnets: [{name: x}]", "PUT subnets: [{name: x}]"},
		{"nested", r, "subnets: [{name: a}]", "subnets: [{name: a, prefix: p}]", "subnets: [{name: a, subnets: [{name: x}]}]", "PUT subnets: [{name: a, prefix: p, subnets: [{name: x}]}]"},
		{"with a removed parent", r, "network: {plugin: a}", "", "network: {plugin: a, subnets: [{name: x}]}", "PUT {properties: {}}"},
		{"under an emptied parent", r, "network: {plugin: a}", "network: {}", "network: {subnets: [{name: x}]}", "PUT network: {subnets: [{name: x}]}"},
		{"under a parent that only held children", r, "network: {subnets: [{name: a}]}", "", "network: {subnets: [{name: a}, {name: x}]}", "PUT network: {subnets: [{name: x}]}"},
		{"under a parent that is still sent", cluster(preserve("network.subnets"), createOnly("network.plugin")), "network: {plugin: a, subnetId: s}", "",
			"network: {plugin: a, subnets: [{name: x}]}", "PUT network: {plugin: a, subnets: [{name: x}]}"},
		{"under dropped properties", r, "size: 1", "", "subnets: [{name: x}]", "PUT subnets: [{name: x}]"},
		{"by key", cluster(byOwner), "subnets: [{owner: a}]", "subnets: [{owner: a, prefix: p}]", "subnets: [{owner: x}, {owner: a, prefix: q}]", "PUT subnets: [{owner: a, prefix: p}, {owner: x}]"},
		{"a key twice", cluster(byOwner), "subnets: [{owner: a, prefix: p}]", "", "subnets: [{owner: a, prefix: x}, {owner: a, prefix: p}]", "PUT subnets: [{owner: a, prefix: x}]"},
	})
}

func TestPlanNamesWhatGoesWithAParent(t *testing.T) {
	r := cluster(preserve("network.subnets"), preserve("subnets[].subnets"), preserve("pools{}.subnets"))
	for _, c := range []struct{ old, live, want string }{
		{"network: {plugin: a}", "network: {subnets: [{name: x}]}", `properties.network.subnets["x"]: the update deletes this child, which is managed elsewhere, with its block`},
		{"network: {plugin: a}", none, "properties.network: removing it also deletes any children in it that are managed elsewhere"},
		{"network: {plugin: a}", "network: {plugin: a}", ""},
		{"pools: {a: {cpu: 1}}", "pools: {a: {subnets: [{name: x}]}}", `properties.pools["a"].subnets["x"]: the update deletes this child, which is managed elsewhere, with its block`},
		{"subnets: [{name: a}]", "subnets: [{name: a, subnets: [{name: x}]}]", `properties.subnets[0].subnets["x"]: the update deletes this child, which is managed elsewhere, with its block`},
	} {
		if got := strings.Join(mustPlan(t, r, inputs(t, c.old, "", c.live)).Warnings, "\n"); got != c.want {
			t.Errorf("%s with %s live:\n got %s\nwant %s", c.old, c.live, got, c.want)
		}
	}
}

func TestChildrenNeedLive(t *testing.T) {
	for _, r := range []*lc.Resource{cluster(preserve("subnets")), patched("", preserve("subnets"))} {
		_, err := mustPlan(t, r, inputs(t, "", "subnets: [{name: a}]", "")).Requests(nil)
		if !errors.Is(err, lc.ErrNeedsLive) {
			t.Errorf("got %v", err)
		}
		wantError(t, err, "properties.subnets")
	}
}

func deleted(deleting metadata.Deleting, facts ...metadata.Fact) *lc.Resource {
	return changed(cluster(facts...), func(r *lc.Resource) { r.Behavior.Delete = deleting })
}

var reset = metadata.Deleting{
	Strategy: metadata.StrategyReset,
	Request:  `{"method":"PUT","url":".","body":{"properties": {"locked": false}},"fromLive":{"properties.note":"properties.state"}}`,
}

func TestDeleteRequests(t *testing.T) {
	checkRequests(t, []requestCase{
		{"delete", cluster(), "", none, "{etag: e}", "DELETE none"},
		{"required etag", changed(cluster(), func(r *lc.Resource) { r.Delete.IfMatch = true }), "", none, "{etag: e}", "DELETE(e) none"},
		{"skip", deleted(metadata.Deleting{Strategy: metadata.StrategySkip}), "", none, none, ""},
		{"reset", deleted(reset), "size: 1", none, "state: s", "PUT locked: false, note: s"},
		{"reset by PATCH", deleted(metadata.Deleting{Strategy: metadata.StrategyReset, Request: `{"method":"PATCH","url":".","body":{"tags": null}}`}), "", none, none, "PATCH {tags: null}"},
		{"reset keeps children", deleted(reset, preserve("subnets")), "subnets: [{name: a}]", none, "state: s, subnets: [{name: a}, {name: x}]", "PUT locked: false, note: s, subnets: [{name: x}]"},
		{"restore", deleted(metadata.Deleting{Strategy: metadata.StrategyRestore}), "size: 2", none, "{etag: e}", "PUT(e) {etag: e, location: westus, properties: {size: 1}}"},
		{"restore by PATCH", changed(deleted(metadata.Deleting{Strategy: metadata.StrategyRestore}), func(r *lc.Resource) { r.Behavior.Update.Verb = metadata.VerbPatch }), "size: 2, note: a", none, none, "PATCH size: 1, note: null"},
	})
}

func TestImpossibleDeletes(t *testing.T) {
	in := inputs(t, "", none, none)
	_, err := deleted(metadata.Deleting{Strategy: metadata.StrategyUnresolved}).Plan(in)
	wantError(t, err, "unresolved", "Contoso.Fleet/clusters")
	_, err = deleted(metadata.Deleting{Strategy: metadata.StrategyRestore}).Plan(in)
	wantError(t, err, "original")
	for _, live := range []string{none, ""} {
		_, err = mustPlan(t, deleted(reset), in).Requests(body(t, live))
		wantError(t, err, "live", "properties.state")
	}
}

func TestURLs(t *testing.T) {
	r := changed(cluster(), func(r *lc.Resource) { r.Put.Query = "force=true" })
	for id, want := range map[string]string{
		"":                    r.Template,
		clusterID + "/":       clusterID,
		clusterID + " ?#%/":   clusterID + "%20%3F%23%25",
		clusterID[1:] + "é.x": clusterID + "%C3%A9.x",
	} {
		request := mustRequests(t, mustPlan(t, r, lc.Inputs{ID: id, New: body(t, "")}), nil)[0]
		if want += "?api-version=2024-01-01&force=true"; request.URL != want || !request.Operation.LongRunning {
			t.Errorf("%q: got %+v, want %s", id, request, want)
		}
	}
	for _, id := range []string{group, strings.TrimSuffix(clusterID, "c"), strings.TrimSuffix(clusterID, "c") + "..", clusterID + "/pools/p"} {
		_, err := r.Plan(lc.Inputs{OldID: id, Old: body(t, "")})
		wantError(t, err, "the id")
	}
	if request, err := readRequest(t, r, clusterID); err != nil || request.Method != "GET" || request.URL != clusterID+"?api-version=2024-01-01" {
		t.Errorf("got %+v, %v", request, err)
	}
}
