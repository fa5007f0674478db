package infer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// A body has far more paths than properties, so reading stops at these limits. An object at the limit is one value.
const (
	maxDepth  = 5
	maxSteps  = 12
	maxFields = 5000
)

// Read returns the body that creates a resource, with the fields inside it. The next Read overwrites those.
func (rd *Reader) Read(r *resolve.Resource) *Field {
	b := &body{Resource: r, reader: rd, since: Since(rd.versions, r.Version), spoken: spoken(r),
		changes: observed.Of(r.Type), budget: maxFields, onlyCreates: OnlyCreates(r.Put)}
	root := &Field{Property: specs.Root(r.Body()).Property, slot: &rd.root, body: b, patch: r.PatchBody(),
		settled: true, spoken: b.spoken}
	root.open(root.Property, root.patch, 0)
	for _, f := range root.inside {
		if f.Name == "properties" {
			b.properties = len(f.inside)
			b.patchable = f.patchableInside()
		}
	}
	return root
}

// open adds the fields inside p, which is what one variant has at the field's path.
func (f *Field) open(p, patch *specs.Property, steps int) {
	for e := range p.Edges() {
		if e.To.ReadOnly || isBookkeeping(p, e.To.Name, f.parent == nil) {
			continue
		}
		s := f.slotAt(e.Step)
		if !s.spellable {
			continue
		}
		f.body.budget-- // Variants can lead to one path many times, and each counts.
		if s.isOutput(e.To) || f.parent == nil && isIdleKind(f.body.Type, p, e.To) {
			continue
		}
		inPatch := counterpart(p, patch, e)
		if inPatch == nil && f.parent == nil && e.To.Name == "properties" && isFlattened(p, patch) {
			inPatch = patch
		}
		inner := f.member(s, e, inPatch)
		if inner.opens(e.To, steps) {
			inner.open(e.To, inPatch, steps+1)
			// An object that stays a value holds nothing that anybody would set.
			inner.settled = inner.settled || inner.isValue() && inner.Name != ""
		}
	}
}

// slotAt returns the slot that a step leads to.
func (s *slot) slotAt(step string) *slot {
	member := s.members[step]
	if member == nil {
		if s.members == nil {
			s.members = map[string]*slot{}
		}
		member = &slot{Path: wirepath.Append(s.Path, step), spellable: isSpellable(step)}
		s.members[step] = member
	}
	return member
}

func (f *Field) member(s *slot, e specs.Edge, patch *specs.Property) *Field {
	if s.field != nil && s.field.body == f.body {
		return s.field
	}
	if s.field == nil {
		s.field = new(Field)
	}
	inner := s.field
	*inner = Field{Property: e.To, slot: s, body: f.body, parent: f, patch: patch, depth: f.depth,
		inItems: f.inItems || e.To == f.Elem, inside: inner.inside[:0], spoken: inner.spoken[:0]}
	if e.To.Name != "" && e.To.Name != "properties" && (f.depth == 0 || !isBare(e.To.Name)) {
		inner.depth++
	}
	inner.reference = isReference(e.To, f.inItems)
	inner.settle()
	f.inside = append(f.inside, inner)
	return inner
}

func (f *Field) opens(p *specs.Property, steps int) bool {
	for around := f.parent; around != nil && p.Object != nil; around = around.parent {
		if around.Object == p.Object {
			return false
		}
	}
	inner := p
	for inner.Object == nil && inner.Elem != nil {
		inner = inner.Elem
	}
	return inner.Object != nil && !f.reference && steps < maxSteps && f.depth < maxDepth &&
		(f.body.budget > 0 || f.Path == "properties")
}

// settle notes whether something is already known about the field.
func (f *Field) settle() {
	f.settled = f.Mutability != 0 || f.depth == 0 // No guess is about all of "properties".
	for _, fact := range f.parent.spoken {
		around, inside := wirepath.Covers(fact.Path, f.Path), wirepath.Covers(f.Path, fact.Path)
		if around || inside {
			f.spoken = append(f.spoken, fact)
		}
		covers := around && (fact.When != metadata.WhenMembershipChanges || fact.Path == f.Path)
		f.settled, f.marked = f.settled || covers || inside, f.marked || covers && isMark(fact)
	}
	f.seen = (f.parent.seen || f.parent.parent == nil) &&
		slices.ContainsFunc(f.body.changes, func(c observed.Change) bool { return overlap(c.Path, f.Path) })
}

// overlap reports whether one path is the other or lies inside it. Letter case does not count, since versions differ in
// it.
func overlap(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	return strings.EqualFold(a, b[:len(a)]) && wirepath.Covers(b[:len(a)], b)
}

// spoken returns the facts that say what a change does, whether or not a stronger one has overruled them.
func spoken(r *resolve.Resource) (facts []*resolve.Fact) {
	add := func(all []resolve.Fact) {
		for i := range all {
			if f := &all[i]; f.Decides(true) || f.Kind == metadata.FactPreserve {
				facts = append(facts, f)
			}
		}
	}
	add(r.Baseline.Facts)
	for _, use := range r.Uses {
		add(use.Facts)
	}
	return facts
}

// isSpellable reports whether an overrides file can hold a step as it is.
func isSpellable(step string) bool {
	return step != "" && strings.TrimSpace(step) == step && !strings.ContainsFunc(step, func(r rune) bool {
		return !unicode.IsPrint(r)
	})
}

// isBookkeeping reports whether a member is part of ARM's envelope, which specs often forget to mark read-only.
func isBookkeeping(holder *specs.Property, name string, top bool) bool {
	switch name {
	case "provisioningState", "systemData", "etag", "eTag":
		return true
	case "name", "tags", "location", "extendedLocation":
		return top
	case "id", "type":
		return top || holder.Object != nil && resolve.IsResource(holder.Object)
	}
	return false
}

// isIdleKind reports whether a member of a child's body is the envelope's "kind" with no values to choose from.
// Children get it from the base that they share with their parent.
func isIdleKind(typ string, body, member *specs.Property) bool {
	return member.Name == "kind" && strings.Count(typ, "/") > 1 && !member.Required &&
		body.Object.Discriminator == "" &&
		(member.Constraints == nil || member.Constraints.Enum == nil)
}

// isReference reports whether a property holds the id of another resource, or a list of such ids, in an object.
// Specs often give a reference the whole schema of its target, of which the service reads only the id.
func isReference(p *specs.Property, inItems bool) bool {
	o, item := p.Object, p.Object == nil && p.Elem != nil
	if item {
		o = p.Elem.Object
	}
	switch {
	case o == nil || p.Name == "" || p.Name == "properties":
		return false
	case resolve.IsResource(o):
		return o.Property("location") != nil || inItems || !item && !strings.HasSuffix(p.Name, "Configuration")
	}
	return o.Property("id") != nil && o.Variants == nil &&
		!slices.ContainsFunc(o.Properties, func(member *specs.Property) bool {
			return !member.ReadOnly && member.Name != "id"
		})
}
