package yamlfile

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

func TestDirectivesChangeNothing(t *testing.T) {
	for _, head := range []string{"%YAML 1.2\n---\n", "%YAML 1.1\n---\n",
		"# Ours\r\n%YAML  1.2 # Why\r\n\r\n---\r\n", "%YAML 1.2\n---\n...\n%YAML 1.2\n---\n"} {
		text := []byte(head + "a: |\n  %YAML 1.2\n")
		f := Parse("f", text)
		if f.Err() != nil || len(f.Documents) != 1 || !strings.HasPrefix(string(text), head) {
			t.Fatalf("%q: %v", head, f.Err())
		}
		if a := f.Documents[0].Content[1]; a.Value != "%YAML 1.2\n" || a.Line != 1+strings.Count(head, "\n") {
			t.Errorf("%q gives %q on line %d", head, a.Value, a.Line)
		}
	}
}

var faults = map[string]string{
	"a: b\nversions: >=2023-05-01\n":                  `f:2:11: a value that starts with > or * needs quotes in YAML: write ">=2023-05-01"`,
	"- versions: >=2023-05-01, <2025-01-01 # Why\r\n": `f:1:13: a value that starts with > or * needs quotes in YAML: write ">=2023-05-01, <2025-01-01"`,
	"versions: > 2023-05-01":                          `write "> 2023-05-01"`,
	"versions: >2023-05-01":                           `write ">2023-05-01"`,
	"\n- {a: 'b, *c', versions: >=1, <2, d: e}":       `f:2:26: a value that starts with > or * needs quotes in YAML: write ">=1, <2"`,
	"select:\n  - */servers\n":                        `f:2:5: a value that starts with > or * needs quotes in YAML: write "*/servers"`,
	"a: b\nselect: [a, *Sql]\n":                       `f:2:13: a value that starts with > or * needs quotes in YAML: write "*Sql"`,
	"a: b\nreason: `sku` is fixed\n":                  "f:2:1: invalid YAML: found character that cannot start any token",
	"a: b\nreason: !important to keep\n":              "f:2:9: a value that starts with ! needs quotes",
	"a: b\nreason: Azure says: no\n":                  "f:2:1: invalid YAML: mapping values are not allowed",
	"a: b\nspecs: \"C:\\Users\\me\"\n":                "f:2:1: invalid YAML: did not find expected hexdecimal number",
	"a: [b,\n  c[].d]":                                `f:2:3: a path with [] or {} needs quotes in YAML's flow style: write "c[].d"`,
	"a: b\nreason: caf\xe9\n":                         "f:2:12: invalid YAML: incomplete UTF-8",
	"a\x00:\x00":                                      "f:1:2: invalid YAML: control characters",
	"```yaml\na: b\n```\n":                            "f:1:1: invalid YAML",
	"a: b\n<<<<<<< HEAD\nc: d\n=======\n>>>>>>> x\n":  "f:2:1: invalid YAML",
	"a: &a [*a]":                                      "deeper than the limit of 100",
}

func TestFaultsNameTheirCause(t *testing.T) {
	for text, want := range faults {
		if err := Parse("f", []byte(text)).Err(); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func count(n *yaml.Node) int {
	total := 1
	for _, child := range n.Content {
		total += count(child)
	}
	return total
}

func FuzzParse(f *testing.F) {
	for text := range faults {
		f.Add(text)
	}
	f.Add("%YAML 1.2\n---\na: &a {b: [c, ? d]}\ne:\n  <<: *a\n  f:\n  -\n  - - g\n---\n[\"h\":i]")
	positioned := regexp.MustCompile(`^f:[1-9]\d*:[1-9]\d*: `)
	f.Fuzz(func(t *testing.T, text string) {
		if err := Parse("f", []byte(text)).Err(); err != nil && !positioned.MatchString(err.Error()) {
			t.Errorf("the error has no position: %v", err)
		}
		// The limit on memory rests on this bound.
		var doc yaml.Node
		if separators := countSeparators([]byte(text)); yaml.Unmarshal([]byte(text), &doc) == nil &&
			count(&doc) > 2+3*separators {
			t.Errorf("%d separators give %d nodes", separators, count(&doc))
		}
	})
}
