package body

import (
	"slices"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// CleanBody returns a copy of a body without its nulls, sentinels and read-only values. Nil stays nil.
// A null that is a value becomes jsonvalue.Null. Nothing may change the result.
func (n *Node) CleanBody(body jsonvalue.Object) jsonvalue.Object { return n.CleanBodyLike(body, nil) }

// CleanBodyLike is CleanBody for a body that is mostly like a cleaned one, with which it then shares the objects that
// are equal.
func (n *Node) CleanBodyLike(body, like jsonvalue.Object) jsonvalue.Object {
	if body == nil {
		return nil
	}
	out, _ := n.clean(body, like)
	if out := jsonvalue.AsObject(out); out != nil {
		return out
	}
	return jsonvalue.Object{}
}

// Clean is CleanBody for any value. It returns nil for one that means none.
func (n *Node) Clean(value any) any {
	out, _ := n.clean(value, nil)
	return out
}

// clean also reports whether the result is equal to like.
func (n *Node) clean(value, like any) (out any, equal bool) {
	value = jsonvalue.Plain(value)
	if n.MeansAbsent(value) {
		return nil, false
	}
	switch value := value.(type) {
	case nil:
		return jsonvalue.Null, like == jsonvalue.Null
	case jsonvalue.Object:
		return n.Variant(value).cleanObject(value, jsonvalue.AsObject(like))
	case []any:
		out, equal := n.Item().cleanItems(value, jsonvalue.AsArray(like))
		if equal {
			return like, true
		}
		return out, false
	}
	return value, value == like && value != jsonvalue.Unknown
}

func (n *Node) cleanItems(items, like []any) (out []any, equal bool) {
	out, equal = make([]any, 0, len(items)), like != nil
	for _, item := range items {
		var other any
		if len(out) < len(like) {
			other = like[len(out)]
		}
		if cleaned, same := n.clean(item, other); cleaned != nil {
			out, equal = append(out, cleaned), equal && same
		}
	}
	return out, equal && len(out) == len(like)
}

func (n *Node) cleanObject(o, like jsonvalue.Object) (out jsonvalue.Object, equal bool) {
	type member struct {
		name  string
		value any
	}
	kept, equal := make([]member, 0, 8), like != nil
	for name, value := range o {
		if at := n.Member(name); !at.dropped(o) {
			if value, same := at.clean(value, like[name]); value != nil {
				kept, equal = append(kept, member{name, value}), equal && same
			}
		}
	}
	// Azure's own clients send these where their users give none, and the service relies on that.
	for p := range n.Properties {
		if p.ClientDefault != "" && o[p.Name] == nil && len(kept) > 0 && !p.ReadOnly {
			value := jsonvalue.Decode(p.ClientDefault)
			kept, equal = append(kept, member{p.Name, value}), equal && value == like[p.Name]
		}
	}
	switch {
	case len(kept) == 0 && len(o) > 0 && n.Role == Member:
		return nil, false
	case equal && len(kept) == len(like):
		return like, true
	}
	out = make(jsonvalue.Object, len(kept))
	for _, m := range kept {
		out[m.name] = m.value
	}
	return out, false
}

// dropped reports whether a member of an object is left out of requests for being read-only. One that tells the service
// which preserved child an item is stays, although it is read-only in the child's own body, where the URL has it.
func (n *Node) dropped(o jsonvalue.Object) bool {
	return n.ReadOnly && (!n.Parent.IsChild() ||
		n.Name != "name" && (n.Name != "id" || o["name"] != nil) &&
			!slices.Contains(n.Parent.Parent.Fact(metadata.FactPreserve).Key, n.Name))
}

// MeansAbsent reports whether a plain value is a sentinel, or a null that stands for no value.
func (n *Node) MeansAbsent(value any) bool {
	if value == nil {
		return !n.keepsNull()
	}
	for _, f := range n.here {
		if f.Kind == metadata.FactSentinel && n.Equal(value, jsonvalue.Decode(f.Value), Same) {
			return true
		}
	}
	return false
}

// keepsNull reports whether null is a value at the node: inside free-form JSON, and where a map or an array
// holds data of any type, as the parameters of a deployment do. Elsewhere, tools write it for an option left unset.
func (n *Node) keepsNull() bool {
	if n.Parent == nil || n.Kind != "" {
		return false
	}
	return n.Role == Item || n.freeForm && (n.Parent.freeForm || n.Role == Entry || n.Parent.Role == Entry)
}

// envelope holds the members of a GET response that describe the resource rather than set it up.
var envelope = [...]string{"id", "name", "type", "etag", "eTag", "systemData"}

// InEnvelope reports whether the node describes the resource as every GET does, rather than set it up.
func (n *Node) InEnvelope() bool {
	return n.depth == 1 && slices.Contains(envelope[:], n.Name) && !n.Required && !n.IsDiscriminator()
}

// Bookkeeping reports whether the service fills the member in, whatever a request says and although the spec calls it
// writable.
func (n *Node) Bookkeeping() bool {
	return n.Listed() && (n.Name == "etag" || n.Name == "provisioningState") ||
		n.InEnvelope() && n.Name != "type" && (n.Listed() || n.Unlisted())
}

// Writable returns the part of a cleaned live value that a request can set, with or without what is managed elsewhere.
func (n *Node) Writable(live any, foreign bool) any {
	switch live := live.(type) {
	case jsonvalue.Object:
		at, out := n.Variant(live), jsonvalue.Object{}
		for name, value := range live {
			member := at.Member(name)
			if member.Unlisted() || member.InEnvelope() ||
				!foreign && slices.ContainsFunc(member.here, metadata.Is(metadata.FactPreserve, metadata.FactKeep)) {
				continue
			}
			// An object that is left with nothing to set is left out.
			if kept := member.Writable(value, foreign); !jsonvalue.Vacant(kept) || member.Role == Entry ||
				jsonvalue.AsObject(value) != nil && jsonvalue.Vacant(value) {
				out[name] = kept
			}
		}
		return out
	case []any:
		out := make([]any, len(live))
		for i, item := range live {
			out[i] = n.Item().Writable(item, foreign)
		}
		return out
	}
	return live
}
