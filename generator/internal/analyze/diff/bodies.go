package diff

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// bodies compares the body that creates the resource, and what only the GET response has.
func (c *comparison) bodies() {
	before, after := creator(c.before), creator(c.after)
	c.shapes.walk(before, after, c.record)

	wasRead, isRead := bodyOf(c.before.Get), bodyOf(c.after.Get)
	if wasRead == nil || isRead == nil || wasRead.Shape == orAnything(before).Shape && isRead.Shape == orAnything(after).Shape {
		return
	}
	c.shapes.walk(wasRead, isRead, func(e edit) {
		if e.readOnly = true; e.matters() && e.path != "" && c.shapes.before.find(before, e.path, nil) == nil && c.shapes.after.find(after, e.path, nil) == nil {
			c.record(e)
		}
	})
}

// record weighs an edit by the facts at its path.
func (c *comparison) record(e edit) {
	before, after := &c.before.Behavior, &c.after.Behavior
	was, wasWritable := effect.Subject{}, false
	is, isWritable := effect.Subject{}, false
	if weighed := []Kind{defaultChanged, propertyRenamed, propertyAdded, becomesWritable, secretRemoved}; !e.readOnly && slices.Contains(weighed, e.kind) || e.kind == becomesWritable {
		renamed := e.path
		if e.kind == propertyRenamed {
			renamed = strings.TrimSuffix(e.path, lastStep(e.path)) + strings.TrimPrefix(e.detail, renamePrefix)
		}
		was, wasWritable = subjectAt(c.before, before, e.path, e.variants)
		is, isWritable = subjectAt(c.after, after, renamed, e.variants)
	}
	switch {
	case e.readOnly && e.verdict == newRequired:
		e.verdict = newProperty
	case e.kind == defaultChanged && (overridden(before, e.path) || overridden(after, e.path)):
		return // The facts are compared on their own.
	case !isWritable:
	case e.kind == defaultChanged && wasWritable:
		was.Behavior = is.Behavior
		e.verdict = weighDefault(e.verdict, was, is)
	case e.kind == secretRemoved && is.Hidden():
		e.severity, e.detail = Info, "no longer marked secret, but plans still hide it"
	case e.kind == propertyRenamed && wasWritable:
		if v := compareEffects(was, is); v.severity == Destructive {
			e.severity, e.detail = Destructive, e.detail+", and "+v.detail
		}
	case (e.kind == propertyAdded || e.kind == becomesWritable) && len(deciding(is)) > 0:
		if now := describeEffect(is, is.Outcomes()); now != "update" {
			e.detail += "; on a change: " + now
		}
	}
	c.add(e.verdict, e.path, e.cause, variantLabel(e.variants))
}

// patchBodies finds the values that PATCH can no longer carry, or now can, where updates go by PATCH alone.
func (c *comparison) patchBodies(before, after *metadata.Behavior, only string) {
	was, is := bodyOf(c.before.Patch), bodyOf(c.after.Patch)
	if was == nil || is == nil || before.Update.Verb != metadata.VerbPatch || after.Update.Verb != metadata.VerbPatch {
		return
	}
	lost := verdict{becomesRefuse, Breaking, "update → refuse, since PATCH no longer carries it"}
	switch after.Update.Unpatchable {
	case metadata.UnpatchableReplace:
		lost = verdict{becomesReplace, Destructive, "update → replace, since PATCH no longer carries it"}
	case metadata.UnpatchablePut:
		lost = verdict{handlingChanged, Info, "now updated by PUT, since PATCH no longer carries it"}
	}
	c.shapes.walk(was, is, func(e edit) {
		if e.readOnly || strings.HasSuffix(e.path, wirepath.Values) || len(writable(c.before, e.path, nil)) == 0 || len(writable(c.after, e.path, nil)) == 0 {
			return
		}
		if s, _ := subjectAt(c.after, after, e.path, e.variants); slices.ContainsFunc(deciding(s), func(f metadata.Fact) bool { return f.Immutable() }) {
			return
		}
		switch e.kind {
		case propertyRemoved, propertyRenamed, becomesReadOnly:
			c.add(lost, e.path, e.cause, join(only, variantLabel(e.variants)))
		case propertyAdded, becomesWritable:
			c.add(verdict{becomesUpdate, Info, "now updated by PATCH"}, e.path, e.cause, join(only, variantLabel(e.variants)))
		}
	})
}

// lastStep returns "" for a path that does not parse, as that of a member with an empty name.
func lastStep(path string) string {
	steps, err := wirepath.Split(path)
	if err != nil {
		return ""
	}
	return steps[len(steps)-1]
}
