package lifecycle

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
)

// identify checks the ids of the inputs, and fills in the one that is not given.
func (d *decision) identify(in Inputs) error {
	r := d.resource
	d.id, d.oldID = normalID(cmp.Or(in.ID, in.OldID)), normalID(cmp.Or(in.OldID, in.ID))
	if in.IDUnknown || in.New == nil {
		if in.IDUnknown {
			d.oldID = normalID(in.OldID)
		}
		d.id = d.oldID
	}
	for _, id := range []string{d.id, d.oldID} {
		if strings.Contains(id+"/", "/../") || strings.Contains(id+"/", "/./") {
			return fmt.Errorf("the id %q has a segment that is only dots", id)
		}
		if strings.Contains(id, "?api-version=") {
			return fmt.Errorf("the id %q is a URL: leave out its query", id)
		}
	}
	if d.id != "" && r.fit(d.id) == nil {
		return fmt.Errorf("the id %q does not fit the template %s", d.id, r.Template)
	}
	// The old id may fit another template of the type, as after a move to another scope.
	if d.moves() && r.fit(d.oldID) == nil && !strings.EqualFold(typeOf(d.oldID), r.Type) {
		return fmt.Errorf("the old id %q is not that of a %s", d.oldID, r.Type)
	}
	return nil
}

// moves reports whether the resource is known to get another id.
func (d *decision) moves() bool {
	return !strings.EqualFold(d.id, d.oldID)
}

// addID adds the change of the resource's id, if there is one.
func (p *planner) addID() {
	d := p.decision
	change := Change{Where: idChange, Effect: EffectReplace, Source: sourceRule,
		Reason: "A resource cannot be renamed or moved, so a new id means a new resource.", New: d.id}
	if d.oldID != "" {
		change.Old = d.oldID
	}
	switch {
	case p.in.IDUnknown:
		change.New, change.Unknown, change.Uncertain = Unknown, true, true
	case d.moves():
		// What the existing resource would refuse or replace for does not bind a new one.
		for i := range p.Changes {
			if c := &p.Changes[i]; c.Effect != EffectUpdate {
				c.Effect, c.Source, c.Reason = EffectUpdate, sourceRule, "The new resource is created with this value."
			}
		}
	default:
		return
	}
	p.Changes = slices.Insert(p.Changes, 0, change)
}

// checkIdentity rejects a live state that a caller has mixed up with another resource's. Services answer with odd ids,
// so what was read from the resource's own URL is trusted, and so is a later answer with the same id.
func (d *decision) checkIdentity(live object) error {
	given, _ := live["id"].(string)
	kind, _ := live["type"].(string)
	switch r := d.resource; {
	case d.ownRead || d.state.Live != nil && jsonvalue.Identical(live["id"], d.state.Live["id"]):
	case r.isAnother(d.oldID, given):
		return malformed("the live state", "is that of another resource, "+given)
	case given == "" && strings.Contains(kind, ".") && strings.Contains(kind, "/") && !related(kind, r.Type):
		return malformed("the live state", fmt.Sprintf("is that of a %s, not of a %s", kind, r.Type))
	}
	return nil
}

// isAnother reports whether the id in an answer plainly names another resource. A service may answer for a singleton
// with the id of its parent, under a name of its own choosing, or under another spelling of the type.
func (r *Resource) isAnother(id, given string) bool {
	theirs, parsed := armid.Parse(given)
	if !parsed || !body.IsResourceID(given) {
		return false
	}
	ours, known := armid.Parse(id)
	if !strings.EqualFold(theirs.Type(), r.Type) {
		return !related(theirs.Type(), r.Type)
	}
	if !known {
		return false
	}
	a, b := body.Region(normalID(given)), body.Region(id)
	singleton := !armid.IsParameter(path.Base(r.Template)) ||
		slices.Contains([]string{"default", "current"}, path.Base(b))
	switch {
	case a == b, singleton && path.Dir(a) == path.Dir(b):
		return false
	case len(theirs.Scope) != len(ours.Scope):
		return !strings.EqualFold(theirs.Name(), ours.Name())
	}
	return true
}

// related reports whether a service may name one type in an answer about another: it is above the other, or has its
// namespace and ends alike.
func related(kind, own string) bool {
	a, b := armid.Segments(strings.ToLower(kind)), armid.Segments(strings.ToLower(own))
	if len(a) < 2 || len(b) < 2 || a[0] != b[0] {
		return false
	}
	return len(a) <= len(b) && slices.Equal(a, b[:len(a)]) || a[len(a)-1] == b[len(b)-1]
}
