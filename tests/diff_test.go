package tests

import (
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

type change struct{ Kind, Severity, Type, APIVersion, Path string }

func changesBetween(t *testing.T, from, to string, flags ...string) []change {
	t.Helper()
	return ask[struct{ Changes []change }](t, append([]string{"diff", "--from", from, "--to", to}, flags...)...).Changes
}

// The rows of changes.jsonl are real changes between the corpus's tags. Their wording is model-labelled.
func TestLongDiffFindsUpstreamChanges(t *testing.T) {
	snapshots := needs.Env(t, "AZMEND_SNAPSHOTS")
	kinds := map[string]string{"x-ms-mutability": "becomes-replace", "renamed": "property-renamed", "x-ms-secret": "secret-removed", "default": "default-changed", "removed": "resource-removed"}
	found := map[[2]string][]change{}
	for line := range strings.Lines(readFile(t, filepath.Join("testdata", "changes.jsonl"))) {
		row := decode[struct{ From, To, ResourceType, APIVersion, Path, Change, Severity string }](t, line)
		tags := [2]string{row.From, row.To}
		if found[tags] == nil {
			found[tags] = changesBetween(t, filepath.Join(snapshots, row.From), filepath.Join(snapshots, row.To))
		}
		kind := kinds[regexp.MustCompile(`x-ms-\w+|renamed|default|removed`).FindString(row.Change)]
		if !slices.ContainsFunc(found[tags], func(c change) bool {
			return c.Kind == kind && strings.EqualFold(c.Type, row.ResourceType) && c.APIVersion == row.APIVersion && c.Path == row.Path &&
				(row.Severity == "" || c.Severity == row.Severity)
		}) {
			t.Errorf("not found: %s", line)
		}
	}
	// This one moved file and gained x-ms-client-flatten, which renames its four typed attributes and nothing else.
	var got []string
	for _, c := range found[[2]string{"2025-01-29", "2025-03-29"}] {
		if c.Type == "Microsoft.HybridConnectivity/publicCloudConnectors" && c.APIVersion == "2024-12-01" {
			got = append(got, c.Kind)
		}
	}
	if !slices.Equal(got, slices.Repeat([]string{"name-changed"}, 4)) {
		t.Errorf("a resource that moved file has the changes %v", got)
	}
}

var relativeRef = regexp.MustCompile(`("\$ref"\s*:\s*")([^"#]+)#`)

// Upstream has moved old versions into a folder for their service. Here every version moves so, with its $refs mended.
func TestLongMovedCorpusShowsNoChange(t *testing.T) {
	root, moved := needs.Corpus(t), t.TempDir()
	move := strings.NewReplacer("/stable/", "/Service/stable/", "/preview/", "/Service/preview/").Replace
	count := 0
	for _, file := range specFiles(t, root) {
		name := filepath.ToSlash(strings.TrimPrefix(file, filepath.Clean(root)))
		text := relativeRef.ReplaceAllStringFunc(readFile(t, file), func(match string) string {
			parts := relativeRef.FindStringSubmatch(match)
			target, err := filepath.Rel(path.Dir(move(name)), move(path.Join(path.Dir(name), parts[2])))
			if err != nil {
				t.Fatal(err)
			}
			return parts[1] + filepath.ToSlash(target) + "#"
		})
		if writeFile(t, filepath.Join(moved, move(name)), text); move(name) != name {
			count++
		}
	}
	if changes := changesBetween(t, root, moved); len(changes) > 0 || count == 0 {
		t.Errorf("moving %d files makes %d changes, such as %+v", count, len(changes), changes[:min(len(changes), 5)])
	}
}
