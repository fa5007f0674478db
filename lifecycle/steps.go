package lifecycle

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// takes reports whether the stage takes a step before its own requests, or else after them, if its condition holds.
func (s *stage) takes(step metadata.Call, before bool) bool {
	actions := step.After
	if before {
		actions = step.Before
	}
	changed := func(path string) bool {
		return slices.ContainsFunc(s.decision.writes, func(w write) bool { return wirepath.Covers(path, w.path) || wirepath.Covers(w.path, path) })
	}
	switch {
	case !slices.Contains(actions, string(s.action)) || !s.optedIn(step.OptIn):
		return false
	case len(step.FromAdded)+len(step.FromRemoved) > 0 && len(s.lists(step)) == 0:
		return false
	case s.action == ActionDelete:
		return true
	}
	// Whatever the metadata says, a create or an update deletes nothing.
	deletes := strings.EqualFold(step.Method, "DELETE") || step.Undo != nil && strings.EqualFold(step.Undo.Method, "DELETE")
	return !deletes && (s.action != ActionUpdate || step.Changes == nil || slices.ContainsFunc(step.Changes, changed))
}

// steps returns the requests that go before the stage's own, or else after them, and those that undo them, last first.
func (s *stage) steps(before bool) (requests, undo []Request) {
	for _, f := range s.inForce(metadata.FactStep) {
		step := metadata.Payload[metadata.Call](f.Value)
		if !s.takes(step, before) {
			continue
		}
		request := s.call(step)
		if step.Undo != nil {
			undo = slices.Insert(slices.Clone(undo), 0, s.call(*step.Undo))
		}
		request.OnFailure, s.etag = undo, ""
		requests = append(requests, request)
	}
	return requests, undo
}

// stepWarnings words the steps that the stage takes, and those that it may take for all that a plan without the live state knows.
func (s *stage) stepWarnings() (warnings []string) {
	sure := s.inForce(metadata.FactStep)
	for _, f := range s.root.Facts() {
		if f.Kind != metadata.FactStep || !slices.Contains(sure, f) && (s.all.Answer != nil || s.action == ActionCreate) {
			continue
		}
		step, verb := metadata.Payload[metadata.Call](f.Value), "sends"
		if !slices.Contains(sure, f) {
			verb = "may, depending on the live state, send"
		}
		if s.takes(step, true) || s.takes(step, false) {
			text := fmt.Sprintf("The %s also %s %s.", s.action, verb, step.Line())
			if step.Undo != nil && s.action != ActionDelete {
				text += fmt.Sprintf(" That stops the service until %s has followed.", step.Undo.Line())
			}
			warnings = append(warnings, sentences(text, f.Reason))
		}
	}
	return warnings
}

// call returns a request that is none of the resource's own operations.
func (s *stage) call(c metadata.Call) Request {
	reference, query, _ := strings.Cut(c.URL, "?")
	o := jsonvalue.AsObject(jsonvalue.Decode(string(c.Body)))
	lists := s.lists(c)
	if len(c.FromLive) > 0 || c.FromInputs != nil || len(lists) > 0 {
		o = s.withLive(o, c.FromLive)
	}
	inputs := s.decision.new
	if s.action == ActionDelete {
		inputs = s.decision.old
	}
	for _, to := range slices.Sorted(maps.Keys(c.FromInputs)) {
		if value := jsonvalue.Get(inputs, wirepath.Route(c.FromInputs[to])...); value != nil {
			jsonvalue.Set(o, wirepath.Route(to), jsonvalue.Clone(value))
		}
	}
	for _, to := range jsonvalue.Names(lists) {
		jsonvalue.Set(o, wirepath.Route(to), lists[to])
	}
	op := metadata.Operation{IfMatch: c.IfMatch, LongRunning: c.LongRunning, FinalStateVia: c.FinalStateVia}
	return s.request(c.Method, armid.Resolve(cmp.Or(s.id, s.Template), s.fillIn(reference)), query, op, o)
}

// lists returns, by their paths in a call's body, the values that the stage adds and removes. It has no empty list.
func (s *stage) lists(c metadata.Call) object {
	lists := object{}
	collect := func(copies map[string]string, has, lacks any) {
		for to, from := range copies {
			if values := s.root.Surplus(from, has, lacks); values != nil {
				lists[to] = values
			}
		}
	}
	collect(c.FromAdded, s.all.New, s.all.Old)
	collect(c.FromRemoved, s.all.Old, s.all.New)
	return lists
}

// withLive returns a body, which may be nil, with values copied into it from the live state.
func (s *stage) withLive(o object, copies map[string]string) object {
	o = jsonvalue.AsObject(jsonvalue.Clone(o))
	for _, to := range slices.Sorted(maps.Keys(copies)) {
		switch value := jsonvalue.Get(s.all.Answer, wirepath.Route(copies[to])...); {
		case s.all.Answer == nil:
			s.errs = append(s.errs, fmt.Errorf("the %s of %s: %w for its %s", s.action, s.Type, ErrNeedsLive, copies[to]))
		case value == nil:
			s.errs = append(s.errs, fmt.Errorf("the %s of %s: the live state has no %s", s.action, s.Type, copies[to]))
		default:
			jsonvalue.Set(o, wirepath.Route(to), jsonvalue.Clone(value))
		}
	}
	return o
}

// fillIn gives the parameters of a URL the values that the resource's id, or its location, has for them.
// {guid} names a request that is a resource of its own. It follows from the id, so a preview and a retry have the same one.
func (s *stage) fillIn(reference string) string {
	if s.id == "" || !armid.IsParameter(reference) {
		return reference
	}
	values := armid.Parameters(s.Template, s.id)
	if _, location := s.all.Find("location", body.Live, body.Old, body.New); values["location"] == "" && jsonvalue.Is[string](location) {
		values["location"] = strings.NewReplacer("/", "", ".", "").Replace(body.Region(fmt.Sprint(location)))
	}
	if sum := sha256.Sum256([]byte(strings.ToLower(s.id) + " " + string(s.action))); values["guid"] == "" {
		values["guid"] = fmt.Sprintf("%x-%x-8%.3s-8%.3s-%x", sum[:4], sum[4:6], hex.EncodeToString(sum[6:8]), hex.EncodeToString(sum[8:10]), sum[10:16])
	}
	segments := strings.Split(reference, "/")
	for i, segment := range segments {
		if !armid.IsParameter(segment) {
			continue
		}
		if segments[i] = values[strings.ToLower(strings.Trim(segment, "{}"))]; segments[i] == "" {
			s.errs = append(s.errs, fmt.Errorf("the %s of %s: %w for %s in %s", s.action, s.Type, ErrNeedsLive, segment, reference))
		}
	}
	return strings.Join(segments, "/")
}
