package lifecycle

import (
	"cmp"
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/secret"
	"github.com/azmend/azmend/metadata"
)

// A model is a resource under one behavior, ready to have bodies walked. It grows as it is used,
// so each call into the package makes its own.
type model struct {
	*Resource
	behavior *metadata.Behavior
	facts    []*metadata.Fact
	// root is the node of the body that creates the resource.
	root   *body.Node
	screen secret.Screen
	// whole is what holds for every change.
	whole resourceFacts
	// patchRoot is made when it is first needed.
	patchRoot *body.Node
}

// modelAt returns the model of the resource with an id, which may be empty.
func (r *Resource) modelAt(id string) *model { return r.model(r.BehaviorAt(id)) }

func (r *Resource) model(b *metadata.Behavior) *model {
	m := &model{Resource: r, behavior: b, facts: make([]*metadata.Fact, len(b.Facts)), screen: secret.Screen{Type: r.Type}}
	for i := range b.Facts {
		m.facts[i] = &b.Facts[i]
	}
	m.root = r.rootOf(cmp.Or(r.Put, r.Patch), m.facts)
	m.whole = resourceFacts{Obstacle: m.obstacle(), NoUpdate: b.Update.Verb == metadata.VerbNone, HasPatch: r.Patch != nil, HoldsData: m.root.Fact(metadata.FactHoldsData) != nil}
	return m
}

func (r *Resource) rootOf(op *metadata.Operation, facts []*metadata.Fact) *body.Node {
	if op == nil {
		return body.Root(r.Shapes, nil, facts)
	}
	return body.Root(r.Shapes, op.Body, facts)
}

// patchBody returns the node of the PATCH body. Of the facts, only corrections to the schema hold there.
func (m *model) patchBody() *body.Node {
	if m.patchRoot == nil {
		m.patchRoot = m.rootOf(m.Patch, slices.DeleteFunc(slices.Clone(m.facts), func(f *metadata.Fact) bool { return f.Kind != metadata.FactSchema }))
	}
	return m.patchRoot
}

// updateVerb returns a verb or, if the resource lacks that operation, the other one.
func (r *Resource) updateVerb(verb metadata.Verb) metadata.Verb {
	switch {
	case verb == metadata.VerbNone:
		return metadata.VerbNone
	case r.Put == nil, verb == metadata.VerbPatch && r.Patch != nil:
		return metadata.VerbPatch
	}
	return metadata.VerbPut
}

// obstacle returns what stands in the way of a change that the update verb cannot send, or nil.
func (m *model) obstacle() *metadata.Fact {
	update := m.behavior.Update
	f := metadata.Fact{Kind: metadata.FactForceNew, Source: metadata.Source(cmp.Or(update.Source, metadata.SourceRule))}
	switch verb := m.updateVerb(update.Verb); {
	case verb == metadata.VerbNone:
		f.Reason = "The resource cannot be updated."
	case verb == metadata.VerbPut || m.Put == nil || update.Unpatchable == metadata.UnpatchablePut:
		return nil
	default:
		if f.Reason = "The resource is updated by PATCH, which cannot carry this value."; update.Unpatchable != metadata.UnpatchableReplace {
			f.Kind = metadata.FactRefuse
		}
	}
	f.Reason = sentences(f.Reason, update.Reason)
	return new(f)
}

// guarded reports whether some change at or inside a node may be no update.
func (m *model) guarded(n *body.Node) bool { return m.whole.Obstacle != nil || n.Guarded() }

// bodies returns the slot of the whole body. The old and the new one are cleaned already, and the live one is as it was read.
func (m *model) bodies(old, next, live object) *body.Slot {
	s := &body.Slot{Node: m.root, Old: old, New: next, Answer: live}
	if live != nil {
		s.Live = m.root.CleanBodyLike(live, old)
	}
	return s
}

func keptIfDropped(f *metadata.Fact) bool { return f.KeptIfDropped }
