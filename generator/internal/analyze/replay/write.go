package replay

import (
	"cmp"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
)

// A write is a PUT, a PATCH or a DELETE, with all that its recording says of it.
type write struct {
	// entry is what a finding cites, and time counts the exchanges up to this one.
	entry, time              int
	method, id, typ, version string
	// query is the whole of the URL's, which may hold secrets.
	query string
	// sent is nil for a DELETE, and for a body that is no JSON object.
	sent    object
	outcome outcome
	failure failure

	// before is the state that the write met, at the write's version. It is nil for a create, and when it is not known.
	before *state
	// previous is the last write to the resource that Azure took, or nil.
	previous *write
	// childWritten is set when something under the resource was written since previous.
	childWritten bool
	// settled is the first GET after the write had succeeded. latest is the last with no request of any effect since.
	settled, latest *state

	// repeats holds the earlier tries of the same request, which failed.
	repeats []*write
	// polled is set while an operation has a URL to poll, and busy once the resource was seen to be at work.
	polled, busy bool
}

func (w *write) succeed() {
	w.outcome = succeeded
	for _, earlier := range w.repeats {
		earlier.failure.overcome = w.entry
	}
}

// A state is a resource as Azure showed it.
type state struct {
	entry, time int
	version     string
	body        object
	// echoed is set for the response to a write, which may repeat what the service then ignores.
	echoed bool
}

type outcome int

const (
	pending outcome = iota
	succeeded
	failed
)

// A failure is the error of a write.
type failure struct {
	// status is 0 for an operation that failed after it was accepted.
	status int
	// codes has the outermost first.
	codes []string
	// text joins the codes, targets and messages. It may hold secrets.
	text string
	// overcome is the entry of the same request that later succeeded, or 0.
	overcome int
	// helped is set when another request took effect in between, which may have removed the cause.
	helped bool
}

// decode returns a body that is a JSON object, or nil.
func decode(body []byte) object { return jsonvalue.AsObject(jsonvalue.Decode(string(body))) }

// read adds an ARM error with its details, whether or not it is wrapped in a member "error".
func (f *failure) read(body any) {
	if code := text(body, "code"); code != "" {
		f.codes = append(f.codes, code)
	}
	f.text += strings.Join([]string{text(body, "code"), text(body, "target"), text(body, "message"), ""}, "\n")
	for _, inner := range append([]any{member(body, "error")}, jsonvalue.AsArray(member(body, "details"))...) {
		if inner != nil {
			f.read(inner)
		}
	}
}

// progress returns what the status of an operation, or the provisioning state of a resource, says.
// A service may have a word of its own for success, so a resource is at rest unless its word says otherwise.
func progress(word string) outcome {
	switch word = strings.ToLower(word); {
	case word == "failed", word == "canceled", word == "cancelled":
		return failed
	case strings.HasSuffix(word, "ing"), strings.HasSuffix(word, "progress"), word == "accepted", word == "notstarted":
		return pending
	}
	return succeeded
}

func provisioningState(body object) string {
	return cmp.Or(text(member(body, "properties"), "provisioningState"), text(body, "provisioningState"))
}
