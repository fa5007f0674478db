package resolve

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/metadata"
)

// baseline applies what holds with no override. docs/rules.md gives the reason for each rule.
func (rs *Resolver) baseline(r *Resource) error {
	b := &r.Baseline
	b.Update = metadata.Updating{Verb: metadata.VerbPut, Source: metadata.SourceRule}
	if r.Put == nil {
		b.Update.Verb = metadata.VerbPatch
	}
	b.Delete = metadata.Deleting{Strategy: metadata.StrategyDelete, Source: metadata.SourceSpec}
	if r.Delete == nil {
		b.Delete = metadata.Deleting{Strategy: metadata.StrategyUnresolved, Source: metadata.SourceRule}
	}

	body := specs.Root(r.Body())
	err := rs.annotations(r, body)
	locations(r, body)
	rs.inlineChildren(r, body)
	if r.Get != nil && r.Get.Body != nil {
		notReturned(r, body, []*specs.Place{specs.Root(r.Get.Body)})
	}
	sortFacts(b.Facts)
	return err
}

func sortFacts(facts []Fact) {
	slices.SortStableFunc(facts, func(a, b Fact) int { return strings.Compare(a.Path, b.Path) })
}

// add gives the baseline a fact about a place.
func (r *Resource) add(at *specs.Place, f metadata.Fact) {
	f.Path, f.Variants = at.Path, at.Variants
	r.Baseline.Facts = append(r.Baseline.Facts, Fact{Fact: f, Place: at})
}

func isLocation(path string) bool {
	return path == "location" || path == "extendedLocation"
}

func locations(r *Resource, body *specs.Place) {
	for e := range body.Edges() {
		if isLocation(e.Step) && !e.To.ReadOnly {
			r.add(body.Follow(e),
				metadata.Fact{Kind: metadata.FactForceNew, When: metadata.WhenValueChanges, Source: metadata.SourceRule,
					KeptIfDropped: true, Reason: "A resource cannot move to another location."})
		}
	}
}

// maxCompared bounds how deep a body is compared with the GET response. Real ones part ways within a few steps.
const maxCompared = 4

// notReturned marks the members of a body that the GET response has no place for, so that a refresh keeps them.
func notReturned(r *Resource, at *specs.Place, response []*specs.Place) {
	if len(response) != 1 || at.Object == nil || at.Object == response[0].Object ||
		response[0].Object == nil || response[0].Elem != nil {
		return
	}
	for e := range at.Edges() {
		if e.To.ReadOnly || e.To.Mutability.Unreadable() || e.To == at.Elem ||
			e.To == response[0].Object.Property(e.To.Name) {
			continue
		}
		member := at.Follow(e)
		if returned := specs.Inside(response, e.Step); len(returned) == 0 {
			r.add(member, metadata.Fact{Kind: metadata.FactNotReturned, Source: metadata.SourceSpec})
		} else if strings.Count(member.Path, ".") < maxCompared {
			notReturned(r, member, returned)
		}
	}
}
