package lifecycle

import (
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// removesParent reports whether the inputs remove an object around values that are managed elsewhere, so that those
// go with it. An object that was declared only to hold children is not removed by being dropped, and
// neither is one that requests go on carrying for a create-only or a FactOnRemove value.
func (m *model) removesParent(s *body.Slot) bool {
	if s.New != nil || !jsonvalue.Is[object](s.Old) || s.IsTop("properties") || !s.Holds(isForeign) {
		return false
	}
	return hasSettings(s.Node, s.Old) && composer{model: m, noForeign: true}.compose(s) == nil
}

// hasSettings reports whether a value says anything but which children there are and how the resource was made.
func hasSettings(n *body.Node, value any) bool {
	o, ok := value.(object)
	if !ok || !n.LeadsTo(isPreserve) {
		return n.Fact(metadata.FactPreserve) == nil && !n.DecidedBy(metadata.Is(metadata.FactInstruction)) && (!ok || o != nil)
	}
	for name, member := range o {
		if hasSettings(n.Variant(o).Member(name), member) {
			return true
		}
	}
	return false
}

// warnOfChildren names the children managed elsewhere that go with a removed object or item.
func (d *differ) warnOfChildren(s *body.Slot) {
	for at := s.Up; at != nil; at = at.Up {
		if d.removesParent(at) {
			return
		}
	}
	if !d.hasLive {
		d.warn(s, "removing it also deletes any children in it that are managed elsewhere")
	}
	d.eachForeignChild(*s, func(child *body.Slot) {
		d.warn(child, "removing %s deletes this child, which is managed elsewhere", d.where(s))
	})
}

// eachForeignChild visits the live preserved children inside a slot that the old inputs do not declare.
func (m *model) eachForeignChild(s body.Slot, visit func(*body.Slot)) {
	s.New = s.Old
	composer{model: m, foreignOnly: true, onChild: visit}.compose(&s)
}
