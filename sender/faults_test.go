package sender

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"maps"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"path"
	"testing"

	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

const triggerID = "/subscriptions/s/providers/Contoso.Flow/triggers/t"

// trigger is a resource that must be stopped for a change, and whose note can be set only after creation.
var trigger = &lifecycle.Resource{
	Type: "Contoso.Flow/triggers", APIVersion: "2024-01-01", Template: "/subscriptions/{s}/providers/Contoso.Flow/triggers/{name}",
	Put: &metadata.Operation{Body: &metadata.Property{Kind: metadata.KindObject, Shape: "Trigger"}, IfNoneMatch: true, LongRunning: true},
	Get: &metadata.Operation{}, Delete: &metadata.Operation{},
	Shapes: []metadata.Shape{{Key: "Trigger", Properties: []metadata.Property{
		{Name: "note", Kind: metadata.KindString}, {Name: "size", Kind: metadata.KindString}, {Name: "state", ReadOnly: true},
	}}},
	Behavior: metadata.Behavior{Facts: []metadata.Fact{
		{Kind: metadata.FactStep, If: `{"state":["Started"]}`,
			Value: `{"before":["update","delete"],"method":"POST","url":"stop","undo":{"method":"POST","url":"start"}}`},
		{Kind: metadata.FactStep, Value: `{"after":["create"],"method":"POST","url":"start"}`},
		{Path: "note", Kind: metadata.FactAfterCreate},
	}},
}

// A mishap is what befalls some requests in a row.
type mishap struct {
	name string
	// lands is set when the service carries the request out all the same.
	lands bool
	// status is the answer, 0 for a dropped connection, and -1 for a cancel.
	status, times int
}

var mishaps = []mishap{
	{"rejected", false, 400, 1}, {"a server error", false, 500, 1}, {"an outage", false, 503, 50}, {"a gateway timeout", true, 504, 1},
	{"dropped on the way there", false, 0, 1}, {"dropped on the way back", true, 0, 1}, {"cut off", true, 0, 50},
	{"cancelled before", false, -1, 1}, {"cancelled after", true, -1, 1}, {"a sign-in page", false, 200, 1}, {"a proxy's 404", false, 404, 1},
}

// A flakyService holds one trigger. It is the transport of a sender, and lets a mishap befall its requests from one on.
type flakyService struct {
	has          map[string]any
	requests, at int
	mishap       mishap
	cancel       context.CancelFunc
}

func (s *flakyService) Do(request *http.Request) (*http.Response, error) {
	if err := request.Context().Err(); err != nil {
		return nil, err
	}
	w := httptest.NewRecorder()
	s.requests++
	if s.at == 0 || s.requests < s.at || s.requests >= s.at+s.mishap.times {
		s.serve(w, request)
	} else {
		if s.mishap.lands && s.requests == s.at {
			s.serve(httptest.NewRecorder(), request)
		}
		switch s.mishap.status {
		case -1:
			s.cancel()
			return nil, context.Canceled
		case 0:
			return nil, errors.New("connection reset")
		}
		w.Header().Set("Content-Type", "text/html")
		w.WriteHeader(s.mishap.status)
		_, _ = io.WriteString(w, "<html>")
	}
	response := w.Result()
	response.Request = request
	return response, nil
}

func (s *flakyService) serve(w http.ResponseWriter, r *http.Request) {
	last := path.Base(r.URL.Path)
	state := map[string]string{"start": "Started", "stop": "Stopped"}[last]
	switch {
	case last == "operation":
		_, _ = io.WriteString(w, `{"status": "Succeeded"}`)
	case s.has == nil && r.Method != "PUT":
		w.WriteHeader(http.StatusNotFound)
	case r.Method == "GET":
		_ = json.NewEncoder(w).Encode(s.has)
	case s.has != nil && r.Header.Get("If-None-Match") == "*":
		w.WriteHeader(http.StatusPreconditionFailed)
	case r.Method == "POST" && s.has["state"] != state:
		s.has["state"] = state
	case r.Method == "POST", s.has["state"] == "Started":
		w.WriteHeader(http.StatusConflict)
	case r.Method == "DELETE":
		s.has = nil
	default:
		s.has = map[string]any{"state": "Stopped"}
		_ = json.NewDecoder(r.Body).Decode(&s.has)
		w.Header().Set(headerAsync, "/operation")
		w.WriteHeader(http.StatusCreated)
	}
}

// An engine stores what each apply returns, through JSON.
type engine struct {
	t     *testing.T
	send  lifecycle.Sender
	state *lifecycle.State
}

func (e *engine) apply(ctx context.Context, wanted map[string]any, refresh bool) error {
	if e.state != nil && refresh {
		live, err := trigger.Read(ctx, e.send, triggerID)
		if err != nil {
			return err
		} else if live == nil {
			e.state = nil
		} else if e.state, err = trigger.Refreshed(e.state, live); err != nil {
			return err
		}
	}
	if e.state == nil && wanted == nil {
		return nil
	}
	in := lifecycle.Inputs{ID: triggerID, State: e.state, New: wanted}
	plan, err := trigger.Plan(in)
	if err != nil || plan.Action == lifecycle.ActionNoop {
		return err
	}
	result, err := trigger.Apply(ctx, e.send, plan.Action, in)
	if result != nil {
		text, _ := json.Marshal(result.State)
		if e.state = nil; json.Unmarshal(text, &e.state) != nil {
			e.t.Fatalf("the state %s does not open", text)
		}
	} else if err == nil {
		e.state = nil
	}
	return err
}

func TestNoMishapLosesAResourceOrLeavesItStopped(t *testing.T) {
	first, second := map[string]any{"size": "1", "note": "a"}, map[string]any{"size": "2", "note": "a"}
	random := rand.New(rand.NewPCG(1, 1))
	for name, change := range map[int][2]map[string]any{0: {nil, first}, 1: {first, second}, 2: {first, nil}} {
		for _, m := range mishaps {
			for at, reached := 1, true; reached; at++ {
				t.Run(fmt.Sprint([]string{"create", "update", "delete"}[name], "/", m.name, "/", at), func(t *testing.T) {
					service, options := &flakyService{mishap: m}, loopback("http://127.0.0.1")
					options.Transport = service
					e := engine{t: t}
					e.send, _ = impatient(t, options)
					reached = false
					if err := e.apply(t.Context(), change[0], false); err != nil {
						t.Fatal(err)
					}
					ctx, cancel := context.WithCancel(t.Context())
					defer cancel()
					service.requests, service.at, service.cancel = 0, at, cancel
					failure := e.apply(ctx, change[1], false)
					reached, service.at = service.requests >= at, 0
					if failure != nil && m.status == 504 {
						t.Errorf("a request that landed behind a 504 fails the apply: %v", failure)
					}
					// A resource that is there must be in the state, whether or not the next run refreshes.
					if err := e.apply(t.Context(), change[1], service.has == nil || random.IntN(2) == 0); err != nil {
						t.Fatalf("after %v, the next apply fails: %v", failure, err)
					}
					want := maps.Clone(change[1])
					if want != nil {
						want["state"] = "Started"
					}
					if !maps.Equal(service.has, want) || !maps.Equal(e.state.Body(), change[1]) {
						t.Errorf("after %v, the service has %v and the state %v", failure, service.has, e.state.Body())
					}
				})
			}
		}
	}
}

func TestACreateTellsItsOwnResourceFromARivals(t *testing.T) {
	const at, wanted = " " + triggerID + " | ", `{"size": "1"}`
	bare := *trigger
	bare.Behavior = metadata.Behavior{Facts: []metadata.Fact{{Path: "size", Kind: metadata.FactForceNew}}}
	for name, c := range map[string]struct {
		script []string
		ours   bool
	}{
		"a lost race":                {[]string{"GET" + at + "404", "PUT" + at + "412"}, false},
		"behind a 504":               {append([]string{"GET" + at + "404", "PUT" + at + "504", "PUT" + at + "412"}, times(3, "GET"+at+"200 | "+wanted)...), true},
		"a lost race behind a 504":   {append([]string{"GET" + at + "404", "PUT" + at + "504", "PUT" + at + "412"}, times(2, "GET"+at+`200 | {"size": "9"}`)...), false},
		"a sign-in page, then a 404": {[]string{"GET" + at + "404", "PUT" + at + "200 | <html>Sign in</html>", "GET" + at + "404"}, false},
	} {
		send, _ := impatient(t, loopback(serve(t, c.script...).URL))
		result, err := bare.Apply(t.Context(), send, lifecycle.ActionCreate, lifecycle.Inputs{ID: triggerID, New: map[string]any{"size": "1"}})
		if (err == nil) != c.ours || (result != nil) != c.ours {
			t.Errorf("%s: got %v and %v", name, result, err)
		}
	}
}

func TestACreateThatFailsLateAndIsRetriedStaysOurs(t *testing.T) {
	const at = " " + triggerID + " | "
	const busy = `201 | {"properties": {"provisioningState": "Failed"}, "error": {"code": "Busy"}}`
	bare := *trigger
	bare.Behavior = metadata.Behavior{Facts: []metadata.Fact{{Kind: metadata.FactRetry, Value: `"Busy"`}}}
	for _, retried := range []string{"200", "409"} {
		service := serve(t, "GET"+at+"404", "PUT"+at+busy, "PUT"+at+retried, "GET"+at+`200 | {"size": "1"}`)
		send, _ := impatient(t, loopback(service.URL))
		in := lifecycle.Inputs{ID: triggerID, New: map[string]any{"size": "1"}}
		result, err := bare.Apply(t.Context(), send, lifecycle.ActionCreate, in)
		if result == nil || (err == nil) != (retried == "200") || service.requests[2].Header.Get("If-None-Match") != "" {
			t.Errorf("%s: got %v and %v for a retry with %v", retried, result, err, service.requests[2].Header)
		}
	}
}

func TestWhich404sSayThatAResourceHasGone(t *testing.T) {
	const child = triggerID + "/subscriptions/a"
	fault := func(code, message string) string {
		return fmt.Sprintf(`{"error": {"code": %q, "message": %q}}`, code, message)
	}
	for _, c := range []struct {
		path, answer string
		gone         bool
	}{
		{triggerID, "", true},
		{triggerID, fault("ResourceNotFound", ""), true},
		{triggerID, fault("ResourceGroupNotFound", ""), true},
		{triggerID, fault("404001", ""), true},
		{triggerID, "X-Ms-Request-Id: 1 | No such trigger.", true},
		{child, fault("SubscriptionNotFound", "Subscription does not exist"), true},
		{child, fault("SubscriptionNotFound", "The subscription 's' could not be found."), false},
		{triggerID, fault("SubscriptionNotFound", ""), false},
		{triggerID, fault("InvalidResourceType", ""), false},
		{triggerID, fault("NotFound", "No HTTP resource was found that matches the request URI"), false},
		{triggerID, "<html>Not Found</html>", false},
		{triggerID, "404 page not found", false},
	} {
		for _, method := range []string{"GET", "DELETE"} {
			send, _ := impatient(t, loopback(serve(t, method+" "+c.path+" | 404 | "+c.answer).URL))
			status, _, err := send(t.Context(), lifecycle.Request{Method: method, URL: c.path + "?api-version=1"})
			if err == nil || (status == http.StatusNotFound) != c.gone {
				t.Errorf("%s answered with %s: got %d, %v", method, c.answer, status, err)
			}
		}
	}
}

func TestAResourceMayRestInAStateThatIsNotFinal(t *testing.T) {
	const at = " " + triggerID + " | 200 | "
	for word, polls := range map[string]int{"Created": rest, "Running": rest, "Creating": 3 * longRest} {
		script := append([]string{"PUT" + at + state(word)}, times(polls, "GET"+at+state(word))...)
		if word == "Creating" {
			script = append(script, "GET"+at+state("Succeeded"))
		}
		send, _ := impatient(t, loopback(serve(t, script...).URL))
		if _, _, err := send(t.Context(), lifecycle.Request{Method: "PUT", URL: triggerID + "?api-version=1"}); err != nil {
			t.Errorf("%s: %v", word, err)
		}
	}
}

func TestAPollOutlastsDroppedConnections(t *testing.T) {
	service, options := &flakyService{at: 2, mishap: mishap{times: 15}}, loopback("http://127.0.0.1")
	options.Transport = service
	send, _ := impatient(t, options)
	if _, _, err := send(t.Context(), lifecycle.Request{Method: "PUT", URL: triggerID + "?api-version=1", Body: map[string]any{}}); err != nil {
		t.Error(err)
	}
}

func TestAMessageTellsATransientErrorApart(t *testing.T) {
	const at = "PUT " + triggerID + ` | 400 | {"error": {"code": "BadRequest", "message": "The target %s."}}`
	send, _ := impatient(t, loopback(serve(t, fmt.Sprintf(at, "was Not Found"), fmt.Sprintf(at, "is invalid")).URL))
	request := lifecycle.Request{Method: "PUT", URL: triggerID + "?api-version=1", Retry: []string{"BadRequest: not found"}}
	if status, _, _ := send(t.Context(), request); status != http.StatusBadRequest {
		t.Errorf("got %d", status)
	}
}
