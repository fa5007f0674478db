// Package sender sends the requests of package lifecycle to Azure Resource Manager through azcore,
// and waits until their operations have ended.
//
//	send, err := sender.New(credential, nil)
//	...
//	result, err := resource.Apply(ctx, send, lifecycle.ActionCreate, inputs)
//
// [Record] writes the traffic to a file for azmend replay. See docs/sender.md for the rules.
package sender

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"strings"
	"time"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/arm"

	"github.com/azmend/azmend/lifecycle"
)

const (
	// mostRetries limits the declared retries of a request that has no timeout.
	mostRetries = 20
	// defaultTimeout limits a request that has none. The slowest resources take about six hours to create.
	defaultTimeout = 12 * time.Hour
)

// New returns a sender for the cloud that the options name, or for the public one if they are nil.
// With a nil credential no request is signed. The sender is safe for concurrent use.
//
// The sender returns the body of a GET or a POST, with its numbers as [encoding/json.Number]. The status is that of
// the answer to the request itself, never that of a poll, except that a GET's 204 becomes 404.
// It is 0 for an answer that cannot be believed, such as a 404 for an unknown API version, or a sign-in page.
// An error that the service reported wraps an [azcore.ResponseError].
func New(credential azcore.TokenCredential, options *arm.ClientOptions) (lifecycle.Sender, error) {
	c, err := newClient(credential, options)
	if err != nil {
		return nil, err
	}
	return c.sendScreened, nil
}

// send sends a request, and sends it again for as long as it fails with a code that it lists.
func (c *client) send(ctx context.Context, request lifecycle.Request) (int, map[string]any, error) {
	timeout := cmp.Or(max(request.Timeout, 0), defaultTimeout)
	ctx, cancel := context.WithTimeoutCause(ctx, timeout,
		fmt.Errorf("not finished after %s: %w", timeout, context.DeadlineExceeded))
	defer cancel()
	if request.Attempt > 0 {
		if err := c.pause(ctx, nil, request.Attempt-1); err != nil {
			return 0, nil, err
		}
	}
	path, _, _ := strings.Cut(request.URL, "?")
	var last *failure
	accepted := 0
	for retries := 0; ; retries++ {
		status, body, err := c.attempt(ctx, request)
		if err == nil {
			return status, body, nil
		}
		if request.Method == http.MethodPut && status/100 == 2 {
			// A create that fails late leaves a resource, which is ours whatever a retry is told.
			accepted, request.Headers = status, maps.Clone(request.Headers)
			delete(request.Headers, "If-None-Match")
		}
		if f, ok := errors.AsType[*failure](err); ok && f.hasCode(request.Retry) &&
			(request.Timeout > 0 || retries < mostRetries) {
			// The status is dropped, because a wait that is cut short must not pass for a 404 or a 412.
			status, last = 0, f
			if err = c.pause(ctx, f.answer, retries); err == nil {
				continue
			}
		}
		if ctx.Err() != nil {
			if err = context.Cause(ctx); !errors.Is(err, ctx.Err()) {
				err = fmt.Errorf("%w: %w", ctx.Err(), err)
			}
			if last != nil {
				err = fmt.Errorf("%w; the last failure was %w", err, last)
			}
		}
		if status != http.StatusPreconditionFailed {
			status = cmp.Or(accepted, status)
		}
		return status, nil, fmt.Errorf("%s %s: %w", request.Method, path, err)
	}
}

// attempt sends a request once, and follows its operation to the end.
func (c *client) attempt(ctx context.Context, request lifecycle.Request) (int, map[string]any, error) {
	var tries tries
	first, err := c.start(context.WithValue(ctx, triesKey{}, &tries), request)
	if err != nil {
		return 0, nil, err
	}
	isGet, o := request.Method == http.MethodGet, &operation{client: c, request: request, first: first}
	switch {
	case first.status == http.StatusNotFound && !first.saysGone():
		return 0, nil, fmt.Errorf("the answer does not say whether the resource exists: %w", &failure{first})
	case first.ok() && first.isPage():
		return 0, nil, fmt.Errorf("the answer, with status %d, is a page and not the service's JSON: "+
			"a proxy or a sign-in may be in the way", first.status)
	case tries.unanswered && !isGet && first.conflicts(request.Method):
		// The earlier try may still be running. How it ends shows in the resource, which the caller reads.
		if next := o.byResource(); next != nil {
			_, _ = o.follow(ctx, next)
		}
		return first.status, nil, fmt.Errorf("%w; %w", &failure{first}, lifecycle.ErrResent)
	case !first.ok():
		return first.status, nil, &failure{first}
	case isGet && first.status == http.StatusNoContent:
		return http.StatusNotFound, nil, errors.New("the resource is not there: the service answered 204")
	}
	last, err := o.wait(ctx)
	switch {
	case err != nil:
		return first.status, nil, err
	case isGet && last.body == nil, request.Method == http.MethodPost && last.damaged():
		// A nil body would pass for a resource that is gone.
		return first.status, nil, errors.New("the answer is not a JSON object")
	case isGet:
		return first.status, last.bodyWithETag(), nil
	case request.Method == http.MethodPost:
		return first.status, last.body, nil
	}
	return first.status, nil, nil
}

// pause waits for as long as an answer asks. If it does not say, the wait doubles with each earlier one, up to a limit.
func (c *client) pause(ctx context.Context, after *answer, earlier int) error {
	const longest = 30 * time.Second
	delay := c.firstDelay
	for i := 0; i < earlier && delay < longest; i++ {
		delay = min(2*delay, longest)
	}
	return c.sleep(ctx, cmp.Or(after.retryAfter(), delay))
}

func sleep(ctx context.Context, delay time.Duration) error {
	select {
	case <-time.After(delay):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
