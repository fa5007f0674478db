package generator

import (
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/generator/internal/read/override"
)

// The columns of the coverage table, each with the keys that it counts.
var coverageColumns = []struct {
	title string
	keys  []string
}{
	{"Replace, refuse or update", []string{"forceNew", "refuse", "updatable"}},
	{"Warn", []string{"warn"}},
	{"Data", []string{"holdsData", "keepsName"}},
	{"How it updates", []string{override.KeyUpdate, override.KeyUnpatchable, "merges"}},
	{"Delete", []string{override.KeyDelete, "gone"}},
	{"Defaults", []string{"defaults.drop", "defaults.set", "sentinels", "onRemove"}},
	{"Reading back", []string{"notReturned", "masked", "owned", "derived", "adds", "ignoreCase", "compare", "preserve"}},
	{"Operations", []string{"parameters", "steps", "reads", "alone", "alwaysExists", "retry", "timeouts", "lock"}},
	{"Schema and secrets", []string{"schema", "secret", "rename"}},
}

// asWritten returns one entry for each that stands in a file, however many types it names.
func asWritten(entries []*override.Entry) []*override.Entry {
	return slices.CompactFunc(slices.Clone(entries), func(a, b *override.Entry) bool { return a.Pos == b.Pos })
}

func hasKey(e *override.Entry, keys ...string) bool {
	return slices.ContainsFunc(e.Claims, func(c *override.Claim) bool { return slices.Contains(keys, c.Key) })
}

func countWhere(entries []*override.Entry, holds func(*override.Entry) bool) int {
	return len(slices.DeleteFunc(asWritten(entries), func(e *override.Entry) bool { return !holds(e) }))
}

func gradeTable(entries []*override.Entry) string {
	table := "| Grade | Entries | That replace | With a date |\n|---|--:|--:|--:|\n"
	for _, grade := range override.Grades {
		graded := slices.DeleteFunc(slices.Clone(entries), func(e *override.Entry) bool { return e.Evidence != grade })
		table += fmt.Sprintf("| `%s` | %d | %d | %d |\n", grade, len(asWritten(graded)),
			countWhere(graded, func(e *override.Entry) bool { return slices.ContainsFunc(e.Claims, claimsReplace) }),
			countWhere(graded, func(e *override.Entry) bool { return e.Checked != "" }))
	}
	return table
}

func coverageRow(title string, entries []*override.Entry) string {
	row := fmt.Sprintf("| %s | %d |", title, len(asWritten(entries)))
	for _, column := range coverageColumns {
		types := map[string]bool{}
		for _, e := range entries {
			if hasKey(e, column.keys...) {
				types[strings.ToLower(e.Resource)] = true
			}
		}
		row += fmt.Sprintf(" %d |", len(types))
	}
	return row + "\n"
}

func coveragePage(t *testing.T) string {
	catalog, all := catalogEntries(t), allCatalogEntries(t)
	head, legend := "| Namespace | Entries |", "| Column | Keys |\n|---|---|\n"
	for _, column := range coverageColumns {
		head += " " + column.title + " |"
		legend += fmt.Sprintf("| %s | `%s` |\n", column.title, strings.Join(column.keys, "`, `"))
	}
	page := "<!-- Generated from this folder by make coverage. DO NOT EDIT. -->\n\n# What the catalog covers\n\n" +
		"## By grade\n\nThe [evidence rule](../docs/catalog.md#the-evidence-rule) says what each grade means.\n" +
		"An entry that names several types counts once.\n\n" + gradeTable(all) +
		"\n## By namespace\n\nEach column after Entries counts the resource types that have one of its keys.\n\n" +
		legend + "\n" + head + "\n|---|" + strings.Repeat("--:|", 1+len(coverageColumns)) + "\n" +
		coverageRow("**All**", all)
	for _, namespace := range slices.Sorted(maps.Keys(catalog)) {
		page += coverageRow(fmt.Sprintf("[%s](%[1]s.yaml)", namespace), catalog[namespace])
	}
	return page
}

func TestCoverageTable(t *testing.T) {
	const page = "../overrides/README.md"
	want := coveragePage(t)
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile(page, []byte(want), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, err := os.ReadFile(page); err != nil || strings.ReplaceAll(string(got), "\r\n", "\n") != want {
		t.Errorf("%s is stale; run make coverage (%v)", page, err)
	}
}

func TestCoverageCountsEveryKey(t *testing.T) {
	counted := []string{override.KeyDismiss, override.KeyReview} // They change no plan.
	for _, column := range coverageColumns {
		counted = append(counted, column.keys...)
	}
	for _, key := range override.Keys {
		if !slices.Contains(counted, key.Name) {
			t.Errorf("no column counts %s", key.Name)
		}
	}
}
