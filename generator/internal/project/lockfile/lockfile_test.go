package lockfile

import (
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

// formatOne must open in every release.
const formatOne = `# What azmend generates from. Commit this file; azmend sync moves it.
format: 1
ref: 2025-01-29
commit: 0123456789012345678901234567890123456789
versions: stable
resources:
  contoso.fleet/ships: [1.0]
  Contoso.Shop/widgets: [2023-01-01, 2024-01-01]
`

var one = &Lock{Ref: "2025-01-29", Commit: strings.Repeat("0123456789", 4), Versions: "stable",
	Resources: map[string][]string{
		"Contoso.Shop/widgets": {"2023-01-01", "2024-01-01"}, "contoso.fleet/ships": {"1.0"},
	}}

func read(t *testing.T, text string) (*Lock, error) {
	t.Helper()
	name := filepath.Join(t.TempDir(), "azmend.lock")
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
	return Read(name)
}

func TestFormatOneAsItIsSaved(t *testing.T) {
	if text, err := one.Bytes(); err != nil || string(text) != formatOne {
		t.Errorf("got %v:\n%s", err, text)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(formatOne)
	for _, text := range []string{formatOne, wide, "\uFEFF" + strings.ReplaceAll(formatOne, "\n", "\r\n"),
		strings.NewReplacer("[1.0]", "'1.0'", "stable", "Stable").Replace(formatOne)} {
		if got, err := read(t, text); err != nil || !reflect.DeepEqual(got, one) {
			t.Errorf("%q gives %+v, %v", text, got, err)
		}
	}
}

func TestSpecTextStaysText(t *testing.T) {
	want := &Lock{
		Ref: "null", Versions: "all", Resources: map[string][]string{
			"A.B/x: y\ncommit: z #": {"a, b]", "*c", "null", "~"},
		},
	}
	text, _ := want.Bytes()
	if got, err := read(t, string(text)); err != nil || !reflect.DeepEqual(got, want) {
		t.Errorf("%s gives %+v, %v", text, got, err)
	}
}

func TestFaults(t *testing.T) {
	for _, c := range [][3]string{
		{formatOne, "", "1:1: a lock needs the keys format and commit"},
		{"commit: ", "# ", "1:1: a lock needs the keys format and commit"},
		{"format: 1", "format: 2\nnovelty: x", "2:9: format 2 is not known"},
		{"commit: 0", "commit: --upload-pack=", "4:9: commit must be 40 hexadecimal digits"},
		{"ref: ", "ref: --", `3:6: "--2025-01-29" is not a branch`},
		{"ref: ", "<<<<<<< HEAD\nref: ", "3:1: the lock has a merge conflict"},
		{"[1.0]", "[]", "7:3: contoso.fleet/ships has no version"},
		{"fleet/ships", "shop/Widgets", "8:3: \"Contoso.Shop/widgets\" is given twice"},
	} {
		if _, err := read(t, strings.Replace(formatOne, c[0], c[1], 1)); err == nil ||
			!strings.Contains(err.Error(), "azmend.lock:"+c[2]) || strings.Contains(err.Error(), "\n") {
			t.Errorf("with %q: got %v, want %s", c[1], err, c[2])
		}
	}
}
