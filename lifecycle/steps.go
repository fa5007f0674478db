package lifecycle

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// A step is a request before or after the resource's own. A state keeps those that a failed apply still owes.
type step struct {
	Request
	// Undo is set for one that starts again what another has stopped.
	Undo bool `json:",omitempty"`
	// InDoubt is set once a try has failed and may have taken effect, so that a conflict may be with that one.
	InDoubt bool `json:",omitempty"`
	// If is the condition of the step, or of the one that it undoes, where that is about the resource's status.
	If metadata.JSON `json:",omitempty"`

	// undo holds the step that undoes this one, if there is one.
	undo []step
}

func (s step) line() string {
	target, _, _ := strings.Cut(s.URL, "?")
	return s.Method + " " + path.Base(target)
}

func (s step) repeats(other step) bool {
	return s.Method == other.Method && s.URL == other.URL && jsonvalue.Identical(s.Body, other.Body)
}

// shownDone reports whether the live state shows that the step has been done: its condition no longer holds or,
// for an undo, holds again.
func (s step) shownDone(all *body.Slot) bool {
	return s.If != "" && all.Answer != nil && (all.Passes(&metadata.Fact{If: s.If}, body.Live) == body.Yes) == s.Undo
}

// takes reports whether the stage takes a step before its own requests, or else after them, if its condition holds.
func (s *stage) takes(step metadata.Call, before bool) bool {
	actions := step.After
	if before {
		actions = step.Before
	}
	changed := func(path string) bool {
		return slices.ContainsFunc(s.decision.writes, func(w write) bool {
			return wirepath.Covers(path, w.path) || wirepath.Covers(w.path, path)
		})
	}
	switch {
	case !slices.Contains(actions, string(s.action)) || !s.optedIn(step.OptIn):
		return false
	case len(step.FromAdded)+len(step.FromRemoved) > 0 && len(s.lists(step)) == 0:
		return false
	case s.action == ActionDelete:
		return s.deletes()
	case s.action == ActionUpdate && len(s.decision.writes) == 0 && !s.decision.state.Unfinished:
		return false
	}
	// Whatever the metadata says, a create or an update deletes nothing.
	deletes := strings.EqualFold(step.Method, "DELETE") ||
		step.Undo != nil && strings.EqualFold(step.Undo.Method, "DELETE")
	return !deletes && (s.action != ActionUpdate || step.Changes == nil || slices.ContainsFunc(step.Changes, changed))
}

// steps returns the steps that go before the stage's own requests, or else after them.
func (s *stage) steps(before bool) (steps []step) {
	for _, f := range s.inForce(metadata.FactStep) {
		call := metadata.Payload[metadata.Call](f.Value)
		if !s.takes(call, before) {
			continue
		}
		one := step{Request: s.call(call), If: s.statusCondition(f)}
		if call.Undo != nil {
			one.undo = []step{{Request: s.call(*call.Undo), Undo: true, If: one.If}}
		}
		steps, s.etag = append(steps, one), ""
	}
	return steps
}

// statusCondition returns the If of a step if it is about read-only values alone, which a step may change.
func (s *stage) statusCondition(f *metadata.Fact) metadata.JSON {
	for _, test := range f.Tests() {
		if at, _ := s.all.Find(test.Path); !at.ReadOnly && !at.Undescribed() {
			return ""
		}
	}
	return f.If
}

// restarts returns, for the create of a replace, the steps that start on the new resource what the delete stops on the
// old.
func (s *stage) restarts() (steps []step) {
	if s.action != ActionCreate || s.replaced == nil {
		return nil
	}
	old := *s
	old.all = s.bodies(nil, s.decision.new, s.replaced)
	for _, f := range old.inForce(metadata.FactStep) {
		call := metadata.Payload[metadata.Call](f.Value)
		if call.Undo != nil && slices.Contains(call.Before, string(ActionDelete)) && s.optedIn(call.OptIn) {
			steps = slices.Insert(steps, 0, step{Request: old.call(*call.Undo), If: s.statusCondition(f), Undo: true})
		}
	}
	s.errs = old.errs
	return steps
}

// stepWarnings words the steps that the stage takes, and those that it may take for all that a plan without the live
// state knows.
func (s *stage) stepWarnings() (all []Diagnostic) {
	sure := s.inForce(metadata.FactStep)
	for _, f := range s.root.Facts() {
		if f.Kind != metadata.FactStep || !slices.Contains(sure, f) &&
			(s.all.Answer != nil || s.action == ActionCreate) {
			continue
		}
		step, verb := metadata.Payload[metadata.Call](f.Value), "sends"
		if !slices.Contains(sure, f) {
			verb = "may, depending on the live state, send"
		}
		if s.takes(step, true) || s.takes(step, false) {
			text := fmt.Sprintf("The %s also %s %s.", s.action, verb, step.Line())
			if step.Undo != nil && s.action != ActionDelete {
				text += fmt.Sprintf(" That stops the service until %s starts it again.", step.Undo.Line())
			}
			all = append(all, warning(text, f.Reason))
		} else if strings.EqualFold(step.OptIn, OptInReset) && !s.optedIn(OptInReset) &&
			slices.Contains(slices.Concat(step.Before, step.After), string(s.action)) {
			all = append(all, warning(fmt.Sprintf("The %s sends %s only with the opt-in %q.", s.action, step.Line(),
				OptInReset), f.Reason))
		}
	}
	for _, restart := range s.restarts() {
		all = append(all, warning("The new resource is started as the old one was, by "+restart.line()+"."))
	}
	return all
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
			s.errs = append(s.errs, fmt.Errorf("the %s of %s: %w for its %s", s.action, s.Type, ErrNeedsLive,
				copies[to]))
		case value == nil:
			s.errs = append(s.errs, fmt.Errorf("the %s of %s: the live state has no %s", s.action, s.Type, copies[to]))
		default:
			jsonvalue.Set(o, wirepath.Route(to), jsonvalue.Clone(value))
		}
	}
	return o
}

// fillIn gives the parameters of a URL the values that the resource's id, or its location, has for them.
// {guid} names a request that is a resource of its own. It follows from the id, so a preview and a retry have the same
// one.
func (s *stage) fillIn(reference string) string {
	if s.id == "" || !armid.IsParameter(reference) {
		return reference
	}
	values := armid.Parameters(s.Template, s.id)
	if _, location := s.all.Find("location", body.Live, body.Old, body.New); values["location"] == "" &&
		jsonvalue.Is[string](location) {
		values["location"] = strings.NewReplacer("/", "", ".", "").Replace(body.Region(fmt.Sprint(location)))
	}
	if sum := sha256.Sum256([]byte(strings.ToLower(s.id) + " " + string(s.action))); values["guid"] == "" {
		values["guid"] = fmt.Sprintf("%x-%x-8%.3s-8%.3s-%x", sum[:4], sum[4:6], hex.EncodeToString(sum[6:8]),
			hex.EncodeToString(sum[8:10]), sum[10:16])
	}
	segments := strings.Split(reference, "/")
	for i, segment := range segments {
		if !armid.IsParameter(segment) {
			continue
		}
		if segments[i] = values[strings.ToLower(strings.Trim(segment, "{}"))]; segments[i] == "" {
			s.errs = append(s.errs, fmt.Errorf("the %s of %s: %w for %s in %s", s.action, s.Type, ErrNeedsLive, segment,
				reference))
		}
	}
	return strings.Join(segments, "/")
}
