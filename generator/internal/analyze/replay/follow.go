package replay

import (
	"net/http"
	"net/url"
	"path"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/recording"
	"github.com/azmend/azmend/internal/armid"
)

// A follower goes through the exchanges of one recording.
type follower struct {
	tracks tracks
	// polls holds the writes by the URLs that tell their outcome, each with and without its query.
	polls  map[string]poll
	writes []*write
	// now counts the exchanges so far, and lastEffect is the count at the last that may have changed anything.
	now, lastEffect int
}

// follow returns the writes of a recording, in order.
func follow(exchanges []recording.Exchange) []*write {
	f := follower{tracks: tracks{}, polls: map[string]poll{}}
	for _, x := range exchanges {
		switch f.now++; {
		case x.Method == http.MethodGet:
			f.poll(x)
			f.read(x)
		case isWrite(x):
			f.write(x)
		case x.Method == http.MethodPost && x.Status < 300 && !onlyReads.MatchString(path.Base(x.URL.Path)):
			f.lastEffect = f.now
			f.tracks.act(idOf(x.URL), f.now)
		}
	}
	return f.writes
}

// onlyReads matches the actions that ARM's naming rules keep for reading.
var onlyReads = regexp.MustCompile(`(?i)^(list|get|check|validate)`)

func isWrite(x recording.Exchange) bool {
	return x.Method == http.MethodPut || x.Method == http.MethodPatch || x.Method == http.MethodDelete
}

func idOf(address *url.URL) string { return "/" + strings.Join(armid.Segments(address.Path), "/") }

// typeOf returns the resource type that a URL names, or "".
func typeOf(address *url.URL) string {
	if id, ok := armid.Parse(idOf(address)); ok {
		return id.Type()
	}
	return ""
}

func versionOf(address *url.URL) string { return strings.ToLower(address.Query().Get("api-version")) }

func (f *follower) write(x recording.Exchange) {
	w := &write{
		entry: x.Entry, time: f.now, method: x.Method, id: idOf(x.URL), typ: typeOf(x.URL), version: versionOf(x.URL),
		query: x.URL.Query().Encode(),
	}
	if x.Method != http.MethodDelete {
		w.sent = decode(x.RequestBody)
	}
	f.writes = append(f.writes, w)
	t := f.tracks.at(w.id, f.now)
	w.previous, w.childWritten = t.last, t.childWritten
	if t.live != nil && t.live.version == w.version {
		w.before = t.live
	}
	response := decode(x.ResponseBody)
	if x.Status >= 300 {
		f.fail(w, x.Status, response)
		return
	}
	w.repeats = slices.DeleteFunc(slices.Clone(t.failures), func(earlier *write) bool {
		return earlier.method != w.method || earlier.query != w.query || !reflect.DeepEqual(earlier.sent, w.sent)
	})
	for _, earlier := range w.repeats {
		earlier.failure.helped = f.lastEffect > earlier.time
	}
	f.lastEffect = f.now
	f.tracks.write(w)
	word := provisioningState(response)
	w.busy = progress(word) == pending
	if address := x.ResponseHeader.Get("Azure-AsyncOperation"); address != "" {
		f.expect(address, poll{w, true})
	}
	if address := x.ResponseHeader.Get("Location"); address != "" && x.Status == http.StatusAccepted {
		f.expect(address, poll{w, false})
	}
	switch {
	case progress(word) == failed:
		f.fail(w, 0, response)
	case x.Status == 0 || x.Status == http.StatusAccepted || w.busy:
	case !w.polled || x.Status == http.StatusOK && word != "":
		w.succeed()
		if response != nil && !w.polled && !t.deleted {
			t.live = &state{entry: x.Entry, version: w.version, body: response, echoed: true}
		}
	}
}

func (f *follower) fail(w *write, status int, body object) {
	w.outcome, w.failure, w.polled, w.settled, w.latest = failed, failure{status: status}, false, nil, nil
	w.failure.read(body)
	for _, earlier := range w.repeats {
		earlier.failure.overcome = 0
	}
	t := f.tracks.of(w.id)
	t.failures = append(append(t.failures, w.repeats...), w)
}

func (f *follower) read(x recording.Exchange) {
	t := f.tracks.at(idOf(x.URL), f.now)
	if x.Status == http.StatusNotFound && (t.last == nil || t.last.outcome != pending) {
		t.live, t.open = nil, t.open && t.last.settled == nil
	}
	if x.Status != http.StatusOK || t.deleted {
		return
	}
	live := &state{entry: x.Entry, time: f.now, version: versionOf(x.URL), body: decode(x.ResponseBody)}
	word, w := provisioningState(live.body), t.last
	t.live = nil
	switch {
	case live.body == nil:
		return
	case progress(word) != succeeded:
		if t.open && w.outcome == pending {
			if w.busy = true; progress(word) == failed {
				f.fail(w, 0, nil)
			}
		}
		return
	case w != nil && w.outcome == pending:
		// An operation that has yet to start leaves the old state, with the old word for success.
		existed := w.previous != nil || w.before != nil || w.method == http.MethodPatch
		if !t.open || word == "" && w.polled || !w.busy && existed {
			return
		}
		w.succeed()
	}
	t.live = live
	switch {
	case !t.open || w.outcome != succeeded || live.version != w.version:
	case w.settled == nil:
		w.settled, w.latest = live, live
	case f.lastEffect < w.settled.time:
		w.latest = live
	}
}
