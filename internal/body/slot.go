package body

import (
	"slices"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// A Slot is a node with the cleaned values that the bodies of one plan have there.
// Unlike a node, it tells the items of an array apart.
type Slot struct {
	*Node
	// Up is nil for the whole body.
	Up *Slot
	// Index is that of an item in its array.
	Index          int
	Old, New, Live any
	// Answer is the live value as the service gave it, with its read-only parts. It is set for the whole body alone.
	Answer jsonvalue.Object
	// Removed is set at and inside a value that the inputs have dropped, for which New holds what is sent instead.
	Removed bool
}

// Members holds the objects of a slot, lined up to have their members visited.
type Members struct {
	slot           *Slot
	node           *Node
	Old, New, Live jsonvalue.Object
	// Names are those of the old and the new object, sorted.
	Names []string
}

// Members lines up the objects at a slot. A variant counts only if the old and the new object both have it.
func (s *Slot) Members() Members {
	m := Members{slot: s, Old: jsonvalue.AsObject(s.Old), New: jsonvalue.AsObject(s.New),
		Live: jsonvalue.AsObject(s.Live)}
	m.Names = jsonvalue.Names(m.New)
	lacksSome := func(o jsonvalue.Object) bool {
		return slices.ContainsFunc(m.Names, func(name string) bool { return o[name] == nil })
	}
	if len(m.Old) != len(m.New) || lacksSome(m.Old) {
		m.Old = Respell(m.Old, true, m.New)
		m.Names = jsonvalue.Names(m.Old, m.New)
	}
	if len(m.Live) > 0 && lacksSome(m.Live) {
		m.Live = Respell(m.Live, false, m.New, m.Old)
	}
	m.node = s.sharedVariant(m.Old, m.New)
	return m
}

// Slot returns the slot of one member.
func (m Members) Slot(name string) Slot {
	return Slot{Node: m.node.Member(name), Up: m.slot, Old: m.Old[name], New: m.New[name], Live: m.Live[name],
		Removed: m.slot.Removed}
}

// ItemSlot returns the slot of one item of an array.
func (s *Slot) ItemSlot(index int, old, next, live any) *Slot {
	return &Slot{Node: s.Item(), Up: s, Index: index, Old: old, New: next, Live: live, Removed: s.Removed}
}

// Both reports whether the old and the new value are each absent or of type T.
func Both[T any](s *Slot) bool {
	return (s.Old == nil || jsonvalue.Is[T](s.Old)) && (s.New == nil || jsonvalue.Is[T](s.New))
}

// Unchanged reports whether the old and the new value are plainly identical. Deep in a body it answers
// only for scalars, since comparing all that is inside at each level would take quadratic time.
func (s *Slot) Unchanged() bool {
	return (s.depth <= pairingDepth || !jsonvalue.IsComposite(s.New)) && jsonvalue.Identical(s.Old, s.New)
}

// Value returns the new value or, if there is none, the old one or the live one.
func (s *Slot) Value() any {
	switch {
	case s.New != nil:
		return s.New
	case s.Old != nil:
		return s.Old
	}
	return s.Live
}

// Ancestor returns the slot some steps further out.
func (s *Slot) Ancestor(steps int) *Slot {
	for range steps {
		s = s.Up
	}
	return s
}

// Under reports whether a fact of an inherited kind holds at the slot, its If judged on some of the bodies.
func (s *Slot) Under(kind metadata.FactKind, sides ...Side) bool {
	for _, f := range s.around {
		if f.Kind == kind && s.Passes(f, sides...) == Yes {
			return true
		}
	}
	return false
}

// Masked reports whether a GET that shows the value may show something else in its place.
func (s *Slot) Masked() bool {
	return s.WriteOnly || s.Secret || s.DecidedBy(metadata.Is(metadata.FactInstruction)) ||
		s.Under(metadata.FactMasked, New, Old, Live)
}

// Unreadable reports whether a GET may leave the value out, or mask it.
func (s *Slot) Unreadable() bool {
	return s.Masked() || s.Under(metadata.FactNotReturned, Live, New, Old)
}

// Owned reports whether the service owns the value, as the new inputs have the resource.
func (s *Slot) Owned() bool { return s.Under(metadata.FactOwned, New, Live) }

// LeftToService reports whether the new value is one that leaves the choice to the service, such as a size of 0.
// An override says so by an owned fact whose condition is about the value itself.
func (s *Slot) LeftToService() bool {
	return slices.ContainsFunc(s.around, func(f *metadata.Fact) bool {
		return f.Kind == metadata.FactOwned && s.Passes(f, New, Live) == Yes &&
			slices.ContainsFunc(f.Tests(), func(t metadata.Test) bool { return t.Path == f.Path })
	})
}

// HasLive reports whether the plan has a live state.
func (s *Slot) HasLive() bool {
	return s.Live != nil || s.Answer != nil || s.Up != nil && s.Up.HasLive()
}

// IsSequence reports whether the slot holds a list of scalars whose order counts, which is one value as a whole.
func (s *Slot) IsSequence() bool {
	return s.ordered && !slices.ContainsFunc(jsonvalue.AsArray(s.Value()), jsonvalue.IsComposite)
}
