package infer

import (
	"fmt"
	"slices"

	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/apiversion"
	"github.com/azmend/azmend/metadata"
)

// otherVersions looks for the annotation in other versions. A later one has mostly caught up with the service.
// An earlier one is weaker, since the service may have learnt to update the property.
var otherVersions = &Signal{
	Name:     "versions",
	Outcomes: []*Outcome{markedLater, markedEarlier},
	Read: func(f *Field) *Outcome {
		switch version := f.markedIn(); {
		case version == "":
			return nil
		case apiversion.Compare(version, f.body.Version) > 0:
			return markedLater
		}
		return markedEarlier
	},
}

var (
	markedLater   = &Outcome{Name: "later", Prior: 4, Evidence: otherMark}
	markedEarlier = &Outcome{Name: "earlier", Prior: 2.5, Evidence: otherMark}
)

func otherMark(f *Field) string {
	return fmt.Sprintf("Version %s marks it create-only.", f.markedIn())
}

// Since returns the oldest of a type's versions that speaks for the given one: the last stable version
// before it, or else the version before it. Reading all older ones would cost far more than it tells.
func Since(versions []string, version string) string {
	at := max(slices.Index(versions, version), 1)
	for _, earlier := range slices.Backward(versions[:at]) {
		if apiversion.Stable(earlier) {
			return earlier
		}
	}
	return versions[at-1]
}

// markedIn returns the newest other version that marks the field or one around it, or "".
func (f *Field) markedIn() string {
	b := f.body
	if len(b.reader.marks) == 0 {
		return ""
	}
	for around := range f.outward {
		for _, version := range slices.Backward(b.reader.marks[around.Path]) {
			if version != b.Version && apiversion.Compare(version, b.since) >= 0 {
				return version
			}
		}
	}
	return ""
}

func marksOf(resources []*resolve.Resource) map[string][]string {
	marks := map[string][]string{}
	for _, r := range resources {
		for i := range r.Baseline.Facts {
			if f := &r.Baseline.Facts[i]; isMark(f) {
				marks[f.Path] = append(marks[f.Path], r.Version)
			}
		}
	}
	return marks
}

// isMark reports whether a fact comes from an annotation that makes all of its path create-only.
func isMark(f *resolve.Fact) bool {
	return f.Source == metadata.SourceSpec && f.When == "" &&
		(f.Kind == metadata.FactForceNew || f.Kind == metadata.FactInstruction)
}
