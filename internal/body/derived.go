package body

import (
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// Derived reports whether a live value that the inputs lack depends on those that they have, so that a request must not
// carry it back. An override may say so. Otherwise it is so where the inputs make its object something else.
func (s *Slot) Derived() bool {
	return s.Under(metadata.FactDerived, New, Live) ||
		s.Role == Member && s.Up != nil && (s.describesAnother() || s.hasOtherForm() || s.ofAnotherVariant())
}

// describesAnother is for a value beside the member that says what its object is, if the live object is another:
// the capacity of one SKU does not go with the name of another, nor the details of one resource with the id of another.
func (s *Slot) describesAnother() bool {
	name := s.Parent.identifier()
	wanted, live := jsonvalue.Get(s.Up.New, name), jsonvalue.Get(s.Up.Live, name)
	if text, _ := wanted.(string); s.Parent.IsTop("identity") && strings.Contains(strings.ToLower(text), "user") {
		return false // The identities that users have assigned go with any such type.
	}
	return s.Up.Up != nil && name != s.Name && wanted != nil && live != nil &&
		!s.Parent.Member(name).Equal(wanted, live, Similar)
}

// hasOtherForm is for one value beside a list of them, as addressPrefix is beside addressPrefixes, when the inputs
// give the other form a new value. Services reject a request in which the two disagree.
// An override cancels this with the form exact.
func (s *Slot) hasOtherForm() bool {
	others := [...]string{s.Name + "s", s.Name + "es"}
	if s.Kind == metadata.KindArray {
		others = [...]string{strings.TrimSuffix(s.Name, "s"), strings.TrimSuffix(s.Name, "es")}
	}
	for _, name := range others {
		if wanted := jsonvalue.Get(s.Up.New, name); !isNone(wanted) && wanted != "" && !s.Exact() {
			other := s.Parent.Member(name)
			if other.Listed() && (other.Kind == metadata.KindArray) != (s.Kind == metadata.KindArray) &&
				!other.Covers(jsonvalue.Get(s.Up.Live, name), wanted) {
				return true
			}
		}
	}
	return false
}

// ofAnotherVariant is for a value that the live variant of an object around it has, and the wanted one lacks.
func (s *Slot) ofAnotherVariant() bool {
	for at := s.Up; at != nil; at = at.Up {
		wanted := at.Variant(jsonvalue.AsObject(at.New))
		if live := at.Variant(jsonvalue.AsObject(at.Live)); wanted != live && wanted != at.Node {
			was, is := s.nodeFrom(at, live), s.nodeFrom(at, wanted)
			return was.Certain && was.Listed() && (!is.Certain || !is.Listed())
		}
	}
	return false
}

// nodeFrom returns the node that the slot has if one further out has a given node.
func (s *Slot) nodeFrom(outer *Slot, node *Node) *Node {
	switch {
	case s == outer:
		return node
	case s.Role == Item:
		return s.Up.nodeFrom(outer, node).Item()
	}
	return s.Up.nodeFrom(outer, node).Variant(jsonvalue.AsObject(s.Up.Value())).Member(s.Name)
}
