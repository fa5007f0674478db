package replay

import (
	"net/http"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
)

// A check finds one way in which Azure does otherwise than the metadata says.
type check struct {
	rule *findings.Rule
	// run votes on one write. It is nil for the checks of drift, for which readBack votes.
	run func(*trial)
	// against is what a recording shows that speaks against a vote on the same topic.
	against objection
	// winsTies is set where a wrong finding costs less than a missed one.
	winsTies bool
	// mild is set when the draft hides no value, and so is fit for what only some recordings show.
	mild bool
	// weigh, if set, turns all the check's tallies for one type into those to report.
	weigh func([]*tally) []*tally
	// conclude words the finding in one resource, and drafts the key and the value that settle it, or "" and nil.
	// With an empty summary that resource has no finding.
	conclude func(*tally, *subject) (summary, key string, value any)
}

// checks lists every check. Where two draft a key that decides a change at one path, the first has its way.
var checks = []*check{
	changedInPlace, wipedChildren, refusedChange, ignoredChange, rejectedValue, keptValue, patchedOnly,
	notReturned, maskedValue, respelledValue, ignoredValue, addedItems, ownedValue, transientError,
}

// plainDraft concludes with a key that lists the path.
func plainDraft(summary, key string) func(*tally, *subject) (string, string, any) {
	return func(t *tally, _ *subject) (string, string, any) { return summary, key, []string{t.path} }
}

// An objection says what the recordings against a finding show, as the end of a sentence.
type objection string

const (
	changeMade   objection = "Azure made such a change"
	changeDenied objection = "Azure refused or ignored such a change"
	readAsSent   objection = "the value came back as it was sent"
)

// A vote says that one entry of a recording shows a finding.
type vote struct {
	// check is nil for the one that is running.
	check *check
	// at is nil for the whole resource.
	at *specs.Place
	// variant tells apart the findings of one check at one path.
	variant string
	// entry is 0 for that of the write.
	entry int
	// kind is a word of the check's own. values are for its draft, and must be fit to show.
	kind   string
	values []string
	// doubtful is set when the entry has another explanation. Such votes alone give no more than medium confidence.
	doubtful bool
}

// A trial is the checks' look at one write.
type trial struct {
	*write
	*subject
	root    *specs.Place
	edits   []edit
	running *check
	votes   *votes
	skipped map[skipReason]bool
}

func (t *trial) run() {
	t.skipUnseen()
	t.root = specs.Root(t.Body())
	t.edits = edits(t.root, t.write)
	for _, t.running = range checks {
		if t.running.run != nil {
			t.running.run(t)
		}
	}
	if t.readable() {
		t.readBack()
	}
}

// took reports whether Azure carried out a write that creates the resource or could, and whose body is known.
func (t *trial) took() bool {
	return t.outcome == succeeded && t.sent != nil && (t.method == http.MethodPut) == (t.Put != nil)
}

// readable reports whether a settled GET also shows what the write made.
func (t *trial) readable() bool { return t.took() && t.settled != nil }
