//go:build linux && !race

package tests

import (
	"fmt"
	"path/filepath"
	"strings"
	"testing"
)

// numbered joins with commas n copies of a format, whose %[1]d counts from 0 and %[2]d from 1.
func numbered(n int, format string) string {
	parts := make([]string, n)
	for i := range parts {
		parts[i] = fmt.Sprintf(format+"%.0[3]s", i, i+1, "")
	}
	return strings.Join(parts, ",")
}

func labSpec(paths, definitions string) string {
	return `{"swagger": "2.0", "info": {"version": "2024-01-01"}, "paths": {` + paths + `}, "definitions": {` + definitions + `}}`
}

const putD0 = `"put": {"parameters": [{"in": "body", "schema": {"$ref": "#/definitions/D0"}}]}`

// labThing returns a spec with one resource, whose body is the definition D0.
func labThing(definitions string) string {
	return labSpec(`"/providers/Contoso.Lab/things/{name}": {`+putD0+`}`, definitions)
}

// chained returns specs in which n definitions each lead to the next in some way.
func chained(link string) func(n int) string {
	return func(n int) string {
		return labThing(numbered(n, `"D%[1]d": `+link) + fmt.Sprintf(`, "D%d": {"properties": {"last": {"x-ms-mutability": ["create"]}}}`, n))
	}
}

// templates returns a spec with some URL templates that each stand for some types.
func templates(n, types int) string {
	parameter := `{"in": "path", "name": "kind", "enum": [` + numbered(types, `"kind%[1]d"`) + `]}`
	return labSpec(numbered(n, `"/providers/Contoso.Lab/t%[1]d/{a}/{kind}/{b}": {"parameters": [`+parameter+`], `+putD0+`}`), `"D0": {}`)
}

const (
	next     = `{"$ref": "#/definitions/D%[2]d"}`
	anEntry  = "{resource: Contoso.Lab/things, reason: Fixed., forceNew: last}"
	specFile = "specs/lab.json"
	yamlFile = "overrides.yaml"
)

// limits has a case for each row of the table in docs/architecture.md. Text returns the file at a size.
var limits = map[string]struct {
	file         string
	text         func(n int) string
	within, past int
	want         string
	// fault is the error that a file within the limit still has, where the costliest one is not a sound one.
	fault string
}{
	"size of a spec": {specFile, func(n int) string { return labThing(`"D0": {}`) + strings.Repeat(" ", n<<20) }, 63, 64, "limit of 64 MiB", ""},
	"values of a spec": {specFile, func(n int) string {
		return labThing(`"D0": {"properties": {` + numbered(n, `"p%[1]d": {}`) + `}}`)
	}, 124_000, 4_000_000, "limit of 250000", ""},
	"nesting of schemas": {specFile, func(n int) string {
		return labThing(`"D0": ` + strings.Repeat(`{"properties": {"a": `, n/2) + "{}" + strings.Repeat("}}", n/2))
	}, 200, 202, "limit of 200", ""},
	"chain of $ref":            {specFile, chained(next), 98, 101, "limit of 100", ""},
	"chain of bare allOf":      {specFile, chained(`{"allOf": [` + next + `]}`), 100, 101, "limit of 100", ""},
	"chain of allOf":           {specFile, chained(`{"properties": {"a": {}}, "allOf": [` + next + `]}`), 100, 101, "limit of 100", ""},
	"chain of collections":     {specFile, chained(`{"items": ` + next + `}`), 100, 150, "limit of 100", ""},
	"annotated paths":          {specFile, chained(`{"properties": {"a": ` + next + `, "b": ` + next + `}}`), 16, 17, "limit of 200000", ""},
	"types on a template":      {specFile, func(n int) string { return templates(1, n) }, 1000, 1001, "limit of 1000", ""},
	"resources of a spec file": {specFile, func(n int) string { return templates(n, 1000) }, 10, 200, "limit of 10000", ""},

	"size of YAML": {yamlFile, func(n int) string { return "overrides: [" + anEntry + "]" + strings.Repeat("\n", n<<20) }, 15, 16, "limit of 16 MiB", ""},
	"items of YAML": {yamlFile, func(n int) string { return "overrides: [" + strings.Repeat("a,", n) + "]" },
		499_000, 7 << 20, "limit of 500000", "must be a mapping"},
	"keys of YAML": {yamlFile, func(n int) string { return "other: [" + strings.Repeat("{a},", n) + "]" }, 249_000, 3 << 20, "limit of 500000", "unknown key"},
	"nesting of YAML": {yamlFile, func(n int) string { return "other: " + strings.Repeat("[", n-1) + strings.Repeat("]", n-1) },
		100, 101, "limit of 100", "unknown key"},
	"nesting beyond the parser": {yamlFile, func(n int) string { return strings.Repeat("- ", n) }, 99, 20_000, "limit of 100", "must be a mapping"},
	"aliased values": {yamlFile, func(n int) string {
		return strings.Repeat("---\nother: [&a ["+strings.Repeat("a,", 999)+"]"+strings.Repeat(", *a", 100)+"]\n", n)
	}, 10, 11, "more than 1000000 values", "unknown key"},
	"aliased text": {yamlFile, func(n int) string {
		return "overrides: [{update: &a " + strings.Repeat("a", 1<<10) + "}" + strings.Repeat(", {update: *a}", n<<10) + "]"
	}, 16, 150, "16 MiB", "update cannot be"},
}

// A run within a limit, and one past it, each get 1 GiB. Linux counts all of Go's heap against ulimit -d.
func TestLongLimitsHoldInOneGibibyte(t *testing.T) {
	for name, limit := range limits {
		t.Run(name, func(t *testing.T) {
			generate := func(n int) result {
				dir := t.TempDir()
				writeFile(t, filepath.Join(dir, specFile), labThing(`"D0": {"properties": {"last": {}}}`))
				writeFile(t, filepath.Join(dir, yamlFile), "overrides: []")
				writeFile(t, filepath.Join(dir, limit.file), limit.text(n))
				return execute(t, dir, "sh", "-c", `ulimit -d 1048576 && GOMAXPROCS=2 exec "$0" "$@"`,
					binary, "generate", "--specs", "specs", "--overrides", yamlFile, "--package", "example.com/out")
			}
			r := generate(limit.within)
			if (r.status == 0) != (limit.fault == "") || !strings.Contains(r.stderr, limit.fault) || strings.Contains(r.stderr, limit.want) {
				t.Errorf("within the limit: exit %d: %.500s", r.status, r.stderr)
			}
			r = generate(limit.past)
			if r.status != 2 || !strings.HasPrefix(r.stderr, filepath.Base(limit.file)+":") || !strings.Contains(r.stderr, limit.want) {
				t.Errorf("past the limit: exit %d: %.500s", r.status, r.stderr)
			}
		})
	}
}
