package replay

import (
	"cmp"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
)

// saysExists matches the errors by which services say that a PUT only creates.
var saysExists = regexp.MustCompile(`(?i)already ?(exist|in ?use|taken)|MethodNotAllowed|\buse\b.{0,20}\bpatch\b`)

var patchedOnly = &check{
	rule: findings.PatchedOnly, against: "a second PUT succeeded",
	run: func(t *trial) {
		switch isUpdate := t.previous != nil || t.before != nil; {
		case t.method == http.MethodPatch && t.outcome == succeeded && t.Put != nil && t.Patch != nil:
			// Many types have a PATCH for their tags alone, which says nothing of their PUT.
			if len(t.sent) > 1 || member(t.sent, "tags") == nil {
				t.vote(vote{kind: t.method, doubtful: true})
			}
		case t.method != http.MethodPut || !isUpdate:
		case t.outcome == succeeded:
			t.object(t.running.against, "", "")
		case t.outcome == failed && t.failure.overcome == 0 && !isPassing(t.failure.status):
			t.vote(vote{values: []string{t.failure.code()}, doubtful: !saysExists.MatchString(t.failure.text)})
		}
	},
	weigh: func(all []*tally) []*tally {
		if t := all[0]; t.opposed+t.divided > 0 || !t.kinds.has(http.MethodPatch) {
			return nil
		}
		return all
	},
	conclude: func(t *tally, s *subject) (string, string, any) {
		if !s.updatesByPut() || s.Patch == nil {
			return "", "", nil
		}
		summary := "No recording shows it updated by PUT, and some show it updated by PATCH."
		if len(t.values) > 0 {
			codes := cmp.Or(strings.TrimSpace(strings.Join(t.values, " ")), "an error")
			summary += " A second PUT failed with " + codes + "."
		}
		var lacks []string
		specs.Root(s.Body()).Walk(func(at *specs.Place) bool {
			if !s.InPatch(at.Path) && at.Path != "properties" && !isEnvelope(at) && !s.guarded(at.Path) {
				lacks = append(lacks, at.Path)
			}
			return at.Path == "properties"
		})
		if lacks = slices.Compact(slices.Sorted(slices.Values(lacks))); len(lacks) > 0 {
			summary += " The PATCH body lacks " + strings.Join(lacks, ", ") + "."
		}
		// With PATCH, a change that its body lacks is refused. That is no gain unless the PUT fails.
		if len(lacks) > 0 && !t.sure {
			return summary, "", nil
		}
		return summary, "update", http.MethodPatch
	},
}
