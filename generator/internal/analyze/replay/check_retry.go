package replay

import (
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/metadata"
)

var (
	errorCode = regexp.MustCompile(`^[A-Za-z][A-Za-z_.]{2,99}$`)
	// vagueCode matches the codes that lasting errors have too.
	vagueCode = regexp.MustCompile(`(?i)^(BadRequest|Conflict|Forbidden|NotFound|Failed|` +
		`Invalid(Request|Parameter|Input)?|Validation(Error|Failed)|\w*(Deployment|Operation)Fail(ed|ure))$`)
)

// code returns the outermost code of a failure that says something of its cause, or "".
func (f *failure) code() string {
	for _, code := range f.codes {
		if errorCode.MatchString(code) && !vagueCode.MatchString(code) {
			return code
		}
	}
	return ""
}

var transientError = &check{
	rule: findings.TransientError, against: "no success followed the error", winsTies: true, mild: true,
	run: func(t *trial) {
		switch code := t.failure.code(); {
		case t.outcome != failed || code == "" || isPassing(t.failure.status):
		case t.failure.overcome == 0:
			t.object(t.running.against, "", code)
		case !slices.ContainsFunc(t.meta.BehaviorAt(t.id).Facts, t.failure.retriedBy):
			t.vote(vote{variant: code, doubtful: t.failure.helped})
		}
	},
	conclude: func(t *tally, _ *subject) (string, string, any) {
		return "The same request succeeded after the error " + t.variant + ".", "retry", []string{t.variant}
	},
}

// retriedBy reports whether a fact has a request sent again after the failure.
func (f *failure) retriedBy(fact metadata.Fact) bool {
	if fact.Kind != metadata.FactRetry {
		return false
	}
	code, message, _ := strings.Cut(strings.ToLower(metadata.Payload[string](fact.Value)), ": ")
	return strings.Contains(strings.ToLower(f.text), message) &&
		slices.ContainsFunc(f.codes, func(seen string) bool { return strings.EqualFold(seen, code) })
}
