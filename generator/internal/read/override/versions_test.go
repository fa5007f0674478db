package override

import (
	"slices"
	"strings"
	"testing"
)

var versions = []string{"2023-05-01-preview", "2023-05-01", "2024-01-01", "2025-01-01-preview", "2025-01-01"}

func TestRange(t *testing.T) {
	for text, want := range map[string]string{
		"2023-05-01":                  "2023-05-01",
		"=2023-05-01-PREVIEW":         "2023-05-01-preview",
		">=2023-05-01, <2025-01-01":   "2023-05-01 2024-01-01 2025-01-01-preview",
		" > 2024-01-01,<= 2025-01-01": "2025-01-01-preview 2025-01-01",
		"<2023-05-01":                 "2023-05-01-preview",
	} {
		r, err := ParseRange(text)
		got := slices.DeleteFunc(slices.Clone(versions), func(v string) bool { return !r.Contains(v) })
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%q holds %v, %v; want %s", text, got, err, want)
		}
	}
	for _, text := range []string{"", "2023", "05/01/2023", "=>2023-05-01", "2023-05-01, 2024-01-01",
		">=2023-05-01 <2025-01-01", ">=2023-05-01,"} {
		if r, err := ParseRange(text); err == nil {
			t.Errorf("%q is read as %s", text, r)
		}
	}
}

// FuzzRange checks that a range means the same after it is printed and read again.
func FuzzRange(f *testing.F) {
	for _, seed := range []string{"2023-05-01", ">=2023-05-01, <2025-01-01-preview", "==v1.0", "<=", ","} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		r, err := ParseRange(text)
		if err != nil {
			return
		}
		again, err := ParseRange(r.String())
		if err != nil ||
			slices.ContainsFunc(versions, func(v string) bool { return r.Contains(v) != again.Contains(v) }) {
			t.Errorf("%q is printed as %q, which reads as %q, %v", text, r, again, err)
		}
	})
}
