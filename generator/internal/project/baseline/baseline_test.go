package baseline

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// format1 is a file as the first release wrote it. Every later release must read it.
const format1 = `{
  "format": 1,
  "findings": [
    {"rule": "unresolved-delete", "type": "Contoso.Fleet/clusters", "path": ""},
    {"rule": "missing-create-only", "type": "Contoso.Fleet/clusters", "path": "properties.a\\.b[]"}
  ]
}
`

var (
	whole    = Entry{"unresolved-delete", "Contoso.Fleet/clusters", ""}
	property = Entry{"missing-create-only", "Contoso.Fleet/clusters", `properties.a\.b[]`}
)

func saved(t *testing.T, text string) string {
	t.Helper()
	name := filepath.Join(t.TempDir(), "b.json")
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestWriteIsSortedAndHasEachEntryOnce(t *testing.T) {
	name := saved(t, "<<<<<<< ours\n"+format1)
	n, err := Write(name, []Entry{property, whole, property})
	if got, _ := os.ReadFile(name); err != nil || n != 2 || string(got) != format1 {
		t.Errorf("%d entries, %v:\n%s", n, err, got)
	}
}

func TestAnEmptyBaselineReadsBack(t *testing.T) {
	name := filepath.Join(t.TempDir(), "b.json")
	if _, err := Write(name, nil); err != nil {
		t.Fatal(err)
	}
	if b, err := Read(name); err != nil || len(b) != 0 {
		t.Errorf("got %v, %v", b, err)
	}
}

func TestWriteLeavesAnotherFileAlone(t *testing.T) {
	name := saved(t, "overrides: []\n")
	_, err := Write(name, []Entry{whole})
	if got, _ := os.ReadFile(name); err == nil || string(got) != "overrides: []\n" {
		t.Errorf("got %v and %q", err, got)
	}
}

func TestReadAsUsersSaveIt(t *testing.T) {
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(format1)
	for name, text := range map[string]string{
		"as written":   format1,
		"BOM and CRLF": "\uFEFF" + strings.ReplaceAll(format1, "\n", "\r\n"),
		"UTF-16":       utf16,
		"another case": strings.ReplaceAll(format1, "Contoso.Fleet", "contoso.FLEET"),
		"a JSON report": strings.NewReplacer(`"format": 1,`, `"leftOut": [],`, `"path"`,
			`"spec": {"line": 1}, "path"`).Replace(format1),
	} {
		b, err := Read(saved(t, text))
		if err != nil || len(b) != 2 || !b.Has(whole) || !b.Has(property) ||
			b.Has(Entry{whole.Rule, whole.Type, "tags"}) {
			t.Errorf("%s: got %v, %v", name, b, err)
		}
	}
}

func TestReadSaysWhereAFileIsWrong(t *testing.T) {
	for text, want := range map[string]string{
		"":                  "b.json:1:1: invalid JSON",
		"{}":                "b.json:1:1: a baseline must have the form",
		"[]":                "a baseline must have the form",
		`{"findings": [1]}`: "b.json:1:15: a baseline must have the form",
		strings.Replace(format1, `""},`, `""}`, 1):         "b.json:5:5: invalid JSON",
		strings.Replace(format1, `"path"`, `"pth"`, 1):     `b.json:4:78: a finding needs "rule", "type" and "path"`,
		"{\n\"format\": 2, \"findings\": {\"later\": []}}": "b.json:2:1: format 2 is not known",
	} {
		if _, err := Read(saved(t, text)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
