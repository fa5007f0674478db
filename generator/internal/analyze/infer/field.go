package infer

import (
	"iter"

	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
)

// A Field is a writable path of one body. Where variants define a path in several ways, the first speaks for it.
type Field struct {
	*specs.Property
	*slot
	body   *body
	parent *Field
	inside []*Field

	// depth counts the names on the path, apart from "properties" and bare ones such as "id".
	depth   int
	inItems bool
	// reference is set for a value that stands for another resource.
	reference bool
	// settled is set where the spec, a rule or an override has spoken, so that no guess may name the field.
	// marked is set where that was the spec, calling it create-only.
	settled, marked bool
	// seen is set where recorded traffic shows a change in place at the field, inside it or around it.
	seen bool
	// spoken holds those of the body's that are about the field, or something inside it or around it.
	spoken []*resolve.Fact
	// patch is the same path in the PATCH body, or nil.
	patch *specs.Property

	rating
}

// A slot is a path of a type, in all its versions.
type slot struct {
	Path    string
	members map[string]*slot
	// spellable is set when an overrides file can hold the last step of the path.
	spellable bool
	// words are those of the last step's name, once they are needed.
	words []string
	// field is the slot's field in the body that was read last.
	field *Field
	// wording is that of the last description, which the next version mostly repeats.
	wording *wording
	// soundsLikeOutput is what the name and description of heard tell, which the next version mostly repeats too.
	heard            *specs.Property
	soundsLikeOutput bool
}

// A body is what the fields of one resource share.
type body struct {
	*resolve.Resource
	reader *Reader
	// since is the oldest version whose annotations count as evidence.
	since string
	// properties counts the writable members of "properties", and patchable those that the PATCH body has too.
	properties, patchable int
	onlyCreates           bool
	// spoken holds the facts that keep guesses away from their paths.
	spoken []*resolve.Fact
	// changes are what recorded traffic shows of the type, at any version.
	changes []observed.Change
	// budget is how many more fields may be read before objects are no longer opened.
	budget int
}

// isValue reports whether the field is judged as a whole: a scalar, a collection of scalars or a reference.
func (f *Field) isValue() bool { return len(f.inside) == 0 }

// isWrapper reports whether the field adds nothing to the meaning of what is inside.
func (f *Field) isWrapper() bool {
	return !f.isValue() && (f.Name == "" || f.Name == "properties")
}

// outward yields the field and the named ones around it, nearest first.
func (f *Field) outward(yield func(*Field) bool) {
	for ; f.parent != nil; f = f.parent {
		if !f.isWrapper() && !yield(f) {
			return
		}
	}
}

// Values yields the values inside a field.
func (f *Field) Values() iter.Seq[*Field] {
	return func(yield func(*Field) bool) { f.values(yield) }
}

func (f *Field) values(yield func(*Field) bool) bool {
	for _, inner := range f.inside {
		if inner.isValue() && !yield(inner) || !inner.values(yield) {
			return false
		}
	}
	return true
}

// Depth counts the names on the field's path, apart from "properties" and bare ones such as "id".
func (f *Field) Depth() int { return f.depth }

// InPatch returns the same path of the PATCH body, or nil when that body cannot change it.
func (f *Field) InPatch() *specs.Property { return f.patch }

// InItems reports whether the field lies inside an array or a map.
func (f *Field) InItems() bool { return f.inItems }

// Open reports whether the spec, the rules and the overrides leave the field to a guess.
func (f *Field) Open() bool { return !f.settled }

// Seen reports whether recorded traffic shows a change in place at the field, inside it or around it. No guess names
// such a field.
func (f *Field) Seen() bool { return f.seen }

// Patchable reports whether the PATCH body has any member of the resource's "properties".
func (f *Field) Patchable() bool { return f.body.patchable > 0 }
