package scaffold

import (
	"fmt"
	"go/build"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"github.com/azmend/azmend/generator/internal/project/config"
)

// Tool is the import path of the azmend command.
const Tool = "github.com/azmend/azmend/cmd/azmend"

var hasDirective = regexp.MustCompile(`(?m)^//go:generate .*azmend.* generate\b`)

// Directive returns a Go file, beside a config file, with the line that makes go generate run azmend.
// If a file there has such a line already, that is the one returned.
func Directive(configFile string) (File, error) {
	dir := filepath.Dir(configFile)
	entries, _ := os.ReadDir(dir) // The folder need not exist yet.
	for _, entry := range entries {
		if name := filepath.Join(dir, entry.Name()); strings.HasSuffix(name, ".go") {
			if text, err := os.ReadFile(name); err == nil && hasDirective.Match(text) {
				return File{name, text}, nil
			}
		}
	}
	name := filepath.Join(dir, "azmend_generate.go")
	if Exists(name) {
		return File{}, fmt.Errorf("%s has no go:generate line for azmend, and is not overwritten; "+
			"move it, or add the line", name)
	}
	command := "go tool azmend generate"
	if base := filepath.Base(configFile); base != config.FileName {
		command += " --config " + strconv.Quote(base)
	}
	// Only go generate sets this tag, so the file needs no main function and clashes with no later package.
	head, pkg := "//go:build generate\n\n", "main"
	if found, _ := build.ImportDir(dir, 0); found != nil && found.Name != "" {
		head, pkg = "", found.Name
	}
	return File{name, fmt.Appendf(nil, "%spackage %s\n\n//go:generate %s\n", head, pkg, command)}, nil
}
