package lifecycle_test

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

func benchCluster() *lc.Resource {
	return cluster(locationRule, createOnly("/zones"), createOnly("os"), createOnly("network.plugin"), forceNew("network.subnetId"),
		forceNew("nodes[].cpu"), when(forceNew("nodes"), metadata.WhenMembershipChanges), when(forceNew("size"), metadata.WhenDecreases),
		fact(metadata.FactInstruction, "createMode"), inGit(createOnly("source.ref")), preserve("subnets"))
}

const typicalBody = `{
	"location": "westus", "zones": ["1", "2", "3"], "sku": {"name": "Standard", "capacity": 3},
	"tags": {"team": "payments", "stage": "production", "release": "RELEASE"},
	"identities": {"` + group + `/providers/Microsoft.ManagedIdentity/userAssignedIdentities/i": {}},
	"properties": {
		"os": "Linux", "tier": "Gold", "size": 128, "locked": true, "version": "1.30.2", "login": "a-secret",
		"network": {"plugin": "overlay", "subnetId": "` + group + `/providers/Microsoft.Network/virtualNetworks/n/subnets/s"},
		"source": {"kind": "Git", "url": "https://example.com/app.git", "ref": "main", "depth": 1},
		"nodes": [{"name": "web", "image": "web:RELEASE", "cpu": 2}, {"name": "worker", "image": "worker:7", "cpu": 4}, {"name": "proxy", "image": "proxy:1", "cpu": 1}],
		"ports": [{"port": 80, "protocol": "TCP"}, {"port": 443, "protocol": "TCP"}],
		"subnets": [{"name": "front", "prefix": "10.0.1.0/24"}, {"name": "back", "prefix": "10.0.2.0/24"}]
	}
}`

func decode(b *testing.B, text []byte) (body map[string]any) {
	if err := json.Unmarshal(text, &body); err != nil {
		b.Fatal(err)
	}
	return body
}

// BenchmarkTypical compares a plan with decoding the old and the new body. The plan also reads a live body and, with
// a state, the GET that followed the create.
func BenchmarkTypical(b *testing.B) {
	compact := strings.NewReplacer("\n", "", "\t", "", " ", "").Replace(typicalBody)
	old, next := []byte(strings.ReplaceAll(compact, "RELEASE", "1")), []byte(strings.ReplaceAll(compact, "RELEASE", "2"))
	b.Run("decode", func(b *testing.B) {
		for b.Loop() {
			decode(b, old)
			decode(b, next)
		}
	})
	b.Run("plan", func(b *testing.B) {
		benchmarkUpdate(b, lc.Inputs{ID: clusterID, Old: decode(b, old), New: decode(b, next), Live: decode(b, old)})
	})
	b.Run("plan-state", func(b *testing.B) {
		r := benchCluster()
		live := bytes.Replace(old, []byte(`"login":"a-secret"`), []byte(`"state":"Ready","note":"filled"`), 1)
		state := must(r.Written(lc.Inputs{ID: clusterID, New: decode(b, old)}, decode(b, live)))
		state = stored(b, must(r.Refreshed(state, decode(b, live))))
		benchmarkUpdate(b, lc.Inputs{State: state, New: decode(b, next)})
	})
}

// BenchmarkItems reverses an array and edits every tenth item.
func BenchmarkItems(b *testing.B) {
	for _, kind := range []struct{ name, array, identity, edited string }{
		{"keyed", "nodes", "name", "image"},
		{"unkeyed", "nodes", "key", "image"},
		{"preserved", "subnets", "name", "prefix"},
	} {
		for _, n := range []int{1000, 10000} {
			old, next := make([]any, n), make([]any, n)
			for i := range n {
				old[i] = map[string]any{kind.identity: fmt.Sprint("item", i), kind.edited: "a"}
				next[i] = map[string]any{kind.identity: fmt.Sprint("item", i), kind.edited: "baaaaaaaaa"[i%10:][:1]}
			}
			slices.Reverse(next)
			wrap := func(items []any) map[string]any {
				return map[string]any{"properties": map[string]any{kind.array: items}}
			}
			b.Run(fmt.Sprint(kind.name, "/", n), func(b *testing.B) {
				benchmarkUpdate(b, lc.Inputs{Old: wrap(old), New: wrap(next), Live: wrap(old)})
			})
		}
	}
}

func benchmarkUpdate(b *testing.B, in lc.Inputs) {
	r := benchCluster()
	for b.Loop() {
		if plan, err := r.Plan(in); err != nil || plan.Action != lc.ActionUpdate {
			b.Fatal(plan, err)
		}
	}
}

// BenchmarkDepth edits the innermost of nested arrays, each of which also has an item that stays.
func BenchmarkDepth(b *testing.B) {
	for _, depth := range []int{24, 48, 96, 192} {
		nested := func(leaf any) map[string]any {
			for range depth {
				leaf = []any{[]any{"stays"}, leaf}
			}
			return map[string]any{"properties": map[string]any{"free": leaf}}
		}
		b.Run(fmt.Sprint(depth), func(b *testing.B) { benchmarkUpdate(b, lc.Inputs{Old: nested(1), New: nested(2), Live: nested(1)}) })
	}
}
