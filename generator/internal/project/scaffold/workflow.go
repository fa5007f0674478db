package scaffold

import (
	"bytes"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"text/template"
)

var notInName = regexp.MustCompile(`[^A-Za-z0-9]+`)

// Workflow returns the GitHub Actions workflow that syncs a module's config file every night, with --upgrade if asked.
// It belongs to the git repository around the module or, if there is none yet, to the module.
func Workflow(moduleDir, configFile string, upgrade bool) (File, error) {
	root := moduleDir
	for !Exists(filepath.Join(root, ".git")) {
		if root == filepath.Dir(root) {
			root = moduleDir
			break
		}
		root = filepath.Dir(root)
	}
	configFile, err := filepath.Abs(configFile)
	if err != nil {
		return File{}, err
	}
	// Each of these lies inside the one before, so no relative path can fail.
	below := func(outer, inner string) string {
		name, _ := filepath.Rel(outer, inner)
		return filepath.ToSlash(name)
	}
	module := below(root, moduleDir)
	if whole := below(root, configFile); strings.Contains(whole, "${{") {
		return File{}, fmt.Errorf("a workflow cannot name %s, since GitHub would evaluate a part of the name", whole)
	}
	// Several configs of one repository each get a workflow and a branch.
	name := strings.Trim("azmend-sync-"+notInName.ReplaceAllString(below(root, filepath.Dir(configFile)), "-"), "-")

	t, err := template.New("sync.yml").Delims("<<", ">>").ParseFS(files, "files/sync.yml")
	if err != nil {
		return File{}, err
	}
	var text bytes.Buffer
	err = t.Execute(&text, struct {
		Name, Config, Module, GoMod, GoSum string
		Upgrade                            bool
	}{name, below(moduleDir, configFile), module, path.Join(module, "go.mod"), path.Join(module, "go.sum"), upgrade})
	return File{filepath.Join(root, ".github", "workflows", name+".yml"), text.Bytes()}, err
}
