package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/azmend/azmend/metadata"
)

// A Sender sends one request and waits until its operation has ended. It returns an error unless the
// request succeeded, and the HTTP status whenever there is one. Only the body of a GET or a POST is read.
// Package sender has one.
type Sender func(ctx context.Context, request Request) (status int, body map[string]any, err error)

const (
	statusNoContent          = 204
	statusNotFound           = 404
	statusPreconditionFailed = 412

	// mostAttempts limits how often Apply starts over because somebody else has written the resource.
	mostAttempts = 5
	// recoveryTimeout limits a request that follows a failure, where no override does.
	recoveryTimeout = 30 * time.Minute
)

// A Result holds what a provider keeps beside the id and the inputs, for the fields of the same names in [Inputs].
// Live, as the GET that followed the write, is also what [Inputs.Applied] and [Resource.RefreshSince] take until the next one.
type Result struct {
	Live, Original map[string]any
	// Warnings name the values that the service accepted and may have ignored, and the drift that an
	// update has left. No refresh since this state will show either.
	Warnings []string
}

// Apply carries out an approved create, update or delete. It reads the resource, plans again with
// [Resource.Replan] and sends the requests, and it starts over if their etag has become stale.
// If a request fails, it starts again what a step has stopped.
// Calls with the same [Resource.LockKey] take turns. A replace is two calls, a delete and a create.
//
// PUT is an upsert, so Apply checks what the service does not: a create fails if a resource that
// need not always exist is there already, and an update fails if the resource has gone.
//
// The result is nil after a delete or an error. But a create that fails and leaves
// a resource behind returns both, so that the provider can keep track of it.
func (r *Resource) Apply(ctx context.Context, send Sender, approved Action, in Inputs) (*Result, error) {
	a := application{resource: r, send: send, approved: approved, in: in}
	if err := a.check(); err != nil {
		return nil, err
	}
	unlock, err := lock(ctx, r.LockKey(a.id))
	if err != nil {
		return nil, err
	}
	defer unlock()
	stale := true
	for attempt := 0; stale && attempt < mostAttempts; attempt++ {
		stale, err = a.attempt(ctx)
	}
	switch {
	case approved == ActionDelete, err != nil && (approved != ActionCreate || !a.sent):
		return nil, err
	case !a.sent:
		return a.result(a.before), nil
	}
	after, readErr := a.read(ctx)
	if err != nil && !a.written && (a.before != nil || after == nil) {
		return nil, err
	}
	if err = cmp.Or(err, readErr); err != nil && approved != ActionCreate {
		return nil, err
	}
	result := a.result(after)
	if d := a.plan.decision; err == nil && len(after) > 0 && tooDeep(after) == "" {
		m := r.modelAt(a.id)
		result.Warnings = m.ignored(d.old, d.new, a.before, after)
		if approved == ActionUpdate && in.Applied != nil && m.checkAnswer("", in.Applied) == nil {
			result.Warnings = append(result.Warnings, m.absorbed(d.new, in.Applied, a.before, after)...)
		}
	}
	return result, err
}

// An application is one call of Apply.
type application struct {
	resource *Resource
	send     Sender
	approved Action
	in       Inputs
	id       string

	// plan and before are the plan and the live state from which the requests were built.
	plan   *Plan
	before object
	// blind is set when the resource cannot be read.
	blind bool
	// sent is set once a write has been tried, and written once one has succeeded.
	sent, written bool
}

// check finds the faults that show without a request.
func (a *application) check() error {
	d := decision{resource: a.resource}
	switch err := d.identify(a.in); {
	case err != nil:
		return err
	case a.approved == ActionReplace:
		return errors.New("a replace is applied as a delete and a create, each on its own")
	case d.id == "" || a.in.IDUnknown:
		return errors.New("the resource's id is not given")
	case d.moves() && a.approved != ActionCreate:
		return fmt.Errorf("%w: %s was approved, but the id has changed", ErrNotApproved, a.approved)
	}
	a.id = d.id
	return nil
}

func (a *application) read(ctx context.Context) (object, error) {
	live, err := a.resource.Read(ctx, a.send, a.id)
	if a.blind = errors.Is(err, errUnreadable); a.blind {
		return nil, nil
	}
	return live, err
}

// attempt reads, plans and writes. It reports whether it failed on a stale etag before it had changed anything.
func (a *application) attempt(ctx context.Context) (stale bool, err error) {
	if a.before, err = a.read(ctx); err != nil {
		return false, err
	}
	m := a.resource.modelAt(a.id)
	deletable := m.deleting().Strategy == metadata.StrategyDelete
	switch gone := !a.blind && a.before == nil; {
	case a.approved == ActionCreate && a.before != nil && !m.adopts():
		return false, fmt.Errorf("%s exists already: import it or, to replace it, delete before creating", a.id)
	case a.approved == ActionUpdate && gone:
		return false, fmt.Errorf("%s no longer exists: refresh, and plan again", a.id)
	case a.approved == ActionDelete && gone && !deletable:
		return false, nil
	}
	in := a.in
	if in.Live = a.before; len(in.Live) == 0 && a.approved != ActionUpdate {
		in.Live = nil // An empty answer must not keep a resource from being made or deleted.
	}
	if a.plan, err = a.resource.replan(a.approved, in, true); err != nil {
		return false, err
	}
	requests, err := a.plan.Requests(in.Live)
	if err != nil {
		return false, err
	}
	for _, request := range requests {
		a.sent = true
		status, _, err := a.send(ctx, request)
		if err != nil && (status != statusNotFound || a.approved != ActionDelete) {
			stale = status == statusPreconditionFailed && request.Headers["If-Match"] != "" && !a.written
			return stale, a.recover(ctx, request, err)
		}
		a.written = true
	}
	return false, nil
}

// recover starts again what was stopped for a request that has failed, even if the caller has given up.
func (a *application) recover(ctx context.Context, failed Request, err error) error {
	for _, request := range failed.OnFailure {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cmp.Or(request.Timeout, recoveryTimeout))
		if _, _, undoErr := a.send(ctx, request); undoErr != nil {
			err = errors.Join(err, fmt.Errorf("what was stopped could not be started again by %s %s: %w", request.Method, request.URL, undoErr))
		}
		cancel()
	}
	return err
}

func (a *application) result(live object) *Result {
	result := &Result{Live: live}
	if a.resource.BehaviorAt(a.id).Delete.Strategy != metadata.StrategyRestore {
		return result
	}
	original := a.in.Original
	if a.approved == ActionCreate || a.in.Imported && original == nil {
		original = a.before
	}
	result.Original = exportBody(original)
	return result
}
