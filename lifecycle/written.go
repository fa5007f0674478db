package lifecycle

import (
	"cmp"
	"errors"
	"maps"
	"strings"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// Written returns the state after in was written and a GET answered live. Apply calls it; so does a provider with
// a loop of its own, with the GET from before the write in [Inputs.Live]. Call it after a noop too, so that the state
// follows the inputs. With a nil live, a refresh has no earlier GET to compare with.
func (r *Resource) Written(given Inputs, live map[string]any) (*State, error) {
	in, was := given.withState()
	id := normalID(cmp.Or(in.ID, in.OldID))
	m := r.modelAt(id)
	if err := errors.Join(malformed("the new body", tooDeep(in.New)),
		m.checkAnswer("the live state", live)); err != nil {
		return nil, err
	}
	written := jsonvalue.AsObject(jsonvalue.Clone(in.New))
	if in.New == nil || in.NewUnknown || len(in.Unknown) > 0 || jsonvalue.Contains(written, jsonvalue.Unsendable) {
		return nil, errors.New("only a body whose values are all known can have been written")
	}
	if in.OldID != "" && !strings.EqualFold(id, normalID(in.OldID)) {
		in.Old, in.Live, was = nil, nil, &stored{} // This is another resource.
	}
	s := stored{ID: id, APIVersion: r.APIVersion, Written: exportBody(written), Live: exportBody(live)}
	s.Original, s.Found, s.Adopted = was.Original, was.Found, was.Adopted || in.Old == nil && in.Live != nil
	next, old := m.root.CleanBody(written), m.root.CleanBody(was.Written)
	before, after := m.cleanLive(in.Live, old, next), m.cleanLive(live, next)
	switch replaced := in.Replaces.content(); {
	case in.Old == nil && strings.EqualFold(replaced.ID, id) && replaced.Original != nil:
		s.Original, s.Found = replaced.Original, exportBody(before)
	case in.Old == nil:
		s.Original, s.Found = exportBody(in.Live), exportBody(before)
	case was.Applied == nil && before == nil:
		s.Found = exportBody(after)
	case was.Applied == nil:
		s.Found = exportBody(before)
	case after != nil && before != nil:
		if was.Imported || was.Unfinished || !strings.EqualFold(cmp.Or(was.APIVersion, r.APIVersion), r.APIVersion) {
			old = nil // Each declared value is new to us.
		}
		all := &body.Slot{Node: m.root, Old: old, New: next, Live: after}
		update := m.bodies(m.root.CleanBody(in.Old), next, in.Live)
		if was.Imported {
			update.Old = m.adopt(next, was.Live)
		}
		b := baseline{wrote: !m.root.Equal(update.Old, next, body.Same)}
		if after = jsonvalue.AsObject(b.value(all, m.cleanLive(was.Applied, old, next), before)); b.accepted {
			c, history := (&decision{state: was}).composer(m, update)
			s.Found = exportBody(c.body(update, history))
		}
		if given.Live == nil {
			// The write may have carried what others have set since the state's last GET, and nobody can tell.
			s.Found = exportBody(jsonvalue.AsObject(withChanges(s.Found, before, after)))
		}
	}
	if s.Applied = exportBody(after); m.behavior.Delete.Strategy != metadata.StrategyRestore {
		s.Original = nil
	}
	return s.state(), nil
}

// withChanges returns a value with all that a later GET has and an earlier one has otherwise.
func withChanges(value, earlier, later any) any {
	members, isObject := later.(object)
	if jsonvalue.Identical(earlier, later) {
		return value
	} else if !isObject {
		return later
	}
	out := object{}
	maps.Copy(out, jsonvalue.AsObject(value))
	for name, member := range members {
		if member = withChanges(out[name], jsonvalue.Get(earlier, name), member); member != nil {
			out[name] = member
		}
	}
	return out
}
