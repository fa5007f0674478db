package replay

import (
	"regexp"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
)

var notReturned = &check{
	rule: findings.NotReturned, against: readAsSent, mild: true,
	conclude: plainDraft("The GET leaves it out.", "notReturned"),
}

var maskedValue = &check{
	rule: findings.MaskedValue, against: readAsSent,
	conclude: plainDraft("The GET shows a mask in its place.", "masked"),
}

var mask = regexp.MustCompile(`(?i)\*{3}|x{6}|^\W*(redacted|hidden|masked)\W*$|\{\{`)

func isMask(live any) bool {
	text, _ := live.(string)
	return mask.MatchString(text)
}

var ownedValue = &check{
	rule: findings.OwnedValue, against: readAsSent,
	conclude: plainDraft("The service changed it, with no request in between.", "owned"),
}

// freeForm is the variant for drift inside a value whose members the spec does not list.
const freeForm = "free-form"

var ignoredValue = &check{
	rule: findings.IgnoredValue, against: readAsSent,
	conclude: func(t *tally, s *subject) (string, string, any) {
		const summary = "The GET shows another value than was sent."
		switch {
		case t.variant == freeForm:
			return "The GET shows other content than was sent.", "", nil
		case isEnvelope(t.places[s]):
			return summary, "owned", []string{t.path}
		case t.recordings > 1 && t.opposed+t.divided == 0 && t.values.showable():
			return summary, "owned", []object{{"path": t.path, "if": object{t.path: t.values.raw()}}}
		}
		return summary, "", nil // A mask would also hide the drift of the values that do come back.
	},
}
