package fit

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/infer"
	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// An example is one value with what is known of it.
type example struct {
	namespace, typ, path string
	createOnly           bool
	// annotated is set where the spec and the rules already call the value create-only, and open where a guess may.
	annotated, open bool
	// recorded is set for an example that comes from recorded traffic. It is fitted to and never scored.
	recorded bool
	// seen is set where recorded traffic keeps a guess away.
	seen     bool
	verdict  infer.Verdict
	outcomes []*infer.Outcome
	terms    []share
}

type share struct {
	infer.Term
	amount float64
}

// data holds the examples from the labels and from recorded traffic, and those that the newest version of each type labels weakly by itself.
type data struct{ labelled, weak []example }

type label struct{ ResourceType, APIVersion, Path, Label string }

func readLabels(name string) (map[string][]label, error) {
	file, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	byType := map[string][]label{}
	for dec := json.NewDecoder(file); dec.More(); {
		var l label
		if err := dec.Decode(&l); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		if key := strings.ToLower(l.ResourceType); l.Label != "conditional" {
			byType[key] = append(byType[key], l)
		}
	}
	return byType, nil
}

func load(labelsFile, checkout string) (*data, error) {
	labels, err := readLabels(labelsFile)
	if err != nil {
		return nil, err
	}
	tree, err := specs.Open(checkout)
	if err != nil {
		return nil, err
	}
	defer tree.Close()
	index, err := tree.Index(context.Background(), "", func(int, int) {})
	if err != nil {
		return nil, err
	}
	var entries []specs.Entry
	for _, t := range index.Types {
		for _, e := range t.Entries {
			if e.Version == t.Entries[len(t.Entries)-1].Version || labels[strings.ToLower(t.Name)] != nil {
				entries = append(entries, e)
			}
		}
	}
	loaded, err := tree.Load(entries)
	if err != nil {
		return nil, err
	}
	byType, resolver := map[string][]*resolve.Resource{}, resolve.New(tree, index)
	for _, spec := range loaded {
		r, err := resolver.Resolve(spec, nil)
		if err != nil {
			return nil, err
		}
		byType[r.Type] = append(byType[r.Type], r)
	}
	d := &data{}
	for _, t := range index.Types {
		key := strings.ToLower(t.Name)
		err = errors.Join(err, d.add(t, byType[t.Name], labels[key]))
		delete(labels, key)
	}
	for _, left := range labels {
		err = errors.Join(err, fmt.Errorf("the checkout has no type %s", left[0].ResourceType))
	}
	return d, err
}

func (d *data) add(t *specs.Type, resources []*resolve.Resource, labels []label) error {
	reader := infer.NewReader(t.Versions(), resources)
	for _, r := range resources {
		if r.Version != resources[len(resources)-1].Version || r.Put == nil || unmanaged(r) {
			continue
		}
		for value := range reader.Read(r).Values() {
			if e := observe(r, value); e.verdict != infer.Silent {
				e.createOnly = e.verdict == infer.Fixed
				d.weak = append(d.weak, e)
			}
			if wasAltered(t.Name, value) && !slices.ContainsFunc(labels, func(l label) bool { return wirepath.Covers(value.Path, l.Path) }) {
				e := observe(r, value)
				e.recorded = true
				d.labelled = append(d.labelled, e)
			}
		}
	}
	for _, l := range labels {
		at := slices.IndexFunc(resources, func(r *resolve.Resource) bool { return r.Version == l.APIVersion })
		if at < 0 {
			return fmt.Errorf("the checkout has no %s@%s", l.ResourceType, l.APIVersion)
		}
		r := resources[at]
		e := example{namespace: strings.ToLower(r.Namespace()), typ: r.Type}
		for value := range reader.Read(r).Values() {
			if wirepath.Covers(value.Path, l.Path) && !unmanaged(r) {
				e = observe(r, value)
			}
		}
		e.path, e.createOnly = l.Path, l.Label == "forceNew"
		e.annotated = slices.ContainsFunc(r.Baseline.Deciding(l.Path), func(f resolve.Fact) bool {
			return f.Kind == metadata.FactInstruction || f.Kind == metadata.FactForceNew && f.When != metadata.WhenMembershipChanges
		})
		d.labelled = append(d.labelled, e)
	}
	return nil
}

// unmanaged reports whether the report guesses nothing about a resource.
func unmanaged(r *resolve.Resource) bool {
	return infer.IsMirror(r.Resource) || infer.IsRequest(r.Resource)
}

// wasAltered reports whether recorded traffic shows a value going from one thing to another.
// That it was set or dropped keeps a guess away, but is no label: some values can be set only once.
func wasAltered(typ string, value *infer.Field) bool {
	return slices.ContainsFunc(observed.Of(typ), func(c observed.Change) bool { return c.Kind == observed.Alter && wirepath.Covers(value.Path, c.Path) })
}

func observe(r *resolve.Resource, value *infer.Field) example {
	e := example{namespace: strings.ToLower(r.Namespace()), typ: r.Type, path: value.Path, open: value.Open(), seen: value.Seen(), verdict: value.Verdict()}
	for _, s := range infer.Signals {
		if o := s.Read(value); o != nil {
			e.outcomes = append(e.outcomes, o)
		}
	}
	for term, amount := range value.Terms {
		e.terms = append(e.terms, share{term, amount})
	}
	return e
}

func namespaces(examples []example) []string {
	var names []string
	for _, e := range examples {
		names = append(names, e.namespace)
	}
	slices.Sort(names)
	return slices.Compact(names)
}
