package config

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"

	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// A Module is a go.mod, as seen from a folder.
type Module struct {
	// Dir is the absolute name of the module's root.
	Dir string
	// ImportPath is that of the folder.
	ImportPath string

	text []byte
}

// FindModule returns the module of a folder, which need not exist, or nil when it is in none.
func FindModule(dir string) (*Module, error) {
	dir, err := filepath.Abs(dir)
	if err != nil {
		return nil, err
	}
	for below := ""; ; below, dir = path.Join(filepath.Base(dir), below), filepath.Dir(dir) {
		name := filepath.Join(dir, "go.mod")
		text, err := textfile.Read(name, 16<<20)
		switch {
		case err == nil && modfile.ModulePath(text) == "":
			return nil, fmt.Errorf("%s has no module line", name)
		case err == nil:
			return &Module{Dir: dir, ImportPath: path.Join(modfile.ModulePath(text), below), text: text}, nil
		case !errors.Is(err, fs.ErrNotExist):
			return nil, err
		case dir == filepath.Dir(dir):
			return nil, nil
		}
	}
}

// HasTool reports whether the module has a tool line for a package.
func (m *Module) HasTool(importPath string) bool {
	file, err := modfile.Parse("go.mod", m.text, nil)
	return err == nil && slices.ContainsFunc(file.Tool, func(t *modfile.Tool) bool { return t.Path == importPath })
}

// ImportPath returns given, if that is set, or else the import path of a folder, which need not exist.
// It returns "" for a folder in no module.
func ImportPath(dir, given string) (string, error) {
	if given != "" {
		return given, module.CheckImportPath(given)
	}
	m, err := FindModule(dir)
	if m == nil {
		return "", err
	}
	return m.ImportPath, module.CheckImportPath(m.ImportPath)
}
