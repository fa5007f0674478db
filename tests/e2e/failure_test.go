package e2e

import (
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"
)

// Resource Manager and the proxies before it answer 404 for more than a resource that has gone.
func TestNotEvery404MeansGone(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.given(group)
		for _, answer := range []string{
			`{"error": {"code": "InvalidResourceType", "message": "No such API version."}}`,
			`{"error": {"code": "SubscriptionNotFound", "message": "No such subscription."}}`,
			`<html>Not found</html>`,
		} {
			w.plans("delete group")
			w.arm.Intercept(func(rw http.ResponseWriter, _ *http.Request) bool {
				rw.WriteHeader(http.StatusNotFound)
				_, err := io.WriteString(rw, answer)
				return err == nil
			})
			w.fails("404", "")
			if w.refresh() == nil {
				w.Fatalf("the refresh takes %s for an answer", answer)
			}
			w.arm.Intercept(nil)
			w.settles(group)
		}
	})
}

// stall leaves each operation unfinished, although its resource comes to exist. It calls then at the first poll.
func (w world) stall(d declaration, then func()) {
	var once sync.Once
	w.arm.Intercept(func(rw http.ResponseWriter, r *http.Request) bool {
		if !strings.HasPrefix(r.URL.Path, "/results/") {
			return false
		}
		once.Do(func() { w.somebodyPuts(d); then() })
		rw.Header().Set("Retry-After-Ms", "20")
		rw.WriteHeader(http.StatusAccepted)
		return true
	})
}

// recovers checks that a create which was cut short has left the resource in the state.
func (w world) recovers(d declaration) {
	w.Helper()
	w.arm.Intercept(nil)
	w.plans(w.either("replace", "update")+" "+d.name, d)
	w.applies(w.either("DELETE group, PUT group", "PUT group"))
	w.settles(d)
}

func TestInterruptedCreate(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.plans("create group", group)
		w.stall(group, w.interrupt)
		w.fails("cancel", "PUT group")
		w.recovers(group)
	})
}

func TestCreateThatTimesOut(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		hurried := group
		hurried.timeout = 3 * time.Second
		w.plans("create group", hurried)
		w.stall(group, func() {})
		w.fails("3s", "PUT group")
		w.recovers(group)
	})
}

func TestFailedStartIsMadeUpFor(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		bigger := pump.with(`"size": 1`, `"size": 2`)
		w.given(pump)
		w.plans("update pump", bigger)
		w.arm.Intercept(func(rw http.ResponseWriter, r *http.Request) bool {
			if strings.HasSuffix(r.URL.Path, "/start") {
				http.Error(rw, `{"error": {"code": "OutOfFuel"}}`, http.StatusBadRequest)
			}
			return strings.HasSuffix(r.URL.Path, "/start")
		})
		w.fails("OutOfFuel", "POST stop, PATCH pump")
		w.arm.Intercept(nil)
		w.plans("update pump", bigger)
		w.applies("POST start")
		w.has(pump, `"size":2,"state":"Running"`)
		w.settles(bigger)
	})
}

func TestOpenTofuEndpointThatIsNotKnownYet(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "opentofu", typedForm)
	w.given(group)
	e := w.engine.(*tofu)
	e.writeFile("address.tf", `resource "terraform_data" "address" { input = "`+w.arm.URL+`" }`)
	w.settings.endpoint = "${terraform_data.address.output}"
	w.plans("create address, create network", group, network)
	w.shows("is not refreshed")
	w.applies("PUT network")
	w.settles(group, network)
}
