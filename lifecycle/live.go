package lifecycle

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
)

// describeLive adds to a noop or an update what it does to the live values that the inputs do not change. It asks the
// composer that will build the requests, so the plan shows all that they change.
func (p *planner) describeLive(all *body.Slot) {
	c, history := p.decision.composer(p.model, all)
	if !p.imported && p.guarded(p.root) && !jsonvalue.Identical(history.applied, all.Live) {
		p.warn(p.heldDrift(*all, jsonvalue.AsObject(history.applied), p.Changes)...)
	}
	_, put := p.split(p.decision.writes)
	patches := p.patched()
	var staying []string
	var secrets []Diagnostic
	c.report = func(f fate, s *body.Slot) {
		switch {
		case f == stays:
			staying = append(staying, p.where(s))
		case f == staysUnnamed, !put && !patches(s):
		case f == cannotBeSent && (!p.merges || s.InItem()):
			secrets = append(secrets, p.warningAt(s, "Azure does not return this secret, so the update cannot send it "+
				"back. If one is set, it may be cleared: declare it to keep it"))
		case f == goes:
			if s.IsChild() {
				p.warn(p.warningAt(s, "the update deletes this child, which is managed elsewhere, with its block"))
			}
			p.addLive(s, nil, "This value is not declared, and is removed with the block that holds it.")
		case f == displaced:
			p.addLive(s, nil, "The item that is no longer declared has drifted to this one, so this is removed.")
		case f == recomputed:
			p.addLive(s, nil, "This value is not declared and may conflict with those that are, so it is left out.")
		case f == overwritten:
			p.addLive(s, s.New, "The value has drifted, and the update puts it back.")
		}
	}
	c.compose(all, history)
	slices.SortFunc(secrets, func(a, b Diagnostic) int { return strings.Compare(a.Where, b.Where) })
	if p.warn(secrets...); staying != nil {
		p.warn(warning("These values are not declared here, and are left as they are:", abridge(staying, ", ")+"."))
	}
	if p.Action == ActionNoop && hasFailed(p.in.Live) {
		p.warn(warning("Nothing has changed, but the service says that the last write to the resource failed."))
	}
}

func hasFailed(live object) bool {
	state, _ := jsonvalue.Get(live, "properties", "provisioningState").(string)
	return strings.EqualFold(state, "Failed")
}

// addLive adds a change from the live value of a slot.
func (p *planner) addLive(s *body.Slot, next any, reason string) {
	shown := *s
	shown.Old, shown.New = s.Live, next
	change := p.changeAt(&shown, &shown)
	change.Effect, change.Source, change.Reason = EffectUpdate, SourceState, reason
	p.Changes = append(p.Changes, change)
}

// patched returns a test of whether a PATCH of the update sends a slot, as part of an array or of another value that
// goes whole.
func (p *planner) patched() func(*body.Slot) bool {
	sent := sync.OnceValue(func() map[string]bool {
		routes := map[string]bool{}
		for _, w := range p.decision.writes {
			if len(w.route) > 0 && w.route[0] != "properties" {
				w.route = w.route[:1]
			}
			routes[fmt.Sprintf("%q", w.reach(p.decision.new))] = true
		}
		return routes
	})
	return func(s *body.Slot) bool {
		route := p.writeOf(s, "", true, false).route
		for len(route) > 0 && !sent()[fmt.Sprintf("%q", route)] {
			route = route[:len(route)-1]
		}
		return len(route) > 0
	}
}

// composer returns the composer of an update, and the past of the whole body.
func (d *decision) composer(m *model, all *body.Slot) (composer, past) {
	old, next := jsonvalue.AsObject(all.Old), jsonvalue.AsObject(all.New)
	c, p := composer{model: m, hasApplied: d.state.Applied != nil, adopted: d.state.Adopted}, past{}
	clean := func(earlier object) any {
		if earlier == nil {
			return nil
		} else if jsonvalue.Identical(earlier, all.Live) {
			return all.Live // Mostly nothing has moved.
		}
		return m.cleanLive(earlier, old, next)
	}
	c.hasMasks, p.applied, p.found = jsonvalue.Contains(next, isMask), clean(d.state.Applied), clean(d.state.Found)
	if c.hasSeen = d.seen != nil && all.Answer != nil && !jsonvalue.Identical(d.seen, all.Answer); c.hasSeen {
		p.seen = clean(d.seen)
	}
	return c, p
}
