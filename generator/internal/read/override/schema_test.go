package override

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"
	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
	"github.com/azmend/azmend/overrides"
)

const schemaFile = "../../../../overrides/schema.json"

// validate checks a file as an editor does, to which a bare date is text.
func validate(t *testing.T, compiled *jsonschema.Schema, text []byte) error {
	t.Helper()
	var doc yaml.Node
	var value any
	var untime func(*yaml.Node)
	untime = func(n *yaml.Node) {
		if n.Tag == "!!timestamp" {
			n.Tag = "!!str"
		}
		for _, child := range n.Content {
			untime(child)
		}
	}
	if err := yaml.Unmarshal(text, &doc); err != nil {
		t.Fatal(err)
	}
	if untime(&doc); doc.Decode(&value) != nil {
		t.Fatalf("cannot decode %s", text)
	}
	return compiled.Validate(value)
}

// fileSchema puts the schemas of the keys together.
func fileSchema() schema {
	oneType := schema{"type": "string", "pattern": "^[^@]+/[^@]+$"}
	keys := []*option{{name: "resource", doc: "The ARM type, such as Microsoft.Storage/storageAccounts, " +
		"or a list of types. Letter case does not matter.",
		schema: anyOf(oneType, schema{"type": "array", "minItems": 1, "maxItems": maxTypes, "items": oneType})}}
	for _, f := range fields {
		keys = append(keys, &option{name: f.name, doc: f.doc, schema: f.schema})
	}
	groups := map[string][]*option{}
	for _, k := range Keys {
		if group, name, inside := strings.Cut(k.Name, "."); inside {
			groups[group] = append(groups[group], &option{name: name, doc: k.Doc, schema: k.syntax.schema})
		} else {
			keys = append(keys, &option{name: k.Name, doc: k.Doc, schema: k.syntax.schema})
		}
	}
	for name, group := range groups {
		keys = append(keys, &option{name: name, doc: "Corrections to the spec's " + name + ".", schema: mapping(group)})
	}
	file := mapping([]*option{
		{name: "format", doc: "The version of the file format.", schema: schema{"enum": []any{1, format}}},
		{name: "overrides", doc: "The entries.", schema: schema{
			"type": []string{"array", "null"}, "items": mapping(keys, "resource", "reason"),
		}},
	})
	file["$schema"], file["title"], file["type"] = "http://json-schema.org/draft-07/schema#",
		"azmend overrides", []string{"object", "null"}
	file["$comment"] = "Generated from the keys in generator/internal/read/override by make schema. DO NOT EDIT."
	return file
}

func TestSchemaIsFresh(t *testing.T) {
	var want bytes.Buffer
	if err := json.Indent(&want, []byte(jsonvalue.Encode(fileSchema())+"\n"), "", " "); err != nil {
		t.Fatal(err)
	}
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile(schemaFile, want.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(schemaFile); err != nil ||
		strings.ReplaceAll(string(got), "\r\n", "\n") != want.String() {
		t.Errorf("%s is stale; run make schema (%v)", schemaFile, err)
	}
}

func TestEveryKeyHasAKnownKind(t *testing.T) {
	for _, k := range Keys {
		if k.Kind != "" && k.Kind.Traits() == metadata.FactKind("").Traits() ||
			!strings.HasSuffix(k.Doc, ".") {
			t.Errorf("%s needs a kind that package fact knows, and a sentence for editors", k.Name)
		}
	}
}

func TestSchemaAndParserAgree(t *testing.T) {
	compiled := jsonschema.NewCompiler().MustCompile(schemaFile)
	good := []string{
		`forceNew: a`, `forceNew: [a, "b[].c", {path: d, from: [1, 2], to: 3}]`, `refuse: [{path: a, from: true}]`,
		`refuse: [{path: a, when: added, item: {name: b}}, {path: a, when: removed, item: [b, 1]}]`,
		`updatable: [a*]`, `ignoreCase: [a]`, `sentinels: {a*: -1}`, `onRemove: {a: ""}`,
		`preserve: [a, {path: b, key: [c]}, {path: d, enabled: false}]`, `defaults: {drop: [a], set: {b: 1}}`,
		`delete: {reset: {verb: PATCH, body: {a: 1}, fromLive: {b: c}}}`, `delete: skip, deleteFails: true`,
		`update: PUT, versions: 2024-01-01, name: default, links: [https://example.com]`,
		`update: PUT, versions: [2024-01-01, "<2020-01-01"]`,
		`warn: [a, {path: b, when: added, if: {c: 1, d: [x, null], e: {not: y}}}]`,
		`forceNew: [{path: a, from: 1, enabled: false}]`,
		`holdsData: true, evidence: error, checked: 2026-01-31`, `keepsName: {if: {a: true}}`, `alwaysExists: false`,
		`notReturned: a, masked: [b], owned: [{path: c, if: {c: 0}}], secret: [{path: d, enabled: false}], alone: [e]`,
		`adds: [a, {path: b, item: {enabled: false}}]`,
		`compare: [{path: a, as: xml}, {path: b, aliases: [[x, y]]}, {path: c, enabled: false}]`,
		`schema: {a: {type: any, maximum: null, minimum: 1.5, maxLength: 3, pattern: ^a, enum: [x], required: false, readOnly: false}}`,
		`parameters: [{operation: DELETE, query: {a: false}, optIn: purge}, {operation: [PUT, PATCH], headers: {b: c}, if: {a: 1}}]`,
		`steps: [{before: [update, delete], request: POST stop, undo: POST start, changes: [a]}, {after: delete, request: "DELETE /a/{b}?c=d"}]`,
		`reads: [{request: POST list}, {request: GET config/web, from: a, into: b}]`,
		`delete: {request: POST cancel, body: {a: 1}}`,
		`delete: {reset: {request: PUT ../other, body: {}}}`,
		`retry: [Busy, {code: Gone, enabled: false}], timeouts: {create: 1h30m}`,
		`dismiss: [{rule: risky-default, path: a}, {rule: update-verb}]`,
		`review: {rule: a, path: b, summary: c, confidence: low, decision: undone, time: 2026-01-31T09:30:00.5Z}`,
	}
	for format, words := range map[string][]string{
		`update: %s`: {"PUT", "PATCH", "none"}, `unpatchable: %s`: {"refuse", "replace", "PUT"},
		`lock: %s`:               {"parent", "none"},
		`delete: %s`:             {"skip", "restore", "delete"},
		`update: PUT, scope: %s`: {"tenant", "managementGroup", "subscription", "resourceGroup", "resource"},
		`forceNew: [{path: a, when: %s}]`: {"increases", "decreases", "membershipChanges",
			"valueChanges", "added", "removed"},
	} {
		for _, word := range words {
			good = append(good, fmt.Sprintf(format, word))
		}
	}
	bad := []string{
		`other: 1`, `update: POST`, `unpatchable: no`, `lock: self`, `delete: reset`,
		`delete: {reset: {}}`, `delete: {reset: {body: 1}}`,
		`delete: {reset: {verb: POST, body: {}}}`, `forceNew: [a*]`, `refuse: [{when: added}]`,
		`forceNew: [{path: a, when: never}]`,
		`forceNew: [{path: a, other: 1}]`, `preserve: [{path: a, other: 1}]`, `defaults: {other: 1}`, `sentinels: [a]`,
		`refuse: [{path: a, item: b}]`, `refuse: [{path: a, when: increases, item: b}]`,
		`refuse: [{path: a, when: added, item: {}}]`,
		`refuse: [{path: a, when: added, item: null}]`, `refuse: [{path: a, when: added, item: []}]`,
		`update: PUT, scope: world`, `update: PUT, versions: []`, `update: PUT, links: [ftp://example.com]`,
		`warn: [a*]`, `warn: [{path: a, if: {}}]`, `owned: [{path: a, if: {b*: 1}}]`,
		`updatable: [{path: a, if: {b: 1}}]`, `holdsData: maybe`,
		`update: PUT, evidence: hearsay`, `update: PUT, checked: 31.1.2026`, `compare: [a]`,
		`compare: [{path: a}]`, `compare: [{path: a, as: yaml}]`,
		`compare: [{path: a, aliases: [x, y]}]`, `compare: [{path: a, as: xml, aliases: [[x, y]]}]`,
		`schema: {a: {}}`, `schema: {a: {maximum: big}}`,
		`schema: {a: {type: text}}`, `schema: {a: {required: null}}`, `parameters: [{operation: DELETE}]`,
		`parameters: [{operation: POST, query: {a: b}}]`,
		`steps: [{request: POST stop}]`, `steps: [{before: update}]`, `steps: [{before: update, request: stop}]`,
		`reads: [{into: a}]`,
		`delete: {body: {}}`, `timeouts: {create: 30}`, `timeouts: {}`, `dismiss: [{path: a}]`,
		`review: {rule: a, summary: c, decision: accepted}`,
		`review: {rule: a, summary: c, decision: maybe, time: 2026-01-31T09:30:00Z}`,
	}
	for _, keys := range slices.Concat(good, bad) {
		text := []byte("overrides: [{resource: A.B/c, reason: r, " + keys + "}]")
		_, parsed := Parse("file", text, User)
		validated := validate(t, compiled, text)
		if want := slices.Contains(good, keys); (parsed == nil) != want || (validated == nil) != want {
			t.Errorf("%s: want valid %v; the parser says %v, the schema %v", keys, want, parsed, validated)
		}
	}
}

func TestCatalogPassesTheSchema(t *testing.T) {
	compiled := jsonschema.NewCompiler().MustCompile(schemaFile)
	names, _ := fs.Glob(overrides.Files, "*.yaml")
	if len(names) == 0 {
		t.Fatal("the catalog is empty")
	}
	for _, name := range names {
		text, _ := fs.ReadFile(overrides.Files, name)
		if err := validate(t, compiled, text); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}
