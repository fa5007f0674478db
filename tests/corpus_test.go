package tests

import (
	"encoding/json"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

type listing struct{ Resources, LeftOut []listedResource }

type listedResource struct{ Type, APIVersion, Template, File, Reason string }

// The test finds each PUT with encoding/json, and knows nothing of how azmend names types.
func TestLongEveryPutIsListedOrLeftOutWithAReason(t *testing.T) {
	specs := needs.Corpus(t)
	parameter := regexp.MustCompile(`\{[^}/]*\}`)
	key := func(version, template string) string {
		template, _, _ = strings.Cut(template, "?")
		return strings.ToLower(version + " " + parameter.ReplaceAllString(strings.Trim(strings.ReplaceAll(template, "//", "/"), "/"), "{}"))
	}
	got := ask[listing](t, "list", "--specs", specs, "--versions", "all")
	listed, reasons := map[string]bool{}, map[string]string{}
	for _, r := range got.Resources {
		listed[key(r.APIVersion, r.Template)] = true
		// A type segment that is an enum parameter is listed under each of its values.
		segments := strings.Split(r.Template, "/")
		for i := range segments {
			listed[key(r.APIVersion, strings.Join(slices.Replace(slices.Clone(segments), i, i+1, "{}"), "/"))] = true
		}
	}
	for _, r := range got.LeftOut {
		reasons[key(r.APIVersion, r.Template)] = r.Reason
	}

	// A plain resource URL has a namespace and then pairs of a fixed type and a name.
	plain := regexp.MustCompile(`[ /]providers/[^/{]+\.[^/{]+(/[^/{]+/[^/]+)+$`)
	total, found := 0, 0
	for _, name := range specFiles(t, specs) {
		var doc struct {
			Info  struct{ Version string }
			Paths map[string]struct{ Put *struct{} }
			More  map[string]struct{ Put *struct{} } `json:"x-ms-paths"`
		}
		if json.Unmarshal([]byte(strings.TrimPrefix(readFile(t, name), "\uFEFF")), &doc) != nil || doc.Paths == nil {
			continue
		}
		maps.Copy(doc.Paths, doc.More)
		for template, item := range doc.Paths {
			k := key(doc.Info.Version, template)
			if item.Put != nil && !listed[k] && reasons[k] == "" {
				t.Errorf("%s: PUT %s is neither listed nor left out", name, template)
			}
			if item.Put != nil && plain.MatchString(k) {
				if total++; listed[k] {
					found++
				}
			}
		}
	}
	t.Logf("%d of %d PUTs on a plain resource URL are listed; %d PUTs are left out", found, total, len(got.LeftOut))
	if total == 0 || found*1000 < total*999 {
		t.Error("that is under 99.9%")
	}
}

func TestLongWholeCorpusIsSmallSoundAndReproducible(t *testing.T) {
	specs := needs.Corpus(t)
	first, second := providerModule(t), providerModule(t)
	succeed(t, first, binary, "generate", "--specs", specs, "--versions", "all")
	files := folderFiles(t, filepath.Join(first, "out"))
	size := 0
	for name, content := range files {
		if strings.HasSuffix(name, ".go") {
			size += len(content)
		}
	}
	if t.Logf("%d files, %d bytes of Go", len(files), size); size > 42e6 {
		t.Error("the code is larger than 42 MB")
	}

	t.Setenv("AZMEND_CACHE", t.TempDir())
	succeed(t, filepath.Join(specs, "specification"), binary, "generate", "--specs", ".", "--versions", "all", "--out", filepath.Join(second, "out"))
	if !maps.Equal(files, folderFiles(t, filepath.Join(second, "out"))) {
		t.Error("a second run, from another folder and with another cache, gives other bytes")
	}
	requireGofmt(t, files)
	succeed(t, first, "go", "vet", "./...")
}
