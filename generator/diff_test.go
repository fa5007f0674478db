package generator_test

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/generator"
)

// A widgetSpec is one version of a spec of Contoso.Shop/widgets. Single quotes in it stand for double ones.
type widgetSpec struct {
	// members is the content of the body's properties object, and definitions what they refer to.
	members, definitions, required string
	// verbs defaults to put and delete, and patch to the members of the PUT.
	verbs, patch, name string
}

func (w widgetSpec) text(version string) string {
	var operations []string
	for verb := range strings.FieldsSeq(cmp.Or(w.verbs, "put delete")) {
		body := map[string]string{"put": "Widget", "patch": "Patch"}[verb]
		if body != "" {
			body = fmt.Sprintf(
				`'parameters': [{'name': 'body', 'in': 'body', 'schema': {'$ref': '#/definitions/%s'}}],`, body)
		}
		operations = append(operations, fmt.Sprintf(`'%s': {%s 'responses': {'200': {}}}`, verb, body))
	}
	return strings.NewReplacer("'", `"`, "STRING", `"type": "string"`, "CREATE",
		`"x-ms-mutability": ["create", "read"]`, "REF ", `"$ref": "#/definitions/`).Replace(
		fmt.Sprintf(`{'swagger': '2.0', 'info': {'version': '%s'},
		'paths': {'/subscriptions/{s}/providers/Contoso.Shop/widgets/%s': {%s}},
		'definitions': {%s 'Widget': {'properties': {%s}, 'required': [%s]}, 'Patch': {'properties': {%s}}}}`,
			version, cmp.Or(w.name, "{name}"), strings.Join(operations, ","), w.definitions,
			w.members, w.required, cmp.Or(w.patch, w.members)))
}

func put(t *testing.T, name, content string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777),
		os.WriteFile(name, []byte(content), 0o666)); err != nil {
		t.Fatal(err)
	}
	return name
}

func widgetTree(t *testing.T, versions map[string]widgetSpec) string {
	t.Helper()
	root := t.TempDir()
	for version, spec := range versions {
		put(t, filepath.Join(root, "specification", "shop", version, "shop.json"), spec.text(version))
	}
	return root
}

func widgetOverrides(t *testing.T, keys string) []string {
	t.Helper()
	if keys == "" {
		return nil
	}
	return []string{
		put(t, filepath.Join(t.TempDir(), "o.yaml"),
			"overrides: [{resource: Contoso.Shop/widgets, reason: Because., "+keys+"}]"),
	}
}

func into(dir string) generator.Destination {
	return generator.Destination{Code: dir, ImportPath: "example.com/out"}
}

func generated(t *testing.T, config generator.Config) string {
	t.Helper()
	p, err := generator.Open(context.Background(), config)
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	dir := t.TempDir()
	output, err := p.Generate(t.Context(), into(dir))
	if err == nil {
		err = output.Write()
	}
	if err != nil {
		t.Fatal(err)
	}
	return dir
}

type change struct {
	Kind, Severity, APIVersion, PreviousVersion, Path string
	Only                                              []string
}

func changesBetween(t *testing.T, config generator.Config, from, to string) []change {
	t.Helper()
	changes, err := generator.DiffContext(context.Background(), config, from, to)
	if err != nil {
		t.Fatal(err)
	}
	var text bytes.Buffer
	var decoded struct{ Changes []change }
	if err := errors.Join(changes.Write(&text, "json"), json.Unmarshal(text.Bytes(), &decoded)); err != nil {
		t.Fatal(err)
	}
	return decoded.Changes
}

func requireChanges(t *testing.T, changes []change, want string) {
	t.Helper()
	var got []string
	for _, c := range changes {
		got = append(got, strings.Join(strings.Fields(fmt.Sprint(c.Severity, " ", c.Kind, " ",
			c.Path, " ", strings.Join(c.Only, ","))), " "))
	}
	if strings.Join(got, "; ") != want {
		t.Errorf("got  %s\nwant %s", strings.Join(got, "; "), want)
	}
}

func pets(base, cat, dog string) widgetSpec {
	return widgetSpec{members: `'pet': {REF Pet'}`, definitions: fmt.Sprintf(`
		'Pet': {'discriminator': 'kind', 'properties': {'kind': {STRING} %s}},
		'Cat': {'allOf': [{REF Pet'}], 'properties': {%s}}, 'Dog': {'allOf': [{REF Pet'}], 'properties': {%s}},`, base, cat, dog)}
}

// Each case runs on the spec trees and on the code generated from them, which must agree.
func TestDiffOfSpecs(t *testing.T) {
	m := func(members string) widgetSpec { return widgetSpec{members: members} }
	d := func(members, definitions string) widgetSpec {
		return widgetSpec{members: members, definitions: definitions}
	}
	plain, patched := m(`'a': {STRING}`), widgetSpec{members: `'a': {STRING}, 'b': {STRING}`, verbs: "put patch delete"}
	narrowed := widgetSpec{members: patched.members, verbs: patched.verbs, patch: `'a': {STRING}`}
	for _, c := range []struct {
		name            string
		from, to        widgetSpec
		overrides, want string
	}{
		{"update to replace", plain, m(`'a': {STRING, CREATE}`), "", "destructive becomes-replace a"},
		{"replace to update", m(`'a': {STRING, CREATE}`), plain, "", "info becomes-update a"},
		{"an override hides it", plain, m(`'a': {STRING, CREATE}`), "updatable: a", ""},
		{"an override said it already", plain, m(`'a': {STRING, CREATE}`), "forceNew: a", "info becomes-update a"},
		{"an override that only the newer tree fits", plain, m(`'a': {STRING}, 'b': {STRING}`),
			"forceNew: b", "info property-added b"},
		{"create-only and unreadable", plain, m(`'a': {STRING, 'x-ms-mutability': ['create']}`),
			"", "breaking becomes-refuse a; info handling-changed a"},
		{"an exception " +
			"goes",
			m(
				`'o': {CREATE, 'properties': {'a': {STRING, 'x-ms-mutability': ['create', 'read', 'update']}, 'b': {STRING}}}`),
			m(`'o': {CREATE, 'properties': {'a': {STRING}, 'b': {STRING}}}`), "", "destructive becomes-replace o.a"},
		{"from some members to the object", m(`'o': {'properties': {'a': {STRING, CREATE}, 'b': {STRING}}}`),
			m(`'o': {CREATE, 'properties': {'a': {STRING}, 'b': {STRING}}}`), "", "destructive becomes-replace o"},

		{"from all members to the object", m(`'o': {'properties': {'a': {STRING, CREATE}, 'id': {'readOnly': true}}}`),
			m(`'o': {CREATE, 'properties': {'a': {STRING}, 'id': {'readOnly': true}}}`), "", ""},
		{"annotations in another order", m(`'a': {STRING, CREATE}`),
			m(`'a': {'x-ms-mutability': ['read', 'create'], STRING}`), "", ""},
		{"the annotation that is the default", plain,
			m(`'a': {STRING, 'description': 'New.', 'x-ms-mutability': ['update', 'read', 'create']}`), "", ""},
		{"read-only spelled another way", m(`'a': {STRING, 'readOnly': true}`),
			m(`'a': {STRING, 'x-ms-mutability': ['read']}`), "", ""},
		{"secret spelled another way", m(`'a': {STRING, 'format': 'password'}`),
			m(`'a': {STRING, 'x-ms-secret': true}`), "", ""},
		{"secret moves to the object", m(`'o': {'properties': {'a': {STRING, 'x-ms-secret': true}}}`),
			m(`'o': {'x-ms-secret': true, 'properties': {'a': {STRING}}}`), "", "info secret-added o"},
		{"values spelled another way",
			m(`'a': {'type': 'number', 'default': 10, 'maximum': 100}, 'e': {STRING, 'enum': ['x', 'y']}`),
			m(
				`'a': {'type': 'number', 'default': 10.0, 'maximum': 1e2}, 'e': {STRING, 'enum': ['y', 'x'], 'minLength': 0}`),
			"", ""},
		{"a definition is renamed, and uses allOf", d(`'o': {REF A'}`, `'A': {'properties': {'a': {STRING}}},`),
			d(`'o': {REF B'}`, `'B': {'allOf': [{REF C'}]}, 'C': {'properties': {'a': {STRING}}},`), "", ""},
		{"a URL parameter is renamed", plain, widgetSpec{members: plain.members, name: "{widgetName}"}, "", ""},
		{"location is annotated", m(`'location': {STRING}`), m(`'location': {STRING, CREATE}`), "", ""},

		{"read-only", plain, m(`'a': {STRING, 'readOnly': true}`), "", "breaking becomes-read-only a"},
		{"writable", m(`'a': {STRING, 'readOnly': true}`), m(`'a': {STRING, CREATE}`), "", "info becomes-writable a"},
		{"inside read-only", m(`'o': {'readOnly': true, 'properties': {'a': {STRING}, 'b': {STRING}}}`),
			m(
				`'o': {'readOnly': true, 'required': ['a', 'new'], 'properties': {'a': {STRING, 'default': 'x'}, 'new': {'type': 'integer'}}}`), "",
			"breaking property-removed o.b; info property-added o.new"},
		{"no longer secret", m(`'a': {STRING, 'x-ms-secret': true}`), plain, "", "breaking secret-removed a"},
		{"type", plain, m(`'a': {'type': 'integer'}`), "", "breaking type-changed a"},
		{"type of items", m(`'a': {'type': 'array', 'items': {'type': 'integer'}}`),
			m(`'a': {'type': 'array', 'items': {'type': 'number'}}`), "", "info type-changed a[]"},
		{"default", m(`'a': {STRING, 'default': 'x'}`), m(`'a': {STRING, 'default': 'y'}`), "",
			"breaking default-changed a"},
		{"a default that kept a change from replacing", m(`'a': {STRING, CREATE, 'default': 'x'}`),
			m(`'a': {STRING, CREATE}`), "", "destructive default-changed a"},
		{"a default that an override drops", m(`'a': {STRING, 'default': 'x'}`),
			m(`'a': {STRING, 'default': 'y'}`), "defaults: {drop: a}", ""},
		{"required", plain, widgetSpec{members: `'a': {STRING}, 'size': {STRING}`, required: `'a', 'size'`},
			"", "breaking becomes-required a; breaking property-added size"},
		{"values", m(
			`'a': {STRING, 'enum': ['x', 'y'], 'x-ms-enum': {}}, 'n': {'type': 'integer', 'maximum': 9, 'minimum': 1}`),
			m(
				`'a': {STRING, 'enum': ['x'], 'x-ms-enum': {}}, 'n': {'type': 'integer', 'maximum': 10, 'minimum': 2}`), "",
			"breaking values-changed n; breaking values-changed a; info values-changed n"},
		{"rename", m(`'timeOut': {STRING}`), m(`'timeout': {STRING}`), "", "breaking property-renamed timeOut"},
		{"rename to create-only", m(`'diskSize': {STRING}`), m(`'diskSizeGB': {STRING, CREATE}`),
			"", "destructive property-renamed diskSize"},
		{"a client's name", plain, m(`'a': {STRING, 'x-ms-client-name': 'b'}`), "", "breaking name-changed a"},
		{"a name that an override holds", plain, m(`'a': {STRING, 'x-ms-client-name': 'b'}`),
			"rename: {path: a, to: a}", ""},
		{"flattened", m(`'o': {'properties': {'a': {'properties': {'b': {STRING}}}}}`),
			m(`'o': {'x-ms-client-flatten': true, 'properties': {'a': {'properties': {'b': {STRING}}}}}`),
			"", "breaking name-changed o.a"},
		{"no rename", m(`'colour': {STRING}`), m(`'size': {STRING}`), "",
			"breaking property-removed colour; info property-added size"},
		{"a name with a dot", m(`'a.b': {STRING}, 'c': {STRING}`), m(`'c': {STRING}`), "",
			`breaking property-removed a\.b`},

		{"one definition at two paths",
			d(`'x': {REF A'}, 'y': {'additionalProperties': {REF A'}}`, `'A': {'properties': {'a': {STRING}}},`),
			d(`'x': {REF A'}, 'y': {'additionalProperties': {REF A'}}`,
				`'A': {'properties': {'a': {'type': 'boolean'}}},`), "",
			"breaking type-changed x.a; breaking type-changed y{}.a"},
		{"a cycle", d(`'x': {REF A'}`,
			`'A': {'properties': {'b': {REF B'}}}, 'B': {'properties': {'a': {REF A'}, 'v': {STRING}}},`),
			d(`'x': {REF A'}`, `'A': {'properties': {'b': {REF B'}}}, 'B': {'properties': {'a': {REF A'}}},`),
			"", "breaking property-removed x.b.v"},
		{"one variant", pets("", `'a': {STRING}`, `'a': {STRING}`), pets("", `'a': {STRING, CREATE}`, `'a': {STRING}`),
			"", "destructive becomes-replace pet.a variant Cat"},
		{"the base of the variants", pets(`, 'a': {STRING}`, "", ""), pets(`, 'a': {'type': 'integer'}`, "", ""),
			"", "breaking type-changed pet.a"},
		{"from the variants to the base", pets("", `'a': {STRING, CREATE}`, `'a': {STRING, CREATE}`),
			pets(`, 'a': {STRING, CREATE}`, "", ""), "", ""},
		{"from the base to one variant", pets(`, 'a': {STRING}`, "", ""), pets("", `'a': {STRING}`, ""),
			"", "breaking property-removed pet.a variant Dog"},

		{"DELETE goes", plain, widgetSpec{members: plain.members, verbs: "put"}, "",
			"breaking delete-changed; breaking verb-removed"},
		{"PUT goes", patched, widgetSpec{members: patched.members, verbs: "patch delete"}, "",
			"breaking update-changed; breaking verb-removed"},
		{"an unused PATCH narrows", patched, narrowed, "", ""},
		{"PATCH narrows", patched, narrowed, "update: PATCH", "breaking becomes-refuse b"},
		{"PATCH narrows, which replaces", patched, narrowed, "update: PATCH, unpatchable: replace",
			"destructive becomes-replace b"},
		{"PATCH no longer excuses create-only", widgetSpec{
			members: `'a': {STRING, CREATE}`, verbs: "put patch delete", patch: `'a': {STRING}`,
		},
			widgetSpec{members: `'a': {STRING, CREATE}`, verbs: "put patch delete"}, "",
			"destructive becomes-replace a"},
		{"create-only, with no DELETE", widgetSpec{members: `'a': {STRING}`, verbs: "put"},
			widgetSpec{members: `'a': {STRING, CREATE}`, verbs: "put"}, "", "breaking becomes-refuse a"},
		{"a secret by its name", m(`'password': {STRING, 'x-ms-secret': true}`), m(`'password': {STRING}`),
			"", "info secret-removed password"},
		{"no secret by its name", m(`'a': {STRING, 'x-ms-secret': true}`), m(`'a': {STRING}`),
			"", "breaking secret-removed a"},
		{"the name is fixed", plain, widgetSpec{members: plain.members, name: "default"}, "", "info template-changed"},
	} {
		t.Run(c.name, func(t *testing.T) {
			config := generator.Config{Overrides: widgetOverrides(t, c.overrides)}
			from, to := widgetTree(t, map[string]widgetSpec{"2024-01-01": c.from}),
				widgetTree(t, map[string]widgetSpec{"2024-01-01": c.to})
			requireChanges(t, changesBetween(t, config, from, to), c.want)
			if !strings.Contains(c.name, "only the newer") {
				older, newer := config, config
				older.Specs, newer.Specs = from, to
				requireChanges(t, changesBetween(t, generator.Config{}, generated(t, older), generated(t, newer)),
					c.want)
			}
		})
	}
}

func TestDiffOfOverrides(t *testing.T) {
	tree := widgetTree(t, map[string]widgetSpec{"2024-01-01": {verbs: "put patch delete", members: `'a': {STRING}, 'fixed': {STRING, CREATE},
		'n': {'type': 'integer', 'default': 1}, 'list': {'type': 'array', 'items': {'properties': {'name': {STRING}}}},
		'disks': {'type': 'array', CREATE, 'items': {'properties': {'name': {STRING}}}}`}})
	for _, c := range [][3]string{
		{"", "forceNew: a", "destructive becomes-replace a"},
		{"", "forceNew: a, name: main", "destructive becomes-replace a name main"},
		{"", "forceNew: fixed", ""},
		{"", "forceNew: {path: disks, when: membershipChanges}", "destructive becomes-replace disks"},
		{"forceNew: {path: list, when: membershipChanges}", "forceNew: {path: list, when: added}",
			"info becomes-update list"},
		{"forceNew: n, holdsData: true", "forceNew: n, holdsData: false", "destructive becomes-replace"},
		{"forceNew: n, holdsData: false", "forceNew: n, holdsData: true", "breaking becomes-refuse"},
		{"holdsData: true", "forceNew: n, holdsData: true", "destructive becomes-replace n"},
		{"keepsName: {if: {a: x}}", "keepsName: true", "breaking handling-changed"},
		{"keepsName: {if: {a: x}}", "keepsName: {if: {a: [x, y]}}", "breaking handling-changed"},
		{"keepsName: {if: {a: [x, y]}}", "keepsName: {if: {a: x}}", "destructive handling-changed"},
		{"keepsName: true, holdsData: true", "holdsData: true", "destructive handling-changed"},
		{"delete: {reset: {body: {a: x}, optIn: reset}}", "delete: {reset: {body: {a: x}}}",
			"destructive delete-changed"},
		{"delete: {reset: {body: {a: x}}}", "delete: {reset: {body: {a: x}, optIn: reset}}", "breaking delete-changed"},
		{"steps: {after: delete, request: DELETE ., optIn: purge}", "", "destructive handling-changed"},
		{"steps: {before: delete, request: DELETE ., optIn: reset}", "steps: {before: delete, request: DELETE .}",
			"destructive handling-changed"},
		{"", "merges: true", "breaking handling-changed"},
		{"", "gone: {if: {a: x}}", "breaking handling-changed"},
		{"derived: a", "", "breaking handling-changed a"},
		{"", "compare: {path: list, as: ordered}", "breaking handling-changed list"},
		{"compare: {path: a, with: fixed}", "", "breaking handling-changed a"},
		{"retry: Busy", "retry: {code: Busy, message: again}", "info handling-changed"},
		{"", "warn: a", "info handling-changed a"},
		{"secret: a", "", "breaking secret-removed a"},
		{"forceNew: a, compare: {path: a, as: xml}", "forceNew: a", "destructive handling-changed a"},
		{"retry: Busy", "", "info handling-changed"},
		{"refuse: a", "forceNew: a", "destructive becomes-replace a"},
		{"forceNew: a", "refuse: a", "breaking becomes-refuse a"},
		{"forceNew: {path: n, when: decreases}", "forceNew: n", "destructive becomes-replace n"},
		{"forceNew: n", "forceNew: {path: n, when: decreases}", "info becomes-update n"},
		{"", "update: none", "destructive update-changed"},
		{"", "update: PATCH", "breaking update-changed"},
		{"", "delete: skip", "breaking delete-changed"},
		{"delete: skip", "", "destructive delete-changed"},
		{"preserve: list", "", "destructive preserve-changed list"},
		{"", "preserve: list", "info preserve-changed list"},
		{"", "defaults: {set: {n: 2}}", "breaking default-changed n"},
		{"", "defaults: {set: {n: 1}}", ""},
		{"sentinels: {n: -1}", "", "breaking handling-changed n"},
	} {
		t.Run(c[0]+" to "+c[1], func(t *testing.T) {
			if !strings.Contains(c[0]+c[1], "holdsData") && !strings.Contains(c[1], "name:") {
				c[0], c[1] = "holdsData: false, "+c[0], "holdsData: false, "+c[1]
			}
			from := generated(t, generator.Config{Specs: tree, Overrides: widgetOverrides(t, c[0])})
			to := generator.Config{Specs: tree, Overrides: widgetOverrides(t, c[1])}
			requireChanges(t, changesBetween(t, generator.Config{}, from, generated(t, to)), c[2])
			requireChanges(t, changesBetween(t, to, from, tree), c[2])
		})
	}
}

func TestDiffShowsOnlyTheSetsThatDiffer(t *testing.T) {
	tree := widgetTree(t, map[string]widgetSpec{"2024-01-01": {members: `'sku': {STRING}`}})
	side := func(to string) string {
		keys := "refuse: [{path: sku, from: [a, b, c], to: [" + to + "]}, {path: sku, from: [d, e], to: [a, b, c]}]"
		return generated(t, generator.Config{Specs: tree, Overrides: widgetOverrides(t, keys)})
	}
	changes, err := generator.DiffContext(context.Background(), generator.Config{}, side("d, e"), side("d, f, g"))
	if err != nil {
		t.Fatal(err)
	}
	want := `now: refuse from "a", "b" or "c" to "f" or "g"; no longer: refuse from "a", "b" or "c" to "e"`
	if got := changes.List(); len(got) != 1 || got[0].Detail != want {
		t.Errorf("got %+v", got)
	}
}

func TestDiffPairsVersions(t *testing.T) {
	plain, fixed := widgetSpec{members: `'a': {STRING}`}, widgetSpec{members: `'a': {STRING, CREATE}`}
	from := widgetTree(t, map[string]widgetSpec{
		"2020-01-01": plain, "2021-01-01": plain, "2022-01-01": plain, "2023-01-01-preview": fixed,
	})
	to := widgetTree(t, map[string]widgetSpec{"2021-01-01": fixed, "2022-01-01": plain, "2023-01-01-preview": fixed,
		"2024-01-01-preview": fixed, "2024-01-01": fixed, "2025-01-01": fixed})
	pins := func(version string) map[string][]string {
		return map[string][]string{"contoso.shop/widgets": {version}}
	}
	for _, c := range []struct {
		config generator.Config
		want   []string
	}{
		{generator.Config{}, []string{"becomes-replace 2021-01-01", "becomes-replace 2024-01-01 2022-01-01",
			"version-removed 2020-01-01",
			"version-added 2024-01-01-preview 2023-01-01-preview", "version-added 2024-01-01 2022-01-01",
			"version-added 2025-01-01 2024-01-01"}},
		{generator.Config{Versions: "newest"}, []string{
			"becomes-replace 2025-01-01 2022-01-01", "version-added 2025-01-01 2022-01-01",
		}},
		{generator.Config{Select: []string{"*@2024-01-01"}}, []string{
			"becomes-replace 2024-01-01 2022-01-01", "version-added 2024-01-01 2022-01-01",
		}},
		{generator.Config{Pins: pins("2021-01-01")}, []string{"becomes-replace 2021-01-01"}},
		{generator.Config{Pins: pins("2020-01-01")}, []string{"version-removed 2020-01-01"}},
	} {
		var got []string
		for _, one := range changesBetween(t, c.config, from, to) {
			got = append(got, strings.TrimSpace(one.Kind+" "+one.APIVersion+" "+one.PreviousVersion))
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("with %+v:\ngot  %q\nwant %q", c.config, got, c.want)
		}
	}
}

// The paths of this body number 2 to the 40th.
func TestDiffDoesNotFlatten(t *testing.T) {
	tower := func(leaf string) string {
		spec := widgetSpec{
			members: `'x': {REF D0'}`, definitions: `'D40': {'properties': {'leaf': {'type': '` + leaf + `'}}},`,
		}
		for i := range 40 {
			spec.definitions += fmt.Sprintf(
				`'D%d': {'properties': {'l': {REF D%d'}, 'r': {REF D%[2]d'}, 'top': {REF D0'}}},`, i, i+1)
		}
		return widgetTree(t, map[string]widgetSpec{"2024-01-01": spec})
	}
	changes := changesBetween(t, generator.Config{}, tower("string"), tower("boolean"))
	if len(changes) != 16 || changes[0].Path != "x"+strings.Repeat(".l", 40)+".leaf" {
		t.Errorf("got %d changes: %v", len(changes), changes)
	}
}
