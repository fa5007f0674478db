package override

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const clean = `format: 1
overrides:
  - resource: Contoso.Fleet/clusters
    versions: 2023-05-01
    reason: It is größer.
    update: PATCH
    forceNew:
      - path: properties.diskGB
        when: decreases
`

func TestSavedFormsReadAlike(t *testing.T) {
	utf16 := []byte{0xFF, 0xFE}
	for _, r := range clean {
		utf16 = append(utf16, byte(r), byte(r>>8))
	}
	for form, text := range map[string]string{
		"clean":         clean,
		"BOM":           "\uFEFF" + clean,
		"CRLF":          strings.ReplaceAll(clean, "\n", "\r\n"),
		"UTF-16":        string(utf16),
		"quoted":        strings.NewReplacer("2023-05-01", `"2023-05-01"`, "format: 1", `format: "1"`).Replace(clean),
		"another case":  strings.NewReplacer("PATCH", "patch", "decreases", "Decreases").Replace(clean),
		"two documents": "---\n" + clean + "---\n",
		"an alias": strings.Replace(clean, "    update: PATCH",
			"    <<: {update: &verb PATCH}\n    update: *verb", 1),
	} {
		name := filepath.Join(t.TempDir(), "overrides.YAML")
		if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		entries, err := Load([]string{filepath.Dir(name), name})
		if err != nil || len(entries) != 1 {
			t.Errorf("%s: %d entries, %v", form, len(entries), err)
			continue
		}
		e := entries[0]
		if got := fmt.Sprintln(e.Resource, e.Versions, e.Reason, e.Claims[0].Setting, e.Claims[1].Path,
			e.Claims[1].When); got !=
			"Contoso.Fleet/clusters 2023-05-01 It is größer. PATCH properties.diskGB decreases\n" {
			t.Errorf("%s: %s", form, got)
		}
	}
}

func TestUnreadableFilesNameTheCause(t *testing.T) {
	bomb := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n"
	for i := 1; i < 12; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
	}
	for text, want := range map[string]string{
		bomb:                "aliases expand to more than",
		"a: &a [*a]":        "nested deeper than",
		"overrides:\n\t- a": "file:2:1: invalid YAML: found character that cannot start any token; the character here is \"\\t\"",
		strings.Repeat("[", 500) + strings.Repeat("]", 500): "nested deeper than",
		clean +
			"    update: PUT\n": `file:10:5: "update" is given twice; it also stands on line 6`,
		strings.Replace(clean, ": ", ":\u00A0", 1): "file:1:8: invalid YAML: " +
			"mapping values are not allowed in this context; the character here is \"\\u00a0\"",
		"overrides:\n  resource: A.B/c\n":           `with "- " before each entry`,
		strings.Replace(clean, "2023", ">=2023", 1): "file:4:",
	} {
		if entries, err := Parse("file", []byte(text), User); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%.60q: got %d entries and %v, want %q", text, len(entries), err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{clean, "", "overrides: [~]", "overrides: [{<<: [1]}]",
		"a: &a [*a]", "[a[]", "overrides: [{delete: {reset: }}]"} {
		f.Add([]byte(seed))
	}
	positioned := regexp.MustCompile(`^file:\d+:\d+: `)
	f.Fuzz(func(t *testing.T, text []byte) {
		entries, err := Parse("file", text, User)
		if err != nil && !positioned.MatchString(err.Error()) {
			t.Errorf("an error with no position: %v", err)
		}
		for _, e := range entries {
			if e.Resource == "" || e.Reason == "" || len(e.Claims) == 0 {
				t.Errorf("an incomplete entry was accepted: %+v", e)
			}
		}
	})
}

func TestAParameterThatNoReadWouldSendIsAnError(t *testing.T) {
	for _, option := range []string{"if: {kind: a}", "optIn: purge"} {
		_, err := Parse("file", []byte("overrides: [{resource: A.B/c, reason: r, parameters: [{operation: [PUT, "+
			"GET], query: {a: b}, "+option+"}]}]"), User)
		if err == nil || !strings.Contains(err.Error(), "file:1:55: a read knows only the resource's id") {
			t.Errorf("%s: got %v", option, err)
		}
	}
}
