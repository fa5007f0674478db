package findings

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/apiversion"
)

// A Status says what a finding asks of a reviewer.
type Status int

// The statuses, in the order of a report.
const (
	// Contradicted means that recorded traffic shows the metadata to be wrong.
	Contradicted Status = iota
	// Undecided means that no override settles the finding.
	Undecided
	// Accepted means that a reviewer agrees with the finding, though no override mends it.
	Accepted
	// Mended means that an override supplies what the spec lacks, so only upstream has work left.
	Mended
)

func (s Status) String() string {
	return [...]string{"contradicted", "undecided", "accepted", "mended"}[s]
}

// Status is Contradicted only where most of the recordings agree.
func (f *Finding) Status() Status {
	switch {
	case f.Origin == FromOverride && !f.Rule.AboutOverride:
		return Mended
	case f.AcceptedBy.Line > 0:
		return Accepted
	case f.Rule.Contradicts && f.Confidence == Recorded:
		return Contradicted
	}
	return Undecided
}

var doubt = map[Confidence]int{High: 1, Medium: 2, Low: 4}

// urgency is a step higher for each step of harm, and a step lower for each of doubt and for a type with no known use.
func (f *Finding) urgency(use int) int {
	return int(f.Rule.Harm) - doubt[f.Confidence] + min(use, 1)
}

// Sort puts findings in the order of a report: by status, then by urgency, and then by how much the type is used.
// Findings that share a cause follow the first of them. It gives each its ID and its Cause.
func Sort(all []Finding) {
	type ranked struct {
		*Finding
		use, urgency int
	}
	ranks := make([]ranked, len(all))
	MeasureUse(all)
	for i, f := range all {
		use := f.Use - 1
		ranks[i] = ranked{&f, use, f.urgency(use)}
	}
	slices.SortStableFunc(ranks, func(a, b ranked) int {
		if c := cmp.Or(int(a.Status()-b.Status()), b.urgency-a.urgency, b.use-a.use,
			strings.Compare(a.Type, b.Type)); c != 0 {
			return c
		}
		return cmp.Or(slices.Index(Rules, a.Rule)-slices.Index(Rules, b.Rule), a.Confidence.Rank()-b.Confidence.Rank(),
			strings.Compare(a.Path, b.Path), apiversion.Compare(newest(b.Finding), newest(a.Finding)))
	})
	for i, r := range ranks {
		all[i] = *r.Finding
	}
	identify(all)
	gather(all)
}

// MeasureUse sets Use where it is not set. That reads the catalog, which a finding from the cache need not do again.
func MeasureUse(all []Finding) {
	for i := range all {
		if all[i].Use == 0 {
			all[i].Use = 1 + useOf(all[i].Type)
		}
	}
}

// identify extends each fingerprint by what the finding says. It numbers those that say the same.
func identify(all []Finding) {
	taken := map[string]int{}
	for i := range all {
		f := &all[i]
		sum := sha256.Sum256(fmt.Append(nil, f.Summary, f.Confidence, f.Origin, f.Draft, f.Cancel))
		id := fmt.Sprintf("%s-%x", f.Fingerprint(), sum[:3])
		if taken[id]++; taken[id] > 1 {
			id = fmt.Sprint(id, "-", taken[id])
		}
		f.ID = id
	}
}
