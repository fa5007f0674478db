package lifecycle

import (
	"cmp"

	"github.com/azmend/azmend/metadata"
)

// A editFacts is one edit of a resource's inputs, with all that the facts need to know of it.
type editFacts struct {
	// Moves are what the edit does to the edited value itself.
	Moves metadata.Moves
	// Meets says how the edit stands to the condition of a deciding fact.
	Meets func(*metadata.Fact) match

	// Unknown is set when the new value is not known yet, and Cosmetic when it differs in order or spelling alone.
	Unknown, Cosmetic bool
	// Settled is set when the live state is already as the edit would leave it.
	Settled bool
	// HasLive is set when the plan has a live state, and Shown when that shows the value.
	// Unreadable is set when a GET may leave the value out or mask it.
	HasLive, Shown, Unreadable bool
	// OldImplied, NewImplied and LiveImplied are set for a value that the resource also has when nothing is set.
	OldImplied, NewImplied, LiveImplied bool
	// Imported is set when nobody has applied the old inputs.
	Imported bool
	// Migrates is set when the edit may be owed to another API version, which names or spells the value otherwise.
	Migrates bool
	// Patchable is set when the PATCH body has a place for the value.
	Patchable bool
}

// A match says whether a change meets a condition.
type match struct {
	// Inputs is set when the old and the new inputs show that it does, and Live when the live state and the new inputs do.
	Inputs, Live bool
	// Pending is set when that depends on a value that is not known yet.
	Pending bool
	// IfByLive is set when only the live state shows that the fact's If holds.
	IfByLive bool
}

// A verdict is what becomes of a change.
type verdict struct {
	Effect          Effect
	Source          metadata.Source
	Reason, Warning string
	// Uncertain is set when the effect may be another once all values are known, and MayReplace when it may be a replace.
	Uncertain, MayReplace bool
	// ByPatch is set when only PATCH can make the change.
	ByPatch bool
	// Released is set when a dropped value is merely no longer managed.
	Released bool
}

// graver returns the graver of two verdicts: a refusal beats a replace, which beats anything else. What either warns of stays.
func graver(v, w verdict) verdict {
	if w.rank() > v.rank() {
		v, w = w, v
	}
	if v.Warning == "" && v.Effect == EffectUpdate {
		v.Warning = w.Warning
	}
	v.MayReplace, v.ByPatch = v.MayReplace || w.MayReplace, v.ByPatch || w.ByPatch
	return v
}

func (v verdict) rank() int {
	switch {
	case v.Effect == EffectRefuse:
		return 6
	case v.Effect == EffectReplace && !v.Uncertain:
		return 5
	case v.Effect == EffectReplace:
		return 4
	case v.Uncertain:
		return 3
	case v.Effect == Effect(""):
		return 2
	case v.ByPatch || v.Warning != "":
		return 1
	}
	return 0
}

// sentences joins two sentences, of which either may be empty.
func sentences(first, second string) string {
	if first == "" || second == "" {
		return first + second
	}
	return first + " " + second
}

// A resourceFacts is what holds for every change to one resource.
type resourceFacts struct {
	// Obstacle stands for the update verb. It is a ForceNew or Refuse fact that applies to each change that
	// PATCH cannot carry, or to all if NoUpdate is set. It is nil when PUT can make any change.
	Obstacle *metadata.Fact
	NoUpdate bool
	// HasPatch is set when there is a PATCH at all.
	HasPatch  bool
	HoldsData bool
}

// judge decides a change by the facts that decide at its path, then by what the update verb can send,
// and then by what the resource holds.
func judge(r resourceFacts, deciding []*metadata.Fact, c editFacts) verdict {
	v := verdict{Effect: EffectUpdate, Source: metadata.SourceSpec, Reason: metadata.NothingKnown}
	for i, f := range deciding {
		if w := judgeBy(f, c); i == 0 {
			v = w
		} else {
			v = graver(v, w)
		}
	}
	v.ByPatch = v.ByPatch && r.HasPatch
	if v.Effect == EffectUpdate && r.Obstacle != nil && !v.ByPatch && (r.NoUpdate || !c.Patchable) {
		v = judgeByVerb(r.Obstacle, c)
	}
	if takesAway := c.Moves.Has(metadata.MoveDrop|metadata.MoveShrink) || c.Moves&(metadata.MoveGain|metadata.MoveLose) == metadata.MoveLose; v.Effect == EffectReplace && r.HoldsData && takesAway {
		v.Effect = EffectRefuse
		v.Reason = sentences(v.Reason, "The resource holds data, so removing, lowering or turning off a value never replaces it: put the value back.")
	}
	return v
}

func judgeBy(f *metadata.Fact, c editFacts) verdict {
	v := verdict{Effect: EffectUpdate, Source: f.Source, Reason: cmp.Or(f.Reason, "The value can change in place.")}
	switch f.Kind {
	case metadata.FactUpdatable:
	case metadata.FactByPatch:
		v.Reason, v.ByPatch = cmp.Or(f.Reason, "Only PATCH can change the value."), true
	case metadata.FactWarn:
		if m := c.Meets(f); (m.Inputs || m.Live || m.Pending) && !c.Cosmetic && !c.Settled {
			v.Warning = cmp.Or(f.Reason, "The service may reject this change.")
		} else {
			v.Reason = metadata.NothingKnown
		}
	case metadata.FactInstruction:
		refusal := &metadata.Fact{Kind: metadata.FactRefuse, Source: f.Source, Reason: cmp.Or(f.Reason, "Only creation reads this value and no GET shows it, so it cannot be changed.")}
		switch {
		case c.Cosmetic || c.Moves.Has(metadata.MoveSet|metadata.MoveDrop):
			return verdict{}
		case c.Unknown:
			return mayFire.verdict(refusal)
		}
		return fires.verdict(refusal)
	default:
		return test(f, c, c.Meets(f)).verdict(f)
	}
	return v
}

// judgeByVerb decides a change that no request can make. Where the resource needs none, there is no change.
func judgeByVerb(obstacle *metadata.Fact, c editFacts) verdict {
	deliberate := *obstacle
	deliberate.KeptIfDropped = false
	switch result := test(&deliberate, c, match{Inputs: true, Live: c.Shown, Pending: c.Unknown}); result {
	case spared:
		return verdict{}
	case migrates:
		return verdict{Warning: result.verdict(obstacle).Warning}
	case needsLive, unverifiable:
		return fires.verdict(obstacle)
	default:
		return result.verdict(obstacle)
	}
}

// An outcome is what a ForceNew or Refuse fact makes of a change.
type outcome int

const (
	spared       outcome = iota
	isReleased           // the value is no longer managed
	migrates             // another API version may be all that differs
	fires                // the fact takes effect
	firesForLive         // the condition holds against the live state alone
	mayFire              // any other value would fire, and the value is not known yet
	mayHold              // the condition depends on a value that is not known yet
	needsLive            // a value is set that the resource may have already
	unverifiable         // the same, for a value that no GET shows
	unconfirmed          // the same, for an imported resource whose GET lacks the value
)

// test is the table of changes on a path that cannot be updated. The live state can spare a replace, and never cause one.
func test(f *metadata.Fact, c editFacts, m match) outcome {
	set, drop := c.Moves.Has(metadata.MoveSet), c.Moves.Has(metadata.MoveDrop)
	switch {
	case m.Pending && (f.Directional() || !c.Unknown):
		return mayHold
	case m.Pending:
		return mayFire
	case drop && f.KeptIfDropped:
		return isReleased
	case c.Cosmetic || c.Settled:
		return spared
	case !m.Inputs && m.Live:
		return firesForLive
	case !m.Inputs, c.Shown && !m.Live && f.Directional():
		return spared
	case c.Migrates:
		return migrates
	case set && !c.HasLive:
		return needsLive
	case set && !c.Shown && c.NewImplied:
		return spared
	case set && !c.Shown && c.Unreadable:
		return unverifiable
	case set && !c.Shown && c.Imported:
		return unconfirmed
	case drop && (c.OldImplied || c.Shown && c.LiveImplied || c.HasLive && !c.Shown && !c.Unreadable):
		return spared
	case m.IfByLive:
		return firesForLive
	}
	return fires
}

func (o outcome) verdict(f *metadata.Fact) verdict {
	v := verdict{Effect: EffectReplace, Source: f.Source, Reason: cmp.Or(f.Reason, "The value can be set only when the resource is created.")}
	if f.Kind == metadata.FactRefuse {
		v.Effect, v.Reason = EffectRefuse, cmp.Or(f.Reason, "The service does not allow this change.")
	}
	refuse := func(advice string) { v.Effect, v.Reason = EffectRefuse, sentences(v.Reason, advice) }
	switch o {
	case spared:
		v.Effect, v.Reason = EffectUpdate, "This change can be made in place, although others to the value cannot."
	case isReleased:
		v.Effect, v.Released, v.Warning = Effect(""), true, "no longer managed; it can be set only at creation, so the resource keeps its value"
	case migrates:
		v.Effect, v.Warning = EffectUpdate, "this may be owed to the other API version, so it does not replace, but the service may reject it: "+v.Reason
		v.Reason = "A change of API version never replaces."
	case firesForLive:
		if v.Effect == EffectReplace {
			v.Effect, v.Warning = EffectUpdate, "the service may reject this update, given the live value: "+v.Reason
			v.Reason = "The inputs alone do not call for a replace."
		}
	case mayFire, mayHold:
		v.Uncertain, v.MayReplace = true, v.Effect == EffectReplace
		if v.Effect == EffectRefuse || o == mayHold {
			v.Effect, v.Warning = EffectUpdate, "not known yet, and may turn out to be a change that cannot be made in place: "+v.Reason
		}
	case needsLive:
		refuse("Plan again with the live state, to see whether the resource already has this value.")
	case unverifiable:
		refuse("No GET shows whether the resource already has this value: leave it out, or replace the resource yourself.")
	case unconfirmed:
		refuse("The imported resource does not show this value, but may have been created with it: leave it out, or replace the resource yourself.")
	}
	return v
}
