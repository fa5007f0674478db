package patch

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-openapi/loads"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/generator/internal/resolve/shapes"
	"github.com/azmend/azmend/metadata"
	"github.com/azmend/azmend/tests/needs"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// An overlay is a checkout with some patched files in the place of its own.
type overlay struct {
	fs.FS
	patched fs.FS
}

func (o overlay) Open(name string) (fs.File, error) {
	if f, err := o.patched.Open(name); err == nil && filepath.Ext(name) == ".json" {
		return f, nil
	}
	return o.FS.Open(name)
}

func TestRoundTripOnTheSample(t *testing.T) {
	added := regexp.MustCompile(`"x-ms-(mutability": \[\s*"create",\s+"read"\s*\]|secret": true),\s+`)
	tabs := strings.NewReplacer("  ", "\t")
	settled := map[int]bool{}
	const bom = "\uFEFF"
	for name, save := range map[string]func(string) string{
		"as it is":                      func(s string) string { return s },
		"CRLF":                          strings.NewReplacer("\n", "\r\n").Replace,
		"BOM, tabs and no last newline": func(s string) string { return bom + strings.TrimSpace(tabs.Replace(s)) },
		"one line":                      func(s string) string { return bom + strings.Join(strings.Fields(s), " ") },
	} {
		t.Run(name, func(t *testing.T) {
			root, sample := t.TempDir(), os.DirFS("../../../../specs")
			_ = fs.WalkDir(sample, "specification", func(name string, _ fs.DirEntry, _ error) error {
				if filepath.Ext(name) == ".json" {
					write(t, filepath.Join(root, name), save(string(must(fs.ReadFile(sample, name)))))
				}
				return nil
			})
			applied, files := requireRoundTrip(t, root, true)
			settled[applied] = true
			for name, after := range files {
				before := string(must(os.ReadFile(filepath.Join(root, name))))
				if added.ReplaceAllString(after, "") != added.ReplaceAllString(before, "") {
					t.Errorf("%s has changed in more than its annotations", name)
				}
				if strings.Contains(after, "\r") && strings.Count(after, "\n") != strings.Count(after, "\r\n") {
					t.Errorf("%s has mixed line ends", name)
				}
			}
		})
	}
	if len(settled) != 1 {
		t.Errorf("the number of findings that the patch settles depends on the form of the files: %v", settled)
	}
}

var thorough = flag.Bool("thorough", false, "patch all versions of the corpus, and open every patched file with loads")

func TestLongRoundTripOnTheCorpus(t *testing.T) {
	applied, files := requireRoundTrip(t, needs.Corpus(t), *thorough)
	t.Logf("the patch settles %d findings in %d files", applied, len(files))
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := cmp.Or(os.MkdirAll(filepath.Dir(name), 0o777), os.WriteFile(name, []byte(text), 0o666)); err != nil {
		t.Fatal(err)
	}
}

func driverOf(t *testing.T, fsys fs.FS) pipeline.Driver {
	tree := specs.OpenFS(fsys)
	return pipeline.Driver{Tree: tree, Index: must(tree.Index(t.Context(), "", func(int, int) {}))}
}

// confirmed returns the confirmed findings of some entries.
func confirmed(t *testing.T, d pipeline.Driver, entries []specs.Entry) []findings.Finding {
	d.Findings = true
	found := func(ns *pipeline.Namespace) ([]findings.Finding, error) { return ns.Findings, nil }
	all := slices.Concat(must(pipeline.Run(t.Context(), d, entries, found))...)
	return slices.DeleteFunc(all, func(f findings.Finding) bool { return f.Confidence != findings.Confirmed })
}

// requireRoundTrip patches a checkout for all versions or the newest, and leaves the checkout itself as it is.
// It returns how many findings the patch settles, and the text of the patched files.
func requireRoundTrip(t *testing.T, root string, allVersions bool) (applied int, files map[string]string) {
	before := driverOf(t, os.DirFS(root))
	var all, selected []specs.Entry
	for _, typ := range before.Index.Types {
		for _, e := range typ.Entries {
			if all = append(all, e); allVersions || e.Version == typ.Entries[len(typ.Entries)-1].Version {
				selected = append(selected, e)
			}
		}
	}
	p := must(Make(t.Context(), confirmed(t, before, selected), before))
	dir, files := apply(t, root, p.Diff)
	after := driverOf(t, overlay{os.DirFS(root), os.DirFS(dir)})

	type subject struct{ rule, typ, path, version string }
	left := map[subject][]findings.Finding{}
	for _, f := range confirmed(t, after, entriesLike(after, selected)) {
		for _, version := range f.Versions() {
			key := subject{f.Rule.Name, f.Type, f.Path, version}
			left[key] = append(left[key], f)
		}
	}
	for _, o := range slices.DeleteFunc(p.Outcomes, func(o Outcome) bool { return o.Status != Applied }) {
		applied++
		for _, version := range o.Versions {
			f := o.Finding
			has := func(rule string, is func(findings.Finding) bool) bool {
				return slices.ContainsFunc(left[subject{rule, f.Type, f.Path, version}], is)
			}
			if has(f.Rule.Name, func(g findings.Finding) bool { return g.Summary == f.Summary }) {
				t.Errorf("%s@%s %s is still %s", f.Type, version, f.Path, f.Rule.Name)
			}
			obsolete := has("obsolete-override", func(g findings.Finding) bool { return g.Override == f.Override })
			if f.Origin == findings.FromOverride && obsolete == stillMatters(t, after, f, version) {
				t.Errorf("the override of %s@%s %s must either matter or be obsolete; both are %v",
					f.Type, version, f.Path, obsolete)
			}
		}
	}
	if applied == 0 {
		t.Fatal("the patch applies nothing")
	}
	// The versions that are not selected must keep their behavior too.
	must(pipeline.Run(t.Context(), before, all, func(was *pipeline.Namespace) (bool, error) {
		var entries []specs.Entry
		for _, typ := range after.Index.Descendants(was.Name) {
			entries = append(entries, typ.Entries...)
		}
		is := after.Namespace(t.Context(), entries)
		if len(is.Resources) != len(was.Resources) {
			return false, fmt.Errorf("%d resources of %s became %d", len(was.Resources), was.Name, len(is.Resources))
		}
		for i, r := range was.Resources {
			requireSameBehavior(t, r, is.Resources[i])
		}
		return true, nil
	}))
	return applied, files
}

// apply has git apply a diff to copies of its files. Since loads is slow, it gets an even sample of them.
func apply(t *testing.T, root, diff string) (dir string, files map[string]string) {
	dir, files = t.TempDir(), map[string]string{}
	names := regexp.MustCompile(`(?m)^\+\+\+ "?b/([^"\n]*)`).FindAllStringSubmatch(diff, -1)
	for _, m := range names {
		m[1] = strings.ReplaceAll(m[1], `\040`, " ")
		write(t, filepath.Join(dir, m[1]), string(must(os.ReadFile(filepath.Join(root, m[1])))))
	}
	git := exec.Command(needs.Program(t, "git"), "-c", "core.autocrlf=false", "apply")
	git.Dir, git.Stdin = dir, strings.NewReader(diff)
	if out, err := git.CombinedOutput(); err != nil {
		t.Fatalf("git apply: %v\n%s", err, out)
	}
	for i, m := range names {
		files[m[1]] = string(must(os.ReadFile(filepath.Join(dir, m[1]))))
		if text := json.RawMessage(strings.TrimPrefix(files[m[1]], "\uFEFF")); i%(len(names)/20+1) == 0 || *thorough {
			if _, err := loads.Analyzed(text, ""); err != nil {
				t.Errorf("%s: %v", m[1], err)
			}
		}
	}
	return dir, files
}

// entriesLike returns the entries of a driver that have the types and the versions of some others.
func entriesLike(d pipeline.Driver, others []specs.Entry) (entries []specs.Entry) {
	for _, other := range others {
		for _, e := range d.Index.Type(other.Type).Entries {
			if e.Version == other.Version && e.Template == other.Template {
				entries = append(entries, e)
			}
		}
	}
	return entries
}

// stillMatters resolves the resources of a finding with and without the claim that it came from. It reports whether
// the planner then makes something else of a change at its path, or the claim has more to correct than the patch took.
func stillMatters(t *testing.T, d pipeline.Driver, f *findings.Finding, version string) bool {
	var sites []specs.Entry
	for _, site := range f.Sites {
		if site.Version == version {
			sites = append(sites, specs.Entry{Type: f.Type, Version: version, Template: site.Template})
		}
	}
	entries := entriesLike(d, sites)
	with := d.Namespace(t.Context(), entries).Resources
	isIt := func(c *override.Claim) bool { return c.Pos.Line == f.Override.Line && c.Path == f.Path }
	d.NoCatalog = true
	for _, e := range must(override.LoadCatalog(entries[0].Namespace())) {
		e = new(*e)
		e.Claims = slices.DeleteFunc(slices.Clone(e.Claims), isIt)
		d.User = append(d.User, e)
	}
	for i, without := range d.Namespace(t.Context(), entries).Resources {
		r := with[i]
		for _, at := range specs.Root(r.Body()).Find(f.Path) {
			if differsFromSpec(r, at, isIt) {
				return true
			}
			if f.Fix.Key != findings.KeyMutability || !at.Writable() {
				continue
			}
			a, b := r.Subject(&r.Behavior, at), r.Subject(&without.Behavior, at)
			changes := effect.Changes(a, b)
			same := func(a, b effect.Outcome) bool { return a.Action == b.Action }
			if !slices.EqualFunc(a.Try(changes), b.Try(changes), same) || warns(r, at) != warns(without, at) {
				return true
			}
		}
	}
	return false
}

func warns(r *resolve.Resource, at *specs.Place) bool {
	rules := effect.Summarize(r.Subject(&r.Behavior, at)).Rules
	return slices.ContainsFunc(rules, func(rule effect.Rule) bool { return rule.Effect == effect.Warn })
}

// differsFromSpec reports whether a claim gives a place a default or a key of its schema that the spec does not.
func differsFromSpec(r *resolve.Resource, at *specs.Place, isIt func(*override.Claim) bool) bool {
	return slices.ContainsFunc(r.Behavior.Facts, func(f resolve.Fact) bool {
		lacking := func(fix findings.Fix) bool { return !fix.HoldsFor(at.Property) }
		return f.Claim != nil && isIt(f.Claim) && (slices.ContainsFunc(findings.Corrections(f), lacking) ||
			f.Kind == metadata.FactDefault && f.Value != at.Default)
	})
}

// requireSameBehavior lets a fact change its source, and a default change only to what an override had made it.
func requireSameBehavior(t *testing.T, before, after *resolve.Resource) {
	cases := func(r *resolve.Resource) []resolve.Case {
		return append([]resolve.Case{{Behavior: r.Behavior}}, r.Cases...)
	}
	for i, c := range cases(before) {
		was, is := c.Behavior, cases(after)[i].Behavior
		for _, f := range slices.Concat(was.Facts, is.Facts) {
			if a, b := effects(&was, f), effects(&is, f); !slices.Equal(a, b) {
				t.Errorf("%s@%s %s went from %q to %q", before.Type, before.Version, f.Path, a, b)
			}
		}
	}
	if was, is := defaults(before), defaults(after); !slices.Equal(was, is) {
		t.Errorf("the defaults of %s@%s went from %q to %q", before.Type, before.Version, was, is)
	}
}

// effects words what a behavior says at the path of a fact, in the fact's variants.
func effects(b *resolve.Behavior, at resolve.Fact) (words []string) {
	facts := b.Deciding(at.Path)
	if !at.Decides(true) {
		facts = slices.DeleteFunc(slices.Clone(b.Facts), func(f resolve.Fact) bool {
			return f.Path != at.Path || f.Kind != at.Kind
		})
	}
	for _, f := range facts {
		if f.HoldsAt(&specs.Place{Variants: at.Variants}) {
			words = append(words, fmt.Sprint(f.Kind, f.When, f.From, f.To, f.Item, f.If, f.Value))
		}
	}
	return slices.Compact(slices.Sorted(slices.Values(words)))
}

// defaults returns the valid defaults of a resource's body, but for the paths where an override gives one.
func defaults(r *resolve.Resource) (found []string) {
	for at := range specs.Root(r.Body()).ReachWhere(func(p *specs.Property) bool { return p.Default != "" }) {
		overridden := func(f resolve.Fact) bool { return f.Kind == metadata.FactDefault && f.Path == at.Path }
		if shapes.Default(at.Property) != "" && !slices.ContainsFunc(r.Behavior.Facts, overridden) {
			found = append(found, at.Path+" "+string(at.Default))
		}
	}
	return found
}
