package sender

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"

	"github.com/azmend/azmend/lifecycle"
)

const (
	// patience is how many polls in a row may say nothing of an operation before its outcome counts as unknown.
	patience = 5
	// A resource rests in a state that is not final once so many polls in a row have shown it. The second count is for
	// an operation that the spec calls long-running.
	rest, longRest = 3, 20
)

// An operation is a request that the service has accepted.
type operation struct {
	client  *client
	request lifecycle.Request
	first   *answer

	// monitor and location are the URLs that the service named for polling, or nil.
	monitor, location *url.URL
	// state is the provisioning state that the last polls of the resource have shown, and repeats their number.
	state   string
	repeats int
}

// A poll is the next URL to read, with the rule by which its answer is judged.
type poll struct {
	target *url.URL
	// judge returns the next poll, or nil when the operation has ended. With both a poll
	// and an error, the answer said nothing of the operation, and the error says why.
	judge func(*answer) (*poll, error)
	// now is set when there is nothing to wait for.
	now bool
}

// wait polls until the operation has ended, and returns the last answer.
func (o *operation) wait(ctx context.Context) (*answer, error) {
	next, err := o.begin()
	if next == nil {
		return o.first, err
	}
	return o.follow(ctx, next)
}

func (o *operation) follow(ctx context.Context, next *poll) (last *answer, err error) {
	last = o.first
	for polls, unclear := 0, 0; next != nil; polls++ {
		if !next.now {
			if err := o.client.pause(ctx, last, polls); err != nil {
				return nil, err
			}
		}
		target := next.target
		var a *answer
		switch a, err = o.client.get(ctx, target); {
		case ctx.Err() != nil && err != nil:
			return nil, fmt.Errorf("the outcome is unknown: %w", err)
		case err != nil:
			next.now = false // A dropped connection says as little as a server error does.
		case a.isPage() && (a.ok() || a.status == http.StatusNotFound):
			next.now, err = false, errors.New("a poll got a page, and not the service's JSON")
		default:
			last = a
			next, err = next.judge(a)
		}
		switch {
		case next == nil || err == nil:
			unclear = 0
		case unclear+1 < patience:
			unclear++
		default:
			return nil, o.unknown(target, err)
		}
	}
	return last, err
}

// rests reports whether the resource has come to rest in a state that ARM's contract does not call final, such as
// Created. A word that says that work is going on never counts. Running says so only of a long-running operation.
func (o *operation) rests(state string) bool {
	if o.repeats++; state != o.state {
		o.state, o.repeats = state, 1
	}
	word := strings.ToLower(state)
	if o.request.Operation.LongRunning || o.first.status == http.StatusAccepted {
		return !underWay(word) && !strings.Contains(word, "ing") && o.repeats >= longRest
	}
	return (word == "running" || !underWay(word) && !strings.Contains(word, "ing")) && o.repeats >= rest
}

// unknown returns the error of an operation that may still be running. It is no [failure], so it is never retried.
func (o *operation) unknown(polled *url.URL, cause error) error {
	if f, ok := errors.AsType[*failure](cause); ok {
		cause = pollError{f}
	}
	if !o.client.trusts(polled) {
		return fmt.Errorf("the outcome is unknown, and %s is not given the credential: %w", origin(polled), cause)
	}
	return fmt.Errorf("the outcome is unknown: %w", cause)
}

// A pollError is the failure of a poll, which says nothing of the operation.
type pollError struct{ failure *failure }

func (e pollError) Error() string { return "a poll got " + e.failure.Error() }
func (e pollError) Unwrap() error { return e.failure.Unwrap() }

// begin judges the answer to the request itself.
func (o *operation) begin() (_ *poll, err error) {
	a, accepted := o.first, o.first.status == http.StatusAccepted
	if o.request.Method == http.MethodGet && !accepted {
		return nil, nil
	}
	if o.monitor, err = a.link(headerAsync, headerOperationLocation); err != nil {
		return nil, err
	}
	state := a.provisioningState()
	busy := accepted || (o.writes() || o.deletes()) && !provisioned(state) && !failed(state)
	// Beside a 201, a Location is often only the address of what was created.
	if o.monitor != nil || busy || o.request.Operation.LongRunning && state == "" {
		if o.location, err = a.link(headerLocation); err != nil && o.monitor == nil {
			return nil, err
		}
	}
	switch {
	case o.monitor != nil:
		return o.byMonitor(), nil
	case o.location != nil:
		return o.byLocation(), nil
	case o.writes() && failed(state) && !accepted:
		return nil, &failure{a}
	case busy, o.writes() && a.damaged():
		return o.byResource(), nil
	}
	return nil, nil
}

func (o *operation) writes() bool {
	return o.request.Method == http.MethodPut || o.request.Method == http.MethodPatch
}

func (o *operation) deletes() bool {
	return o.request.Method == http.MethodDelete
}

// link returns the URL in the first of some headers that the answer has, or nil.
func (a *answer) link(headers ...string) (*url.URL, error) {
	for _, name := range headers {
		if value := a.response.Header.Get(name); value != "" {
			target, err := a.url.Parse(value)
			if err != nil || target.Scheme != "https" && target.Scheme != "http" {
				return nil, fmt.Errorf("the outcome is unknown: the %s header is not a URL to poll", name)
			}
			return target, nil
		}
	}
	return nil, nil
}
