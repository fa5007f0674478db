package lifecycle_test

import (
	"strings"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// An actionCase wants an action, with a question mark after it if the plan is uncertain.
type actionCase struct{ name, old, new, live, want string }

func checkActions(t *testing.T, r *lc.Resource, cases ...actionCase) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			plan := mustPlan(t, r, inputs(t, c.old, c.new, c.live))
			got := string(plan.Action)
			if plan.Uncertain {
				got += "?"
			}
			if got != c.want || plan.DeleteFirst != (plan.Action == lc.ActionReplace) {
				t.Errorf("got %s, want %s", encode(t, plan), c.want)
			}
		})
	}
}

func TestUpdatablePaths(t *testing.T) {
	checkActions(t, cluster(valued(metadata.FactSentinel, "size", "-1"), valued(metadata.FactCompare, "labels", `"caseless"`)), []actionCase{
		{"changed", "note: a", "note: b", "note: b", "update"},
		{"default declared", "", "tier: Basic", "", "update"},
		{"null is absent", "note: null", "", none, "noop"},
		{"a sentinel is absent", "size: -1.0", "", none, "noop"},
		{"zero is a value", "", "size: 0", none, "update"},
		{"false is a value", "", "locked: false", none, "update"},
		{"the empty string is a value", "", "note: ''", none, "update"},
		{"the empty array is a value", "", "nodes: []", none, "update"},
		{"an empty object is a value", "", "network: {}", none, "update"},
		{"empty tags are none", "", "{tags: {}, properties: {}}", none, "noop"},
		{"read-only", "state: a", "state: b", none, "noop"},
		{"only read-only against absent", "network: {state: a}", "", none, "noop"},
		{"only read-only against empty", "network: {state: a}", "network: {}", none, "noop"},
		{"read-only in the variant that has it", "source: {digest: a}", "source: {digest: b}", none, "noop"},
		{"unknown property", "extra: 1", "extra: 2", none, "update"},
		{"case of a string", "note: a", "note: A", none, "update"},
		{"ignored case", "labels: {a: x}", "labels: {a: X}", none, "noop"},
		{"case of an id", "note: /subscriptions/s/resourceGroups/G", "note: /SUBSCRIPTIONS/s/resourcegroups/g", none, "noop"},
		{"case of an id as a key", "{identities: {/subscriptions/A: {}}}", "{identities: {/subscriptions/a: {principalId: p}}}", none, "noop"},
		{"empty map value added", "{identities: {}}", "{identities: {/subscriptions/a: {principalId: p}}}", none, "update"},
		{"spelling of locations", "locations: [West US]", "locations: [westus]", none, "noop"},
		{"a tag named location", "{tags: {location: West US}}", "{tags: {location: westus}}", none, "update"},
		{"discriminator", "source: {kind: Git}", "source: {kind: Blob}", none, "update"},
		{"type", "free: {a: [1]}", "free: {a: {b: 1}}", none, "update"},
		{"unknown", "note: a", "note: UNKNOWN", none, "update"},
		{"invalid old and live", "size: big, nodes: 1", "size: 1, nodes: []", "size: [], nodes: x", "update"},
	}...)
}

func TestForceNewTable(t *testing.T) {
	r := cluster(locationRule, forceNew("tier"), forceNew("locked"), forceNew("os"), forceNew("script"), forceNew("size"), createOnly("note"),
		valued(metadata.FactDefault, "size", "4"))
	checkActions(t, r, []actionCase{
		{"to the live value", "note: a", "note: b", "note: b", "update"},
		{"one to another", "note: a", "note: b", "note: a", "replace"},
		{"one to another without live", "note: a", "note: b", none, "replace"},
		{"one to another with live silent", "note: a", "note: b", "", "replace"},
		{"drift alone", "note: a", "note: a", "note: b", "noop"},
		{"case of an enum", "os: Linux", "os: linux", none, "update"},
		{"absent to the live value", "", "note: a", "note: a", "update"},
		{"absent to the default", "", "tier: Basic", "", "update"},
		{"absent to an override's default", "", "size: 4", "", "update"},
		{"absent to the default, live differs", "", "tier: Basic", "tier: Gold", "replace"},
		{"absent to a value", "", "tier: Gold", "", "replace"},
		{"absent to a value without live", "", "tier: Gold", none, "refuse"},
		{"absent to false", "", "locked: false", "", "update"},
		{"absent to false, live true", "", "locked: false", "locked: true", "replace"},
		{"absent to true", "", "locked: true", "", "replace"},
		{"absent to what no GET shows", "", "script: a", "", "refuse"},
		{"dropped, by the spec", "note: a", "", "note: a", "noop"},
		{"dropped, by an override", "tier: Gold", "", "tier: Gold", "replace"},
		{"dropped without live", "tier: Gold", "", none, "replace"},
		{"dropped default", "tier: Basic", "", "tier: Basic", "update"},
		{"dropped, live has the default", "tier: Gold", "", "tier: Basic", "update"},
		{"dropped, live lacks it", "tier: Gold", "", "", "update"},
		{"dropped, live cannot show it", "script: a", "", "", "replace"},
		{"dropped empty string", "script: ''", "", "", "update"},
		{"absent to the empty string", "", "note: ''", "", "update"},
		{"a value to the empty string", "note: a", "note: ''", "note: a", "replace"},
		{"dropped false", "locked: false", "", "locked: false", "update"},
		{"unknown", "note: a", "note: UNKNOWN", "note: a", "replace?"},
		{"unknown beside a certain replace", "note: a, os: Linux", "note: UNKNOWN, os: Windows", none, "replace"},
		{"unknown object around a value", "note: a", "{properties: UNKNOWN}", none, "replace?"},
		{"unknown object around none", "", "{properties: UNKNOWN}", none, "update?"},
		{"location", "{location: westus}", "{location: eastus}", none, "replace"},
		{"location respelled", "{location: westus}", "{location: West US}", none, "noop"},
		{"location declared", "", "{location: westus}", "{location: eastus}", "update"},
		{"location dropped", "{location: westus}", "", none, "noop"},
		{"location unknown", "{location: westus}", "{location: UNKNOWN}", none, "replace?"},
		{"location declared unknown", "", "{location: UNKNOWN}", none, "update"},
	}...)
	checkActions(t, cluster(forceNew("tier"), fact(metadata.FactDefault, "tier"), forceNew("note"), fact(metadata.FactNotReturned, "note")), []actionCase{
		{"default dropped by an override", "", "tier: Basic", "", "replace"},
		{"not returned", "note: a", "", "", "replace"},
	}...)
}

func TestObjects(t *testing.T) {
	checkActions(t, cluster(forceNew("network"), fact(metadata.FactUpdatable, "network.plugin"), forceNew("lacking.leaf")), []actionCase{
		{"inside", "network: {subnetId: a}", "network: {subnetId: b}", none, "replace"},
		{"the longer path wins", "network: {plugin: a}", "network: {plugin: b}", none, "update"},
		{"appears", "", "network: {subnetId: a}", "", "replace"},
		{"appears as live has it", "", "network: {subnetId: a}", "network: {subnetId: a, plugin: b}", "update"},
		{"appears empty", "", "network: {}", none, "update"},
		{"disappears empty", "network: {}", "", "network: {subnetId: a}", "update"},
		{"disappears", "network: {subnetId: a}", "", none, "replace"},
		{"not in the shape", "lacking: {leaf: 1}", "lacking: {leaf: 2}", none, "replace"},
	}...)
	checkActions(t, cluster(inGit(createOnly("source.ref")), inGit(createOnly("source.depth"))), []actionCase{
		{"no discriminator, variants differ", "source: {ref: a}", "source: {ref: b}", none, "update"},
		{"no discriminator, variants agree", "source: {depth: 1}", "source: {depth: 2}", none, "replace"},
		{"a discriminator that the spec lacks", "source: {kind: Hg, depth: 1}", "source: {kind: Hg, depth: 2}", none, "update"},
		{"gone with its variant", "source: {kind: Git, depth: 1}", "source: {kind: Blob, depth: 2}", none, "update"},
		{"in the variant", "source: {kind: Git, ref: a}", "source: {kind: Git, ref: b}", none, "replace"},
		{"in another", "source: {kind: Blob, ref: a}", "source: {kind: Blob, ref: b}", none, "update"},
		{"on one side", "source: {kind: Blob, ref: a}", "source: {kind: Git, ref: b}", none, "update"},
	}...)
}

func TestItems(t *testing.T) {
	const a, b = "{name: a, cpu: 1}", "{name: b, cpu: 2}"
	checkActions(t, cluster(forceNew("nodes[].cpu"), forceNew("ports[].note"), forceNew("pools{}.cpu")), []actionCase{
		{"edited", "nodes: [" + a + "]", "nodes: [{name: a, cpu: 2}]", none, "replace"},
		{"edited as live has it", "nodes: [" + a + "]", "nodes: [{name: a, cpu: 2}]", "nodes: [" + b + ", {name: A, cpu: 2}]", "update"},
		{"added", "nodes: [" + a + "]", "nodes: [" + b + ", " + a + "]", none, "update"},
		{"removed", "nodes: [" + a + ", " + b + "]", "nodes: [" + b + "]", none, "update"},
		{"reordered", "nodes: [" + a + ", " + b + "]", "nodes: [" + b + ", " + a + "]", none, "update"},
		{"unkeyed, equal ones pair first", "nodes: [{cpu: 1}, {cpu: 2}]", "nodes: [{cpu: 2}, {cpu: 1, image: x}]", none, "update"},
		{"unkeyed, then by position", "nodes: [{cpu: 1}]", "nodes: [{cpu: 2}]", none, "replace"},
		{"a name twice is no key", "nodes: [" + a + ", {name: a, cpu: 2}]", "nodes: [{name: a, cpu: 2}, " + a + "]", none, "update"},
		{"by identifiers", "ports: [{port: 1, protocol: a, note: x}]", "ports: [{port: 1, protocol: b, note: y}]", none, "update"},
		{"map value edited", "pools: {a: {cpu: 1}}", "pools: {a: {cpu: 2}}", none, "replace"},
		{"map value added", "pools: {a: {cpu: 1}}", "pools: {a: {cpu: 1}, b: {cpu: 2}}", none, "update"},
		{"unknown array", "nodes: [" + a + "]", "nodes: UNKNOWN", none, "replace?"},
	}...)
	checkActions(t, cluster(when(createOnly("nodes"), metadata.WhenMembershipChanges), when(forceNew("pools"), metadata.WhenMembershipChanges)), []actionCase{
		{"member added", "nodes: [" + a + "]", "nodes: [" + a + ", " + b + "]", "nodes: [" + a + "]", "replace"},
		{"member added that live has", "nodes: [" + a + "]", "nodes: [" + a + ", " + b + "]", "nodes: [{name: b}, " + a + "]", "update"},
		{"member removed", "nodes: [" + a + ", " + b + "]", "nodes: [" + a + "]", "nodes: [" + a + ", " + b + "]", "replace"},
		{"member removed that live lacks", "nodes: [" + a + ", " + b + "]", "nodes: [" + a + "]", "nodes: [" + a + "]", "update"},
		{"member removed, live silent", "nodes: [" + a + ", " + b + "]", "nodes: [" + a + "]", "", "replace"},
		{"member edited", "nodes: [" + a + "]", "nodes: [{name: a, cpu: 2}]", none, "update"},
		{"member renamed", "nodes: [" + a + "]", "nodes: [{name: b, cpu: 1}]", none, "replace"},
		{"name unknown", "nodes: [" + a + "]", "nodes: [{name: UNKNOWN, cpu: 1}]", none, "replace?"},
		{"unkeyed member edited", "nodes: [{cpu: 1}]", "nodes: [{cpu: 2}]", none, "update"},
		{"unkeyed member removed", "nodes: [{cpu: 1}, {cpu: 2}]", "nodes: [{cpu: 2}]", "nodes: [{cpu: 1, image: x}, {cpu: 2, image: x}]", "replace"},
		{"unkeyed member removed that live lacks", "nodes: [{cpu: 1}, {cpu: 2}]", "nodes: [{cpu: 2}]", "nodes: [{cpu: 2, image: x}]", "update"},
		{"members no longer managed", "nodes: [" + a + "]", "", "nodes: [" + a + "]", "noop"},
		{"no members either way", "", "nodes: []", none, "update"},
		{"key added", "pools: {a: {}}", "pools: {a: {}, b: {}}", none, "replace"},
		{"key's value edited", "pools: {a: {cpu: 1}}", "pools: {a: {cpu: 2}}", none, "update"},
	}...)
	checkActions(t, cluster(createOnly("/zones"), createOnly("labels")), []actionCase{
		{"scalar added", "{zones: [a]}", "{zones: [a, b]}", "{zones: [a]}", "replace"},
		{"scalars reordered", "{zones: [a, b]}", "{zones: [b, a]}", none, "update"},
		{"scalars as live has them", "{zones: [a]}", "{zones: [a, b]}", "{zones: [b, a]}", "update"},
		{"scalars emptied", "{zones: [a]}", "{zones: []}", "{zones: [a]}", "replace"},
		{"no scalars declared", "", "{zones: []}", "", "update"},
		{"scalar unknown", "{zones: [a]}", "{zones: [UNKNOWN]}", none, "replace?"},
		{"map of scalars loses one", "labels: {a: x, b: x}", "labels: {a: x}", "labels: {a: x, b: x}", "replace"},
		{"map of scalars dropped", "labels: {a: x}", "", "labels: {a: x}", "noop"},
	}...)
	checkActions(t, cluster(forceNew("/zones[]")), []actionCase{
		{"scalar item edited", "{zones: [a, b]}", "{zones: [b, c]}", none, "replace"},
		{"scalar item added", "{zones: [a]}", "{zones: [b, a]}", none, "update"},
	}...)
}

func TestConditions(t *testing.T) {
	r := cluster(when(forceNew("size"), metadata.WhenDecreases), when(forceNew("version"), metadata.WhenIncreases),
		fromTo(forceNew("tier"), `"basic"`, `"gold"`), fromTo(fact(metadata.FactRefuse, "locked"), "true", "false"), forceNew("note"),
		when(forceNew("/zones"), metadata.WhenRemoved), when(forceNew("network"), metadata.WhenAdded), when(forceNew("nodes"), metadata.WhenAdded))
	checkActions(t, r, []actionCase{
		{"shrinks", "size: 10", "size: 9", "size: 10", "replace"},
		{"grows", "size: 9", "size: 10", none, "update"},
		{"shrinks, but not from live", "size: 10", "size: 9", "size: 8", "update"},
		{"shrinks from live alone", "", "size: 9", "size: 10", "update"},
		{"nothing to shrink from", "", "size: 9", none, "update"},
		{"nothing to shrink to", "size: 9", "", "size: 9", "update"},
		{"may shrink", "size: 9", "size: UNKNOWN", none, "update?"},
		{"version grows", "version: '1.9'", "version: '1.10'", none, "replace"},
		{"version spelled out", "version: '1.9'", "version: 1.9.4", none, "update"},
		{"no version", "version: a", "version: b", none, "update"},
		{"from and to, without case", "tier: Basic", "tier: Gold", none, "replace"},
		{"to another", "tier: Basic", "tier: Silver", none, "update"},
		{"from the default", "", "tier: Gold", "", "replace"},
		{"from the default without live", "", "tier: Gold", none, "refuse"},
		{"from the default, live differs", "", "tier: Gold", "tier: Silver", "update"},
		{"refused", "locked: true", "locked: false", none, "refuse"},
		{"allowed", "locked: false", "locked: true", none, "update"},
		{"refused from live", "", "locked: false", "locked: true", "refuse"},
		{"refuse beats replace", "locked: true, note: a", "locked: false, note: b", none, "refuse"},
		{"may be refused", "locked: true", "locked: UNKNOWN", none, "update?"},
		{"cannot be refused", "locked: false", "locked: UNKNOWN", none, "update"},
		{"scalar swapped", "{zones: [a]}", "{zones: [b]}", none, "replace"},
		{"scalar only added", "{zones: [a]}", "{zones: [b, a]}", none, "update"},
		{"object added", "", "network: {plugin: a}", "", "replace"},
		{"added inside an object", "network: {plugin: a}", "network: {plugin: a, subnetId: b}", "", "update"},
		{"item added", "nodes: [{name: a}]", "nodes: [{name: a}, {name: b}]", none, "replace"},
		{"added inside an item", "nodes: [{name: a}]", "nodes: [{name: a, cpu: 1}]", "", "update"},
	}...)
	checkActions(t, cluster(fromTo(forceNew("tier"), "", `"Basic"`)), actionCase{"to the default", "tier: Gold", "", "tier: Gold", "replace"})
}

func TestSeveralFactsOnOnePath(t *testing.T) {
	r := cluster(fromTo(forceNew("tier"), `"Gold"`, ""), fromTo(fact(metadata.FactRefuse, "tier"), "", `"Free"`),
		fromTo(forceNew("locked"), "", "false"), valued(metadata.FactOnRemove, "locked", "false"))
	checkActions(t, r, []actionCase{
		{"neither holds", "tier: Basic", "tier: Gold", none, "update"},
		{"one holds", "tier: Gold", "tier: Basic", none, "replace"},
		{"both hold", "tier: Gold", "tier: Free", none, "refuse"},
		{"the value sent on removal meets the condition", "locked: true", "", "locked: true", "replace"},
	}...)
}

func TestOneInstantInTwoSpellings(t *testing.T) {
	r := single(limited(str(""), metadata.Constraints{Format: "date-time"}))
	r.Delete, r.Behavior.Facts = &metadata.Operation{}, []metadata.Fact{forceNew("/v")}
	for next, want := range map[string]lc.Action{"2025-01-01T01:00:00+01:00": lc.ActionUpdate, "2025-01-01T01:00:00Z": lc.ActionReplace} {
		if plan := mustPlan(t, r, lc.Inputs{Old: map[string]any{"v": "2025-01-01T00:00:00Z"}, New: map[string]any{"v": next}}); plan.Action != want {
			t.Errorf("%s: got %s, want %s", next, plan.Action, want)
		}
	}
}

func TestRespellingNeverReplaces(t *testing.T) {
	const id = "0B5FE924-9A61-425C-96AF-CFE6E287CA2D"
	const role = "/providers/Microsoft.Authorization/roleDefinitions/" + id
	checkActions(t, cluster(forceNew("/properties"), forceNew("/extendedLocation")), []actionCase{
		{"a location by another name", "dataCenterLocation: West US 2", "dataCenterLocation: westus2", none, "update"},
		{"another location", "dataCenterLocation: West US 2", "dataCenterLocation: westus", none, "replace"},
		{"a list of regions", "allowedRegions: [West US]", "allowedRegions: [westus]", none, "update"},
		{"a resource group", "nodeResourceGroup: MC_a", "nodeResourceGroup: mc_a", none, "update"},
		{"a VM size", "vmSize: Standard_D2", "vmSize: standard_d2", none, "update"},
		{"a type of location", "{extendedLocation: {type: EdgeZone}}", "{extendedLocation: {type: edgeZone}}", none, "update"},
		{"a UUID without a format", "note: " + id, "note: " + strings.ToLower(id), none, "update"},
		{"a key of a map is no location", "labels: {region: West US}", "labels: {region: westus}", none, "replace"},
		{"the case of any text", "note: A", "note: a", none, "update"},
		{"the case of a key", "labels: {Team: a}", "labels: {team: a}", none, "update"},
		{"the case of an item's name", "nodes: [{name: A, cpu: 1}]", "nodes: [{name: a, cpu: 1}]", none, "update"},
		{"white space around", `note: " a\n"`, "note: a", none, "update"},
		{"line ends", `note: "a\r\nb"`, `note: "a\nb"`, none, "update"},
		{"white space inside", "note: a b", "note: ab", none, "replace"},
		{"a slash after an id", "note: /subscriptions/s/x/", "note: /subscriptions/s/x", none, "noop"},
		{"a role at another scope", "note: " + group + role, "note: " + role, none, "update"},
		{"another role", "note: " + role + "0", "note: " + role, none, "replace"},
		{"a boolean as a string", "locked: 'true'", "locked: true", none, "update"},
		{"a number for a string", "note: 1", "note: '1'", none, "update"},
		{"numbers in a list", "free: {a: [1, 2]}", "free: {a: ['2', '1']}", none, "update"},
		{"a region with its geography", "dataCenterLocation: (US) Central US (Stage)", "dataCenterLocation: centralusstage", none, "update"},
		{"null against no value", "free: {a: 1, b: null}", "free: {a: 1}", none, "update"},
	}...)
}

func TestInstructions(t *testing.T) {
	checkActions(t, cluster(fact(metadata.FactInstruction, "createMode")), []actionCase{
		{"added", "", "createMode: Copy", none, "noop"},
		{"dropped", "createMode: Copy", "", none, "noop"},
		{"changed", "createMode: Copy", "createMode: Default", "", "refuse"},
		{"may change", "createMode: Copy", "createMode: UNKNOWN", "", "update?"},
	}...)
}

func TestUpdateVerbs(t *testing.T) {
	checkActions(t, changed(cluster(createOnly("tier")), func(r *lc.Resource) { r.Behavior.Update.Verb = metadata.VerbNone }), []actionCase{
		{"none replaces", "note: a", "note: b", none, "replace"},
		{"none, added", "", "note: b", none, "replace"},
		{"none, as live has it", "note: a", "note: b", "note: b", "noop"},
		{"none, reordered", "{zones: [a, b]}", "{zones: [b, a]}", none, "noop"},
		{"none, no longer managed", "tier: Gold", "", none, "noop"},
	}...)
	checkActions(t, patched(""), []actionCase{
		{"patchable", "size: 1", "size: 2", none, "update"},
		{"not in the patch", "os: Linux", "os: Windows", none, "refuse"},
		{"read-only in the patch", "version: a", "version: b", none, "refuse"},
		{"unpatchable, as live has it", "", "os: Linux", "os: Linux", "noop"},
		{"unpatchable and unknown", "os: Linux", "os: UNKNOWN", none, "update?"},
	}...)
	checkActions(t, patched(metadata.UnpatchableReplace), actionCase{"unpatchable replaces", "os: Linux", "os: Windows", none, "replace"})
}

func TestReplaceNeedsARealDelete(t *testing.T) {
	for _, strategy := range []metadata.Strategy{metadata.StrategyReset, metadata.StrategyRestore, metadata.StrategySkip, metadata.StrategyUnresolved} {
		checkActions(t, changed(cluster(forceNew("note")), func(r *lc.Resource) { r.Behavior.Delete.Strategy = strategy }), []actionCase{
			{string(strategy), "note: a", "note: b", none, "refuse"},
			{string(strategy) + ", unknown", "note: a", "note: UNKNOWN", none, "update?"},
		}...)
	}
}
