package sender

import (
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/tests/needs"
)

// A player gives one history's answers: those of each URL in their order, and the last again when they run out.
type player struct {
	mu      sync.Mutex
	history history
	served  map[int]bool
}

func (p *player) load(h history) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.history, p.served = h, map[int]bool{}
}

func (p *player) hasServed(entry int) bool {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.served[entry]
}

func (p *player) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	answers := []recorded{p.history.write}
	if r.Method == http.MethodGet {
		answers = p.history.readsOf(r.URL)
	}
	if len(answers) == 0 {
		http.Error(w, "this URL was not recorded", http.StatusTeapot)
		return
	}
	e := answers[len(answers)-1]
	if next := slices.IndexFunc(answers, func(e recorded) bool { return !p.served[e.Entry] }); next >= 0 {
		e = answers[next]
	}
	p.served[e.Entry] = true
	// Every link leads back to the player. Retry-After is left out, since azcore would really wait for it.
	for _, name := range []string{"Azure-AsyncOperation", "Location"} {
		if link, err := e.URL.Parse(e.ResponseHeader.Get(name)); err == nil && e.ResponseHeader.Get(name) != "" {
			w.Header().Set(name, "http://"+r.Host+link.RequestURI())
		}
	}
	w.WriteHeader(e.Status)
	_, _ = w.Write(e.ResponseBody)
}

// The sender is told nothing of the spec. It has reached an outcome only if it has read the answer that ends
// the operation, and a failure only if it reports the service's, not one of its own.
func TestLongRecordedOutcomes(t *testing.T) {
	files, err := filepath.Glob(filepath.Join(needs.Recordings(t), "har", "*", "*.har"))
	if err != nil {
		t.Fatal(err)
	}
	p := &player{}
	server := httptest.NewServer(p)
	defer server.Close()
	send, waits := impatient(t, loopback(server.URL))
	kinds, misses, total, missed := map[string]int{}, map[string]int{}, 0, 0
	for _, name := range files {
		file, err := readHAR(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, h := range histories(file) {
			end := h.ending()
			if end.outcome == "" {
				continue
			}
			p.load(h)
			*waits = nil
			_, _, err := send(t.Context(), lifecycle.Request{Method: h.write.Method, URL: h.write.URL.RequestURI()})
			got := "success"
			if f, ok := errors.AsType[*failure](err); ok && f.answer.status != http.StatusTeapot {
				got = "failure"
			} else if err != nil {
				got = "no outcome"
			}
			if !p.hasServed(end.entry) {
				got += " before the end"
			}
			kind := fmt.Sprintf("%s by %s", end.outcome, end.by)
			total++
			if kinds[kind]++; got != end.outcome {
				missed++
				misses[fmt.Sprintf("%s, %s: %s", h.write.Method, kind, got)]++
				t.Logf("%s, entry %d: recorded %s, got %s (%v)", strings.TrimPrefix(name, needs.Recordings(t)), h.write.Entry, kind, got, err)
			}
		}
	}
	for _, kind := range slices.Sorted(maps.Keys(kinds)) {
		t.Logf("recorded %5d  %s", kinds[kind], kind)
	}
	for _, kind := range slices.Sorted(maps.Keys(misses)) {
		t.Logf("missed   %5d  %s", misses[kind], kind)
	}
	if t.Logf("reached %d of %d", total-missed, total); total == 0 || missed*100 > total {
		t.Error("the sender must reach 99% of the recorded outcomes")
	}
}
