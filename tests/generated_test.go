package tests

import (
	"encoding/json"
	"fmt"
	"go/format"
	"io/fs"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/azmend/azmend/tests/needs"
)

// providerModule returns a new Go module, example.com/provider, that takes azmend from this checkout.
func providerModule(t testing.TB) string {
	t.Helper()
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "go.mod"), fmt.Sprintf(
		"module example.com/provider\n\ngo 1.26.0\n\nrequire github.com/azmend/azmend v0.0.0\n\nreplace github.com/azmend/azmend => %q\n", moduleRoot))
	return dir
}

// folderFiles returns the content of each file below a folder.
func folderFiles(t testing.TB, dir string) map[string]string {
	t.Helper()
	files := map[string]string{}
	err := fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err == nil && !d.IsDir() {
			files[name] = readFile(t, filepath.Join(dir, name))
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func requireGofmt(t *testing.T, files map[string]string) {
	t.Helper()
	for name, source := range files {
		if !strings.HasSuffix(name, ".go") {
			continue
		}
		if formatted, err := format.Source([]byte(source)); err != nil || string(formatted) != source {
			t.Errorf("gofmt would change %s (error: %v)", name, err)
		}
	}
}

func TestSampleOutput(t *testing.T) {
	if r := execute(t, moduleRoot, binary, "generate", "--versions", "all", "--check"); r.status != 0 {
		t.Fatalf("%s\nRun make to refresh out/.", r.stderr)
	}
	requireGofmt(t, folderFiles(t, filepath.Join(moduleRoot, "out")))
}

// requireSamePlans compiles a provider on generated code, and compares its plans with those of azmend plan.
func requireSamePlans(t *testing.T, specs string, cases []behaviorCase) {
	dir := providerModule(t)
	args := []string{"generate", "--specs", specs}
	var planned []behaviorCase
	for _, c := range cases {
		if c.Want.Action != nil && !strings.HasPrefix(c.Resource, "/") {
			planned, args = append(planned, c), append(args, "--select", c.Resource)
		}
	}
	succeed(t, dir, binary, args...)
	input, err := json.Marshal(planned)
	if err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(dir, "cases.json"), string(input))
	writeFile(t, filepath.Join(dir, "main.go"), readFile(t, filepath.Join("testdata", "planner", "main.go")))
	compiled := decode[[]printedPlan](t, succeed(t, dir, "go", "run", "."))
	for i, c := range planned {
		want := decode[printedPlan](t, c.plan(t, specs).stdout)
		// This warning is about a flag of the command.
		want.Warnings = slices.DeleteFunc(want.Warnings, func(w string) bool { return strings.Contains(w, "--live") })
		if !reflect.DeepEqual(compiled[i], want) {
			t.Errorf("%s: generated code plans\n%+v\nand azmend plan\n%+v", c.ID, compiled[i], want)
		}
	}
}

func TestGeneratedSamplePlansAsTheCommandDoes(t *testing.T) {
	requireSamePlans(t, filepath.Join(moduleRoot, "specs"), sampleCases(t))
}

func TestLongGeneratedCorpusPlansAsTheCommandDoes(t *testing.T) {
	requireSamePlans(t, needs.Corpus(t), append(readCases(t, "core.jsonl"), readCases(t, "reports.jsonl")...))
}

func TestOneNamespaceLinksAloneAsStaticData(t *testing.T) {
	dir := providerModule(t)
	succeed(t, dir, binary, "generate", "--versions", "all")
	writeFile(t, filepath.Join(dir, "main.go"), `package main

import "example.com/provider/out/microsoftstorage"

func main() { println(microsoftstorage.Lookup("Microsoft.Storage/storageAccounts/managementPolicies", "")) }
`)
	linked := succeed(t, dir, "go", "list", "-deps", "-f", "{{if not .Standard}}{{.ImportPath}}{{end}}", ".")
	for pkg := range strings.FieldsSeq(linked) {
		if !strings.HasPrefix(pkg, "github.com/azmend/azmend/") && pkg != "example.com/provider" && pkg != "example.com/provider/out/microsoftstorage" {
			t.Errorf("a provider of Microsoft.Storage links %s", pkg)
		}
	}
	succeed(t, dir, "go", "build", "-o", "provider", ".")
	t.Setenv("GODEBUG", "inittrace=1")
	started := execute(t, dir, filepath.Join(dir, "provider")).stderr
	if !strings.Contains(started, "init runtime") || regexp.MustCompile(`microsoftstorage.* [1-9]\d* allocs`).MatchString(started) {
		t.Errorf("the tables are built when the provider starts:\n%s", started)
	}
}

func TestSpecTextStaysTextInGo(t *testing.T) {
	const hostile = "a\"`\\ */ \n}\nfunc init() { panic(0) } //\r\x00\u2028\uFEFF"
	dir := providerModule(t)
	quoted, _ := json.Marshal(hostile)
	inner := strings.Trim(string(quoted), `"`)
	writeFile(t, filepath.Join(dir, "specs", "spec.json"), strings.NewReplacer("TEXT", inner, "NAME", strings.NewReplacer("/", "", "{", "").Replace(inner)).Replace(`{
		"swagger": "2.0", "info": {"version": "2024-01-01NAME"},
		"paths": {
			"/providers/go.to/func/{name}": {"put": {}},
			"/providers/Go.To_/9/{name}": {"put": {}},
			"/providers/Contoso.NAME/NAME/{name}": {"put": {"operationId": "TEXT", "description": "TEXT", "parameters": [{"in": "body", "schema": {
				"properties": {"TEXT": {"type": "string", "description": "TEXT", "default": "TEXT", "enum": ["TEXT"], "x-ms-mutability": ["create", "read"]}}
			}}]}}
		}}`))
	succeed(t, dir, binary, "generate", "--specs", "specs")
	requireGofmt(t, folderFiles(t, filepath.Join(dir, "out")))
	writeFile(t, filepath.Join(dir, "main.go"), `package main

import (
	"fmt"

	"example.com/provider/out"
)

func main() {
	p := out.Namespaces[0].Resources[0].Shapes[0].Properties[0]
	fmt.Print(len(out.Namespaces), p.Name, p.Constraints.Enum[0])
}
`)
	if got := succeed(t, dir, "go", "run", "."); got != "3"+hostile+hostile {
		t.Errorf("the compiled metadata holds %q", got)
	}
}

func TestOldGeneratedCodeSaysToGenerateAgain(t *testing.T) {
	dir := providerModule(t)
	if err := txtar.Write(txtar.Parse([]byte(readFile(t, "testdata/version1.txtar"))), dir); err != nil {
		t.Fatal(err)
	}
	built := execute(t, dir, "go", "build", "./...")
	if first, _, _ := strings.Cut(built.stderr, "undefined"); !strings.Contains(first, "runGoGenerateAgain") {
		t.Errorf("the compiler's errors do not open with the hint:\n%s", built.stderr)
	}
	if r := execute(t, dir, binary, "diff", "--from", "out", "--to", "out"); r.status != 2 || !strings.Contains(r.stderr, "run go generate") {
		t.Errorf("diff exits with %d and says: %s", r.status, r.stderr)
	}
	succeed(t, dir, binary, "generate")
	succeed(t, dir, "go", "build", "./...")
}
