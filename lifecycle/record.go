package lifecycle

import (
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// record judges an edit and, unless it is no change, adds it to the plan.
func (d *differ) record(e edit) {
	if d.onEdit != nil {
		d.onEdit(e)
		return
	}
	patchable := d.canPatch(e.subject())
	v := d.judgeEdit(e, patchable)
	if s := e.slot; v.effect == EffectUpdate && s.New == nil && !v.byPatch && d.outlivesOmission(s) {
		v = verdict{}
		if !d.hasLive || s.Live != nil || s.Unreadable() {
			v.warning = "this setting cannot be undone by removing it, since the service keeps a value that " +
				"a request leaves out. To change it, declare the value that you want"
		}
	}
	d.add(e, v, patchable)
}

func (d *differ) judgeEdit(e edit, patchable bool) verdict {
	deciding, up := e.slot.Deciding()
	if deciding == nil && d.verbLimit == nil && !e.unknown {
		return plainUpdate
	}
	c := d.describe(e, up)
	c.patchable = patchable
	v := d.judge(deciding, c)
	if e.unknown && e.slot.HasFactInside((*metadata.Fact).Guards) {
		v = graver(v, d.judgeInside(e.slot))
	}
	return v
}

// judgeInside decides what an unknown array or object may do to the old values inside it.
func (d *differ) judgeInside(s *body.Slot) verdict {
	v := plainUpdate
	v.uncertain, v.mayReplace, v.mayRefuse = true, s.HasFactInside(metadata.Is(metadata.FactForceNew)), true
	v.warning = "this is not known yet, and may turn out to hold a value that cannot be set in place"
	try := func(inner *body.Slot) {
		if inner.HasFactHereOrInside((*metadata.Fact).Guards) {
			v = graver(v, d.judgeEdit(edit{slot: inner, unknown: true}, d.canPatch(inner)))
		}
	}
	old := jsonvalue.AsObject(s.Old)
	for _, name := range jsonvalue.Names(old) {
		try(&body.Slot{Node: s.Variant(old).Member(name), Up: s, Old: old[name], New: jsonvalue.Unknown})
	}
	for i, item := range jsonvalue.AsArray(s.Old) {
		try(s.ItemSlot(i, item, jsonvalue.Unknown, nil))
	}
	return v
}

func (d *differ) add(e edit, v verdict, patchable bool) {
	d.note(v)
	// The warning of a fact is its reason, and is said once however many changes it covers.
	saidAlready := func(w Diagnostic) bool { return w.Message == v.warning }
	if v.warning != "" && (v.warning != v.reason || !slices.ContainsFunc(d.warnings, saidAlready)) {
		d.warn(e.slot, "%s", v.warning)
	}
	if v.effect == "" {
		return
	}
	s := e.subject()
	change := d.changeAt(e.slot, s)
	if s.Old == nil && jsonvalue.IsScalar(s.Live) && !e.settled && !s.Masked() && !isMask(s.Live) {
		found := *s
		found.Old = s.Live
		shown := d.changeAt(&found, &found)
		change.Old, change.New, change.Secret = shown.Old, shown.New, shown.Secret
	}
	change.Effect, change.Source, change.Reason, change.Uncertain = v.effect, v.source, v.reason, v.uncertain
	switch {
	case v.effect != EffectUpdate:
	case s.IsChild() && s.New == nil:
		change.Reason = "This child is no longer declared, so the update deletes it."
		d.warn(s, "the update deletes this child, which is no longer declared")
	case v.reason == metadata.NothingKnown && slices.Contains(d.Observed, e.slot.WirePath()):
		change.Source, change.Reason = metadata.SourceRecording, metadata.SeenInPlace
	}
	d.changes = append(d.changes, change)
	d.writes = append(d.writes, d.writeOf(s, change.Path, patchable, v.byPatch))
}

// A summary holds what the verdicts of a plan come to.
type summary struct {
	// mayReplace and mayRefuse are set once a value that is not known yet may turn out so.
	mayReplace, mayRefuse bool
	// unmanaged is set once the resource keeps a value that the inputs drop.
	unmanaged bool
	// deliberate is set once the inputs alone call for more than an update, and refusedByDrift once drift does.
	deliberate, refusedByDrift bool
	// overrideReplaces is set once an override, and not just the spec or a rule, says that a change replaces.
	overrideReplaces bool
}

func (s *summary) note(v verdict) {
	s.mayReplace, s.mayRefuse = s.mayReplace || v.mayReplace, s.mayRefuse || v.mayRefuse
	s.unmanaged = s.unmanaged || v.unmanaged
	s.refusedByDrift = s.refusedByDrift || v.effect == EffectRefuse && v.byDrift
	s.deliberate = s.deliberate || v.effect == EffectReplace || v.effect == EffectRefuse && !v.byDrift
	s.overrideReplaces = s.overrideReplaces ||
		(v.effect == EffectReplace || v.mayReplace) && v.source == metadata.SourceOverride
}

// changeAt returns a change with the values of a slot, and with no verdict yet. For an item that comes or goes,
// holder is the slot of its array or map, and otherwise s again.
func (m *model) changeAt(holder, s *body.Slot) Change {
	change := Change{
		At: m.locate(s), Old: export(m.screen.Redact(s, s.Old)), New: export(m.screen.Redact(s, s.New)),
		Secret: m.screen.Hides(s, s.Old) || m.screen.Hides(s, s.New), Unknown: jsonvalue.HoldsUnknown(s.New),
	}
	if change.Path, change.Where = m.screen.Locate(holder); holder != s || s.Up == nil {
		change.Where = m.where(s)
	}
	if change.Secret && s.Old != nil {
		change.Old = Hidden
	}
	if change.Secret && s.New != nil && s.New != jsonvalue.Unknown {
		change.New = Hidden
	}
	return change
}
