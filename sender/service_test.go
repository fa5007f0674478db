package sender

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/arm"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/cloud"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"

	"github.com/azmend/azmend/lifecycle"
)

const token = "made-up-token"

// A fakeCredential gives a token that names the scope for which it was asked.
type fakeCredential struct{}

func (fakeCredential) GetToken(_ context.Context, o policy.TokenRequestOptions) (azcore.AccessToken, error) {
	return azcore.AccessToken{Token: token + ":" + o.Scopes[0], ExpiresOn: time.Now().Add(time.Hour)}, nil
}

// loopback returns the options of a cloud on a test's server, in which azcore does not wait between its tries.
func loopback(endpoint string) *arm.ClientOptions {
	return &arm.ClientOptions{ClientOptions: policy.ClientOptions{
		Cloud:                           cloud.Configuration{Services: map[cloud.ServiceName]cloud.ServiceConfiguration{cloud.ResourceManager: {Endpoint: endpoint, Audience: "test"}}},
		Retry:                           policy.RetryOptions{RetryDelay: time.Nanosecond},
		InsecureAllowCredentialWithHTTP: true,
	}}
}

// A service answers from a script, and fails the test unless it gets exactly the script's requests, in order.
// A line reads "METHOD path | status | Header: value | body", with any number of headers. SELF stands for the service's address.
type service struct {
	*httptest.Server
	mu       sync.Mutex
	requests []*http.Request
	bodies   []string
}

func serve(t *testing.T, script ...string) *service {
	t.Helper()
	s := &service{}
	s.Server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		body, _ := io.ReadAll(r.Body)
		s.requests, s.bodies = append(s.requests, r), append(s.bodies, string(body))
		got := r.Method + " " + r.URL.Path
		if len(script) == 0 || !strings.HasPrefix(script[0], got+" | ") {
			t.Errorf("got %s, and the script goes on with %q", got, script)
			w.WriteHeader(http.StatusTeapot)
			return
		}
		fields := strings.Split(strings.ReplaceAll(script[0], "SELF", "http://"+r.Host), " | ")
		script = script[1:]
		status, text := 0, ""
		_, _ = fmt.Sscan(fields[1], &status)
		for _, field := range fields[2:] {
			if name, value, ok := strings.Cut(field, ": "); ok && !strings.ContainsAny(name, `{["<`) {
				w.Header().Add(name, value)
			} else {
				text = field
			}
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, text)
	}))
	t.Cleanup(func() {
		if s.Close(); len(script) > 0 {
			t.Errorf("the requests %q never came", script)
		}
	})
	return s
}

// impatient returns a sender that notes its waits instead of waiting, and gives up after 1,000 of them.
func impatient(t *testing.T, options *arm.ClientOptions) (lifecycle.Sender, *[]time.Duration) {
	t.Helper()
	c, err := newClient(fakeCredential{}, options)
	if err != nil {
		t.Fatal(err)
	}
	waits := &[]time.Duration{}
	c.sleep = func(ctx context.Context, delay time.Duration) error {
		if *waits = append(*waits, delay); len(*waits) > 1000 {
			return errors.New("it polls for ever")
		}
		return ctx.Err()
	}
	return c.sendScreened, waits
}

// requestOf returns the request with which a script starts.
func requestOf(script []string) lifecycle.Request {
	fields := strings.Fields(script[0])
	return lifecycle.Request{Method: fields[0], URL: fields[1] + "?api-version=1"}
}

func times(n int, lines ...string) (script []string) {
	for range n {
		script = append(script, lines...)
	}
	return script
}

func state(name string) string {
	return `{"properties":{"provisioningState":"` + name + `"}}`
}
