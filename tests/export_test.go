package tests

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

func TestAProviderPlansTheSameFromTheExport(t *testing.T) {
	cases, err := json.Marshal(slices.DeleteFunc(sampleCases(t), func(c behaviorCase) bool { return c.Want.Action == nil }))
	if err != nil {
		t.Fatal(err)
	}
	compiled, loaded := providerModule(t), providerModule(t)
	expect(t, compiled, "generate --versions all", 0)
	expect(t, loaded, "export --versions all --out out", 0)
	writeFile(t, filepath.Join(loaded, "out", "lookup.go"), `package out

import (
	"embed"

	"github.com/azmend/azmend/export"
	"github.com/azmend/azmend/lifecycle"
)

//go:embed *.json
var files embed.FS

func Lookup(name, version string) (*lifecycle.Resource, error) {
	namespaces, err := export.Load(files)
	if err != nil {
		return nil, err
	}
	return lifecycle.Lookup(namespaces, name, version)
}
`)
	var plans []string
	for _, dir := range []string{compiled, loaded} {
		writeFile(t, filepath.Join(dir, "cases.json"), string(cases))
		writeFile(t, filepath.Join(dir, "main.go"), readFile(t, filepath.Join("testdata", "planner", "main.go")))
		plans = append(plans, succeed(t, dir, "go", "run", "."))
	}
	if plans[0] != plans[1] || !strings.Contains(plans[0], `"replace"`) {
		t.Errorf("generated code plans\n%s\nand the export\n%s", plans[0], plans[1])
	}
}

func TestExportKeepsItsFolder(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return filepath.Join(dir, "json", name) }
	expect(t, dir, "export", 2, "needs --out DIR")
	expect(t, dir, "export --out json --check", 1, "json is stale; run azmend export", "microsoft.storage.json")
	requireUnchanged(t, dir, nil)
	expect(t, dir, "export --out json", 0, "5 files changed")
	first := folderFiles(t, dir)
	expect(t, dir, "export --out json --check --format json", 0, `"changed": []`)

	other := t.TempDir()
	t.Setenv("AZMEND_CACHE", t.TempDir())
	succeed(t, other, binary, "export", "--out", "json", "--specs", filepath.Join(moduleRoot, "specs"))
	if !maps.Equal(first, folderFiles(t, other)) {
		t.Error("a second run, from another folder and with another cache, gives other bytes")
	}

	writeFile(t, in("mine.json"), "{}")
	writeFile(t, in("backup.json"), first["json/microsoft.network.json"])
	expect(t, dir, "export --out json --select Microsoft.Storage --check", 1, "microsoft.network.json")
	expect(t, dir, "export --out json --select Microsoft.Storage", 0, "3 files changed")
	want := []string{"json/backup.json", "json/microsoft.storage.json", "json/mine.json", "json/schema/export.schema.json"}
	if got := slices.Sorted(maps.Keys(folderFiles(t, dir))); !slices.Equal(got, want) {
		t.Errorf("the folder has %q", got)
	}

	writeFile(t, in("microsoft.network.json"), "{}")
	before := folderFiles(t, dir)
	for _, args := range []string{"export --out json", "generate --export json"} {
		expect(t, dir, args, 2, "microsoft.network.json was not written by azmend")
		requireUnchanged(t, dir, before)
	}
	writeFile(t, filepath.Join(dir, "out", "lookup.go"), "package mine")
	before = folderFiles(t, dir)
	expect(t, dir, "generate --export elsewhere", 2, "lookup.go was not written by azmend")
	requireUnchanged(t, dir, before)
}

func TestDiffTakesAnExport(t *testing.T) {
	dir := providerModule(t)
	expect(t, dir, "generate --export json", 0, "resources in json, 5 files changed")
	expect(t, dir, "generate --out bare --export bare-json --no-catalog", 0)
	expect(t, dir, "diff --from out --to json --fail-on info", 0, "No changes.")
	succeed(t, dir, binary, "diff", "--from", filepath.Join(moduleRoot, "specs"), "--to", "json", "--fail-on", "info")
	want := expect(t, dir, "diff --from bare --to out --fail-on destructive", 1, "properties.osType").stdout
	for _, sides := range []string{"--from bare-json --to json", "--from bare --to json", "--from bare-json --to out"} {
		if got := expect(t, dir, "diff "+sides, 0).stdout; got != want {
			t.Errorf("%s gives\n%s\nand generated code\n%s", sides, got, want)
		}
	}
	for name, text := range folderFiles(t, filepath.Join(dir, "json")) {
		members := decode[map[string]json.RawMessage](t, text)
		comment := members["$comment"]
		delete(members, "$comment")
		rest, _ := json.Marshal(members)
		writeFile(t, filepath.Join(dir, "reordered", name), string(rest[:len(rest)-1])+`, "$comment": `+string(comment)+"}")
	}
	expect(t, dir, "diff --from out --to reordered --fail-on info", 0, "No changes.")

	name := filepath.Join("json", "microsoft.containerinstance.json")
	writeFile(t, filepath.Join(dir, name), strings.Replace(readFile(t, filepath.Join(dir, name)), `"forceNew"`, `"novel"`, 1))
	expect(t, dir, "diff --from out --to json", 2, "in json:\n"+filepath.Base(name)+":", `"novel" is no`)
}

func TestGenerateAndSyncKeepTheConfiguredExport(t *testing.T) {
	for _, folder := range []string{"json", "out", "out/json"} {
		u := newUpstream(t)
		dir := u.provider("--no-catalog")
		config, file := filepath.Join(dir, "azmend.yaml"), filepath.Join(dir, folder, "microsoft.containerinstance.json")
		writeFile(t, config, readFile(t, config)+"export: "+folder+"\n")
		expect(t, dir, "generate --check --format json", 1, `"exportChanged"`, "is stale; run azmend generate")
		expect(t, filepath.Join(dir, "out"), "generate", 0)
		expect(t, dir, "export --check", 0)

		before := folderFiles(t, dir)
		u.replace(groupsFile, groupsFile, "The image to run.", "The image.")
		expect(t, dir, "sync", 0, "the lock stays")
		requireUnchanged(t, dir, before)

		u.makeCreateOnly("image")
		expect(t, dir, "sync --fail-on destructive", 1)
		if !strings.Contains(readFile(t, file), `properties.image", "kind": "forceNew"`) {
			t.Errorf("sync left the export in %s behind", folder)
		}
		expect(t, dir, "generate --check", 0)
		if err := os.Remove(file); err != nil {
			t.Fatal(err)
		}
		expect(t, dir, "export --check", 1)
	}
}
