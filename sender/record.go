package sender

import (
	"fmt"
	"io"
	"net/http"
	"sync"
	"time"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"

	"github.com/azmend/azmend/lifecycle"
)

// Record returns a policy, for the options' PerRetryPolicies, that adds each exchange to a HAR 1.2 file.
// It creates the file, or continues one that it wrote before, so the processes of one test can share it.
// They take turns through a second file, whose name ends in ".lock". The file is whole at all times.
//
// Credentials, and the secrets that the namespaces let it tell, never reach the file. Nor does a body that
// they do not describe. A request fails if its exchange cannot be written.
func Record(path string, namespaces []*lifecycle.Namespace) (policy.Policy, error) {
	if err := appendEntries(path); err != nil {
		return nil, err
	}
	return &recorder{path: path, redactor: newRedactor(namespaces)}, nil
}

type recorder struct {
	path string

	mu       sync.Mutex
	redactor *redactor
}

// Do sends a request and writes it with its answer. A request that gets no answer is not written.
func (r *recorder) Do(req *policy.Request) (*http.Response, error) {
	sent, err := bodyOf(req)
	if err != nil {
		return nil, err
	}
	started := time.Now()
	response, err := req.Next()
	if err != nil {
		return response, err
	}
	a, err := readAnswer(req.Raw().URL, response)
	if err != nil {
		return nil, err
	}
	elapsed := time.Since(started)
	r.mu.Lock()
	defer r.mu.Unlock()
	if err := appendEntries(r.path, r.redactor.entry(req.Raw(), sent, a).timed(started, elapsed)); err != nil {
		err = fmt.Errorf("the request was answered with %d, but could not be recorded: %w", a.status, err)
		return nil, recordError{err}
	}
	return response, nil
}

func bodyOf(req *policy.Request) ([]byte, error) {
	if req.Body() == nil {
		return nil, nil
	}
	text, err := io.ReadAll(req.Body())
	if err != nil {
		return nil, err
	}
	return text, req.RewindBody()
}

type recordError struct{ error }

func (e recordError) Unwrap() error { return e.error }

// NonRetriable keeps azcore from sending the request again.
func (recordError) NonRetriable() {}
