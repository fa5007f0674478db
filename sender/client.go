package sender

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/arm"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/runtime"

	"github.com/azmend/azmend/internal/secret"
	"github.com/azmend/azmend/lifecycle"
)

// The name and version in the User-Agent header.
const agent, agentVersion = "azmend", "v1.0.0"

// A client makes single exchanges with one cloud.
type client struct {
	endpoint *url.URL
	// signed serves the endpoint, and unsigned every other host.
	signed, unsigned runtime.Pipeline
	firstDelay       time.Duration
	sleep            func(context.Context, time.Duration) error
	known            secret.Known
}

func newClient(credential azcore.TokenCredential, given *arm.ClientOptions) (*client, error) {
	options := *cmp.Or(given, &arm.ClientOptions{})
	// Azcore gives up on a Retry-After above this limit. Its default is one minute, and ARM asks for up to ten.
	options.Retry.MaxRetryDelay = cmp.Or(options.Retry.MaxRetryDelay, 10*time.Minute)
	options.PerRetryPolicies = append([]policy.Policy{tryCounter{}}, options.PerRetryPolicies...)
	signed, err := arm.NewClient(agent, agentVersion, credential, &options)
	if err != nil {
		return nil, err
	}
	endpoint, err := url.Parse(strings.TrimRight(signed.Endpoint(), "/"))
	if err != nil || endpoint.Host == "" {
		return nil, fmt.Errorf("the cloud's endpoint %q is not an absolute URL", signed.Endpoint())
	}
	// Any policy of the caller's may add a credential, so only a recorder sees what goes to another host.
	bare := options.ClientOptions
	bare.PerCallPolicies, bare.PerRetryPolicies = nil,
		slices.DeleteFunc(slices.Concat(bare.PerCallPolicies, bare.PerRetryPolicies), func(p policy.Policy) bool {
			_, records := p.(*recorder)
			return !records
		})
	return &client{
		endpoint:   endpoint,
		signed:     signed.Pipeline(),
		unsigned:   runtime.NewPipeline(agent, agentVersion, runtime.PipelineOptions{}, &bare),
		firstDelay: cmp.Or(max(options.Retry.RetryDelay, 0), time.Second),
		sleep:      sleep,
	}, nil
}

// start sends a request as lifecycle built it.
func (c *client) start(ctx context.Context, request lifecycle.Request) (*answer, error) {
	if !strings.HasPrefix(request.URL, "/") {
		return nil, errors.New("the URL does not start with a slash")
	}
	req, err := runtime.NewRequest(ctx, request.Method, c.endpoint.String()+request.URL)
	if err != nil {
		return nil, err
	}
	if request.Body != nil {
		if err := runtime.MarshalAsJSON(req, request.Body); err != nil {
			return nil, err
		}
	}
	for name, value := range request.Headers {
		req.Raw().Header.Set(name, value)
	}
	return exchange(c.signed, req)
}

// get reads a URL that the service named, with the credential only if the URL is at the endpoint.
func (c *client) get(ctx context.Context, target *url.URL) (*answer, error) {
	pipeline := c.signed
	if !c.trusts(target) {
		pipeline, ctx = c.unsigned, policy.WithHTTPHeader(ctx, http.Header{})
	}
	req, err := runtime.NewRequest(ctx, http.MethodGet, target.String())
	if err != nil {
		return nil, err
	}
	return exchange(pipeline, req)
}

func (c *client) trusts(target *url.URL) bool {
	return origin(target) == origin(c.endpoint)
}

// origin returns a URL's scheme, host and port, in one spelling.
func origin(u *url.URL) string {
	host := strings.ToLower(u.Host)
	if u.Scheme == "https" {
		host = strings.TrimSuffix(host, ":443")
	}
	return u.Scheme + "://" + host
}

func exchange(pipeline runtime.Pipeline, req *policy.Request) (*answer, error) {
	if header := req.Raw().Header; header.Get("Accept") == "" {
		header.Set("Accept", "application/json")
	}
	response, err := pipeline.Do(req)
	if err != nil {
		return nil, err
	}
	defer response.Body.Close()
	if sent := response.Request; sent != nil && sent.Method != req.Raw().Method {
		return nil, errors.New("a redirect turned the request into a " + sent.Method)
	}
	return readAnswer(req.Raw().URL, response)
}

// tries is what is known of the tries that azcore has made of one request.
type tries struct {
	// unanswered is set once a try has ended without a word from the service itself, so that it may have taken effect.
	unanswered bool
}

type triesKey struct{}

// A tryCounter fills in the tries that a request's context holds.
type tryCounter struct{}

func (tryCounter) Do(req *policy.Request) (*http.Response, error) {
	response, err := req.Next()
	if t, ok := req.Raw().Context().Value(triesKey{}).(*tries); ok {
		t.unanswered = t.unanswered || err != nil || response.StatusCode >= http.StatusInternalServerError ||
			response.StatusCode == http.StatusRequestTimeout
	}
	return response, err
}
