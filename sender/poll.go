package sender

import (
	"errors"
	"net/http"
	"net/url"
	"strings"
)

// byMonitor polls a document whose status says how the operation stands.
func (o *operation) byMonitor() *poll {
	return &poll{target: o.monitor, judge: func(a *answer) (*poll, error) {
		status := a.operationStatus()
		if status == "" && !o.deletes() {
			status = a.provisioningState() // Some services name the resource itself as the monitor.
		}
		switch {
		case failed(status) && a.status != http.StatusNotFound:
			return nil, &failure{a}
		case a.status == http.StatusNotFound && o.deletes():
			return atOnce(o.byResource()), nil
		case !a.ok():
			return o.byMonitor(), &failure{a}
		case succeeded(status):
			return o.result(), nil
		case status != "" || a.status == http.StatusAccepted:
			return o.byMonitor(), nil
		case o.location != nil:
			return atOnce(o.byLocation()), nil
		case o.writes() || o.deletes():
			return atOnce(o.byResource()), nil
		}
		return o.byMonitor(), errors.New("a poll got no status")
	}}
}

// result returns the poll for what a successful action has produced, or nil if the monitor's answer is all.
func (o *operation) result() *poll {
	if o.writes() || o.deletes() || o.location == nil || o.request.Operation.FinalStateVia == "azure-async-operation" {
		return nil
	}
	return atOnce(o.byLocation())
}

// byLocation polls a URL that answers 202 until it gives the answer that the request would have had.
func (o *operation) byLocation() *poll {
	return &poll{target: o.location, judge: func(a *answer) (*poll, error) {
		status, state := a.operationStatus(), a.provisioningState()
		if member(a.body, "type") != nil && member(a.body, "properties") != nil {
			status = "" // A resource's status is not that of the operation.
		}
		switch {
		case a.status == http.StatusNotFound && o.deletes():
			return atOnce(o.byResource()), nil
		case aboutThePoll(a.status):
			return o.byLocation(), &failure{a}
		case !a.ok(), failed(status):
			return nil, &failure{a}
		case a.status == http.StatusAccepted:
			if moved, _ := a.link(headerLocation); moved != nil {
				o.location = moved
			}
			return o.byLocation(), nil
		case underWay(status):
			return o.byLocation(), nil
		case a.damaged():
			return o.byLocation(), errors.New("a poll got damaged JSON")
		case provisioned(state), !o.writes() && !o.deletes():
			return nil, nil
		case o.writes() && failed(state):
			return nil, &failure{a}
		case o.writes() && strings.EqualFold(o.location.Path, o.first.url.Path):
			return o.byLocation(), nil
		}
		return o.byResource(), nil
	}}
}

// aboutThePoll reports whether a status tells of the way to a polling URL, and not of the operation behind it.
func aboutThePoll(status int) bool {
	switch status {
	case http.StatusUnauthorized, http.StatusNotFound, http.StatusRequestTimeout, http.StatusTooManyRequests,
		http.StatusBadGateway, http.StatusServiceUnavailable, http.StatusGatewayTimeout:
		return true
	}
	return false
}

// byResource reads the resource until it has gone after a delete, or its provisioningState is final
// after a write. It returns nil for an action, whose URL is not that of a resource.
func (o *operation) byResource() *poll {
	if !o.writes() && !o.deletes() {
		return nil
	}
	target := *o.first.url
	target.RawQuery = url.Values{"api-version": target.Query()["api-version"]}.Encode()
	return &poll{target: &target, judge: func(a *answer) (*poll, error) {
		gone, state := a.saysGone() || a.status == http.StatusNoContent, a.provisioningState()
		switch {
		case gone && o.deletes():
			return nil, nil
		case gone, !a.ok():
			return o.byResource(), &failure{a}
		case a.status == http.StatusAccepted, !provisioned(state) && !failed(state) && !o.rests(state):
			return o.byResource(), nil
		case a.body == nil:
			return o.byResource(), errors.New("a poll got no JSON object")
		case o.deletes():
			return o.byResource(), errors.New("the resource is still there")
		case failed(state):
			return nil, &failure{a}
		}
		return nil, nil
	}}
}

// atOnce returns a poll that is sent without a wait.
func atOnce(p *poll) *poll {
	p.now = true
	return p
}
