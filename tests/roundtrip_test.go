package tests

import (
	"context"
	"encoding/json"
	"flag"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-openapi/loads"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
	"github.com/azmend/azmend/tests/needs"
)

func TestPatchRoundTripOnTheSample(t *testing.T) {
	crlf := strings.NewReplacer("\n", "\r\n")
	var want int
	for _, form := range []struct {
		name string
		save func(string) string
	}{
		{"as it is", func(s string) string { return s }},
		{"CRLF", crlf.Replace},
		{"BOM, tabs and no last newline", func(s string) string { return "\uFEFF" + strings.TrimSpace(strings.ReplaceAll(s, "  ", "\t")) }},
		{"one line", func(s string) string { return "\uFEFF" + strings.Join(strings.Fields(s), " ") }},
	} {
		t.Run(form.name, func(t *testing.T) {
			root := copySpecs(t, filepath.Join(moduleRoot, "specs"), form.save)
			before := folderFiles(t, root)
			settled := requireRoundTrip(t, root, "all")
			if want == 0 {
				want = settled
			}
			if settled != want {
				t.Errorf("the patch settles %d findings, and %d in the sample as it is", settled, want)
			}
			added := regexp.MustCompile(`"x-ms-(mutability": \[\s*"create",\s+"read"\s*\]|secret": true),\s+`)
			for name, after := range folderFiles(t, root) {
				if added.ReplaceAllString(after, "") != added.ReplaceAllString(before[name], "") {
					t.Errorf("%s has changed in more than its annotations", name)
				}
				if strings.Contains(after, "\r") && strings.Count(after, "\n") != strings.Count(after, "\r\n") {
					t.Errorf("%s has mixed line ends", name)
				}
			}
		})
	}
}

// thorough makes the round trip patch every version of the corpus and open every patched file, which takes minutes.
var thorough = flag.Bool("thorough", false, "patch all versions of the corpus, and open every patched file with loads")

// The versions that are not selected must keep their behavior too.
func TestPatchRoundTripOnTheCorpus(t *testing.T) {
	versions := "newest"
	if *thorough {
		versions = "all"
	}
	settled := requireRoundTrip(t, copySpecs(t, needs.Corpus(t), func(s string) string { return s }), versions)
	t.Logf("the patch settles %d findings", settled)
}

// copySpecs copies the spec files of a checkout, without the examples.
func copySpecs(t *testing.T, from string, save func(string) string) string {
	t.Helper()
	root := t.TempDir()
	for _, name := range specFiles(t, from) {
		rel, err := filepath.Rel(from, name)
		if err != nil {
			t.Fatal(err)
		}
		writeFile(t, filepath.Join(root, rel), save(readFile(t, name)))
	}
	return root
}

// appliedLine matches a finding in the part of a patch's account that lists what it applies.
var appliedLine = regexp.MustCompile(`(?m)^#   (\S+) (\S+) (\S+) \((.*)\)$`)

// requireRoundTrip applies the patch to a checkout, and returns how many findings it settles.
func requireRoundTrip(t *testing.T, root, versions string) int {
	t.Helper()
	before := behaviors(t, root)
	dir := t.TempDir()
	patch := succeed(t, dir, binary, "report", "--specs", root, "--versions", versions, "--format", "patch")
	writeFile(t, filepath.Join(dir, "patch"), patch)
	succeed(t, root, "git", "apply", filepath.Join(dir, "patch"))
	requirePatchedFilesLoad(t, root, patch)

	reported := map[string]bool{}
	for _, f := range ask[struct{ Findings []generator.Finding }](t, "report", "--specs", root, "--versions", versions, "--min-confidence", "confirmed").Findings {
		for _, version := range f.APIVersions {
			reported[fmt.Sprintln(f.Rule, f.Type, f.Path, version)] = true
		}
	}
	_, account, _ := strings.Cut(patch, "# Applied:\n")
	account, _, _ = strings.Cut(account, "#\n")
	applied := appliedLine.FindAllStringSubmatch(account, -1)
	if len(applied) == 0 {
		t.Fatalf("the patch applies nothing:\n%.2000s", patch)
	}
	for _, m := range applied {
		for version := range strings.SplitSeq(m[4], ", ") {
			if rule := m[1]; reported[fmt.Sprintln(rule, m[2], m[3], version)] {
				t.Errorf("%s@%s %s is still %s", m[2], version, m[3], rule)
			} else if rule != "invalid-default" && !outlives(before, m[2], version, m[3]) && !reported[fmt.Sprintln("obsolete-override", m[2], m[3], version)] {
				t.Errorf("the override of %s@%s %s is not reported obsolete", m[2], version, m[3])
			}
		}
	}

	after := behaviors(t, root)
	if len(after) != len(before) {
		t.Fatalf("%d resources became %d", len(before), len(after))
	}
	for i := range before {
		requireSameBehavior(t, before[i], after[i])
	}
	return len(applied)
}

// outlives reports whether an override at a path still matters once the spec has the annotation. One about items coming and going
// also replaces the resource when the whole array is dropped. A refusal also holds for a dropped value, and needs its exceptions.
// So does a warning around the path.
func outlives(all []*lifecycle.Resource, typeName, version, path string) bool {
	return slices.ContainsFunc(all, func(r *lifecycle.Resource) bool {
		return r.Type == typeName && r.APIVersion == version && slices.ContainsFunc(r.Behavior.Facts, func(f metadata.Fact) bool {
			return f.Path == path && f.When == metadata.WhenMembershipChanges ||
				(f.Kind == metadata.FactRefuse || f.Kind == metadata.FactWarn && f.Path != path) && wirepath.Covers(f.Path, path)
		})
	})
}

// requirePatchedFilesLoad gives loads, which is slow, an even sample of the files.
func requirePatchedFilesLoad(t *testing.T, root, patch string) {
	t.Helper()
	files := regexp.MustCompile(`(?m)^\+\+\+ b/(.*)$`).FindAllStringSubmatch(patch, -1)
	for i, m := range files {
		text := json.RawMessage(strings.TrimPrefix(readFile(t, filepath.Join(root, m[1])), "\uFEFF"))
		if !json.Valid(text) {
			t.Errorf("%s is no longer JSON", m[1])
		} else if i%(len(files)/40+1) == 0 || *thorough {
			if _, err := loads.Analyzed(text, ""); err != nil {
				t.Errorf("%s: %v", m[1], err)
			}
		}
	}
}

// behaviors returns every resource of a checkout, with the catalog laid over it.
func behaviors(t *testing.T, root string) (all []*lifecycle.Resource) {
	t.Helper()
	p, err := generator.Open(context.Background(), generator.Config{Specs: root, Versions: "all"})
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	namespaces, err := p.Metadata(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	for _, ns := range namespaces {
		for i := range ns.Resources {
			all = append(all, &ns.Resources[i])
		}
	}
	return all
}

// requireSameBehavior lets a fact change its source, and nothing else.
func requireSameBehavior(t *testing.T, before, after *lifecycle.Resource) {
	t.Helper()
	cases := func(r *lifecycle.Resource) []metadata.Case {
		return append([]metadata.Case{{Behavior: r.Behavior}}, r.Cases...)
	}
	for i, c := range cases(before) {
		was, is := c.Behavior, cases(after)[i].Behavior
		for _, f := range slices.Concat(was.Facts, is.Facts) {
			if a, b := effects(&was, f), effects(&is, f); !slices.Equal(a, b) {
				t.Errorf("%s@%s %s went from %q to %q", before.Type, before.APIVersion, f.Path, a, b)
			}
		}
	}
	was, is := defaults(before), defaults(after)
	for d := range was {
		was[d], is[d] = !is[d], false
	}
	for _, changed := range []map[[2]string]bool{was, is} {
		for d, differs := range changed {
			overridden := func(f metadata.Fact) bool {
				return f.Kind == metadata.FactDefault && strings.HasSuffix("."+f.Path, "."+wirepath.Escape(d[0]))
			}
			if differs && !slices.ContainsFunc(before.Behavior.Facts, overridden) {
				t.Errorf("%s@%s gained or lost the default %s of %s", before.Type, before.APIVersion, d[1], d[0])
			}
		}
	}
}

// effects words what a behavior says at the path of a fact, in the fact's variants.
func effects(b *metadata.Behavior, at metadata.Fact) (words []string) {
	facts := metadata.Deciding(b.Facts, at.Path)
	if !slices.Contains([]metadata.FactKind{metadata.FactForceNew, metadata.FactRefuse, metadata.FactInstruction, metadata.FactUpdatable, metadata.FactByPatch}, at.Kind) {
		facts = slices.DeleteFunc(slices.Clone(b.Facts), func(f metadata.Fact) bool { return f.Path != at.Path || f.Kind != at.Kind })
	}
	for _, f := range facts {
		if len(f.Variants) <= len(at.Variants) && slices.Equal(f.Variants, at.Variants[:len(f.Variants)]) {
			words = append(words, fmt.Sprint(f.Kind, f.When, f.From, f.To, f.Item, f.Value))
		}
	}
	slices.Sort(words)
	return slices.Compact(words)
}

// defaults returns the name and the default of each writable property that a resource's PUT reaches.
func defaults(r *lifecycle.Resource) map[[2]string]bool {
	found, seen := map[[2]string]bool{}, map[string]bool{}
	var property func(p *metadata.Property)
	var shape func(key string)
	property = func(p *metadata.Property) {
		if p == nil || p.ReadOnly {
			return
		}
		if p.Default != "" {
			found[[2]string{p.Name, string(p.Default)}] = true
		}
		property(p.Elem)
		shape(p.Shape)
	}
	shape = func(key string) {
		at, ok := slices.BinarySearchFunc(r.Shapes, key, func(s metadata.Shape, key string) int { return strings.Compare(s.Key, key) })
		if !ok || seen[key] {
			return
		}
		seen[key] = true
		for i := range r.Shapes[at].Properties {
			property(&r.Shapes[at].Properties[i])
		}
		for _, v := range r.Shapes[at].Variants {
			shape(v.Shape)
		}
	}
	if r.Put != nil {
		property(r.Put.Body)
	}
	return found
}
