package generator_test

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// farm has barns with stalls, in which are troughs. Fences cannot be deleted, and tags hang on any scope.
var farm = strings.NewReplacer("'", `"`, "STRING", `"type": "string"`,
	"VERBS", `"put": {"parameters": [{"$ref": "#/parameters/Body"}]}, "patch": {"parameters": [{"$ref": "#/parameters/Body"}]},
		"get": {"responses": {"200": {"schema": {"$ref": "#/definitions/Body"}}}}`,
	"BARN", "/subscriptions/{s}/providers/Contoso.Farm/barns/{barn}",
).Replace(`{'swagger': '2.0', 'info': {'version': '2024-01-01'}, 'paths': {
	'BARN': {VERBS, 'delete': {}},
	'BARN/stalls/{stall}': {VERBS, 'delete': {}},
	'BARN/stalls/{stall}/troughs/{trough}': {VERBS, 'delete': {}},
	'BARN/fences/{fence}': {VERBS},
	'/{scope}/providers/Contoso.Farm/tags/{tag}': {VERBS, 'delete': {}},
	'BARN/list': {'post': {'responses': {'200': {'schema': {'properties': {
		'map': {'additionalProperties': {'properties': {'text': {STRING}}}}, 'count': {'type': 'integer'}}}}}}}
}, 'parameters': {'Body': {'in': 'body', 'name': 'body', 'schema': {'$ref': '#/definitions/Body'}}},
'definitions': {
	'Tier': {STRING, 'enum': ['Hot', 'Cool'], 'x-ms-enum': {}},
	'Body': {'properties': {
		'tier': {'$ref': '#/definitions/Tier'}, 'other': {'$ref': '#/definitions/Tier'}, 'label': {STRING},
		'size': {'type': 'integer', 'maximum': 10}, 'state': {STRING, 'readOnly': true},
		'tiers': {'type': 'array', 'items': {'$ref': '#/definitions/Tier'}},
		'sku': {'properties': {'tier': {'$ref': '#/definitions/Tier'}}},
		'pairs': {'type': 'array', 'items': {'properties': {'name': {STRING}, 'value': {STRING}}}}
	}}
}}`)

// openFarm has one entry on each line from the second. An entry opens with its type, without the namespace.
func openFarm(t *testing.T, noCatalog bool, entries ...string) *generator.Project {
	t.Helper()
	dir, text := t.TempDir(), "overrides:\n"
	for _, e := range entries {
		text += "  - {reason: Because., resource: Contoso.Farm/" + e + "}\n"
	}
	put(t, filepath.Join(dir, "farm.json"), farm)
	own := put(t, filepath.Join(dir, "mine.yaml"), text)
	return openProject(t, generator.Config{Specs: dir, NoCatalog: noCatalog, Overrides: []string{own}})
}

func farmResource(t *testing.T, p *generator.Project, typeName string) *lifecycle.Resource {
	t.Helper()
	r, err := p.Resource(t.Context(), "Contoso.Farm/"+typeName)
	if err != nil {
		t.Fatal(err)
	}
	return r.Metadata
}

// said words the facts of a behavior.
func said(b *metadata.Behavior) string {
	var facts []string
	for _, f := range b.Facts {
		facts = append(facts,
			strings.Join(strings.Fields(fmt.Sprintln(f.Kind, f.Path, f.Value, f.ConditionWords())), " "))
	}
	return strings.Join(facts, "; ")
}

func TestWhatAKeyGives(t *testing.T) {
	for keys, want := range map[string]string{
		"merges: true": "merges",
		"derived: [label, {path: size, if: {tier: Hot}}]": `derived label; derived size if tier is "Hot"`,
		"gone: {if: {state: [Deleted, Gone]}}":            `gone if state is "Deleted" or "Gone"`,
		"compare: [{path: tiers, as: ordered}]":           `compare tiers "ordered"`,
		"compare: [{path: label, with: state}]":           `shownAt label "state"`,
		"retry: [Busy, {code: Conflict, message: later}]": `retry "Busy"; retry "Conflict: later"`,
		"reads: [{request: POST list, from: map, into: pairs, items: {name: key, value: value.text}}]": `read {"method":"POST","url":"list",` +
			`"from":"map","into":"pairs","items":{"name":"key","value":"value.text"}}`,

		// A correction counts for every value that an override names, and at its own path alone.
		"schema: {tier: {enum: [Hot, Smart]}}, refuse: [{path: tier, from: Smart}]":                        `refuse tier from "Smart"`,
		"schema: {tier: {enum: [Smart]}}, refuse: [{path: tier, from: Cool}]":                              `refuse tier from "Cool"`,
		"schema: {'t*r': {enum: null}}, warn: [{path: size, if: {tier: Smart}}]":                           `warn size if tier is "Smart"`,
		"schema: {sku.tier: {enum: [Smart]}}, warn: [{path: sku, to: {tier: Smart}}]":                      `warn sku to {"tier":"Smart"}`,
		"schema: {'tiers[]': {enum: [Smart]}}, warn: [{path: tiers, when: added, item: Smart}]":            `warn tiers when the item "Smart" is added`,
		"schema: {size: {maximum: 20}}, defaults: {set: {size: 20}}":                                       `default size 20`,
		"schema: {size: {type: string}}, warn: [{path: size, to: 1}]":                                      `warn size to "1"`,
		"schema: {state: {readOnly: false}}, forceNew: [state], delete: {reset: {body: {state: Resting}}}": `forceNew state`,
	} {
		b := farmResource(t, openFarm(t, true, "barns, "+keys), "barns").Behavior
		if b.Facts = slices.DeleteFunc(b.Facts,
			func(f metadata.Fact) bool { return f.Kind == metadata.FactSchema }); said(&b) != want {
			t.Errorf("%s\n gives %s\n   not %s", keys, said(&b), want)
		}
	}
}

func TestAnOptInStaysWithItsDelete(t *testing.T) {
	for keys, want := range map[string]metadata.Deleting{
		"{restore: {optIn: reset}}": {Strategy: metadata.StrategyRestore},
		"{reset: {body: {size: 1}, optIn: reset}}": {Strategy: metadata.StrategyReset,
			Request: `{"method":"PUT","url":".","body":{"size":1}}`},
	} {
		want.OptIn, want.Source, want.Reason = "reset", metadata.SourceOverride, "Because."
		if got := farmResource(t, openFarm(t, true, "barns/fences, delete: "+keys),
			"barns/fences").Behavior.Delete; got != want {
			t.Errorf("%s gives %+v", keys, got)
		}
	}
}

func TestAFaultyKeyIsAnErrorAtItsLine(t *testing.T) {
	const read = "reads: [{request: POST list, "
	for keys, want := range map[string]string{
		"holdsData: maybe":                                           `holdsData cannot be "maybe"`,
		"merges: [label]":                                            "merges must be one value",
		"derived: [lable]":                                           `did you mean "label"`,
		"derived: [state]":                                           "state is read-only",
		"gone: true":                                                 "gone needs a condition",
		"gone: {}":                                                   "gone needs the key if",
		"gone: {if: {stat: Deleted}}":                                `did you mean "state"`,
		"compare: [{path: size, as: ordered}]":                       "as: ordered needs an array",
		"compare: [{path: label, with: no}]":                         `the body has no "no"`,
		"compare: [{path: 'pairs[].name', with: label}]":             "with needs a path that names one value",
		"compare: [{path: label, with: state, as: xml}]":             "needs one of as, aliases, with",
		"retry: [{message: later}]":                                  "needs the key code",
		"delete: {restore: {}}":                                      "restore needs the key optIn",
		"delete: {restore: {optIn: reset}, body: {}}":                "restore takes no key beside it",
		"delete: {reset: {optIn: reset}}":                            "reset needs a body, fromLive, or both",
		read + "from: map, into: pairs}]":                            "answers with a map, and pairs is a list",
		read + "from: count, into: label}]":                          "answers with a value of type integer, and label is of type string",
		read + "from: count, into: size, items: {a: key}}]":          "items turns a map into a list",
		read + "from: map, items: {name: key}}]":                     "items needs into",
		read + "from: map, into: pairs, items: {nam: key}}]":         `did you mean "pairs[].name"`,
		read + "from: map, into: pairs, items: {name: index}}]":      "comes from key, value, or a path",
		read + "from: map, into: pairs, items: {name: value.txet}}]": `did you mean "map{}.text"`,

		"schema: {tier: {enum: [Smart]}}, refuse: [{path: other, from: Smart}]":                      `"Smart" fails the schema of other`,
		"ignoreCase: [label], compare: [{path: label, as: exact}]":                                   "compare disagrees about label with ignoreCase",
		"compare: [{path: label, aliases: [[a, b]]}, {path: label, as: exact}], ignoreCase: [label]": "ignoreCase disagrees about label with compare",
	} {
		_, err := openFarm(t, true, "barns, "+keys).Metadata(t.Context())
		if faults := generator.FileErrors(err); len(faults) != 1 || filepath.Base(faults[0].File) != "mine.yaml" ||
			faults[0].Line != 2 || !strings.Contains(err.Error(), want) {
			t.Errorf("%s\n gives %v\n   not %s", keys, err, want)
		}
	}
}

func TestUnpatchableWithoutPatchIsReported(t *testing.T) {
	for want, entries := range map[bool][]string{
		true:  {"barns, unpatchable: replace"},
		false: {"barns, unpatchable: replace", "barns, name: big, update: PATCH"},
	} {
		r, err := openFarm(t, true, entries...).Report(t.Context())
		if err != nil {
			t.Fatal(err)
		}
		if want != slices.ContainsFunc(r.Findings, func(f findings.Finding) bool {
			return f.Obsolete() && f.Override.Line == 2 && strings.Contains(f.Summary, "unpatchable does nothing")
		}) {
			t.Errorf("%q gives %+v", entries, r.Findings)
		}
	}
}

func TestANameOrAScopeWinsInItsLayer(t *testing.T) {
	entries := []string{
		"tags, scope: subscription, name: a, refuse: [size]",
		"tags, name: a, updatable: [size]",
		"tags, scope: tenant, warn: [size]",
		"tags, forceNew: [size], update: PATCH",
		"tags, name: b, update: PUT",
	}
	for range 2 {
		r := farmResource(t, openFarm(t, true, append(slices.Clone(entries[:2]), entries[3:]...)...), "tags")
		scoped := farmResource(t, openFarm(t, true, entries[2:]...), "tags")
		const group, tag = "/subscriptions/s/resourceGroups/g", "/providers/Contoso.Farm/tags/"
		for _, c := range []struct {
			b    *metadata.Behavior
			want string
		}{
			{r.BehaviorAt(group + tag + "c"), "PATCH forceNew size"},
			{r.BehaviorAt(group + tag + "B"), "PUT forceNew size"},
			{r.BehaviorAt(group + tag + "a"), "PATCH updatable size"},
			{r.BehaviorAt("/subscriptions/s" + tag + "a"), "PATCH refuse size"},
			{scoped.BehaviorAt(tag + "c"), "PATCH warn size"},
		} {
			if got := fmt.Sprint(c.b.Update.Verb, " ", said(c.b)); got != c.want {
				t.Errorf("got %s, want %s", got, c.want)
			}
		}
		// The order in the file does not count.
		slices.Reverse(entries[:2])
		slices.Reverse(entries[3:])
	}
}

func TestWhichTypesAreGuarded(t *testing.T) {
	types := []string{"barns", "barns/stalls", "barns/stalls/troughs", "barns/fences"}
	for _, c := range []struct {
		name      string
		noCatalog bool
		entries   []string
		want      string
	}{
		{"what can be deleted is guarded until it is judged", false, nil, "unjudged,unjudged,unjudged,"},
		{"without the catalog nothing is", true, nil, ",,,"},
		{"false judges a type", false, []string{"barns/stalls, holdsData: false"}, "unjudged,,unjudged,"},
		{"data guards all above it", true, []string{"barns/stalls/troughs, holdsData: true"},
			"holdsData,holdsData,holdsData,"},
		{"and nothing below it", true, []string{"barns/stalls, holdsData: true"}, "holdsData,holdsData,,"},
		{"a parent's false does not unsay its child's data", false,
			[]string{"barns, holdsData: false", "barns/fences, holdsData: true"},
			"holdsData,unjudged,unjudged,holdsData"},
		{"nor does a false for one name", true, []string{
			"barns/stalls, holdsData: true", "barns/stalls, name: a, holdsData: false",
		},
			"holdsData,holdsData,,"},
		{"a delete that sends nothing destroys nothing", false, []string{
			"barns, delete: skip", "barns/stalls, holdsData: true",
		},
			",holdsData,unjudged,"},
	} {
		p := openFarm(t, c.noCatalog, c.entries...)
		var got []string
		for _, name := range types {
			got = append(got, said(&farmResource(t, p, name).Behavior))
		}
		if strings.Join(got, ",") != c.want {
			t.Errorf("%s: got %q, want %s", c.name, got, c.want)
		}
	}
}
