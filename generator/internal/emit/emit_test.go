package emit

import (
	"fmt"
	"go/ast"
	"go/constant"
	"go/importer"
	"go/parser"
	"go/token"
	"go/types"
	"io"
	"os"
	"os/exec"
	"reflect"
	"strings"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// compiled imports packages as the compiler sees them.
var compiled = importer.ForCompiler(token.NewFileSet(), "gc", func(path string) (io.ReadCloser, error) {
	file, err := exec.Command("go", "list", "-export", "-f", "{{.Export}}", path).Output()
	if err != nil {
		return nil, err
	}
	return os.Open(strings.TrimSpace(string(file)))
})

// compile renders some resources and checks the package's types.
func compile(t *testing.T, resources ...lc.Resource) (source string, err error) {
	t.Helper()
	rendered, err := Namespace(&lc.Namespace{Name: "Contoso.Shop", Resources: resources}, "shop")
	if err != nil {
		t.Fatal(err)
	}
	positions := token.NewFileSet()
	var files []*ast.File
	for name, text := range rendered {
		file, err := parser.ParseFile(positions, name, text, 0)
		if err != nil {
			t.Fatal(err)
		}
		files, source = append(files, file), source+string(text)
	}
	_, err = (&types.Config{Importer: compiled}).Check("shop", positions, files, nil)
	return source, err
}

func widgets(version string, b metadata.Behavior) lc.Resource {
	return lc.Resource{
		Type: "Contoso.Shop/widgets", APIVersion: version, Template: "/providers/Contoso.Shop/widgets/{name}",
		Behavior: b,
	}
}

func TestWhatLifecycleDoesNotKnowFailsToCompile(t *testing.T) {
	known := metadata.Behavior{
		Update: metadata.Updating{Verb: metadata.VerbPatch}, Facts: []metadata.Fact{
			{Path: "size", Kind: metadata.FactForceNew, When: metadata.WhenDecreases},
		},
	}
	if source, err := compile(t, widgets("2024-01-01", known)); err != nil ||
		!strings.Contains(source, "Kind: md.FactForceNew, When: md.WhenDecreases") {
		t.Fatalf("%v in:\n%s", err, source)
	}
	for name, b := range map[string]metadata.Behavior{
		"FactNovelKind": {Facts: []metadata.Fact{{Path: "size", Kind: "novelKind"}}},
		"WhenNovel":     {Facts: []metadata.Fact{{Path: "size", Kind: metadata.FactForceNew, When: "novel"}}},
		"StrategyNovel": {Delete: metadata.Deleting{Strategy: "novel"}},
		"VerbNovel":     {Update: metadata.Updating{Verb: "novel"}},
	} {
		if _, err := compile(t, widgets("2024-01-01", b)); err == nil ||
			!strings.Contains(err.Error(), "undefined: md."+name) {
			t.Errorf("%s: the compiler says %v", name, err)
		}
	}
}

func TestEveryConstantIsNamedAfterItsValue(t *testing.T) {
	runtime, err := compiled.Import(modelPath)
	if err != nil {
		t.Fatal(err)
	}
	for typ := range constantPrefixes {
		count := 0
		for _, name := range runtime.Scope().Names() {
			c, ok := runtime.Scope().Lookup(name).(*types.Const)
			if !ok || !c.Exported() || types.Unalias(c.Type()).String() != typ.PkgPath()+"."+typ.Name() {
				continue
			}
			count++
			value := constant.StringVal(c.Val())
			if back, _ := ConstantValue(typ, name); constantName(typ, value) != name || back != value {
				t.Errorf("%s is %q, which is written as %s, and the name is read as %q",
					name, value, constantName(typ, value), back)
			}
		}
		if count == 0 {
			t.Errorf("metadata has no constant of type %s", typ)
		}
	}
}

func TestVersionsOfATypeShareTheirLists(t *testing.T) {
	for field := range resourceType.Fields() {
		if field.Type.Kind() != reflect.Slice || field.Name == "Shapes" {
			continue
		}
		var versions []lc.Resource
		list := reflect.MakeSlice(field.Type, 2, 2)
		for year := range 3 {
			r := widgets(fmt.Sprint(2024+year, "-01-01"), metadata.Behavior{})
			reflect.ValueOf(&r).Elem().FieldByIndex(field.Index).Set(list)
			versions = append(versions, r)
		}
		source, err := compile(t, versions...)
		if n := strings.Count(source, literalOf(list)); err != nil || n != 1 {
			t.Errorf("%s is written %d times (error: %v):\n%s", field.Name, n, err, source)
		}
	}
}
