package patch

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

// uses knows where one body has the schemas that are to change.
type uses struct {
	body     *specs.Property
	proposed map[specs.Pos][]change
	// changes are those whose schema the body has in a writable value.
	changes []change
	// holders maps a schema to the values that have it directly inside, and around does so for a value.
	holders map[specs.Pos][]value
	around  map[value][]value
}

// A value stands for what is inside a property. Properties with one object have the same inside.
type value struct {
	object   *specs.Object
	property *specs.Property
}

func valueOf(p *specs.Property) value {
	if p.Object != nil {
		return value{object: p.Object}
	}
	return value{property: p}
}

// schemas returns the places from which a property takes its annotations.
func schemas(p *specs.Property) []specs.Pos { return append([]specs.Pos{p.Pos}, p.Via...) }

// usesOf returns the uses in those of a resource's request bodies that reach a schema to be changed.
func usesOf(r *specs.Resource, proposed map[specs.Pos][]change) []*uses {
	both := []*uses{usesIn(r.Body(), proposed), usesIn(r.PatchBody(), proposed)}
	return slices.DeleteFunc(both, func(u *uses) bool { return u.changes == nil })
}

func usesIn(body *specs.Property, proposed map[specs.Pos][]change) *uses {
	u := &uses{body: body, proposed: proposed, holders: map[specs.Pos][]value{}, around: map[value][]value{}}
	note := func(at *specs.Place) {
		for _, pos := range schemas(at.Property) {
			if proposed[pos] == nil {
				continue
			}
			if u.holders[pos] == nil {
				u.changes = append(u.changes, proposed[pos]...)
			}
			u.holders[pos] = append(u.holders[pos], valueOf(at.Parent.Property))
		}
	}
	readOnlyIn(specs.Root(body), proposed, note)
	for at := range specs.Root(body).Reach() {
		note(at)
		readOnlyIn(at, proposed, note)
	}
	if u.changes == nil {
		return u
	}
	for at := range specs.Root(body).Reach() {
		inner := valueOf(at.Property)
		u.around[inner] = append(u.around[inner], valueOf(at.Parent.Property))
	}
	return u
}

// readOnlyIn visits the read-only members of a place that are to be corrected. No walk of a body enters them.
func readOnlyIn(at *specs.Place, proposed map[specs.Pos][]change, visit func(*specs.Place)) {
	corrected := func(pos specs.Pos) bool {
		return slices.ContainsFunc(proposed[pos], func(ch change) bool { return ch.fix.Corrects() })
	}
	for e := range at.Edges() {
		if e.To.ReadOnly && slices.ContainsFunc(schemas(e.To), corrected) {
			visit(at.Follow(e))
		}
	}
}

// maxSteps bounds the search for the paths to one schema, which can be exponentially many.
const maxSteps = 100_000

// each calls visit, until it returns false, for the places that take their annotations from a schema.
// It returns false if they are endless or too many.
func (u *uses) each(schema specs.Pos, visit func(*specs.Place) bool) (complete bool) {
	leads := map[value]bool{}
	for queue := slices.Clip(u.holders[schema]); len(queue) > 0; queue = queue[1:] {
		if !leads[queue[0]] {
			leads[queue[0]], queue = true, append(queue, u.around[queue[0]]...)
		}
	}
	steps, going := 0, true
	complete = true
	try := func(at *specs.Place) {
		if going && slices.Contains(schemas(at.Property), schema) {
			going = visit(at)
		}
	}
	readOnlyIn(specs.Root(u.body), u.proposed, try)
	specs.Root(u.body).Walk(func(at *specs.Place) bool {
		if try(at); !going || !leads[valueOf(at.Property)] {
			return false
		}
		readOnlyIn(at, u.proposed, try)
		steps++
		complete = complete && !at.Recursive() && steps < maxSteps
		return steps < maxSteps
	})
	return complete
}
