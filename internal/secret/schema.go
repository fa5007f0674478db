package secret

import (
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// MayHold reports, without a value, whether a secret may stand at a node of a body. A typed schema marks such an
// attribute as sensitive, and need not look inside it.
//
// It is true for a secret under any condition. An array or a map answers for its values, unless they are objects whose
// members the schema lists: ask for each member then. It does not foresee a text that gives itself away, such as a URL
// with a password, since that can stand anywhere.
func (sc Screen) MayHold(n *body.Node) bool {
	for at := n; at != nil; at = at.Parent {
		if at.Fact(metadata.FactPublic) != nil {
			return false
		}
		if at.Secret || slices.ContainsFunc(at.Facts(), metadata.Is(metadata.FactSecret)) {
			return true
		}
	}
	switch p := n.Property(); {
	case p == nil || n.Kind == "":
		return true
	case n.Kind == metadata.KindArray:
		return sc.MayHold(n.Item())
	case p.Elem != nil && p.Shape == "":
		return sc.MayHold(n.Member(wirepath.Values))
	}
	var slot func(*body.Node) *body.Slot
	slot = func(n *body.Node) *body.Slot {
		if n == nil {
			return nil
		}
		return &body.Slot{Node: n, Up: slot(n.Parent)}
	}
	return n.Kind == metadata.KindString && sc.Hides(slot(n), "")
}
