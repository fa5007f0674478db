package constants

import (
	"go/ast"
	"go/parser"
	"go/token"
	"path/filepath"
	"slices"
	"strconv"
	"testing"
)

func TestTheValuesAreThoseThatLifecycleDeclares(t *testing.T) {
	declared := map[string][]string{}
	names, _ := filepath.Glob("../../metadata/*.go")
	for _, name := range names {
		file, err := parser.ParseFile(token.NewFileSet(), name, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.ValueSpec); ok && len(spec.Values) == 1 && spec.Names[0].IsExported() {
				typ, typed := spec.Type.(*ast.Ident)
				if literal, ok := spec.Values[0].(*ast.BasicLit); ok && typed {
					value, _ := strconv.Unquote(literal.Value)
					declared[typ.Name] = append(declared[typ.Name], value)
				}
			}
		}
	}
	for typ, listed := range values {
		if got, want := slices.Sorted(slices.Values(listed)), slices.Sorted(slices.Values(declared[typ.Name()])); !slices.Equal(got, want) {
			t.Errorf("%s has the values %q here, and %q in lifecycle", typ, got, want)
		}
	}
}
