// Package readback reads generated code back into metadata, without compiling it.
//
// It evaluates the constant expressions of a package from its variable Namespace. It does not depend on the names
// or the order of the files, nor on which values are declared apart or named by a constant.
package readback

import (
	"bytes"
	"errors"
	"fmt"
	"go/ast"
	"go/parser"
	"go/scanner"
	"go/token"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/azmend/azmend/export"
	"github.com/azmend/azmend/generator/internal/emit"
	"github.com/azmend/azmend/generator/internal/read/textfile"
	"github.com/azmend/azmend/lifecycle"
)

// maxFileSize is far above the largest generated file.
const maxFileSize = 256 << 20

// errOld is the error for code that no longer compiles against this release.
var errOld = errors.New("an older azmend generated this code; run go generate, or azmend generate, and then try again")

// IsOutput reports whether a folder holds generated code or an export, wherever a formatter has moved its marker.
func IsOutput(dir string) bool {
	names, _ := fs.Glob(os.DirFS(filepath.Clean(dir)), "*.json")
	return IsCode(dir) || slices.ContainsFunc(names, func(name string) bool {
		text, err := textfile.Read(filepath.Join(dir, name), maxFileSize)
		return err == nil && bytes.Contains(text, []byte(export.Marker))
	})
}

// IsCode reports whether azmend generated code into a folder.
func IsCode(dir string) bool {
	text, err := textfile.Read(filepath.Join(dir, emit.LookupFile), maxFileSize)
	return err == nil && bytes.HasPrefix(text, []byte(emit.Header))
}

// Packages returns the folders of the namespaces that the root package in dir links.
func Packages(dir string) ([]string, error) {
	name := filepath.Join(dir, emit.LookupFile)
	text, err := textfile.Read(name, maxFileSize)
	if err != nil {
		return nil, err
	}
	file, err := parseFile(token.NewFileSet(), name, text)
	if err != nil {
		return nil, err
	}
	var folders []string
	for _, spec := range file.Imports {
		if imported, _ := strconv.Unquote(spec.Path.Value); path.Base(imported) != "lifecycle" {
			folders = append(folders, filepath.Join(dir, path.Base(imported)))
		}
	}
	return folders, nil
}

// Namespace reads the package in a folder. Files that azmend did not write are passed over.
func Namespace(folder string) (*lifecycle.Namespace, error) {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return nil, err
	}
	e := &evaluator{files: token.NewFileSet(), declared: map[string]ast.Expr{}, known: map[string]reflect.Value{}}
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".go") {
			if err := e.parse(filepath.Join(folder, entry.Name())); err != nil {
				return nil, err
			}
		}
	}
	if e.declared["Namespace"] == nil {
		return nil, fmt.Errorf("%s has no generated variable Namespace; run azmend generate", folder)
	}
	namespace := &lifecycle.Namespace{}
	if err := e.set(reflect.ValueOf(namespace).Elem(), e.declared["Namespace"]); err != nil {
		return nil, err
	}
	return namespace, nil
}

func (e *evaluator) parse(name string) error {
	text, err := textfile.Read(name, maxFileSize)
	if err != nil || !bytes.HasPrefix(text, []byte(emit.Header)) {
		return err
	}
	if bytes.Contains(text, []byte("\nconst _ = lc.MetadataVersion1")) {
		return fmt.Errorf("%s: %w", filepath.Dir(filepath.Dir(name)), errOld)
	}
	file, err := parseFile(e.files, name, text)
	if err != nil {
		return err
	}
	for _, decl := range file.Decls {
		if decl, ok := decl.(*ast.GenDecl); ok {
			for _, spec := range decl.Specs {
				if spec, ok := spec.(*ast.ValueSpec); ok && len(spec.Names) == len(spec.Values) {
					for i, name := range spec.Names {
						e.declared[name.Name] = spec.Values[i]
					}
				}
			}
		}
	}
	return nil
}

// parseFile fails with the first syntax error, of which the rest are mostly echoes.
func parseFile(files *token.FileSet, name string, text []byte) (*ast.File, error) {
	file, err := parser.ParseFile(files, name, text, parser.SkipObjectResolution)
	if list, ok := errors.AsType[scanner.ErrorList](err); ok {
		return nil, errorAt(list[0].Pos, errors.New(list[0].Msg))
	}
	return file, err
}
