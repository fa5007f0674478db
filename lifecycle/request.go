package lifecycle

import (
	"errors"
	"time"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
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
	Retry []string
	// Timeout limits the request with its retries and polls. It is zero when no override gives one.
	Timeout time.Duration
	// OnFailure holds the requests to send if this one fails. They start again what an earlier step has stopped.
	OnFailure []Request
}

// ErrNeedsLive is wrapped by the errors of [Plan.Requests] that a live state would mend.
var ErrNeedsLive = errors.New("the live state is needed")

// Requests returns the calls that carry out the plan. Each must have finished before the next is sent.
// Live is a fresh GET of the existing resource, or nil; it shapes the bodies and the steps, and never changes the action.
// Requests fails for a refusal, and for a plan that has unknown values: use [Resource.Replan] once they are known.
func (p *Plan) Requests(live map[string]any) ([]Request, error) {
	if err := p.Err(); err != nil {
		return nil, err
	}
	d := p.decision
	if err := errors.Join(d.resource.modelAt(d.oldID).checkAnswer("the live state", live), d.checkIdentity(live)); err != nil {
		return nil, err
	}
	switch {
	case d.action == ActionNoop:
		return nil, nil
	case d.unknown || jsonvalue.HoldsUnknown(d.new):
		return nil, errors.New("the plan has values that are not known yet: plan again when they are")
	}
	var requests []Request
	for _, stage := range d.stages(live) {
		some, err := stage.requests()
		if err != nil {
			return nil, err
		}
		requests = append(requests, some...)
	}
	return requests, nil
}

// stages returns the parts of the plan in their order. A replace has two.
func (d *decision) stages(live object) []*stage {
	switch {
	case d.action == ActionCreate, d.action == ActionUpdate, d.action == ActionDelete:
		return []*stage{d.stage(d.action, live)}
	case d.action != ActionReplace:
		return nil
	case d.deleteFirst:
		return []*stage{d.stage(ActionDelete, live), d.stage(ActionCreate, nil)}
	}
	return []*stage{d.stage(ActionCreate, nil), d.stage(ActionDelete, live)}
}
