package lifecycle

import (
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// create returns the creating request, and a second one for what can be set only afterwards.
// A create is an upsert, so a resource that is there already keeps all that the inputs do not declare.
func (s *stage) create() []Request {
	verb, wanted := s.updateVerb(metadata.VerbPut), s.decision.new
	early := jsonvalue.AsObject(withoutLate(s.root, wanted))
	compose := func(next object) object {
		return composer{model: s.model, asGiven: true}.body(&body.Slot{Node: s.root, New: next, Live: s.all.Live},
			past{})
	}
	requests := []Request{s.write(verb, compose(early))}
	if first := requests[0]; first.Operation.IfNoneMatch && first.Headers["If-Match"] == "" && s.all.Answer == nil &&
		!s.adopts() {
		first.Headers["If-None-Match"] = "*"
	}
	if jsonvalue.Identical(early, wanted) {
		return requests
	}
	late := s.writesBetween(early, wanted)
	for i, w := range late {
		at, _ := s.root.Follow(wanted, w.route)
		late[i].needsPatch = s.Patch != nil && at.DecidedBy(metadata.Is(metadata.FactByPatch))
	}
	return append(requests, s.send(late, compose(wanted))...)
}

// adopts reports whether a create takes over a resource that exists, since nothing can make it go away.
func (m *model) adopts() bool {
	return m.deleting().Strategy != metadata.StrategyDelete || m.root.Fact(metadata.FactAlwaysExists) != nil
}

// writesBetween returns the writes that lead from one cleaned body to another, whatever the facts say of changes.
func (r *Resource) writesBetween(old, next object) []write {
	d := differ{model: r.model(&metadata.Behavior{})}
	d.walk(d.bodies(old, next, nil))
	return d.writes
}

// withoutLate returns a cleaned value without what can be set only after creation.
func withoutLate(n *body.Node, value any) any {
	if n.Fact(metadata.FactAfterCreate) != nil {
		return nil
	}
	if !n.HasFactInside(metadata.Is(metadata.FactAfterCreate)) {
		return value
	}
	switch value := value.(type) {
	case object:
		at, out := n.Variant(value), object{}
		for name, member := range value {
			if member = withoutLate(at.Member(name), member); member != nil {
				out[name] = member
			}
		}
		if len(out) == 0 && len(value) > 0 && n.Role == body.Member && n.Parent != nil && !n.Required &&
			!n.IsTop("properties") {
			return nil
		}
		return out
	case []any:
		out := make([]any, len(value))
		for i, item := range value {
			out[i] = withoutLate(n.Item(), item)
		}
		return slices.DeleteFunc(out, func(item any) bool { return item == nil })
	}
	return value
}

func (s *stage) update() (requests []Request) {
	c, history := s.decision.composer(s.model, s.all)
	wanted := c.body(s.all, history)
	if s.decision.state.Unfinished {
		c.asGiven = true
		requests = append(requests, s.write(s.updateVerb(metadata.VerbPut), c.body(s.all, history)))
	}
	requests = append(requests, s.send(s.decision.writes, wanted)...)
	put := slices.ContainsFunc(requests, func(r Request) bool { return r.Method == string(metadata.VerbPut) })
	if put || slices.ContainsFunc(requests, func(r Request) bool { return overwrites(s.root, r.Body) }) {
		s.requireLive(put && !s.preview && s.Readable(s.id))
	}
	return requests
}

// requireLive fails the stage if it lacks the live state, without which a write would drop what is managed elsewhere.
// With always set it does so even if no fact says that anything is.
func (s *stage) requireLive(always bool) {
	var paths []string
	for _, f := range s.facts {
		if isForeign(f) {
			paths = append(paths, f.Path)
		}
	}
	switch {
	case s.all.Answer != nil:
	case paths != nil:
		s.errs = append(s.errs, fmt.Errorf("%w: without it the request would delete what is managed elsewhere in %s",
			ErrNeedsLive, strings.Join(slices.Compact(paths), ", ")))
	case always:
		s.errs = append(s.errs, fmt.Errorf("%w: without it the PUT would drop what others have set", ErrNeedsLive))
	}
}

// split sorts writes into PATCH requests, and says whether a PUT must follow for the others.
func (m *model) split(writes []write) (patches [][]write, put bool) {
	var rest []write
	for _, w := range writes {
		switch i := slices.IndexFunc(patches, func(p []write) bool { return p[0].alone == w.alone }); {
		case w.alone == "":
			rest = append(rest, w)
		case i < 0:
			patches = append(patches, []write{w})
		default:
			patches[i] = append(patches[i], w)
		}
	}
	needed := slices.DeleteFunc(slices.Clone(rest), func(w write) bool { return !w.needsPatch })
	byPatch := len(needed) > 0 || m.verb == metadata.VerbPatch || m.Put == nil
	if put = len(rest) > 0 && (!byPatch || slices.ContainsFunc(rest,
		func(w write) bool { return !w.patchable && !w.needsPatch })); put {
		rest = needed
	}
	if len(rest) > 0 {
		patches = append(patches, rest)
	}
	return patches, put
}

// send returns the requests that make the writes, given the whole body that they lead to.
func (s *stage) send(writes []write, wanted object) (requests []Request) {
	patches, put := s.split(writes)
	for _, some := range patches {
		requests = append(requests, s.write(metadata.VerbPatch,
			s.mergePatch(some, wanted, jsonvalue.AsObject(s.all.Live))))
	}
	if put {
		requests = append(requests, s.write(metadata.VerbPut, wanted))
	}
	return requests
}
