package lifecycle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/metadata"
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

// checkIdentity rejects a live state that is another resource's, unless Apply has read it.
func (d *decision) checkIdentity(live object) error {
	if d.ownRead {
		return nil
	}
	return d.resource.checkIdentity(d.oldID, live)
}

// judgeID adds the change of the resource's id, if there is one. A likely mistake stays refused.
func (p *Plan) judgeID(unknown, mistaken bool) {
	d := p.decision
	change := Change{Where: "id", Effect: EffectReplace, Source: metadata.SourceRule, Reason: "Another id is another resource.", New: d.id}
	if d.oldID != "" {
		change.Old = d.oldID
	}
	switch {
	case unknown:
		change.New, change.Unknown, change.Uncertain = Unknown, true, true
	case d.moves():
		// What the existing resource would refuse does not bind a new one.
		for i := range p.Changes {
			if c := &p.Changes[i]; c.Effect == EffectRefuse && !mistaken {
				c.Effect, c.Source, c.Reason = EffectReplace, metadata.SourceRule, "The new resource is created with this value."
			}
		}
	default:
		return
	}
	p.Changes = slices.Insert(p.Changes, 0, change)
}

// irreplaceable says why a delete would not make room for a new resource, or cannot be done. It returns "" if a replace can work.
func (s *stage) irreplaceable(sameID bool) string {
	if err := s.deletable(s.decision.original); err != nil {
		return "It cannot be replaced, because " + err.Error() + "."
	}
	switch reserved := s.inForce(metadata.FactKeepsName); {
	case !sameID:
	case s.deleting().Strategy != metadata.StrategyDelete:
		return "The resource cannot really be deleted, so it cannot be replaced."
	case reserved != nil:
		return sentences("It cannot be replaced, because its name stays reserved after a delete: give the new resource another name.", reserved[0].Reason)
	}
	return ""
}

// refuseReplaces turns each change that replaces into a refusal, and says why.
func (p *Plan) refuseReplaces(why string) {
	for i := range p.Changes {
		c := &p.Changes[i]
		if c.Effect != EffectReplace {
			continue
		}
		c.Effect, c.Reason = EffectRefuse, sentences(c.Reason, why)
		if c.Uncertain {
			c.Effect = EffectUpdate
			p.Warnings = append(p.Warnings, c.Where+": not known yet, and the apply stops if it changes: "+c.Reason)
		}
	}
}

const (
	importAdvice = "The first plan after an import never replaces: declare the value that the resource has, or leave it out."
	// recreateAdvice names taint because OpenTofu and Terraform ask for this plan even under -replace.
	recreateAdvice = "To replace the resource on purpose, and lose what it holds, use your engine's own option: " +
		"`tofu taint ADDRESS`, `terraform taint ADDRESS` or `pulumi up --replace URN` with the resource option deleteBeforeReplace."
)
