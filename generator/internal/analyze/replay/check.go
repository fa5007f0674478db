package replay

import (
	"net/http"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
)

// A check finds one way in which Azure does otherwise than the metadata says.
type check struct {
	rule *findings.Rule
	// run casts votes on one write. It is nil for the checks of drift, for which classify casts them.
	run func(*trial)
	// denial is what a recording shows that speaks against a vote on the same topic.
	denial denial
	// winsTies is set where a wrong finding costs less than a missed one.
	winsTies bool
	// mild is set when the draft hides no value, and so is fit for what only some recordings show.
	mild bool
	// conclude words the finding in one resource, and drafts the key and the value that settle it, or "" and nil.
	conclude func(*tally, site) (summary, key string, value any)
}

// checks lists every check. Where two draft a key that decides a change at one path, the first has its way.
var checks = []*check{
	changedInPlace, wipedChildren, refusedChange, ignoredChange, rejectedValue,
	notReturned, maskedValue, respelledValue, ignoredValue, addedItems, ownedValue, transientError,
}

// A denial says what the recordings against a finding show, as the end of a sentence.
type denial string

const (
	changeMade   denial = "Azure made such a change"
	changeDenied denial = "Azure refused or ignored such a change"
	childrenKept denial = "the items outlived such a PUT"
	valueRefused denial = "Azure refused a body with such a value"
	readAsSent   denial = "the value came back as it was sent"
	errorLasted  denial = "no success followed the error"
)

// A topic is what recordings can agree or disagree about, in all the versions of a type.
type topic struct {
	typ, name, path string
	// variant tells apart the findings of one check at one path.
	variant string
}

// A vote says that one entry of a recording shows a finding.
type vote struct {
	rule *findings.Rule
	// at is nil for the whole resource.
	at      *specs.Place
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
	edits  []edit
	ballot *ballot
}

// run runs every check.
func (t *trial) run() {
	t.edits = edits(t.Body(), t.write)
	for _, c := range checks {
		if c.run != nil {
			c.run(t)
		}
	}
	t.readBack()
}

func (t *trial) topic(path, variant string) topic { return topic{t.Type, t.name, path, variant} }

func (t *trial) deny(d denial, path, variant string) {
	t.ballot.denials[objection{d, t.topic(path, variant)}] = true
}

// took reports whether Azure carried out a write that creates the resource or could, and whose body is known.
func (t *trial) took() bool {
	return t.outcome == succeeded && t.sent != nil && (t.method == http.MethodPut) == (t.Put != nil) && t.method != http.MethodDelete
}

// place returns the writable place at a wire path, or else the last on the way there, which may be the body itself.
func (t *trial) place(path string) (at *specs.Place, exact bool) {
	steps, _ := wirepath.Split(path)
	places := []*specs.Place{specs.Root(t.Body())}
	for _, step := range steps {
		inner := slices.DeleteFunc(specs.Inside(places, step), func(p *specs.Place) bool { return p.ReadOnly || p.Step != step })
		if len(inner) == 0 {
			return places[0], false
		}
		places = inner
	}
	return places[0], true
}

// plan returns the changes of a plan. It has none for a body that fails the schema, which rejectedValue reports.
func (t *trial) plan(in lifecycle.Inputs) (changes []lifecycle.Change, ok bool) {
	in.ID = t.id
	p, err := t.meta.Plan(in)
	if err != nil {
		t.ballot.skip(t.write, skipUnplanned, t.Type)
		return nil, false
	}
	return p.Changes, true
}

// inputs returns the inputs that an import of a state gives.
func (t *trial) inputs(live object) object { return t.meta.Refresh(t.id, nil, live) }

// overlap reports whether one of two paths is the other or lies inside it.
func overlap(a, b string) bool { return wirepath.Covers(a, b) || wirepath.Covers(b, a) }
