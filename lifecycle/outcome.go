package lifecycle

import (
	"cmp"

	"github.com/azmend/azmend/metadata"
)

// An outcome is what a forceNew or refuse fact makes of an edit.
type outcome int

const (
	doesNotApply      outcome = iota // the edit does not meet the fact's condition
	nothingToDo                      // the edit is one of spelling, or the resource has the new value already
	unmanaged                        // the value is dropped, and the resource keeps it
	otherVersion                     // the API version may be all that differs
	applies                          // the fact takes effect
	appliesByLive                    // the same, but only the live state shows that its If holds
	appliesByDrift                   // the condition holds from the live value, and not from the old one
	appliesUnlessSame                // the value is not known yet, and the fact takes effect for any but the old one
	mayApply                         // the condition depends on a value that is not known yet
	needsLive                        // a value is set that the resource may have already
	neverShown                       // the same, for a value that no GET shows
	notShownOnImport                 // the same, for an imported resource whose GET lacks the value
)

// outcomeOf is the table of edits on a path that cannot be updated.
// The live state can save the resource from a replace, and never causes one.
func outcomeOf(f *metadata.Fact, c situation, m match) outcome {
	set, drop := c.moves.Has(metadata.MoveSet), c.moves.Has(metadata.MoveDrop)
	switch {
	case m.pending && (f.Directional() || !c.unknown):
		return mayApply
	case m.pending:
		return appliesUnlessSame
	case drop && keptIfDropped(f):
		return unmanaged
	case c.cosmetic || c.settled:
		return nothingToDo
	case !m.inputs && m.live:
		return appliesByDrift
	case !m.inputs, c.shown && !m.live && f.Directional():
		return doesNotApply
	case c.migrates:
		return otherVersion
	case set && !c.hasLive:
		return needsLive
	case set && !c.shown && c.newImplied:
		return nothingToDo
	case set && !c.shown && c.unreadable:
		return neverShown
	case set && !c.shown && c.imported:
		return notShownOnImport
	case drop && (c.oldImplied || c.shown && c.liveImplied || c.hasLive && !c.shown && !c.unreadable):
		return nothingToDo
	case m.ifByLive:
		return appliesByLive
	}
	return applies
}

const mayFailByLive = "the service may reject this update, given the live value. "

func keptIfDropped(f *metadata.Fact) bool { return f.KeptIfDropped && f.Immutable() }

func (o outcome) verdict(f *metadata.Fact) verdict {
	v := verdict{effect: EffectReplace, source: f.Source}
	v.reason = cmp.Or(f.Reason, "The value can be set only when the resource is created.")
	if f.Kind == metadata.FactRefuse {
		v.effect, v.reason = EffectRefuse, cmp.Or(f.Reason, "The service does not allow this change.")
	}
	refuse := func(advice string) { v.effect, v.reason = EffectRefuse, sentences(v.reason, advice) }
	switch o {
	case doesNotApply:
		v.effect, v.reason = EffectUpdate, metadata.NothingKnown
	case nothingToDo:
		v.effect, v.reason = EffectUpdate, "The resource already has this value, or an equivalent one."
	case unmanaged:
		v.effect, v.unmanaged = "", true
		v.warning = "this value is no longer managed. It can be set only at creation, so the resource keeps it"
	case otherVersion:
		v.effect = EffectUpdate
		v.warning = "this change may come from the other API version, so it does not replace the resource, " +
			"but the service may reject it. " + v.reason
		v.reason = "A change of API version never replaces."
	case appliesByLive, appliesByDrift:
		if v.byDrift = o == appliesByDrift; v.effect == EffectReplace {
			v.effect, v.warning = EffectUpdate, mayFailByLive+v.reason
			v.reason = "The inputs alone do not call for a replace."
		}
	case appliesUnlessSame, mayApply:
		v.uncertain, v.mayReplace, v.mayRefuse = true, v.effect == EffectReplace, v.effect == EffectRefuse
		if v.effect == EffectRefuse || o == mayApply {
			v.effect = EffectUpdate
			v.warning = "this value is not known yet, and may turn out to be a change that cannot be made in place. " +
				v.reason
		}
	case needsLive:
		refuse("Plan again with the live state, to see whether the resource already has this value.")
	case neverShown:
		refuse("Azure does not show whether the resource already has this value, so leave it out.")
	case notShownOnImport:
		refuse("The imported resource does not show this value, but may have been created with it, so leave it out.")
	}
	return v
}
