package lifecycle

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// A stage builds the requests of one create, update, delete or read.
type stage struct {
	*model
	decision *decision
	// action is empty for a read.
	action Action
	id     string
	// all is the slot of the whole body.
	all *body.Slot
	// etag is that of the live state, until a request has outdated it.
	etag string
	// writesDone counts the resource's own requests that were sent before the live state was read.
	writesDone int
	// replaced is the live state of the resource that a create takes the place of, or nil.
	replaced object
	// preview is set when the requests are only to be shown.
	preview bool
	errs    []error
}

func (d *decision) stage(action Action, live object) *stage {
	s := &stage{decision: d, action: action, id: d.id}
	old, next := d.old, d.new
	switch action {
	case ActionDelete:
		s.id, next = d.oldID, nil
	case ActionCreate:
		old, s.replaced = nil, d.replaces.Live
	}
	s.model = d.resource.modelAt(s.id)
	s.all = s.bodies(old, next, live)
	for _, name := range etagNames {
		if tag, _ := live[name].(string); tag != "" {
			s.etag = tag
		}
	}
	return s
}

var etagNames = [...]string{"eTag", "etag"}

// A script holds the requests of one stage: the resource's own writes, and the steps around them.
type script struct {
	before, after []step
	writes        []Request
}

func (s *stage) script() (script, error) {
	all := script{before: s.steps(true)}
	all.writes = s.own()
	all.after = append(s.steps(false), s.restarts()...)
	return all, errors.Join(s.errs...)
}

// own returns the requests that create, update or delete the resource itself.
func (s *stage) own() []Request {
	switch s.action {
	case ActionCreate:
		return s.create()
	case ActionUpdate:
		return s.update()
	}
	return s.delete()
}

// inForce returns the facts of a kind about the whole resource whose condition holds, on the live state before all.
func (s *stage) inForce(kind metadata.FactKind) (facts []*metadata.Fact) {
	for _, f := range s.root.Facts() {
		if f.Kind == kind && s.all.Passes(f, body.Live, body.Old, body.New) == body.Yes {
			facts = append(facts, f)
		}
	}
	return facts
}

func (s *stage) optedIn(name string) bool {
	if s.action == ActionDelete {
		return optedIn(s.decision.oldOptIn, name)
	}
	return optedIn(s.decision.optIn, name)
}

// optInOf returns the name that turns a step or a parameter on, or "".
func optInOf(f *metadata.Fact) string {
	if f.Kind != metadata.FactStep && f.Kind != metadata.FactParameter {
		return ""
	}
	return metadata.Payload[metadata.Call](f.Value).OptIn
}

// optIns returns the names that would change the requests of a delete. Without a live state, any condition may hold.
func (s *stage) optIns() (names []string) {
	for _, f := range s.root.Facts() {
		name := strings.ToLower(optInOf(f))
		if name == "" || s.all.Answer != nil && s.all.Passes(f, body.Live, body.Old) == body.No {
			continue
		}
		step, methods := metadata.Payload[metadata.Call](f.Value),
			metadata.Payload[metadata.Parameters](f.Value).Methods
		if slices.Contains(slices.Concat(step.Before, step.After), string(ActionDelete)) ||
			slices.Contains(methods, "DELETE") {
			names = append(names, name)
		}
	}
	if name := s.behavior.Delete.OptIn; name != "" {
		names = append(names, name)
	}
	return names
}

// write returns a PUT or a PATCH. The first that is still to be sent takes the etag.
func (s *stage) write(verb metadata.Verb, o object) Request {
	op := s.Put
	if verb == metadata.VerbPatch {
		op = s.Patch
	}
	if op.Body == nil && len(o) == 0 {
		o = nil
	}
	if s.writesDone > 0 {
		s.writesDone--
		return s.operation(string(verb), op, o)
	}
	if verb == metadata.VerbPut && s.etag != "" && o != nil {
		// Some services read the etag from the body alone, and reject a write over an existing resource without it.
		for _, name := range etagNames {
			if m := s.root.Variant(o).Member(name); m.Listed() && !m.ReadOnly && o[name] == nil {
				o[name] = s.etag
			}
		}
	}
	request := s.operation(string(verb), op, o)
	if s.etag != "" {
		request.Headers["If-Match"], s.etag = s.etag, ""
	}
	return request
}

// operation returns a request by one of the resource's own operations, with its parameters.
func (s *stage) operation(method string, op *metadata.Operation, o object) Request {
	query, _ := url.ParseQuery(op.Query)
	fixed, _ := url.ParseQuery(op.Headers)
	headers := map[string]string{}
	for name := range fixed {
		headers[name] = fixed.Get(name)
	}
	for _, f := range s.inForce(metadata.FactParameter) {
		if p := metadata.Payload[metadata.Parameters](f.Value); slices.Contains(p.Methods, method) &&
			s.optedIn(p.OptIn) {
			maps.Copy(headers, p.Headers)
			for name, value := range p.Query {
				query.Set(name, value)
			}
		}
	}
	s.require(method, "query parameter", op.NeedsQuery, query.Has)
	s.require(method, "header", op.NeedsHeaders, func(name string) bool { return headers[name] != "" })
	request := s.request(method, cmp.Or(s.id, s.Template), query.Encode(), *op, o)
	maps.Copy(request.Headers, headers)
	return request
}

func (s *stage) require(method, what, names string, has func(string) bool) {
	for name := range strings.SplitSeq(names, ",") {
		if name != "" && !has(name) {
			s.errs = append(s.errs, fmt.Errorf("the %s of %s needs the %s %s, "+
				"and no override gives it a value under parameters", method, s.Type, what, name))
		}
	}
}

func (s *stage) request(method, path, query string, op metadata.Operation, o object) Request {
	if s.id != "" {
		segments := armid.Segments(path)
		for i, segment := range segments {
			segments[i] = url.PathEscape(segment)
		}
		path = "/" + strings.Join(segments, "/")
	}
	op.Body = nil
	request := Request{Method: method, Headers: map[string]string{}, Body: exportBody(o), Operation: op,
		URL: strings.TrimSuffix(path+"?api-version="+url.QueryEscape(s.APIVersion)+"&"+query, "&")}
	if op.IfMatch {
		request.Headers["If-Match"] = "*"
	}
	for _, f := range s.root.Facts() {
		if code, ok := jsonvalue.Decode(f.Value).(string); ok && f.Kind == metadata.FactRetry {
			request.Retry = append(request.Retry, code)
		} else if limit, ok := jsonvalue.Get(jsonvalue.Decode(f.Value), string(s.action)).(string); ok &&
			f.Kind == metadata.FactTimeout {
			request.Timeout, _ = time.ParseDuration(limit) // The generator has checked it.
		}
	}
	request.Timeout = cmp.Or(s.decision.timeout, request.Timeout)
	if jsonvalue.Contains(o, isPlaceholder) && !s.decision.unknown && !jsonvalue.HoldsUnknown(o) {
		s.errs = append(s.errs, fmt.Errorf("the %s of %s would send a text that only stands for a value", method,
			s.Type))
	}
	return request
}

// hasStages reports whether the requests of an update may have steps or lack parameters.
func (m *model) hasStages() bool {
	lacks := func(op *metadata.Operation) bool { return op != nil && op.NeedsQuery+op.NeedsHeaders != "" }
	return m.root.Fact(metadata.FactStep) != nil || lacks(m.Put) || lacks(m.Patch)
}

// checkParameters fails if one of the stage's own operations lacks a required parameter.
func (s *stage) checkParameters() error {
	patches, put := s.split(s.decision.writes)
	switch deleting := s.deleting(); {
	case s.action == ActionDelete && deleting.Strategy == metadata.StrategyDelete && deleting.Request == "":
		s.operation("DELETE", s.Delete, nil)
	case s.action == ActionCreate:
		s.write(s.updateVerb(metadata.VerbPut), nil)
	case s.action == ActionUpdate && put:
		s.write(metadata.VerbPut, nil)
	}
	if s.action == ActionUpdate && patches != nil {
		s.write(metadata.VerbPatch, nil)
	}
	return errors.Join(s.errs...)
}
