package lifecycle

import (
	"cmp"
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/secret"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

const sourceRule = metadata.SourceRule

// A model is a resource under one behavior, ready to have bodies walked. It grows as it is used,
// so each call into the package makes its own.
type model struct {
	*Resource
	behavior *metadata.Behavior
	facts    []*metadata.Fact
	// root is the node of the body that creates the resource.
	root   *body.Node
	screen secret.Screen
	// verb is the one that updates.
	verb metadata.Verb
	// verbLimit is a forceNew or refuse fact for each change that the verb cannot send. It is nil if PUT can send any.
	verbLimit *metadata.Fact
	// merges is set when a PUT keeps what it leaves out.
	merges bool
	// patchRoot is made when it is first needed.
	patchRoot *body.Node
}

// modelAt returns the model of the resource with an id, which may be empty.
func (r *Resource) modelAt(id string) *model { return r.model(r.BehaviorAt(id)) }

func (r *Resource) model(b *metadata.Behavior) *model {
	m := &model{Resource: r, behavior: b, facts: make([]*metadata.Fact, len(b.Facts)),
		screen: secret.Screen{Type: r.Type}}
	for i := range b.Facts {
		m.facts[i] = &b.Facts[i]
	}
	m.root, m.verb = r.rootOf(cmp.Or(r.Put, r.Patch), m.facts), r.updateVerb(b.Update.Verb)
	m.verbLimit, m.merges = m.limitOfVerb(), r.Put != nil && m.root.Fact(metadata.FactMerges) != nil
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
		other := func(f *metadata.Fact) bool { return f.Kind != metadata.FactSchema }
		m.patchRoot = m.rootOf(m.Patch, slices.DeleteFunc(slices.Clone(m.facts), other))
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

func (m *model) limitOfVerb() *metadata.Fact {
	update := m.behavior.Update
	kind, reason := metadata.FactForceNew, "The resource is updated by PATCH, which cannot carry this value."
	switch {
	case m.verb == metadata.VerbNone:
		reason = "The resource cannot be updated."
	case m.verb == metadata.VerbPut || m.Put == nil || update.Unpatchable == metadata.UnpatchablePut:
		return nil
	case update.Unpatchable != metadata.UnpatchableReplace:
		kind = metadata.FactRefuse
	}
	return &metadata.Fact{Kind: kind, Source: cmp.Or(update.Source, sourceRule),
		Reason: sentences(reason, update.Reason)}
}

// guarded reports whether some change at or inside a node may be no update.
func (m *model) guarded(n *body.Node) bool { return m.verbLimit != nil || n.Guarded() }

// bodies returns the slot of the whole body. The old and the new one are cleaned already, and the live one is as it was
// read.
func (m *model) bodies(old, next, live object) *body.Slot {
	s := &body.Slot{Node: m.root, Old: old, New: next, Answer: live}
	if live != nil {
		s.Live = m.cleanLive(live, old, next)
	}
	return s
}

// cleanLive cleans the answer to a GET, given the cleaned inputs that it is to be compared with. Where the answer shows
// a declared value at another path, that takes the place of what it has at the value's own.
func (m *model) cleanLive(live object, inputs ...object) object {
	cleaned := m.root.CleanBodyLike(live, inputs[0])
	for _, f := range m.facts {
		if f.Kind != metadata.FactShownAt || live == nil {
			continue
		}
		route := wirepath.Route(f.Path)
		at, own := m.root.Follow(cleaned, route)
		declared, matches := false, false
		for _, input := range inputs {
			value := jsonvalue.Get(input, route...)
			declared, matches = declared || value != nil, matches || value != nil && at.Equal(value, own, body.Alike)
		}
		if shown := jsonvalue.Get(live, wirepath.Route(metadata.Payload[string](f.Value))...); shown != nil &&
			declared && !matches {
			cleaned = jsonvalue.With(cleaned, route, shown)
		}
	}
	return cleaned
}
