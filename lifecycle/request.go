package lifecycle

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// A Sender sends one request and waits until its operation has ended. It returns an error unless the request succeeded.
// The status is that of the answer to the request itself, or 0 if there was none that can be believed: a 404 must mean
// that the resource is not there, and a 2xx that the service has accepted the request.
// Only the body of a GET or a POST is read. Package sender has one.
type Sender func(ctx context.Context, request Request) (status int, body map[string]any, err error)

// ErrResent is wrapped by a sender's error when the service has rejected a request that was sent more than once,
// so that the conflict may be with an earlier try of its own.
var ErrResent = errors.New("an earlier try of the request may have taken effect")

const (
	statusNoContent          = 204
	statusNotFound           = 404
	statusConflict           = 409
	statusPreconditionFailed = 412
)

// A Request is one call to Azure Resource Manager.
type Request struct {
	Method string
	// URL is the escaped path and query, to be put after the address of the cloud's endpoint.
	URL     string
	Headers map[string]string
	// Body is nil when the request has none. It holds secrets: show it through Resource.Redact.
	Body map[string]any
	// Operation is a copy of the spec's operation without its Body. It says how to wait for the result.
	Operation metadata.Operation
	// Retry lists the service's error codes after which the same request is worth sending again.
	// After a code may come ": " and a text that the error's message must have.
	Retry []string
	// Timeout limits the request with its retries and polls. It is zero when no override gives one.
	Timeout time.Duration
	// Attempt counts the earlier reads that did not yet show what Apply waits for. A sender waits longer for each.
	Attempt int
	// OnFailure holds the requests to send if this one fails. They start again what an earlier step has stopped.
	OnFailure []Request
}

// ErrNeedsLive is wrapped by the errors of [Plan.Requests] that a live state would mend.
var ErrNeedsLive = errors.New("the live state is needed")

// Requests returns the calls that carry out the plan. Each must have finished before the next is sent.
//
// Live is a fresh GET of the existing resource. It shapes the bodies and the steps, and never changes the action.
// The PUT of an update needs it, to keep what the inputs do not declare, unless the resource cannot be read.
// Requests fails for a refusal, and for a plan that has unknown values: use [Resource.Replan] once they are known.
func (p *Plan) Requests(live map[string]any) ([]Request, error) { return p.requests(live, false) }

// Preview returns the requests for showing, built from the live state that the plan had. If it had none, they lack
// whatever the inputs do not declare, and must not be sent.
func (p *Plan) Preview() ([]Request, error) {
	if err := p.Err(); err != nil {
		return nil, err
	}
	return p.requests(p.decision.seen, true)
}

func (p *Plan) requests(live object, preview bool) (requests []Request, err error) {
	if err := p.Err(); err != nil {
		return nil, err
	}
	d := p.decision
	if err := errors.Join(d.resource.modelAt(d.oldID).checkAnswer("the live state", live),
		d.checkIdentity(live)); err != nil {
		return nil, err
	}
	if err := d.checkKnown(); err != nil {
		return nil, err
	}
	add := func(steps []step) {
		for _, one := range steps {
			requests = append(requests, one.Request)
		}
	}
	for _, stage := range d.stages(live) {
		stage.preview = preview
		s, err := stage.script()
		if err != nil {
			return nil, err
		}
		var undo []step
		var onFailure []Request
		for _, before := range s.before {
			for _, one := range before.undo {
				undo, onFailure = slices.Insert(undo, 0, one), append([]Request{one.Request}, onFailure...)
			}
			before.OnFailure = onFailure
			requests = append(requests, before.Request)
		}
		for _, write := range s.writes {
			write.OnFailure = onFailure
			requests = append(requests, write)
		}
		if stage.action != ActionDelete {
			add(undo)
			add(slices.DeleteFunc(slices.Clone(d.pending), func(owed step) bool {
				return stage.action != ActionUpdate || slices.ContainsFunc(slices.Concat(undo, s.after), owed.repeats)
			}))
		}
		add(s.after)
	}
	return requests, nil
}

func (d *decision) checkKnown() error {
	if d.action != ActionNoop && (d.unknown || jsonvalue.HoldsUnknown(d.new)) {
		return errors.New("the plan has values that are not known yet: plan again when they are")
	}
	return nil
}

// stages returns the parts of the plan in their order. A replace has two.
func (d *decision) stages(live object) []*stage {
	switch {
	case d.action == ActionCreate, d.action == ActionUpdate, d.action == ActionDelete:
		return []*stage{d.stage(d.action, live)}
	case d.action != ActionReplace:
		return nil
	}
	create, remove := d.stage(ActionCreate, nil), d.stage(ActionDelete, live)
	if create.replaced = live; d.moves() {
		return []*stage{create, remove}
	}
	return []*stage{remove, create}
}
