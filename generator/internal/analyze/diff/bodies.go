package diff

import (
	"cmp"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// bodies compares the body that creates the resource, and what only the GET response has.
func (c *comparison) bodies() {
	before, after := cmp.Or(c.before.Put, c.before.Patch), cmp.Or(c.after.Put, c.after.Patch)
	c.shapes.walk(bodyOf(before), bodyOf(after), c.record)

	wasRead, isRead := bodyOf(c.before.Get), bodyOf(c.after.Get)
	if wasRead == nil || isRead == nil ||
		wasRead.Shape == orAnything(bodyOf(before)).Shape && isRead.Shape == orAnything(bodyOf(after)).Shape {
		return
	}
	c.shapes.walk(wasRead, isRead, func(e edit) {
		e.readOnly = true
		if e.matters() && e.path != "" && find(c.before, before, e.path, nil) == nil &&
			find(c.after, after, e.path, nil) == nil {
			c.record(e)
		}
	})
}

// record adds an edit, weighed by the facts at its path.
func (c *comparison) record(e edit) {
	before, after := &c.before.Behavior, &c.after.Behavior
	switch {
	case e.readOnly && e.verdict == newRequired:
		e.verdict = newProperty
	case e.kind == defaultChanged &&
		(overridden(before.Facts, e.path) != nil || overridden(after.Facts, e.path) != nil):
		return // The facts are compared on their own.
	case e.kind == becomesWritable,
		!e.readOnly && slices.Contains([]Kind{defaultChanged, propertyRenamed, propertyAdded, secretRemoved}, e.kind):
		e.verdict = c.weigh(e)
	}
	c.add(e.verdict, e.path, e.cause, variantLabel(e.variants))
}

func (c *comparison) weigh(e edit) verdict {
	newPath := e.path
	if steps, err := wirepath.Split(e.path); err == nil && e.kind == propertyRenamed {
		newPath = strings.TrimSuffix(e.path, steps[len(steps)-1]) + strings.TrimPrefix(e.detail, renamePrefix)
	}
	was := subjectAt(c.before, &c.before.Behavior, e.path, e.variants)
	switch is := subjectAt(c.after, &c.after.Behavior, newPath, e.variants); {
	case is == nil:
	case e.kind == defaultChanged && was != nil:
		was.Behavior = is.Behavior
		return weighDefault(e.verdict, *was, *is)
	case e.kind == secretRemoved && is.Hidden():
		e.severity, e.detail = Info, "no longer marked secret, but plans still hide it"
	case e.kind == propertyRenamed && was != nil:
		if v := compareEffects(*was, *is); v.severity == Destructive {
			e.severity, e.detail = Destructive, e.detail+", and "+v.detail
		}
	case e.kind == propertyAdded || e.kind == becomesWritable:
		e.detail += prefixed("; on a change: ", ruleWords(*is, is.Deciding()))
	}
	return e.verdict
}

// patchBodies finds the properties that the PATCH body has lost or gained, where updates go by PATCH alone.
func (c *comparison) patchBodies(before, after *metadata.Behavior, only string) {
	wasBody, isBody := bodyOf(c.before.Patch), bodyOf(c.after.Patch)
	if wasBody == nil || isBody == nil || before.Update.Verb != metadata.VerbPatch ||
		after.Update.Verb != metadata.VerbPatch {
		return
	}
	c.shapes.walk(wasBody, isBody, func(e edit) {
		moved := []Kind{propertyRemoved, propertyRenamed, becomesReadOnly, propertyAdded, becomesWritable}
		if e.readOnly || !slices.Contains(moved, e.kind) || strings.HasSuffix(e.path, wirepath.Values) {
			return
		}
		was, is := subjectAt(c.before, after, e.path, e.variants), subjectAt(c.after, after, e.path, e.variants)
		if was == nil || is == nil || was.InPatch == is.InPatch {
			return
		}
		v, how := worstShift(*was, *is), "the PATCH body no longer has it"
		if is.InPatch {
			how = "the PATCH body now has it"
		}
		v = verdict{cmp.Or(v.kind, handlingChanged), cmp.Or(v.severity, Info), how + prefixed(", so ", v.detail)}
		c.add(v, e.path, e.cause, join(only, variantLabel(e.variants)))
	})
}
