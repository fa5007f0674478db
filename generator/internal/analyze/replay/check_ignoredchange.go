package replay

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/observed"
)

var ignoredChange = &check{
	rule: findings.IgnoredChange, against: changeMade,
	run: func(t *trial) {
		// Where nothing changed, the GET may only have come too soon.
		stale := !slices.ContainsFunc(t.edits, func(e edit) bool { return e.made })
		for _, e := range t.edits {
			if t.ignores(e) && t.plansUpdate(e) {
				t.object(changeDenied, e.at.Path, "")
				t.vote(vote{at: e.at, doubtful: stale})
			}
		}
	},
	conclude: plainDraft("Azure took a change of it, and kept the old value.", "refuse"),
}

// ignores reports whether Azure kept a value that it had once taken from the client, when it was sent another.
// A value that never came from the client is the service's own, which is for the checks of drift.
func (t *trial) ignores(e edit) bool {
	if !e.ignored || e.kind != observed.Alter || vacant(e.to) && e.to != false || t.previous == nil {
		return false
	}
	earlier := valuesAt(t.previous.sent, e.at.Path)
	return len(earlier) == 1 && holds(e.from, earlier[0]) && formOf(e.to, e.from) == "" && !isStandIn(e.from, e.to)
}
