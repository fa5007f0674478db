package patch

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

// A use is a change to a schema that a request body reaches.
type use struct {
	change
	body *specs.Property
}

// bearsOn reports whether a property would take an annotation from a change. Only a correction counts for one that
// is read-only.
func (ch change) bearsOn(p *specs.Property) bool {
	return (p.Pos == ch.at || slices.Contains(p.Via, ch.at)) && (!p.ReadOnly || ch.fix.Corrects())
}

// eachMember visits each writable value of a body once, with each property that is directly inside it.
func eachMember(body *specs.Property, visit func(holder, member *specs.Property)) {
	for _, at := range slices.AppendSeq([]*specs.Place{specs.Root(body)}, specs.Root(body).Reach()) {
		for e := range at.Edges() {
			visit(at.Property, e.To)
		}
	}
}

// usesOf returns the proposed changes that a resource's request bodies reach.
func usesOf(r *specs.Resource, proposed map[specs.Pos][]change) (uses []use) {
	for _, body := range []*specs.Property{r.Body(), r.PatchBody()} {
		eachMember(body, func(_, member *specs.Property) {
			for _, pos := range append([]specs.Pos{member.Pos}, member.Via...) {
				for _, ch := range proposed[pos] {
					if u := (use{ch, body}); ch.bearsOn(member) && !slices.Contains(uses, u) {
						uses = append(uses, u)
					}
				}
			}
		})
	}
	return uses
}

// A content stands for what is inside a property. Properties with one object have the same.
type content struct {
	object   *specs.Object
	property *specs.Property
}

func contentOf(p *specs.Property) content {
	if p.Object != nil {
		return content{object: p.Object}
	}
	return content{property: p}
}

// maxSteps bounds the search for the paths to one schema, which can be exponentially many.
const maxSteps = 100_000

// places returns those of the body that the change bears on, and whether that is all. They may be endless or too many.
func (u use) places() (places []*specs.Place, complete bool) {
	var queue []content
	holders, leadsThere := map[content][]content{}, map[content]bool{}
	eachMember(u.body, func(holder, member *specs.Property) {
		if u.bearsOn(member) {
			queue = append(queue, contentOf(holder))
		}
		if !member.ReadOnly {
			holders[contentOf(member)] = append(holders[contentOf(member)], contentOf(holder))
		}
	})
	for ; len(queue) > 0; queue = queue[1:] {
		if !leadsThere[queue[0]] {
			leadsThere[queue[0]], queue = true, append(queue, holders[queue[0]]...)
		}
	}
	steps, complete := 0, true
	enter := func(at *specs.Place) bool {
		if steps++; steps > maxSteps || at.Recursive() {
			complete = false
			return false
		}
		for e := range at.Edges() {
			if u.bearsOn(e.To) {
				places = append(places, at.Follow(e))
			}
		}
		return true
	}
	enter(specs.Root(u.body))
	specs.Root(u.body).WalkWhere(func(p *specs.Property) bool { return leadsThere[contentOf(p)] }, enter)
	return places, complete
}
