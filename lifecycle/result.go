package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
)

// created returns the result of a create, given the error of its requests. A create counts once a GET shows the
// resource. But from the moment that the resource may be there and be ours, there is a state to store.
func (a *application) created(ctx context.Context, err error) (*Result, error) {
	rejected := err != nil && !a.accepted && a.status/100 == 4
	switch {
	case !a.sent, rejected && (a.before != nil || a.status == statusConflict || a.status == statusPreconditionFailed):
		return nil, err // What is there is not of our making.
	case ctx.Err() != nil:
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(context.WithoutCancel(ctx), graceTime)
		defer cancel()
	}
	after, readErr := a.read(ctx, 0)
	// Some services take a while to show what they have made.
	for attempt := 1; attempt < mostAttempts && err == nil && readErr == nil && after == nil && !a.blind; attempt++ {
		after, readErr = a.read(ctx, attempt)
	}
	switch {
	case !a.accepted && after == nil && (readErr == nil && !a.blind || rejected):
		return nil, err
	case rejected && !hasFailed(after) && !a.asDeclared(after):
		return nil, err // Somebody else has made it in the meantime.
	case err == nil && readErr == nil && after == nil && !a.blind:
		err = fmt.Errorf("the service accepted the create of %s, but a GET does not find the resource", a.start.id)
	}
	in := a.in
	in.Old, in.State, in.Live = nil, nil, a.before
	result, stateErr := a.result(in, after, err == nil)
	if result != nil {
		result.State.content().Unfinished = err != nil && !a.wroteAll
	}
	return result, errors.Join(err, readErr, stateErr)
}

// updated returns the result of an update whose writes have succeeded, given the error of the steps after them.
func (a *application) updated(ctx context.Context, err error) (*Result, error) {
	after := a.before
	if a.sent {
		var readErr error
		if after, readErr = a.read(ctx, 0); readErr != nil {
			return a.failed(), cmp.Or(err, readErr)
		}
	}
	result, stateErr := a.result(a.in, after, a.sent)
	return result, errors.Join(err, stateErr)
}

// result returns the state after a write. With compare set, it also looks for values that the service has ignored.
func (a *application) result(in Inputs, after object, compare bool) (*Result, error) {
	if a.checkAnswer("", after) != nil {
		after = nil // The state can do without it.
	}
	state, err := a.Written(in, after)
	if err != nil {
		return nil, err
	}
	state.content().Pending = a.owed
	result := &Result{State: state}
	if compare && after != nil {
		result.Diagnostics = a.ignored(a.decision.old, a.decision.new, a.before, after)
		result.Warnings = warnings(result.Diagnostics)
	}
	return result, nil
}

// failed returns the result of an update or a delete that has failed: the state as it was, with the steps that are
// now owed. It returns nil if those are as they were too.
func (a *application) failed() *Result {
	s := *a.start.state
	if reflect.DeepEqual(s.Pending, a.owed) {
		return nil
	}
	if s.Written == nil {
		s.ID, s.APIVersion, s.Written, s.Live = a.start.id, a.APIVersion, exportBody(a.in.Old), exportBody(a.before)
	}
	s.Pending = a.owed
	return &Result{State: s.state()}
}
