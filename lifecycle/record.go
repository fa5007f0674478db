package lifecycle

import (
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
	v := d.judge(e, patchable)
	if why := badLocation(e.slot); v.Effect == EffectReplace && why != "" {
		v = d.mistake(why)
	}
	d.add(e, v, patchable)
}

func (d *differ) judge(e edit, patchable bool) verdict {
	deciding, up := e.slot.Deciding()
	if deciding == nil && d.whole.Obstacle == nil && !e.unknown {
		return judge(d.whole, nil, editFacts{})
	}
	c := d.describe(e, up)
	c.Patchable = patchable
	v := judge(d.whole, deciding, c)
	if e.unknown && e.slot.Holds((*metadata.Fact).Guards) {
		v = graver(v, d.judgeInside(e.slot))
	}
	return v
}

// judgeInside decides what an unknown array or object may do to the old values inside it.
func (d *differ) judgeInside(s *body.Slot) verdict {
	v := verdict{Effect: EffectUpdate, Source: metadata.SourceSpec, Reason: metadata.NothingKnown, Uncertain: true, MayReplace: s.Holds(metadata.Is(metadata.FactForceNew)),
		Warning: "not known yet, and may turn out to hold a value that cannot be set in place"}
	try := func(inner *body.Slot) {
		if inner.LeadsTo((*metadata.Fact).Guards) {
			v = graver(v, d.judge(edit{slot: inner, unknown: true}, d.canPatch(inner)))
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
	d.mayReplace, d.released = d.mayReplace || v.MayReplace, d.released || v.Released
	if v.Warning != "" {
		d.warn(e.slot, "%s", v.Warning)
	}
	if v.Effect == Effect("") {
		return
	}
	s := e.subject()
	change := Change{
		Effect: v.Effect, Source: v.Source, Reason: v.Reason,
		Old: export(d.screen.Redact(s, s.Old)), New: export(d.screen.Redact(s, s.New)),
		Secret: d.screen.Hides(s, s.Old) || d.screen.Hides(s, s.New), Unknown: jsonvalue.HoldsUnknown(s.New), Uncertain: v.Uncertain,
	}
	if change.Path, change.Where = d.screen.Locate(e.slot); e.item != nil || e.slot.Up == nil {
		change.Where = d.where(s)
	}
	if change.Secret && s.Old != nil {
		change.Old = Hidden
	}
	if change.Secret && s.New != nil && s.New != jsonvalue.Unknown {
		change.New = Hidden
	}
	switch {
	case v.Effect != EffectUpdate:
	case s.IsChild() && s.New == nil:
		change.Reason = "This child is no longer declared, so the update deletes it."
		d.warn(s, "the update deletes this child, which is no longer declared")
	case v.Reason == metadata.NothingKnown && e.slot.Fact(metadata.FactObserved) != nil:
		change.Source, change.Reason = metadata.SourceRecording, metadata.SeenInPlace
	}
	d.changes = append(d.changes, change)
	d.writes = append(d.writes, d.writeOf(s, change.Path, patchable, v.ByPatch))
}
