package scaffold

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func write(t *testing.T, name, content string) {
	t.Helper()
	if _, err := Create([]File{{name, []byte(content)}}); err != nil {
		t.Fatal(err)
	}
}

// This repository runs the workflow that init writes, with --upgrade, since its catalog is for every new version.
func TestOwnWorkflow(t *testing.T) {
	root := t.TempDir()
	write(t, filepath.Join(root, ".git"), "")
	want, err := Workflow(root, filepath.Join(root, "specs", "catalog", "azmend.yaml"), true)
	if err != nil {
		t.Fatal(err)
	}
	name := filepath.Join("..", "..", "..", "..", strings.TrimPrefix(want.Name, root))
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile(name, want.Content, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(name); strings.ReplaceAll(string(got), "\r\n", "\n") != string(want.Content) {
		t.Errorf("%s differs from the template; run UPDATE=1 go test ./generator/internal/project/scaffold", name)
	}
}

func TestWorkflowOfNestedModule(t *testing.T) {
	root := t.TempDir()
	write(t, filepath.Join(root, ".git"), "")
	module := filepath.Join(root, "my provider")
	file, err := Workflow(module, filepath.Join(module, "gen", "azmend.yaml"), false)
	if want := filepath.Join(root, ".github", "workflows", "azmend-sync-my-provider-gen.yml"); err != nil ||
		file.Name != want {
		t.Fatalf("got %s, %v; want %s", file.Name, err, want)
	}
	for _, want := range []string{
		`working-directory: "my provider"`, `CONFIG: "gen/azmend.yaml"`, `go-version-file: "my provider/go.mod"`,
	} {
		if !strings.Contains(string(file.Content), want) {
			t.Errorf("the workflow lacks %s", want)
		}
	}
	if _, err := Workflow(module, filepath.Join(module, "${{ secrets.X }}.yaml"), false); err == nil {
		t.Error("a name with an expression was accepted")
	}
}

func TestCreateKeepsFilesAndUndoesAFailure(t *testing.T) {
	dir := t.TempDir()
	mine, fresh := filepath.Join(dir, "mine"), filepath.Join(dir, "fresh")
	write(t, mine, "mine")
	if _, err := Create([]File{{fresh, nil}, {mine, nil}, {filepath.Join(mine, "below"), nil}}); err == nil ||
		Exists(fresh) {
		t.Errorf("got %v, and the new file exists: %v", err, Exists(fresh))
	}
	created, err := Create([]File{{fresh, nil}, {mine, []byte("other")}})
	if content, _ := os.ReadFile(mine); err != nil || !created[fresh] || created[mine] || string(content) != "mine" {
		t.Errorf("created %v, %v; the existing file has %q", created, err, content)
	}
	if entries, _ := os.ReadDir(dir); len(entries) != 2 {
		t.Errorf("the folder has %v", entries)
	}
}

func TestDirective(t *testing.T) {
	for _, c := range []struct{ file, content, config, wantName, want string }{
		{"README", "", "azmend.yaml", "azmend_generate.go",
			"//go:build generate\n\npackage main\n\n//go:generate go tool azmend generate\n"},
		{"a.go", "package provider\n", "azmend.yaml", "azmend_generate.go",
			"package provider\n\n//go:generate go tool azmend generate\n"},
		{"a.go", "package p\n", "b c.yaml", "azmend_generate.go",
			"package p\n\n//go:generate go tool azmend generate --config \"b c.yaml\"\n"},
		{"a.go", "package p\n//go:generate azmend generate\n", "azmend.yaml", "a.go",
			"package p\n//go:generate azmend generate\n"},
	} {
		dir := t.TempDir()
		write(t, filepath.Join(dir, c.file), c.content)
		got, err := Directive(filepath.Join(dir, c.config))
		if err != nil || filepath.Base(got.Name) != c.wantName || string(got.Content) != c.want {
			t.Errorf("beside %q: got %s with %q, %v", c.content, got.Name, got.Content, err)
		}
	}
}
