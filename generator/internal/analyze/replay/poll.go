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
		f.polls[pollKey(parsed, true)], f.polls[pollKey(parsed, false)] = p, p
	}
}

// pollKey can leave the query out, since recorders scrub its signature in some places and not in others.
func pollKey(address *url.URL, query bool) string {
	if query {
		return strings.ToLower(idOf(address) + "?" + address.RawQuery)
	}
	return strings.ToLower(idOf(address))
}

func (f *follower) poll(x recording.Exchange) {
	p := cmp.Or(f.polls[pollKey(x.URL, true)], f.polls[pollKey(x.URL, false)])
	if p.write == nil || !p.polled || x.Status == 0 || x.Status == http.StatusNotFound || isPassing(x.Status) {
		return
	}
	body := decode(x.ResponseBody)
	status := text(body, "status")
	switch {
	case progress(status) == failed, !p.byStatus && x.Status >= 400:
		f.fail(p.write, 0, body)
	case p.byStatus && strings.EqualFold(status, "Succeeded"):
		p.polled = false
		p.succeed()
	case (!p.byStatus || status == "") && x.Status < 300 && x.Status != http.StatusAccepted && progress(status) == succeeded:
		p.polled = false
		p.succeed()
	}
}

// isPassing reports whether a status is one that every client retries.
func isPassing(status int) bool {
	return status == http.StatusRequestTimeout || status == http.StatusTooManyRequests || status >= 500
}
