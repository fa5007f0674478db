package replay

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/armid"
)

// A skipReason ends the sentence that says why some writes were not judged, or not in full.
type skipReason string

const (
	skipNoType     skipReason = "the URL names no resource, or no API version"
	skipType       skipReason = "the specs lack the type"
	skipVersion    skipReason = "the specs lack the version"
	skipUnselected skipReason = "the type or the version is not selected"
	skipTemplate   skipReason = "the id fits no template of the type"
	skipBody       skipReason = "the body is no JSON object"
	skipPending    skipReason = "the recording does not show the outcome"
	skipUnread     skipReason = "no settled GET at the same version follows, so only the body was judged"
	skipUnplanned  skipReason = "a value fails the schema, so no plan was judged"
	skipUnlisted   skipReason = "some drift is at a property that the spec lacks"
	skipStandIn    skipReason = "some drift is in a value that the recorder replaced"
)

type skipped struct {
	writes   int
	examples few
	// last is the entry of the last write that was counted.
	last int
}

func (b *ballot) skipped(reason skipReason) *skipped {
	if b.skips[reason] == nil {
		b.skips[reason] = &skipped{}
	}
	return b.skips[reason]
}

// plainType matches a type, with or without a version, in which no name or secret can stand.
var plainType = regexp.MustCompile(`^[A-Za-z]+(\.[A-Za-z]+)+(/[A-Za-z]+)+(@\d{4}-\d\d-\d\d(-[a-z]+)?)?$`)

func (b *ballot) skip(w *write, reason skipReason, example string) {
	s := b.skipped(reason)
	if s.last != w.entry {
		s.writes, s.last = s.writes+1, w.entry
	}
	if plainType.MatchString(example) {
		s.examples.add(example)
	}
}

func (s *skipped) add(other *skipped) {
	s.writes += other.writes
	s.examples.add(other.examples...)
}

// skipUnknown says why a write has no subject.
func (b *ballot) skipUnknown(w *write, subjects *Subjects, index *specs.Index) {
	v := versionAt(w.id, w.version)
	switch t := index.Type(v.typ); {
	case v.typ == "" || v.name == "":
		b.skip(w, skipNoType, "")
	case t == nil:
		id, _ := armid.Parse(w.id)
		b.skip(w, skipType, id.Type())
	case !slices.ContainsFunc(t.Entries, func(e specs.Entry) bool { return strings.EqualFold(e.Version, v.name) }):
		b.skip(w, skipVersion, t.Name+"@"+v.name)
	case subjects.versions[v] == nil:
		b.skip(w, skipUnselected, t.Name)
	default:
		b.skip(w, skipTemplate, t.Name)
	}
}

// skipUnseen says what a recording lacks of a write that Azure did not refuse.
func (b *ballot) skipUnseen(w *write, s *subject) {
	switch {
	case w.method == http.MethodDelete || w.outcome == failed:
	case w.sent == nil:
		b.skip(w, skipBody, s.Type)
	case w.outcome == pending:
		b.skip(w, skipPending, s.Type)
	case w.settled == nil:
		b.skip(w, skipUnread, s.Type)
	}
}

// skipNotes returns a sentence for each reason, the commonest first.
func (b *ballot) skipNotes() (notes []string) {
	reasons := slices.Sorted(maps.Keys(b.skips))
	slices.SortStableFunc(reasons, func(x, y skipReason) int { return b.skips[y].writes - b.skips[x].writes })
	for _, reason := range reasons {
		s := b.skips[reason]
		note := fmt.Sprintf("Skipped for %s: %s", count(s.writes, "write"), reason)
		if shown := s.examples[:min(len(s.examples), 3)]; len(shown) > 0 {
			note += " (such as " + strings.Join(shown, ", ") + ")"
		}
		notes = append(notes, note+".")
	}
	return notes
}

// count words a number of things, as in "1 write" and "2 writes".
func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}
