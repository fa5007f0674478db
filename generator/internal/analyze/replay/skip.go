package replay

import (
	"fmt"
	"maps"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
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

// A skip is a reason, and the type that it was met in.
type skip struct {
	reason skipReason
	typ    string
}

func (t *trial) skip(reason skipReason) {
	if !t.skipped[reason] {
		t.skipped[reason] = true
		t.votes.skips[skip{reason, t.Type}]++
	}
}

// skipUnseen notes what a recording lacks of a write that Azure did not refuse.
func (t *trial) skipUnseen() {
	switch {
	case t.method == http.MethodDelete || t.outcome == failed:
	case t.sent == nil:
		t.skip(skipBody)
	case t.outcome == pending:
		t.skip(skipPending)
	case t.settled == nil:
		t.skip(skipUnread)
	}
}

// whyUnknown says why a write has no subject.
func (s *Subjects) whyUnknown(w *write, index *specs.Index) skip {
	switch t := index.Type(w.typ); {
	case w.typ == "" || w.version == "":
		return skip{skipNoType, ""}
	case t == nil:
		return skip{skipType, w.typ}
	case !slices.ContainsFunc(t.Entries, func(e specs.Entry) bool { return strings.EqualFold(e.Version, w.version) }):
		return skip{skipVersion, t.Name + "@" + w.version}
	case s.versions[versionKey(w.typ, w.version)] == nil:
		return skip{skipUnselected, t.Name}
	default:
		return skip{skipTemplate, t.Name}
	}
}

// plainType matches a type, with or without a version, in which no name or secret can stand.
var plainType = regexp.MustCompile(`^[A-Za-z]+(\.[A-Za-z]+)+(/[A-Za-z]+)+(@\d{4}-\d\d-\d\d(-[a-z]+)?)?$`)

// skipNotes returns a sentence for each reason, the commonest first.
func (v *votes) skipNotes() (notes []string) {
	writes, types := map[skipReason]int{}, map[skipReason][]string{}
	for s, n := range v.skips {
		if writes[s.reason] += n; plainType.MatchString(s.typ) {
			types[s.reason] = append(types[s.reason], s.typ)
		}
	}
	reasons := slices.Sorted(maps.Keys(writes))
	slices.SortStableFunc(reasons, func(a, b skipReason) int { return writes[b] - writes[a] })
	for _, reason := range reasons {
		note := fmt.Sprintf("Skipped for %s: %s", prose.Count(writes[reason], "write"), reason)
		if examples := slices.Sorted(slices.Values(types[reason])); len(examples) > 0 {
			note += " (such as " + strings.Join(examples[:min(len(examples), 3)], ", ") + ")"
		}
		notes = append(notes, note+".")
	}
	return notes
}
