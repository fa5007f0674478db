// Package effect asks the planner what it makes of the changes to one value. It builds the smallest resource that has
// the value's path and its facts, and plans sample changes on it. So explain, diff, the report and the patch say what a plan does.
package effect

import (
	"slices"
	"strconv"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A Subject is one writable path of one resource, in one variant.
type Subject struct {
	Type, Path string
	// Along holds the property at each step of the path. A Shape counts only for being there, and so does an Elem but for its Kind.
	Along    []metadata.Property
	Variants []string
	Behavior metadata.Behavior
	Operations
	// Writable reports whether the inputs can have another path. If it is nil, they can have any.
	Writable func(path string) bool
}

// Operations says which a resource has, and whether the PATCH body has a place for a path.
type Operations struct{ HasPut, HasPatch, HasDelete, InPatch bool }

// An Outcome is what a plan makes of a change.
type Outcome struct {
	Change
	Action lifecycle.Action
	// Source and Reason are those of the change that gives the action.
	Source metadata.Source
	Reason string
	// Warning is the reason of a FactWarn that the change meets, or "".
	Warning string
}

// Outcomes plans the sample changes. They suit the subject and the others too, so that the results of several line up.
func (s Subject) Outcomes(others ...Subject) []Outcome { return s.Try(Changes(append(others, s)...)) }

// Try plans some changes, each with a live state that is as the old inputs say.
func (s Subject) Try(changes []Change) []Outcome {
	r := s.resource()
	outcomes := make([]Outcome, len(changes))
	for i, c := range changes {
		o := &outcomes[i]
		o.Change = c
		plan, err := r.Plan(lifecycle.Inputs{Old: s.body(c.Old, c.Beside, false), New: s.body(c.New, c.Beside, false), Live: s.body(c.Old, c.Beside, true)})
		if err != nil {
			continue // The value is of a type that only another subject has.
		}
		o.Action = plan.Action
		if at := slices.IndexFunc(plan.Changes, func(c lifecycle.Change) bool { return string(c.Effect) == string(plan.Action) }); at >= 0 {
			o.Source, o.Reason = plan.Changes[at].Source, plan.Changes[at].Reason
		}
		for _, f := range r.Behavior.Facts {
			if f.Kind == metadata.FactWarn && slices.ContainsFunc(plan.Warnings, func(w string) bool { return strings.HasSuffix(w, ": "+f.Reason) }) {
				o.Warning = f.Reason
			}
		}
	}
	return outcomes
}

// Hidden reports whether plans hide a text at the path, whatever the rest of the body says.
func (s Subject) Hidden() bool {
	const text = "sample"
	r := s.resource()
	plan, err := r.Plan(lifecycle.Inputs{Old: s.body(nil, nil, false), New: s.body(s.sample(text), nil, false)})
	return err == nil && !strings.Contains(jsonvalue.Encode(plan.Changes), text) && !strings.Contains(jsonvalue.Encode(r.Redact(s.body(s.sample(text), nil, false))), text)
}

// Resembles reports whether two subjects have the same facts.
func (s Subject) Resembles(other Subject) bool {
	return slices.EqualFunc(s.facts(), other.facts(), func(a, b metadata.Fact) bool { return a.Source == b.Source && a.KeptIfDropped == b.KeptIfDropped && a.Same(&b) })
}

// facts returns those that can bear on a change at the path, in the subject's variant.
// A path may be masked under a hundred conditions. All mask it alike, so the first stands for the rest.
func (s Subject) facts() (facts []metadata.Fact) {
	for _, f := range s.Behavior.Facts {
		masksUnderCondition := func(g metadata.Fact) bool { return g.Kind == metadata.FactMasked && g.Path == f.Path && g.If != "" }
		if masksUnderCondition(f) && slices.ContainsFunc(facts, masksUnderCondition) {
			continue
		}
		other := func(v string) bool {
			return !slices.ContainsFunc(s.Variants, func(own string) bool { return strings.EqualFold(v, own) })
		}
		if (wirepath.Covers(f.Path, s.Path) || wirepath.Covers(s.Path, f.Path)) && !slices.ContainsFunc(f.Variants, other) && !isIdle(f) {
			f.Variants = nil
			facts = append(facts, f)
		}
	}
	return facts
}

// isIdle reports whether a fact has no bearing on the action of any plan.
func isIdle(f metadata.Fact) bool {
	return metadata.Is(metadata.FactObserved, metadata.FactStep, metadata.FactRead, metadata.FactParameter, metadata.FactRetry, metadata.FactTimeout)(&f)
}

// filler names a member that no fact is about. Each object of a sample has it, so that only the value itself comes and goes.
const filler = "_"

func (s Subject) resource() *lifecycle.Resource {
	r := &lifecycle.Resource{Type: s.Type, Behavior: s.Behavior}
	r.Behavior.Facts = s.facts()
	inner := s.Along[len(s.Along)-1]
	leaf := metadata.Shape{Key: "value", Properties: []metadata.Property{{Name: filler}}}
	if inner.Elem != nil {
		inner.Elem = &metadata.Property{Kind: inner.Elem.Kind}
	}
	if inner.Shape != "" {
		inner.Shape = leaf.Key
	}
	r.Shapes = []metadata.Shape{{Key: "none"}, leaf}
	steps, _ := wirepath.Split(s.Path)
	for i, step := range slices.Backward(steps) {
		outer := metadata.Property{Kind: metadata.KindObject}
		if i > 0 {
			outer = s.Along[i-1]
		}
		inner.Constraints, inner.ReadOnly, inner.Required, outer.Shape, outer.Elem = nil, false, false, "", nil
		if inner.Name = ""; step == wirepath.Items || step == wirepath.Values {
			outer.Elem = new(inner)
		} else {
			inner.Name, outer.Shape = wirepath.Unescape(step), strconv.Itoa(i)
			members := []metadata.Property{inner, {Name: filler}}
			slices.SortFunc(members, func(a, b metadata.Property) int { return strings.Compare(a.Name, b.Name) })
			r.Shapes = append(r.Shapes, metadata.Shape{Key: outer.Shape, Properties: members})
		}
		inner = outer
	}
	slices.SortFunc(r.Shapes, func(a, b metadata.Shape) int { return strings.Compare(a.Key, b.Key) })
	operation := func(has bool, body *metadata.Property) *metadata.Operation {
		if !has {
			return nil
		}
		return &metadata.Operation{Body: body}
	}
	r.Put, r.Patch, r.Delete = operation(s.HasPut, &inner), operation(s.HasPatch, &inner), operation(s.HasDelete, nil)
	if s.HasPut && s.HasPatch && !s.InPatch {
		r.Patch.Body = &metadata.Property{Kind: metadata.KindObject, Shape: "none"}
	}
	return r
}

// body returns one with a value, or none, at the path, and other values beside it.
func (s Subject) body(value any, beside jsonvalue.Object, live bool) jsonvalue.Object {
	o := jsonvalue.AsObject(put(nil, s.Path, jsonvalue.Clone(value)))
	for _, path := range jsonvalue.Names(beside) {
		if !wirepath.Covers(path, s.Path) && !wirepath.Covers(s.Path, path) && (live || s.Writable == nil || s.Writable(path)) {
			put(o, path, beside[path])
		}
	}
	return o
}

// put stores a value at a path, in the one item of each array and map on the way. It returns the container, which it makes if need be.
func put(container any, path string, value any) any {
	if path == "" {
		return value
	}
	steps, _ := wirepath.Split(path)
	rest := strings.TrimPrefix(path[len(steps[0]):], ".")
	if steps[0] == wirepath.Items {
		items := append(jsonvalue.AsArray(container), nil)[:1]
		if items[0] = put(items[0], rest, value); items[0] == nil {
			return []any{}
		}
		return items
	}
	o, name := jsonvalue.AsObject(container), wirepath.Unescape(steps[0])
	if o == nil {
		o = jsonvalue.Object{filler: true}
	}
	if steps[0] == wirepath.Values {
		delete(o, filler)
		name = "key"
	}
	if o[name] = put(o[name], rest, value); o[name] == nil {
		delete(o, name)
	}
	return o
}
