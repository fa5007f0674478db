// Package standin plays Azure Resource Manager on the loopback interface, for a few resource types.
// The real ones behave as their bug reports describe. It shares no code and no data with azmend.
package standin

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
)

// A Server holds resources and serves them.
type Server struct {
	URL string

	t          testing.TB
	mu         sync.Mutex
	resources  map[string]object // by id, in lower case
	operations map[string]*operation
	writes     []string
	etags      int
	interloper func()
	refusal    *refusal

	interceptor atomic.Pointer[func(http.ResponseWriter, *http.Request) bool]
}

// A refusal is an error that the next requests of one method get.
type refusal struct {
	method, code string
	times        int
}

// An operation is a write that has been accepted. It takes effect only when it is polled for the second time.
type operation struct {
	polls  int
	finish func() *fault
	fault  *fault
}

// A fault is an error answer.
type fault struct {
	status        int
	code, message string
}

func (f *fault) body() object {
	return object{"code": f.code, "message": f.message}
}

// Start starts a server that stops when the test ends.
func Start(t testing.TB) *Server {
	s := &Server{t: t, resources: map[string]object{}, operations: map[string]*operation{}}
	server := httptest.NewServer(http.HandlerFunc(s.serve))
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

// Put writes a resource as somebody else would.
func (s *Server) Put(id string, body map[string]any) {
	s.mu.Lock()
	defer s.mu.Unlock()
	service, body := serviceOf(id), copyOf(body)
	if f := service.admit(s.resources[key(id)], body); f != nil {
		s.t.Errorf("the stand-in refuses %s: %s", id, f.message)
		return
	}
	s.store(id, body)
}

// Delete removes a resource as somebody else would.
func (s *Server) Delete(id string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.remove(id)
}

// Get returns what a GET would, or nil.
func (s *Server) Get(id string) map[string]any {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.view(id)
}

// BeforeNextWrite has a function run between the arrival of the next write and its handling.
func (s *Server) BeforeNextWrite(interloper func()) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.interloper = interloper
}

// Refuse has the next requests of a method fail with a 400 and an error code.
func (s *Server) Refuse(method, code string, times int) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.refusal = &refusal{method, code, times}
}

// Intercept has a function see each request first, until it is called again. The function reports whether it has
// answered the request.
func (s *Server) Intercept(interceptor func(http.ResponseWriter, *http.Request) bool) {
	s.interceptor.Store(&interceptor)
}

// Act sends a resource an action, such as start, as somebody else would.
func (s *Server) Act(id, action string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if _, _, f := s.act(id, action); f != nil {
		s.t.Error(f.message)
	}
}

// Writes returns the writes since the last call, each as "METHOD name", followed
// by its status if it was refused. A refused write that is retried counts once.
func (s *Server) Writes() []string {
	s.mu.Lock()
	defer s.mu.Unlock()
	writes := s.writes
	s.writes = nil
	return writes
}

func (s *Server) serve(w http.ResponseWriter, r *http.Request) {
	if r.Header.Get("Authorization") != "" {
		s.t.Error("a loopback address has got a credential")
	}
	if intercept := s.interceptor.Load(); intercept != nil && *intercept != nil && (*intercept)(w, r) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	if interloper := s.interloper; interloper != nil && !reads(r) {
		s.interloper = nil
		s.mu.Unlock()
		interloper()
		s.mu.Lock()
	}
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Retry-After-Ms", "1")
	status, body, f := s.handle(w.Header(), r)
	write := r.Method + " " + path.Base(r.URL.Path)
	if f != nil {
		status, body, write = f.status, object{"error": f.body()}, fmt.Sprint(write, " ", f.status)
	}
	if !reads(r) && (f == nil || !slices.Contains(s.writes, write)) {
		s.writes = append(s.writes, write)
	}
	w.WriteHeader(status)
	if body != nil {
		_ = json.NewEncoder(w).Encode(body) // A client that has gone needs no answer.
	}
}

func reads(r *http.Request) bool {
	return r.Method == http.MethodGet || r.Method == http.MethodPost && strings.HasPrefix(path.Base(r.URL.Path), "list")
}

func (s *Server) handle(header http.Header, r *http.Request) (int, object, *fault) {
	id := r.URL.Path
	if op := s.operations[id]; op != nil {
		return op.poll(strings.HasPrefix(id, "/results/"))
	}
	if next := s.refusal; next != nil && next.method == r.Method && next.times > 0 {
		next.times--
		return 0, nil, &fault{400, next.code, "The service refuses the request."}
	}
	if r.Method == http.MethodPost {
		return s.act(path.Dir(id), path.Base(id))
	}
	service, existing, version := serviceOf(id), s.resources[key(id)], r.URL.Query().Get("api-version")
	switch match := r.Header.Get("If-Match"); {
	case service == nil, existing == nil && (r.Method == http.MethodGet || r.Method == http.MethodPatch):
		return 0, nil, &fault{404, "ResourceNotFound", "There is no " + id + "."}
	case version == "":
		return 0, nil, &fault{400, "MissingApiVersionParameter", "The api-version is missing."}
	case r.Method == http.MethodGet && !service.listed:
		return 200, inVersion(version, s.view(id)), nil
	case match != "" && (existing == nil || match != "*" && match != existing["etag"]):
		return 0, nil, &fault{412, "PreconditionFailed", "The resource has changed since it was read."}
	case r.Method == http.MethodDelete && !service.permanent:
		return s.begin(header, service, id, func() *fault { s.remove(id); return nil })
	case r.Method != http.MethodPut && r.Method != http.MethodPatch,
		r.Method == http.MethodPut && existing != nil && service.patched:
		return 0, nil, &fault{405, "MethodNotAllowed", "The resource has no " + r.Method + "."}
	}
	var body object
	if err := json.NewDecoder(r.Body).Decode(&body); err != nil || body == nil {
		return 0, nil, &fault{400, "InvalidRequestContent", "The body is not a JSON object."}
	}
	if r.Method == http.MethodPatch {
		body = patched(existing, body)
	}
	if f := service.admit(existing, body); f != nil {
		return 0, nil, f
	}
	return s.begin(header, service, id, func() *fault { return s.store(id, body) })
}

// begin carries out a write at once, or starts its operation.
func (s *Server) begin(header http.Header, service *service, id string, finish func() *fault) (int, object, *fault) {
	if service.pollBy == "" {
		f := finish()
		return 200, s.view(id), f
	}
	location := fmt.Sprint("/operations/", len(s.operations))
	if service.pollBy == "Location" {
		location = fmt.Sprint("/results/", len(s.operations))
	}
	s.operations[location] = &operation{finish: finish}
	header.Set(service.pollBy, s.URL+location)
	return 202, nil, nil
}

// poll answers by HTTP status at a Location, and otherwise with a status document.
func (op *operation) poll(byLocation bool) (int, object, *fault) {
	if op.polls++; op.polls == 2 {
		op.fault = op.finish()
	}
	switch {
	case op.polls < 2 && byLocation:
		return 202, nil, nil
	case op.polls < 2:
		return 200, object{"status": "InProgress"}, nil
	case byLocation:
		return 204, nil, op.fault
	case op.fault != nil:
		return 200, object{"status": "Failed", "error": op.fault.body()}, nil
	}
	return 200, object{"status": "Succeeded"}, nil
}
