package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/azmend/azmend/tests/needs"
)

func TestPatchedTypeSpecCompilesToTheAnnotations(t *testing.T) {
	modules, root := needs.TypeSpec(t), t.TempDir()
	archive, err := txtar.ParseFile("testdata/typespec.txtar")
	if err == nil {
		err = txtar.Write(archive, root)
	}
	if err == nil {
		err = os.Symlink(modules, filepath.Join(root, "node_modules"))
	}
	if err != nil {
		t.Fatal(err)
	}
	project := filepath.Join(root, "specification/yard/resource-manager/Contoso.Yard/Yard")
	compile := func() (versions []map[string]string) {
		succeed(t, project, "node", filepath.Join(modules, "@typespec/compiler/cmd/tsp.js"), "compile", ".")
		for _, version := range []string{"preview/2024-01-01-preview", "stable/2025-01-01"} {
			leaves := map[string]string{}
			addLeaves(leaves, "", decode[any](t, readFile(t, filepath.Join(project, version, "openapi.json"))))
			versions = append(versions, leaves)
		}
		return versions
	}
	flags := []string{
		"--specs", root, "--no-catalog", "--overrides", filepath.Join(root, "own.yaml"), "--min-confidence",
		"confirmed",
	}

	// With UPDATE=1, what differs is written to the archive.
	requireText := func(name, got string) {
		t.Helper()
		want := &archive.Files[slices.IndexFunc(archive.Files, func(f txtar.File) bool { return f.Name == name })]
		diff := cmp.Diff(string(want.Data), got)
		if want.Data = []byte(got); diff != "" && os.Getenv("UPDATE") != "" {
			writeFile(t, "testdata/typespec.txtar", string(txtar.Format(archive)))
		} else if diff != "" {
			t.Errorf("%s of testdata/typespec.txtar differs (-want +got):\n%s", name, diff)
		}
	}

	before := compile()
	// Only the newest version is selected, and the other changes with it.
	patch := succeed(t, t.TempDir(), binary, append([]string{"report", "--format", "patch"}, flags...)...)
	writeFile(t, filepath.Join(root, "patch"), patch)
	succeed(t, root, "git", "apply", "patch")
	account, _, _ := strings.Cut(patch, "--- a/")
	requireText("want.account", account)
	for i, after := range compile() {
		requireText("want.changes", leafChanges(before[i], after))
	}

	var left []string
	for _, f := range reported(t, append(flags, "--versions", "all")...) {
		left = append(left, fmt.Sprintln(f.Rule, f.Type, f.Path, f.APIVersions))
	}
	slices.Sort(left)
	requireText("want.findings", strings.Join(left, ""))
}

// addLeaves records each value of a document that is no object, by its path.
func addLeaves(leaves map[string]string, path string, value any) {
	object, ok := value.(map[string]any)
	if !ok {
		leaves[path] = fmt.Sprint(value)
	}
	for key, member := range object {
		addLeaves(leaves, path+"/"+key, member)
	}
}

func leafChanges(before, after map[string]string) string {
	var lines []string
	for sign, pair := range map[string][2]map[string]string{"was": {before, after}, "is": {after, before}} {
		for path, value := range pair[0] {
			if pair[1][path] != value {
				lines = append(lines, fmt.Sprintln(strings.TrimPrefix(path, "/definitions/"), sign, value))
			}
		}
	}
	slices.Sort(lines)
	return strings.Join(lines, "")
}
