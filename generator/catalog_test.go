package generator

import (
	"cmp"
	"context"
	"encoding/json"
	"io/fs"
	"maps"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
	"github.com/azmend/azmend/overrides"
	"github.com/azmend/azmend/tests/needs"
)

// catalogEntries returns the built-in entries by namespace.
func catalogEntries(t *testing.T) map[string][]*override.Entry {
	t.Helper()
	all := map[string][]*override.Entry{}
	files, _ := fs.Glob(overrides.Files, "*.yaml")
	for _, file := range files {
		namespace := strings.TrimSuffix(file, ".yaml")
		var err error
		if all[namespace], err = override.LoadCatalog(namespace); err != nil || len(all[namespace]) == 0 {
			t.Fatalf("%s has no entries: %v", file, err)
		}
	}
	return all
}

func openCorpus(t *testing.T, config Config) *Project {
	t.Helper()
	config.Specs = needs.Corpus(t)
	p, err := Open(t.Context(), config)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = p.Close() })
	return p
}

func TestCatalogEntriesAreInTheirOwnFile(t *testing.T) {
	for namespace, entries := range catalogEntries(t) {
		for _, e := range entries {
			if !strings.HasPrefix(e.Resource, namespace+"/") {
				t.Errorf("%s: %s belongs in another file", e.Pos, e.Resource)
			}
		}
	}
}

// A claimSite is a claim, by its path and its line in the namespace's file, at one resource.
type claimSite struct {
	template, version, path string
	line                    int
}

func TestCatalogFitsTheCorpus(t *testing.T) {
	p := openCorpus(t, Config{Versions: "all", Select: slices.Sorted(maps.Keys(catalogEntries(t)))})
	entries, err := p.pick(p.selection)
	if err != nil {
		t.Fatal(err)
	}
	for _, listed := range catalogEntries(t) {
		for _, e := range listed {
			if p.index.Type(e.Resource) == nil { // A report does not say so of an entry that has only holdsData.
				t.Errorf("%s: the corpus has no type %s", e.ResourcePos, e.Resource)
			}
		}
	}
	var mu sync.Mutex
	// needed tells, for each claim that applies somewhere, whether some version still needs it.
	needed := map[*override.Claim]bool{}
	_, err = run(t.Context(), p, p.reporter(), entries, func(ns *pipeline.Namespace) (none struct{}, _ error) {
		mu.Lock()
		defer mu.Unlock()
		obsolete := map[claimSite]bool{}
		for _, f := range ns.Findings {
			switch f.Rule.Name {
			case "stale-override":
				t.Errorf("%s:%d: %s", f.Override.File, f.Override.Line, f.Summary)
			case "obsolete-override":
				for _, site := range f.Sites {
					obsolete[claimSite{site.Template, site.Version, f.Path, f.Override.Line}] = true
				}
			}
		}
		meta := resolve.Metadata(ns.Name, ns.Resources)
		for _, r := range ns.Resources {
			for _, use := range r.Uses {
				if use.Miss == nil {
					site := claimSite{r.Template, r.Version, use.Claim.Path, use.Claim.Pos.Line}
					needed[use.Claim] = needed[use.Claim] || !obsolete[site]
					requireWholeReset(t, use, r, meta)
				}
			}
		}
		return none, nil
	})
	if err != nil {
		t.Fatal(err)
	}
	for c, isNeeded := range needed {
		if !isNeeded {
			t.Errorf("%s: %s %s is obsolete in every version of %s", c.Pos, c.Key, c.Path, c.Entry.Resource)
		}
	}
}

// requireWholeReset checks that a reset by PUT has what the spec requires. Its values are checked when it is applied.
func requireWholeReset(t *testing.T, use resolve.Use, r *resolve.Resource, meta *lifecycle.Namespace) {
	call := metadata.Payload[metadata.Call](use.Delete.Request)
	if !call.Own() || call.Method != "PUT" {
		return
	}
	var body map[string]any
	if err := json.Unmarshal([]byte(cmp.Or(string(call.Body), "{}")), &body); err != nil {
		t.Error(err)
	}
	at := slices.IndexFunc(meta.Resources, func(m lifecycle.Resource) bool {
		return m.Template == r.Template && m.APIVersion == r.Version
	})
	copied := slices.AppendSeq(slices.Collect(maps.Keys(call.FromLive)), maps.Keys(call.FromInputs))
	warnings, _ := meta.Resources[at].Validate("", body)
	for _, warning := range warnings {
		path, _, _ := strings.Cut(warning, ":")
		if !slices.ContainsFunc(copied, func(to string) bool { return wirepath.Covers(path, to) }) {
			t.Errorf("%s: in %s: %s", use.Claim.Pos, r.Version, warning)
		}
	}
}

// withoutDelete returns the types with a PUT and no DELETE, and those of them that nothing says how to undo.
func withoutDelete(meta []*lifecycle.Namespace) (lacking, unresolved map[string]bool) {
	lacking, unresolved = map[string]bool{}, map[string]bool{}
	for _, ns := range meta {
		for _, r := range ns.Resources {
			if r.Put == nil || r.Delete != nil {
				continue
			}
			if lacking[r.Type] = true; r.Behavior.Delete.Strategy == metadata.StrategyUnresolved {
				unresolved[r.Type] = true
			}
		}
	}
	return lacking, unresolved
}

func TestFewDeletesAreUnresolved(t *testing.T) {
	meta, err := openCorpus(t, Config{}).Metadata(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	lacking, unresolved := withoutDelete(meta)
	t.Logf("%d of %d types with a PUT and no DELETE are unresolved", len(unresolved), len(lacking))
	if len(unresolved) > 50 {
		t.Errorf("that is more than 50: %v", slices.Sorted(maps.Keys(unresolved)))
	}
}

// The newer specs are a partial tree, so the entries that miss there are not judged.
func TestCatalogServesNewerSpecs(t *testing.T) {
	p, err := Open(t.Context(), Config{Specs: needs.NewerSpecs(t), Versions: "all"})
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _ = p.Close() }()
	if _, err := p.Generate(t.Context(), Destination{Code: "out", ImportPath: "example.com/newer"}); err != nil {
		t.Fatal(err)
	}
	meta, err := p.Metadata(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	lacking, unresolved := withoutDelete(meta)
	if len(lacking) == 0 || len(unresolved) > 0 {
		t.Errorf("of %d types with a PUT and no DELETE, these are unresolved: %v",
			len(lacking), slices.Sorted(maps.Keys(unresolved)))
	}
}
