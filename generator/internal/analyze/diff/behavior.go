package diff

import (
	"cmp"
	"encoding/json"
	"slices"
	"strconv"

	"github.com/azmend/azmend/metadata"
)

// behavior compares how two resources are updated and undone. Only names the case that they are for, if any.
func (c *comparison) behavior(before, after *metadata.Behavior, only string) {
	if was, is := describeUpdate(before.Update), describeUpdate(after.Update); was != is {
		severity := Breaking
		switch {
		case replacing(after.Update) > replacing(before.Update):
			severity = Destructive
		case before.Update.Verb == metadata.VerbNone && after.Update.Verb == metadata.VerbPut:
			severity = Info
		}
		c.add(verdict{updateChanged, severity, transition("update", was, is)}, "", overrideCause(after.Update.Reason, before.Update.Reason), only)
	}
	if was, is := describeDelete(before.Delete), describeDelete(after.Delete); was != is {
		severity := Breaking
		switch forcesNew := func(f metadata.Fact) bool { return f.Kind == metadata.FactForceNew }; {
		case before.Delete.Strategy != metadata.StrategyDelete && after.Delete.Strategy == metadata.StrategyDelete &&
			(slices.ContainsFunc(after.Facts, forcesNew) || replacing(after.Update) > 0):
			severity, is = Destructive, is+", so changes that were refused now replace"
		case before.Delete.Strategy == metadata.StrategyUnresolved:
			severity = Info
		// What a destroy used to leave standing, it now deletes or overwrites.
		case after.Delete.Strategy == metadata.StrategyDelete,
			before.Delete.Strategy == metadata.StrategySkip && after.Delete.Strategy != metadata.StrategyUnresolved:
			severity = Destructive
		}
		c.add(verdict{deleteChanged, severity, transition("delete strategy", was, is)}, "", overrideCause(after.Delete.Reason, before.Delete.Reason), only)
	}
	if before.LockParent != after.LockParent {
		detail := transition("writes lock the parent", strconv.FormatBool(before.LockParent), strconv.FormatBool(after.LockParent))
		c.add(verdict{handlingChanged, Info, detail}, "", "", only)
	}
	c.guard(before, after, only)
	c.patchBodies(before, after, only)
	c.facts(before, after, only)
}

// guard compares whether a replace needs consent. Where only one side has a real delete, that change says it all.
func (c *comparison) guard(before, after *metadata.Behavior, only string) {
	was, is := guardOf(before), guardOf(after)
	if was.Kind == is.Kind || before.Delete.Strategy != metadata.StrategyDelete || after.Delete.Strategy != metadata.StrategyDelete {
		return
	}
	v := verdict{handlingChanged, Info, "now: " + is.Words()}
	switch {
	case is.Kind == "":
		v.severity, v.detail = Destructive, "a replace no longer needs the opt-in replace"
	case was.Kind == "":
		v.severity = Breaking
	}
	c.add(v, "", overrideAmong([]metadata.Fact{was}, []metadata.Fact{is}), only)
}

func guardOf(b *metadata.Behavior) metadata.Fact {
	for _, f := range b.Facts {
		if f.Kind == metadata.FactHoldsData || f.Kind == metadata.FactUnjudged {
			return f
		}
	}
	return metadata.Fact{}
}

const overridePrefix = "override: "

func overrideCause(reasons ...string) string {
	return prefixed(overridePrefix, cmp.Or(reasons...))
}

func describeUpdate(u metadata.Updating) string {
	switch {
	case u.Verb == metadata.VerbNone:
		return "none (every change replaces)"
	case u.Verb == metadata.VerbPatch && u.Unpatchable == metadata.UnpatchableReplace:
		return "PATCH (what it cannot carry replaces)"
	case u.Verb == metadata.VerbPatch && u.Unpatchable == metadata.UnpatchablePut:
		return "PATCH (what it cannot carry goes by PUT)"
	}
	return string(u.Verb)
}

// replacing ranks a way to update by how many changes it turns into a replace.
func replacing(u metadata.Updating) int {
	switch {
	case u.Verb == metadata.VerbNone:
		return 2
	case u.Verb == metadata.VerbPatch && u.Unpatchable == metadata.UnpatchableReplace:
		return 1
	}
	return 0
}

func describeDelete(d metadata.Deleting) string {
	text := string(d.Strategy)
	if d.Request != "" {
		call := metadata.Payload[metadata.Call](d.Request)
		call.Body = json.RawMessage(canonical(metadata.JSON(call.Body)))
		text += " by " + call.String()
	}
	return text + prefixed(", with the opt-in ", d.OptIn)
}
