package lifecycle

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// A Result is what an apply leaves. Store its state whenever there is a result, even beside an error.
type Result struct {
	State *State
	// Diagnostics name the values that the service accepted and may have ignored, which no later refresh will show.
	// Warnings words them.
	Diagnostics []Diagnostic
	Warnings    []string
}

const (
	// mostAttempts limits how often a write is made anew because somebody else has written the resource,
	// and how often the resource is read while it has yet to show what was done.
	mostAttempts = 6
	// graceTime limits the read that tells whether a cancelled create has made the resource.
	graceTime = 30 * time.Second
	// undoTime limits a request that starts again what a step has stopped, where no timeout does.
	undoTime = 30 * time.Minute
)

// Apply carries out an approved create, update or delete. It reads the resource, plans again as [Resource.Replan]
// does, and sends the requests. Each write of an existing resource is built from a GET just before it.
// Calls with the same [Resource.LockKey] take turns. A replace is two calls, a delete and a create.
// A noop writes nothing, and returns a state that follows the inputs.
//
// PUT is an upsert, so Apply checks what the service does not: a create fails if a resource that
// need not always exist is there already, and an update fails if the resource has gone.
//
// What a step has stopped is started again, even after a failure or a cancel. The result is nil after a delete, and
// after an error that leaves nothing new to keep. It comes with the error if a create may have made the resource,
// or if a step is still owed, which the next plan then shows.
func (r *Resource) Apply(ctx context.Context, send Sender, approved Action, in Inputs) (_ *Result, err error) {
	ctx, send, screen := r.screened(ctx, send, in)
	defer screen(&err)
	d, in, err := r.begin(in)
	switch {
	case err != nil:
		return nil, err
	case approved == ActionReplace:
		return nil, errors.New("a replace is applied as a delete and a create, each on its own")
	case d.id == "" || in.IDUnknown:
		return nil, errors.New("the resource's id is not given")
	case d.moves() && approved != ActionCreate:
		return nil, fmt.Errorf("%w: %s was approved, but the id has changed", ErrNotApproved, approved)
	}
	unlock, err := lock(ctx, r.LockKey(d.id))
	if err != nil {
		return nil, err
	}
	defer unlock()
	d.ownRead, d.fresh = true, true
	a := &application{model: r.modelAt(d.id), send: send, approved: approved, in: in, start: d,
		blind: !r.Readable(d.id)}
	if err := a.replan(ctx); err != nil || a.decision == nil {
		return nil, err
	}
	err = a.sendAll(ctx)
	switch {
	case approved == ActionCreate:
		return a.created(ctx, err)
	case approved != ActionDelete && (err == nil || a.wroteAll):
		return a.updated(ctx, err)
	case err == nil:
		return nil, nil
	}
	return a.failed(), err
}

// An application is one call of Apply.
type application struct {
	*model
	send     Sender
	approved Action
	in       Inputs
	// start is the decision before any plan, and decision that of the last plan. It is nil if there is nothing to do.
	start, decision *decision
	// blind is set when the resource cannot be read.
	blind bool

	// before is the live state ahead of the first request, or nil.
	before object
	// sent is set once a request has been tried, and accepted once the service has taken a write.
	sent, accepted bool
	// wroteAll is set once all of the resource's own requests have succeeded.
	wroteAll bool
	// status is that of the last write, or 0 if it got no answer.
	status int
	// owed holds the steps that have to be sent whatever else happens.
	owed []step
}

func (a *application) read(ctx context.Context, attempt int) (object, error) {
	if a.blind {
		return nil, nil
	}
	return a.start.read(ctx, a.send, attempt)
}

// replan reads the resource and plans on what it finds.
func (a *application) replan(ctx context.Context) (err error) {
	if a.before, err = a.read(ctx, 0); err != nil {
		return err
	}
	exists := a.approved == ActionUpdate || a.approved == ActionNoop
	switch id, gone := a.start.id, !a.blind && a.before == nil; {
	case a.approved == ActionCreate && a.before != nil && !a.adopts():
		return fmt.Errorf("%s exists already: import it or, to replace it, delete before creating", id)
	case exists && gone:
		return fmt.Errorf("%s no longer exists: refresh, and plan again", id)
	case a.approved == ActionDelete && gone && a.deleting().Strategy != metadata.StrategyDelete:
		return nil
	case len(a.before) == 0 && !exists:
		a.before = nil // An empty answer must not keep a resource from being made or deleted.
	}
	in := a.in
	if !a.blind {
		in.Live = a.before
	}
	if a.approved == ActionDelete && a.before == nil {
		in.Live = a.in.Live // A purge needs the location of what has gone.
	}
	plan, err := a.start.plan(in)
	if err == nil {
		a.decision, a.in.Live = plan.decision, in.Live
		err = cmp.Or(plan.within(a.approved), a.decision.checkKnown())
	}
	return err
}

// sendAll sends the steps and the writes, and then what is owed.
func (a *application) sendAll(ctx context.Context) error {
	if a.decision.action == ActionNoop {
		return nil
	}
	a.owed = slices.Clone(a.decision.pending)
	s, err := a.decision.stage(a.approved, a.in.Live).script()
	if err != nil {
		return err
	}
	gone := a.approved == ActionDelete && a.before == nil && !a.blind
	for _, before := range s.before {
		if err == nil && !gone {
			a.owe(before.undo...)
			err = a.sendStep(ctx, &before, false)
		}
	}
	for i := 0; i < len(s.writes) && err == nil; i++ {
		if err = a.sendWrite(ctx, s.writes, i); (a.accepted || inDoubt(a.status)) && a.approved != ActionDelete {
			a.owe(s.after...)
		}
	}
	if a.wroteAll = err == nil; a.wroteAll && a.approved == ActionDelete {
		a.owed = nil // What has gone cannot be started.
		for i := 0; i < len(s.after) && err == nil; i++ {
			err = a.sendStep(ctx, &s.after[i], gone)
		}
	}
	return a.sendOwed(ctx, err)
}

func (a *application) owe(steps ...step) {
	for _, one := range steps {
		switch {
		case slices.ContainsFunc(a.owed, one.repeats):
		case one.Undo:
			a.owed = slices.Insert(a.owed, 0, one) // What was stopped last is started first.
		default:
			a.owed = append(a.owed, one)
		}
	}
}

// sendOwed sends the steps that are owed, given the error so far. Those that start something go even if the caller has
// given up, and the others only while all is well. What is not done stays owed.
func (a *application) sendOwed(ctx context.Context, err error) error {
	var left []step
	for _, owed := range a.owed {
		stepErr := err
		switch {
		case owed.Undo && (a.approved != ActionCreate || a.wroteAll):
			ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), cmp.Or(owed.Timeout, undoTime))
			if stepErr = a.sendStep(ctx, &owed, false); stepErr != nil {
				err = errors.Join(err, fmt.Errorf("what was stopped could not be started again by %s: %w", owed.line(),
					stepErr))
			}
			cancel()
		case err == nil:
			err = a.sendStep(ctx, &owed, false)
			stepErr = err
		}
		if stepErr != nil {
			left = append(left, owed)
		}
	}
	a.owed = left
	return err
}

// inDoubt reports whether a request that has failed with a status may have taken effect all the same.
func inDoubt(status int) bool { return status/100 != 4 }

// sendStep sends a step. With gone set, the resource had gone before this apply, so the step may well find nothing.
func (a *application) sendStep(ctx context.Context, s *step, gone bool) error {
	if a.sent = true; gone {
		s.Retry = nil
	}
	status, _, err := a.send(ctx, s.Request)
	resent := errors.Is(err, ErrResent) || s.InDoubt && status == statusConflict
	s.InDoubt = s.InDoubt || inDoubt(status)
	switch {
	case err == nil, gone && status == statusNotFound:
		return nil
	case s.If == "" || a.blind:
		if resent {
			return nil // The step has met its own first try.
		}
		return err
	case resent:
		for attempt := range mostAttempts {
			if live, readErr := a.read(ctx, attempt); readErr != nil || s.shownDone(a.bodies(nil, nil, live)) {
				return readErr
			}
		}
	}
	return err
}

// sendWrite sends one of the resource's own requests. If anything has happened since the live state was read, it reads
// again and builds the request anew, so that no write undoes what somebody else has done in between.
func (a *application) sendWrite(ctx context.Context, writes []Request, i int) (err error) {
	for attempt := range mostAttempts {
		if a.sent && (writes[i].Body != nil || attempt > 0) && (a.approved != ActionCreate || a.before != nil) &&
			!a.blind {
			if writes, err = a.rebuild(ctx, i); err != nil || i >= len(writes) {
				return err
			}
		}
		request := writes[i]
		a.sent = true
		a.status, _, err = a.send(ctx, request)
		a.accepted = a.accepted || err == nil || a.status/100 == 2
		resent := errors.Is(err, ErrResent)
		switch {
		case err == nil, a.status == statusNotFound && a.approved == ActionDelete &&
			a.deleting().Strategy == metadata.StrategyDelete:
			return nil
		case resent && a.approved == ActionCreate && a.before == nil && i == 0:
			return a.claim(ctx, err)
		case resent && request.Method == "POST":
			return nil // The delete has met its own first try.
		case !resent && (a.status != statusPreconditionFailed || request.Headers["If-Match"] == ""):
			return err
		}
	}
	return err
}

// rebuild returns the resource's own requests for a fresh GET. The one at an index takes its etag.
func (a *application) rebuild(ctx context.Context, index int) (writes []Request, err error) {
	var live object
	if a.accepted || len(a.owed) > 0 || a.approved == ActionDelete {
		live, err = a.read(ctx, 0)
	} else {
		err = a.replan(ctx)
		live = a.before
	}
	switch {
	case err != nil, live == nil && a.approved == ActionDelete:
		return nil, err
	case live == nil:
		return nil, fmt.Errorf("%s has gone during the %s", a.start.id, a.approved)
	}
	a.in.Live = live
	s := a.decision.stage(a.approved, live)
	s.writesDone = index
	return s.own(), errors.Join(s.errs...)
}

// claim decides whose resource a create has met when it was sent again. It is ours if it is as we declared it.
func (a *application) claim(ctx context.Context, err error) error {
	live, readErr := a.read(ctx, 0)
	if readErr != nil {
		a.status = 0 // Nobody knows, so the resource is kept track of.
		return errors.Join(err, readErr)
	}
	if a.accepted = live != nil && a.asDeclared(live); a.accepted && !hasFailed(live) {
		return nil
	}
	return err
}

// asDeclared reports whether a resource is what the first request of the create would have made.
func (a *application) asDeclared(live object) bool {
	early := jsonvalue.AsObject(withoutLate(a.root, a.decision.new))
	return a.withDrift(early, nil, live) == nil && a.heldDrift(*a.bodies(early, early, live), nil, nil) == nil
}
