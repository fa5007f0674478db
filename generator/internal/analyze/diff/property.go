package diff

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// property compares two descriptions of one value, and links the pair of their shapes.
func (ps *pairs) property(p *pair, at position, before, after *metadata.Property) {
	flag := func(was, is bool, set, cleared verdict) {
		switch {
		case is && !was:
			p.edit(at, set)
		case was && !is:
			p.edit(at, cleared)
		}
	}
	flag(before.Secret, after.Secret, verdict{secretAdded, Info, "now secret"},
		verdict{secretRemoved, Breaking, "no longer secret, so plans show it"})
	// Only a member can be read-only: the flag means nothing on items.
	wasReadOnly, isReadOnly := before.ReadOnly && before.Name != "", after.ReadOnly && after.Name != ""
	flag(wasReadOnly, isReadOnly, verdict{becomesReadOnly, Breaking, "now read-only, so it is never sent"},
		verdict{becomesWritable, Info, "no longer read-only"})
	at.readOnly = at.readOnly || wasReadOnly || isReadOnly
	flag(before.Required, after.Required, verdict{becomesRequired, Breaking, "now required"},
		verdict{becomesOptional, Info, "no longer required"})

	if was, is := describeType(before), describeType(after); was != is {
		severity := Breaking
		// With its shape an object also loses what was known of its members, such as which are secret.
		if is == anyType && before.Shape == "" && before.Elem == nil ||
			was == string(metadata.KindInteger) && is == string(metadata.KindNumber) {
			severity = Info
		}
		p.edit(at, verdict{typeChanged, severity, transition("type", was, is)})
		return
	}
	flag(before.WriteOnly, after.WriteOnly, verdict{handlingChanged, Info, "no longer returned by GET"},
		verdict{handlingChanged, Info, "now returned by GET"})
	if v, changed := defaults(before.Default, after.Default); changed {
		p.edit(at, v)
	}
	if !slices.Equal(slices.Sorted(slices.Values(before.Keys)), slices.Sorted(slices.Values(after.Keys))) {
		p.edit(at, verdict{handlingChanged, Info,
			transition("items are matched by", strings.Join(before.Keys, ", "), strings.Join(after.Keys, ", "))})
	}
	for _, v := range constraints(before.Constraints, after.Constraints) {
		p.edit(at, v)
	}

	at.wasSecret, at.isSecret = at.wasSecret || before.Secret, at.isSecret || after.Secret
	ps.link(p, at, before.Shape, after.Shape)
	if after.Kind == metadata.KindArray {
		at.path += wirepath.Items
	} else {
		at.path += wirepath.Values
	}
	switch {
	case before.Elem != nil && after.Elem != nil:
		ps.property(p, at, before.Elem, after.Elem)
	case after.Kind == metadata.KindArray && (before.Elem != nil || after.Elem != nil):
		ps.property(p, at, orAnything(before.Elem), orAnything(after.Elem))
	case before.Elem != nil:
		p.edit(at, verdict{propertyRemoved, Breaking, "no longer takes members that the schema does not list"})
	case after.Elem != nil:
		p.edit(at, verdict{propertyAdded, Info, "now takes members that the schema does not list"})
	}
}

const anyType = "any"

// describeType takes a free-form object for any value, as lifecycle does.
func describeType(p *metadata.Property) string {
	if p.Kind == "" || p.Kind == metadata.KindObject && p.Shape == "" && p.Elem == nil {
		return anyType
	}
	return string(p.Kind)
}

func defaults(before, after metadata.JSON) (v verdict, changed bool) {
	if sameValue(before, after) {
		return v, false
	}
	v = verdict{defaultChanged, Breaking, transition("default", before, after)}
	if before == "" {
		v.severity = Info
	}
	return v, true
}
