package replay

import (
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/lifecycle"
)

var (
	errorCode = regexp.MustCompile(`^[A-Za-z][A-Za-z_.]{2,99}$`)
	// vagueCode matches the codes that lasting errors have too.
	vagueCode = regexp.MustCompile(`(?i)^(BadRequest|Conflict|Forbidden|NotFound|Failed|Invalid(Request|Parameter|Input)?|Validation(Error|Failed)|\w*(Deployment|Operation)Fail(ed|ure))$`)
)

var transientError = &check{
	rule: findings.TransientError, denial: errorLasted, winsTies: true, mild: true,
	run: func(t *trial) {
		at := slices.IndexFunc(t.failure.codes, func(code string) bool { return errorCode.MatchString(code) && !vagueCode.MatchString(code) })
		if t.outcome != failed || at < 0 || isPassing(t.failure.status) {
			return
		}
		if code := t.failure.codes[at]; t.failure.overcome == 0 {
			t.deny(errorLasted, "", code)
		} else if t.givesUp() {
			t.cast(vote{rule: findings.TransientError, variant: code, doubtful: t.failure.helped})
		}
	},
	conclude: func(t *tally, _ site) (string, string, any) {
		return "The same request succeeded after the error " + t.variant + ".", "retry", []string{t.variant}
	},
}

// givesUp reports whether a provider would send the write, and retry none of its error's codes.
func (t *trial) givesUp() bool {
	in := lifecycle.Inputs{ID: t.id, New: object{}}
	if t.method == http.MethodDelete {
		in.Old, in.New = object{}, nil
	}
	p, err := t.meta.Plan(in)
	if err != nil {
		return false
	}
	requests, _ := p.Requests(nil)
	return len(requests) > 0 && !slices.ContainsFunc(requests, func(r lifecycle.Request) bool {
		return slices.ContainsFunc(r.Retry, func(code string) bool {
			return slices.ContainsFunc(t.failure.codes, func(seen string) bool { return strings.EqualFold(seen, code) })
		})
	})
}
