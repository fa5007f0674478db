package replay

import (
	"cmp"
	"net/http"
	"net/url"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/recording"
)

// A poll is a URL that tells the outcome of a write.
type poll struct {
	*write
	// byStatus is set when the body tells the outcome, and not the status code.
	byStatus bool
}

func (f *follower) expect(address string, p poll) {
	if parsed, err := url.Parse(address); err == nil {
		p.polled = true
		exact, bare := pollKeys(parsed)
		f.polls[exact], f.polls[bare] = p, p
	}
}

// pollKeys returns a URL with its query and without, since recorders scrub a signature in only some places.
func pollKeys(address *url.URL) (exact, bare string) {
	return strings.ToLower(idOf(address) + "?" + address.RawQuery), strings.ToLower(idOf(address))
}

func (f *follower) poll(x recording.Exchange) {
	exact, bare := pollKeys(x.URL)
	p := cmp.Or(f.polls[exact], f.polls[bare])
	if p.write == nil || !p.polled || x.Status == 0 || x.Status == http.StatusNotFound || isPassing(x.Status) {
		return
	}
	body := decode(x.ResponseBody)
	status := text(body, "status")
	switch ended := x.Status < 300 && x.Status != http.StatusAccepted && progress(status) == succeeded; {
	case progress(status) == failed, !p.byStatus && x.Status >= 400:
		f.fail(p.write, 0, body)
	case p.byStatus && strings.EqualFold(status, "Succeeded"), ended && (!p.byStatus || status == ""):
		p.polled = false
		p.succeed()
	}
}

// isPassing reports whether a status is one that every client retries.
func isPassing(status int) bool {
	return status == http.StatusRequestTimeout || status == http.StatusTooManyRequests || status >= 500
}
