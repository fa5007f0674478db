package lifecycle_test

import (
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

func TestRefresh(t *testing.T) {
	const same = "same"
	r := cluster(locationRule, preserve("subnets"), fact(metadata.FactInstruction, "createMode"), valued(metadata.FactSentinel, "size", "-1"),
		forceNew("version"), when(forceNew("ports"), metadata.WhenMembershipChanges))
	for _, c := range []struct{ name, inputs, live, want string }{
		{"drift", "size: 1, note: a", "size: 2", "size: 2"},
		{"undeclared and read-only", "size: 1", "size: 1, tier: Basic, state: done", same},
		{"spelling", "{location: West US, properties: {os: linux, note: /subscriptions/A}}", "{location: westus, properties: {os: Linux, note: /subscriptions/a}}", same},
		{"what no GET shows", "login: a, script: b, createMode: c, adminPassword: d, source: {sas: e}", "login: '***'", same},
		{"a name is no excuse", "{tags: {designToken: a, token: a}}", "{tags: {designToken: b}}", "{tags: {designToken: b}}"},
		{"absent in other words", "size: -1, note: null, locked: false, tier: Basic, nodes: []", "size: 3", same},
		{"a value that cannot change", "{location: westus, properties: {version: A}}", "version: a", same},
		{"a blank for a value that cannot change", "version: a, note: a", "version: '', note: ''", "version: a, note: ''"},
		{"an id that gains a subscription", "version: /providers/A.B/c/d", "version: /subscriptions/s/providers/A.B/c/D", same},
		{"an id that loses it", "version: /subscriptions/s/providers/A.B/c/d", "version: /providers/A.B/c/d", same},
		{"an id in another subscription", "version: /subscriptions/s/providers/A.B/c/d", "version: /subscriptions/t/providers/A.B/c/d", same},
		{"a value that changed all the same", "version: a", "version: b", same},
		{"order", "{zones: [a, b], properties: {nodes: [{cpu: 1}, {cpu: 2}]}}", "{zones: [b, a], properties: {nodes: [{cpu: 2, image: x}, {cpu: 1, image: x}]}}", same},
		{"items", "nodes: [{name: a, key: k}, {name: b}]", "nodes: [{name: c, state: s}, {name: a}]", "nodes: [{name: a, key: k}, {name: c}]"},
		{"an item that the service adds", "ports: [{port: 1}]", "ports: [{port: 2}, {port: 1}]", same},
		{"foreign children", "subnets: [{name: a}]", "subnets: [{name: x}, {name: A, prefix: p}]", same},
		{"a child is gone", "subnets: [{name: a}]", "subnets: [{name: x}]", "subnets: []"},
		{"tags", "{tags: {a: x, b: x}}", "{tags: {a: y, c: x}}", "{tags: {a: y, c: x}}"},
		{"ids as keys", "{identities: {/subscriptions/A: {}, /subscriptions/b: {}}}", "{identities: {/subscriptions/a: {principalId: p}}}", "{identities: {/subscriptions/A: {}}}"},
		{"an object is gone", "size: 1, network: {plugin: a}", "size: 1", "size: 1"},
		{"everything is gone", "size: 1", "{id: i}", "{}"},
		{"import", none, "{id: i, etag: e, location: westus, properties: {size: 1, state: s, onlyInGet: 1, network: {state: s}, subnets: [{name: x}]}}", "{location: westus, properties: {size: 1}}"},
		{"import of items", none, "nodes: [{name: a, state: s, onlyInGet: 1}]", "nodes: [{name: a}]"},
		{"import of what breaks its schema", none, "size: -1, note: 5, locked: 'true', os: BSD, login: '***', ports: [{port: x}]", "note: '5', locked: true, ports: [{}]"},
	} {
		if c.want == same {
			c.want = c.inputs
		}
		var inputs map[string]any
		if c.inputs == none {
			inputs = must(r.Imported("", body(t, c.live))).Body()
		} else {
			inputs = drifted(t, r, c.inputs, none, c.live)
		}
		if got, want := encode(t, inputs), encode(t, body(t, c.want)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, want)
		}
	}
}

func TestWithDefaults(t *testing.T) {
	for _, c := range []struct {
		r          *lc.Resource
		body, want string
	}{
		{cluster(), "", "tier: Basic"},
		{cluster(), "tier: Gold", "tier: Gold"},
		{cluster(), "{}", "{}"},
		{cluster(fact(metadata.FactDefault, "tier"), valued(metadata.FactDefault, "nodes[].cpu", "2"), valued(metadata.FactDefault, "state", `"x"`)), "nodes: [{}]", "nodes: [{cpu: 2}]"},
	} {
		if got, want := encode(t, c.r.WithDefaults("", body(t, c.body))), encode(t, body(t, c.want)); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}
