package lifecycle

import (
	"fmt"
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// A write is what the requests of an update need to know of one change.
type write struct {
	path string
	// route leads through objects to the value that a PATCH must send whole.
	route                 []string
	patchable, needsPatch bool
	// alone is the path of the FactAlone that gives the change a request of its own, or "".
	alone string
}

func (m *model) writeOf(s *body.Slot, path string, patchable, byPatch bool) write {
	w := write{path: path, patchable: patchable || byPatch, needsPatch: byPatch}
	for at := s; at.Up != nil; at = at.Up {
		// A merge patch cannot reach inside an array, and tags and what is sent on removal go whole.
		if at.Role == body.Item || at.IsTop("tags") || at.Removed && !at.Up.Removed {
			w.route = w.route[:0]
		}
		if at.Role != body.Item {
			w.route = append(w.route, at.Name)
		}
		for _, f := range at.Facts() {
			if f.Kind == metadata.FactAlone && m.Patch != nil && at.Passes(f, body.New, body.Live) == body.Yes {
				w.alone = f.Path
			}
		}
	}
	slices.Reverse(w.route)
	return w
}

// reach returns the route at which a patch makes the write. An object that the wanted body
// lacks is nulled as a whole, but for the properties envelope, which cannot go.
func (w write) reach(wanted object) []string {
	for n := 1; n < len(w.route); n++ {
		if jsonvalue.Get(wanted, w.route[:n]...) == nil && (n > 1 || w.route[0] != "properties") {
			return w.route[:n]
		}
	}
	return w.route
}

// canPatch reports whether the PATCH body has a writable place for a slot.
func (m *model) canPatch(s *body.Slot) bool {
	return m.Put == nil || m.Patch != nil && m.Patch.Body != nil && m.inPatch(s) != nil
}

// inPatch returns the slot's node in the PATCH body, or nil.
func (m *model) inPatch(s *body.Slot) *body.Node {
	if s.Up == nil {
		return m.patchBody()
	}
	outer := m.inPatch(s.Up)
	switch {
	case outer == nil:
	case s.Role == body.Item:
		if outer.Kind == "" || outer.Kind == metadata.KindArray {
			return outer.Item()
		}
	case outer.Kind == "" || outer.Kind == metadata.KindObject:
		if at := outer.Variant(jsonvalue.AsObject(s.Up.Value())).Member(s.Name); at.Accepts() {
			return at
		}
	}
	return nil
}

// mergePatch returns the patch that makes the writes, given the whole body that they lead to.
// As ARM's contract has it, only properties is merged: any other member of the body goes whole.
func (m *model) mergePatch(writes []write, wanted, live object) object {
	patch, done := object{}, map[string]bool{}
	for _, w := range writes {
		route := w.reach(wanted)
		if id := fmt.Sprintf("%q", route); !done[id] && len(route) > 0 {
			done[id] = true
			jsonvalue.Set(patch, route, jsonvalue.Clone(jsonvalue.Get(wanted, route...)))
		}
	}
	for name, value := range patch {
		switch at := m.patchBody().Variant(wanted).Member(name); {
		case value == nil && name == "tags":
			patch[name] = object{}
		case value == nil && name == "identity":
			patch[name] = object{"type": "None"}
		case name != "properties":
			widen(jsonvalue.AsObject(value), at, jsonvalue.AsObject(wanted[name]))
		}
	}
	m.complete(patch, m.root, m.patchBody(), wanted, live)
	return patch
}

// widen adds to a patch all that an object is to have and that the PATCH body accepts. The nulls stay, for services
// that merge.
func widen(patch object, n *body.Node, wanted object) {
	if patch == nil {
		return
	}
	for name, value := range wanted {
		at := n.Variant(wanted).Member(name)
		if sent, changed := patch[name]; changed {
			widen(jsonvalue.AsObject(sent), at, jsonvalue.AsObject(value))
		} else if at.Accepts() {
			patch[name] = jsonvalue.Clone(value)
		}
	}
}

// overwrites reports whether a merge patch sets or removes a preserved array.
func overwrites(n *body.Node, patch any) bool {
	members, merged := patch.(object)
	for name, member := range members {
		if overwrites(n.Member(name), member) {
			return true
		}
	}
	return !merged && n.HasFactHereOrInside(isPreserve)
}
