package replay

import (
	"regexp"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
)

// drift returns the changes that unchanged inputs plan after a refresh, if the GET after the write was not kept.
// A refresh holds back the drift that would replace or refuse, so that is taken from the first plan after an import.
func (t *trial) drift(live object) ([]lifecycle.Change, bool) {
	p, ok := t.plan(t.refreshed(t.sent, nil, live), t.sent)
	imported, _ := t.plan(t.imported(live), t.sent)
	shown := func(c lifecycle.Change) bool { return !isNoUpdate(c) || has(p.Changes, c) }
	return append(p.Changes, slices.DeleteFunc(imported.Changes, shown)...), ok
}

func has(changes []lifecycle.Change, c lifecycle.Change) bool {
	return slices.ContainsFunc(changes, func(other lifecycle.Change) bool { return other.Where == c.Where })
}

// readBack plans the body of a write against the GETs that followed it. Any change is drift that nobody caused.
func (t *trial) readBack() {
	drift, ok := t.drift(t.latest.body)
	if !ok {
		return
	}
	first := drift
	if len(drift) > 0 && !jsonvalue.Identical(t.settled.body, t.latest.body) {
		first, _ = t.drift(t.settled.body)
	}
	for _, c := range drift {
		at, exact := t.place(c.Path)
		switch v := (vote{at: at, entry: t.latest.entry}); {
		case !exact && at.Object != nil, at.Parent == nil:
			t.skip(skipUnlisted)
		case slices.ContainsFunc(t.edits, func(e edit) bool { return overlap(e.at.Path, c.Path) && t.ignores(e) }):
		case !exact:
			v.variant = freeForm
			t.voteIgnored(v, c)
		case c.New != nil && !has(first, c):
			t.voteFor(ownedValue, v)
		default:
			t.classify(v, c, drift)
		}
	}
	visit(t.root, t.sent, func(at *specs.Place, _ any) bool {
		drifts := slices.ContainsFunc(drift, func(c lifecycle.Change) bool { return c.Path == at.Path })
		if !drifts && valuesAt(t.latest.body, at.Path) != nil {
			t.object(readAsSent, at.Path, "")
		}
		return true
	})
}

// classify votes for the check that explains one change of the drift. Its Old is the live value, and its New the sent.
func (t *trial) classify(v vote, c lifecycle.Change, drift []lifecycle.Change) {
	live := valuesAt(t.latest.body, c.Path)
	// An item that comes back so changed that it pairs with none shows as one gained and one lost.
	steps, _ := wirepath.Split(c.Path)
	isItem := len(c.At) > len(steps)
	halves := slices.DeleteFunc(slices.Clone(drift), func(other lifecycle.Change) bool {
		return !isItem || other.Path != c.Path || (other.Old == nil) == (c.Old == nil)
	})
	for _, other := range halves {
		if at, form := respelledName(v.at, c.New, other.Old); at != nil {
			t.vote(vote{check: respelledValue, at: at, entry: v.entry, kind: form})
			return
		}
	}
	sentItems, liveItems := jsonvalue.AsArray(c.New), jsonvalue.AsArray(c.Old)
	added := slices.DeleteFunc(slices.Clone(liveItems), func(v any) bool { return partner(v, sentItems, 0) != nil })
	switch v.kind = formOf(c.New, c.Old); {
	case c.New == nil && len(halves) > 0:
	case c.New == nil && v.at.Elem == nil: // It follows from another value, which has its own change.
	case c.New == nil:
		t.voteFor(addedItems, v, itemPattern(v.at, c.At, c.Old))
	case c.Old == nil && (!isItem || live == nil):
		t.voteFor(notReturned, v)
	case isMask(c.Old), c.Secret && slices.ContainsFunc(live, isMask):
		t.voteFor(maskedValue, v)
	case len(added) > 0 && len(added) == len(liveItems)-len(sentItems):
		for _, item := range added {
			t.voteFor(addedItems, v, itemPattern(v.at, nil, item))
		}
	case v.kind != "":
		t.voteFor(respelledValue, v)
	case areAliases(v.at, c.New, c.Old):
		v.variant = aliases
		t.voteFor(respelledValue, v, encode([]any{c.New, c.Old}))
	default:
		t.voteIgnored(v, c)
	}
}

func (t *trial) voteFor(c *check, v vote, values ...string) {
	v.check, v.values = c, values
	t.vote(v)
}

func (t *trial) voteIgnored(v vote, c lifecycle.Change) {
	sent, live := encode(valuesAt(t.sent, c.Path)), encode(valuesAt(t.latest.body, c.Path))
	if isStandIn(c.Old, c.New) || c.Secret && standIn.MatchString(sent+live) {
		t.skip(skipStandIn)
	} else {
		t.voteFor(ignoredValue, v, show(v.at, c.New))
	}
}

// standIn matches what recorders put in place of names, ids and secrets, not always in request and response alike.
var standIn = regexp.MustCompile(`(?i)0{5}|sanitized|fake|placeholder`)

// isStandIn reports whether two values may differ only because a recorder replaced one of them.
func isStandIn(a, b any) bool {
	x, _ := a.(string)
	y, _ := b.(string)
	return x != "" && y != "" && len(standIn.FindAllString(x, -1)) != len(standIn.FindAllString(y, -1))
}
