package lifecycle

import (
	"cmp"

	"github.com/azmend/azmend/metadata"
)

// A situation is one edit of a resource's inputs, with all that the facts need to know of it.
type situation struct {
	// moves are what the edit does to the edited value itself.
	moves metadata.Moves
	// meets says how the edit stands to the condition of a deciding fact.
	meets func(*metadata.Fact) match

	// unknown is set when the new value is not known yet, and cosmetic when it differs in order or spelling alone.
	unknown, cosmetic bool
	// settled is set when the live state is already as the edit would leave it.
	settled bool
	// hasLive is set when the plan has a live state, and shown when that shows the value.
	// unreadable is set when a GET may leave the value out or mask it.
	hasLive, shown, unreadable bool
	// These are set for a value that the resource also has when nothing is set.
	oldImplied, newImplied, liveImplied bool
	// imported is set when nobody has applied the old inputs.
	imported bool
	// migrates is set when the edit may come from a move to an API version that names or spells the value otherwise.
	migrates bool
	// patchable is set when the PATCH body has a place for the value.
	patchable bool
}

// A match says whether an edit meets a fact's condition.
type match struct {
	// inputs is set when the old and the new inputs show that it does, and live when the live state and the new inputs
	// do.
	inputs, live bool
	// pending is set when that depends on a value that is not known yet.
	pending bool
	// ifByLive is set when only the live state shows that the fact's If holds.
	ifByLive bool
}

// A verdict is what becomes of an edit. With no effect, the edit is no change.
type verdict struct {
	effect          Effect
	source          metadata.Source
	reason, warning string
	// uncertain is set when the effect may be another once all values are known.
	// mayReplace and mayRefuse say which it may be.
	uncertain, mayReplace, mayRefuse bool
	// byPatch is set when only PATCH can make the change.
	byPatch bool
	// unmanaged is set when the resource keeps a value that the inputs drop.
	unmanaged bool
	// byDrift is set for a refusal that the inputs alone do not call for. No consent turns it into a replace.
	byDrift bool
}

var plainUpdate = verdict{effect: EffectUpdate, source: metadata.SourceSpec, reason: metadata.NothingKnown}

// graver returns the graver of two verdicts: a refusal beats a replace, which beats anything else.
// What either warns of stays.
func graver(v, w verdict) verdict {
	if w.rank() > v.rank() {
		v, w = w, v
	}
	if v.warning == "" && v.effect == EffectUpdate {
		v.warning = w.warning
	}
	v.mayReplace, v.mayRefuse, v.byPatch = v.mayReplace || w.mayReplace, v.mayRefuse || w.mayRefuse, v.byPatch ||
		w.byPatch
	return v
}

func (v verdict) rank() int {
	switch {
	case v.effect == EffectRefuse && !v.byDrift:
		return 7
	case v.effect == EffectRefuse:
		return 6
	case v.effect == EffectReplace && !v.uncertain:
		return 5
	case v.effect == EffectReplace:
		return 4
	case v.uncertain:
		return 3
	case v.effect == "":
		return 2
	case v.byPatch || v.warning != "":
		return 1
	}
	return 0
}

// judge decides an edit by the facts that decide at its path, and then by what the update verb can send.
// It is the only place that turns facts into update, replace or refuse. The user's consent comes after, in consent.go.
func (m *model) judge(deciding []*metadata.Fact, c situation) verdict {
	v := plainUpdate
	for i, f := range deciding {
		if w := judgeByFact(f, c); i == 0 {
			v = w
		} else {
			v = graver(v, w)
		}
	}
	v.byPatch = v.byPatch && m.Patch != nil
	if v.effect == EffectUpdate && m.verbLimit != nil && !v.byPatch && (m.verb == metadata.VerbNone || !c.patchable) {
		return judgeByVerb(m.verbLimit, c)
	}
	return v
}

func judgeByFact(f *metadata.Fact, c situation) verdict {
	v := verdict{effect: EffectUpdate, source: f.Source, reason: cmp.Or(f.Reason, "The value can change in place.")}
	switch f.Kind {
	case metadata.FactUpdatable:
	case metadata.FactByPatch:
		v.reason, v.byPatch = cmp.Or(f.Reason, "Only PATCH can change the value."), true
	case metadata.FactWarn:
		if m := c.meets(f); (m.inputs || m.live || m.pending) && !c.cosmetic && !c.settled {
			v.reason = cmp.Or(f.Reason, "The service may reject this change.")
			v.warning = v.reason
		} else {
			v.reason = metadata.NothingKnown
		}
	case metadata.FactInstruction:
		reason := cmp.Or(f.Reason, "This value is used only when the resource is created, so it cannot be changed.")
		refusal := &metadata.Fact{Kind: metadata.FactRefuse, Source: f.Source, Reason: reason}
		switch {
		case c.cosmetic || c.moves.Has(metadata.MoveSet|metadata.MoveDrop):
			return verdict{}
		case c.unknown:
			return appliesUnlessSame.verdict(refusal)
		}
		return applies.verdict(refusal)
	default:
		return outcomeOf(f, c, c.meets(f)).verdict(f)
	}
	return v
}

// judgeByVerb decides an edit that no request can make. Where the resource needs none, there is no change.
func judgeByVerb(limit *metadata.Fact, c situation) verdict {
	switch result := outcomeOf(limit, c, match{inputs: true, live: c.shown, pending: c.unknown}); result {
	case doesNotApply, nothingToDo:
		return verdict{}
	case otherVersion:
		return verdict{warning: result.verdict(limit).warning}
	case needsLive, neverShown:
		return applies.verdict(limit)
	default:
		return result.verdict(limit)
	}
}

// sentences joins some sentences, of which any may be empty.
func sentences(all ...string) (text string) {
	for _, one := range all {
		if text != "" && one != "" {
			text += " "
		}
		text += one
	}
	return text
}
