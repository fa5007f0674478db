package replay

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
)

var notReturned = &check{
	rule: findings.NotReturned, against: readAsSent, mild: true,
	conclude: func(t *tally, _ *subject) (string, string, any) {
		return "The GET leaves it out.", "notReturned", []string{t.path}
	},
}

var maskedValue = &check{
	rule: findings.MaskedValue, against: readAsSent,
	conclude: func(t *tally, _ *subject) (string, string, any) {
		return "The GET shows a mask in its place.", "masked", []string{t.path}
	},
}

var mask = regexp.MustCompile(`(?i)\*{3}|x{6}|^\W*(redacted|hidden|masked)\W*$|\{\{`)

func isMask(live any) bool {
	text, _ := live.(string)
	return mask.MatchString(text)
}

var ownedValue = &check{
	rule: findings.OwnedValue, against: readAsSent,
	conclude: func(t *tally, _ *subject) (string, string, any) {
		return "The service changed it, with no request in between.", "owned", []string{t.path}
	},
}

// The variants of ignoredValue.
const (
	// youChoose is for an empty value that asks the service to pick one.
	youChoose = "you choose"
	// freeForm is for drift inside a value whose members the spec does not list.
	freeForm = "free-form"
)

var ignoredValue = &check{
	rule: findings.IgnoredValue, against: readAsSent,
	conclude: func(t *tally, _ *subject) (string, string, any) {
		whenSent := []object{{"path": t.path, "if": object{t.path: raw(t.values)}}}
		switch summary := "The GET shows another value than was sent."; {
		case t.variant == youChoose:
			return "The service picks a value when it is sent " + strings.Join(t.values, " or ") + ".", "owned", whenSent
		case t.variant == freeForm:
			return "The GET shows other content than was sent.", "", nil
		case isEnvelope(t.path):
			return summary, "owned", []string{t.path}
		case t.recordings > 1 && t.opposed+t.divided == 0 && t.values.showable():
			return summary, "owned", whenSent
		default:
			// A mask would also hide the drift of the values that do come back.
			return summary, "", nil
		}
	},
}

// raw returns values that are JSON already, for a draft.
func raw(values few) []json.RawMessage {
	all := make([]json.RawMessage, len(values))
	for i, value := range values {
		all[i] = json.RawMessage(value)
	}
	return all
}
