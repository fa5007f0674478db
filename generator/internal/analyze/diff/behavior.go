package diff

import (
	"cmp"
	"slices"

	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/metadata"
)

// behavior compares two behaviors of a resource. Only names the case that they are for, if any.
func (c *comparison) behavior(before, after *metadata.Behavior, only string) {
	if was, is := describeUpdate(before.Update), describeUpdate(after.Update); was != is {
		v := verdict{updateChanged, Breaking, transition("update", was, is)}
		switch {
		case replacing(after.Update) > replacing(before.Update):
			v.severity = Destructive
		case before.Update.Verb == metadata.VerbNone && after.Update.Verb == metadata.VerbPut:
			v.severity = Info
		}
		c.add(v, "", overrideCause(after.Update.Reason, before.Update.Reason), only)
	}
	if was, is := describeDelete(before.Delete), describeDelete(after.Delete); was != is {
		v := verdict{deleteChanged, deleteSeverity(before, after), transition("delete strategy", was, is)}
		c.add(v, "", overrideCause(after.Delete.Reason, before.Delete.Reason), only)
	}
	if before.LockParent != after.LockParent {
		detail := transition("writes lock the parent", before.LockParent, after.LockParent)
		c.add(verdict{handlingChanged, Info, detail}, "", "", only)
	}
	c.wholeFacts(before, after, only)
	c.patchBodies(before, after, only)
	c.facts(before, after, only)
}

func deleteSeverity(before, after *metadata.Behavior) Severity {
	was, is := before.Delete, after.Delete
	replaces := replacing(after.Update) > 0 ||
		slices.ContainsFunc(after.Facts, func(f metadata.Fact) bool { return f.Kind == metadata.FactForceNew })
	switch {
	case was.Strategy == metadata.StrategyUnresolved && (is.Strategy != metadata.StrategyDelete || !replaces):
		return Info
	case is.Strategy == metadata.StrategyDelete: // What was refused now replaces, or what was left now goes.
		return Destructive
	case is.Strategy == metadata.StrategySkip || is.Strategy == metadata.StrategyUnresolved || is.OptIn != "":
		return Breaking
	case was.Strategy == metadata.StrategySkip || was.OptIn != "": // A destroy now overwrites what it used to leave.
		return Destructive
	}
	return Breaking
}

// wholeFacts compares the facts that have no path, one kind at a time.
func (c *comparison) wholeFacts(before, after *metadata.Behavior, only string) {
	for _, d := range differences(about(before.Facts, ""), about(after.Facts, "")) {
		v := d.verdict()
		// replaces tells when the facts of one side allow a replace, the data guard aside.
		replaces := func(facts []metadata.Fact) effect.Subject {
			return effect.CreateOnly(c.after.Type, metadata.Behavior{Delete: after.Delete, Facts: facts})
		}
		switch d.kind {
		case metadata.FactHoldsData, metadata.FactUnjudged:
			v = compareGuards(before, after)
		case metadata.FactKeepsName:
			v.severity = cmp.Or(worstShift(replaces(d.before), replaces(d.after)).severity, Info)
		case metadata.FactStep, metadata.FactParameter:
			waits := func(f metadata.Fact) bool { return effect.OptInOf(f) != "" }
			sentAnyway := slices.DeleteFunc(except(d.after, d.before), waits)
			if len(sentAnyway) > 0 && slices.ContainsFunc(except(d.before, d.after), waits) ||
				worstShift(replaces(d.before), replaces(d.after)).severity == Destructive {
				v.severity = Destructive
			}
		}
		if v.kind != "" {
			c.add(v, "", overrideAmong(d.before, d.after), only)
		}
	}
}

// compareGuards compares whether a replace needs consent. Where only one side has a real delete, that says it all.
func compareGuards(before, after *metadata.Behavior) verdict {
	guard := func(b *metadata.Behavior) metadata.FactKind {
		if i := slices.IndexFunc(b.Facts, effect.IsGuard); i >= 0 {
			return b.Facts[i].Kind
		}
		return ""
	}
	switch was, is := guard(before), guard(after); {
	case before.Delete.Strategy != after.Delete.Strategy:
		return verdict{}
	case is == "":
		return verdict{becomesReplace, Destructive, "a replace no longer needs the opt-in replace"}
	case was == "":
		return verdict{becomesRefuse, Breaking, "a replace now needs the opt-in replace"}
	case is == metadata.FactUnjudged:
		return verdict{becomesReplace, Destructive, "no longer known to hold data, so a forceNew needs no opt-in"}
	}
	return verdict{handlingChanged, Info, "now known to hold data, so a forceNew needs the opt-in replace too"}
}

const overridePrefix = "override: "

func overrideCause(reasons ...string) string { return prefixed(overridePrefix, cmp.Or(reasons...)) }

func describeUpdate(u metadata.Updating) string {
	switch {
	case u.Verb == metadata.VerbNone:
		return "none (every change calls for a replace)"
	case u.Verb == metadata.VerbPatch && u.Unpatchable == metadata.UnpatchableReplace:
		return "PATCH (a property that it lacks calls for a replace)"
	case u.Verb == metadata.VerbPatch && u.Unpatchable == metadata.UnpatchablePut:
		return "PATCH (a property that it lacks goes by PUT)"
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
		text += " by " + metadata.Payload[metadata.Call](d.Request).String()
	}
	return text + prefixed(", with the opt-in ", d.OptIn)
}
