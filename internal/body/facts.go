package body

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// facts are those of one node.
type facts struct {
	// here holds the facts about the node itself, and around those of them, or of an outer node, that also hold inside.
	here, around []*metadata.Fact
	below        []pendingFact
	// deciding holds the facts that decide the effect of a change at the node, and covering those for what is inside
	// it.
	deciding, covering *decision
}

// A decision holds facts, and the depth of the node that they are about.
type decision struct {
	facts []*metadata.Fact
	depth int
}

var undecided decision

// A pendingFact is a fact about a node further down, with the rest of the path to it.
type pendingFact struct {
	*metadata.Fact
	rest string
}

// inherit takes the parent's facts whose paths go on with a step, and reports whether there were any.
func (n *Node) inherit(step string) (found bool) {
	for i, f := range n.Parent.below {
		if f.rest[0] == step[0] && wirepath.Covers(step, f.rest) {
			if n.below == nil && len(f.rest) > len(step) {
				n.below = make([]pendingFact, 0, min(len(n.Parent.below)-i, 16))
			}
			n.take(f.Fact, strings.TrimPrefix(f.rest[len(step):], "."))
			found = true
		}
	}
	return found
}

func (n *Node) take(f *metadata.Fact, rest string) {
	if rest == "" {
		n.here = append(n.here, f)
	} else {
		n.below = append(n.below, pendingFact{f, rest})
	}
}

func (n *Node) settleFacts() {
	var own, inside []*metadata.Fact
	if n.covering = &undecided; n.Parent != nil {
		n.around, n.covering = n.Parent.around, n.Parent.covering
	}
	n.deciding = n.covering
	for _, f := range n.here {
		switch {
		case f.Decides(false):
			own, inside = append(own, f), append(inside, f)
		case f.Decides(true):
			own = append(own, f)
		case f.Kind == metadata.FactSchema:
			n.correct(jsonvalue.AsObject(jsonvalue.Decode(f.Value)))
		case f.Kind.Traits().Inherited:
			n.around = append(slices.Clip(n.around), f)
			n.Secret = n.Secret && f.Kind != metadata.FactPublic
		}
	}
	if own != nil {
		n.deciding = &decision{own, n.depth}
	}
	if inside != nil {
		n.covering = &decision{inside, n.depth}
	}
}

// correct applies the part of a schema correction that is no constraint.
func (n *Node) correct(schema jsonvalue.Object) {
	if kind, ok := schema["type"].(string); ok && metadata.Kind(kind) != n.Kind {
		if n.Kind, n.shapes, n.freeForm, n.Enum = metadata.Kind(kind), nil, true, false; kind == "any" {
			n.Kind = ""
		}
	}
	if required, ok := schema["required"].(bool); ok {
		n.Required = required
	}
	if readOnly, ok := schema["readOnly"].(bool); ok {
		n.ReadOnly = readOnly
	}
}

// Corrects reports whether a fact corrects the schema of a member.
func (n *Node) Corrects(name string) bool {
	return slices.ContainsFunc(n.below, func(f pendingFact) bool {
		return f.Kind == metadata.FactSchema && f.rest == wirepath.Escape(name)
	})
}

// Facts returns the facts about the node itself.
func (n *Node) Facts() []*metadata.Fact { return n.here }

// Inherited returns the facts that hold at the node because they cover all inside their path, outer ones first.
func (n *Node) Inherited() []*metadata.Fact { return n.around }

// Fact returns the fact of a kind that is about the node itself, or nil.
func (n *Node) Fact(kind metadata.FactKind) *metadata.Fact {
	for _, f := range n.here {
		if f.Kind == kind {
			return f
		}
	}
	return nil
}

// Deciding returns the facts on the longest path that have a say in a change at the node, and how many steps up they
// sit.
func (n *Node) Deciding() (facts []*metadata.Fact, up int) {
	return n.deciding.facts, n.depth - n.deciding.depth
}

// DecidedBy reports whether one of the facts that decide at the node passes a test.
func (n *Node) DecidedBy(test func(*metadata.Fact) bool) bool {
	return slices.ContainsFunc(n.deciding.facts, test)
}

// HasFactInside reports whether a fact about something inside the node passes a test.
func (n *Node) HasFactInside(test func(*metadata.Fact) bool) bool {
	return slices.ContainsFunc(n.below, func(f pendingFact) bool { return test(f.Fact) })
}

// HasFactHereOrInside reports whether a fact at or inside the node passes a test.
func (n *Node) HasFactHereOrInside(test func(*metadata.Fact) bool) bool {
	return slices.ContainsFunc(n.here, test) || n.HasFactInside(test)
}

// Guarded reports whether some change at or inside the node may be no update.
func (n *Node) Guarded() bool {
	return n.DecidedBy((*metadata.Fact).Guards) || n.HasFactInside((*metadata.Fact).Guards)
}

// IsChild reports whether the node holds the items of a preserved array.
func (n *Node) IsChild() bool { return n.Role == Item && n.Parent.Fact(metadata.FactPreserve) != nil }

// Default returns what the service takes for an absent value, or nil.
func (n *Node) Default() any {
	if f := n.Fact(metadata.FactDefault); f != nil {
		return jsonvalue.Decode(f.Value)
	}
	if len(n.props) == 0 {
		return nil
	}
	return jsonvalue.Decode(n.props[0].Default)
}

// OrDefault returns a value or, if there is none, the default.
func (n *Node) OrDefault(value any) any {
	if value == nil {
		return n.Default()
	}
	return value
}

// Implied reports whether a value is what the resource has when nothing is set: the default
// or, where none is known, false, zero, the empty string or an empty array.
func (n *Node) Implied(value any) bool {
	if def := n.Default(); def != nil {
		return n.Equal(value, def, Alike)
	}
	items, isArray := value.([]any)
	return value == false || value == "" || value == json.Number("0") || value == jsonvalue.Null ||
		isArray && len(items) == 0 ||
		!jsonvalue.IsComposite(value) && value != nil && n.Equal(value, nil, Alike)
}

// mayBeMissing reports whether some GET leaves a value at the node out, or masks it.
func (n *Node) mayBeMissing() bool {
	return n.WriteOnly || n.Secret || n.DecidedBy(metadata.Is(metadata.FactInstruction)) ||
		slices.ContainsFunc(n.around, metadata.Is(metadata.FactNotReturned, metadata.FactMasked, metadata.FactOwned))
}
