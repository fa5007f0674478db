package lifecycle

import (
	"slices"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

func (d *differ) array(s *body.Slot) {
	old, next, live := jsonvalue.AsArray(s.Old), jsonvalue.AsArray(s.New), jsonvalue.AsArray(s.Live)
	if isList(s) {
		switch same := func(a, b any) bool { return s.Item().Equal(a, b, body.Same) }; {
		case jsonvalue.HoldsUnknown(s.New):
			d.record(edit{slot: s, unknown: true})
		case s.Old == nil || s.New == nil || !slices.EqualFunc(old, next, same):
			d.leaf(s)
		}
		return
	}
	pairs, unsure := s.Pair(next, old)
	inLive := s.PairLive(next, live)
	if unsure && s.DecidedBy((*metadata.Fact).Guards) {
		d.record(edit{slot: s, unknown: true})
	}
	last, reordered := -1, false
	for i, j := range pairs {
		if j < 0 {
			d.gain(s, s.ItemSlot(i, nil, next[i], inLive.Partner(i, live)))
			continue
		}
		reordered, last = reordered || j < last, j
		d.walk(s.ItemSlot(i, old[j], next[i], inLive.Partner(i, live)))
	}
	if kept := pairs.Taken(len(old)); slices.Contains(kept, false) {
		// A live item that answers to a new one is not the one that goes.
		claimed, wasLive := inLive.Taken(len(live)), s.PairLive(old, live)
		for j := range old {
			if wasLive[j] >= 0 && claimed[wasLive[j]] && len(live) <= len(next) {
				wasLive[j] = -1
			}
			if !kept[j] {
				d.lose(s, s.ItemSlot(j, old[j], nil, wasLive.Partner(j, live)))
			}
		}
	}
	if reordered {
		d.record(edit{slot: s, cosmetic: !s.Ordered(), settled: s.Live != nil && s.Covers(s.Live, s.New)})
	}
}

// isList reports whether the arrays at a slot hold only scalars, and are best compared as a whole.
func isList(s *body.Slot) bool {
	old, next := jsonvalue.AsArray(s.Old), jsonvalue.AsArray(s.New)
	if slices.ContainsFunc(old, jsonvalue.IsComposite) || slices.ContainsFunc(next, jsonvalue.IsComposite) {
		return false
	}
	itemFacts := slices.ContainsFunc(s.Item().Facts(), func(f *metadata.Fact) bool { return f.Decides(true) })
	return len(old)+len(next) == 0 || s.Ordered() || !itemFacts && s.Fact(metadata.FactPreserve) == nil
}

// gain records that the array or map at s gains an item.
func (d *differ) gain(s, item *body.Slot) {
	byMembership := s.DecidedBy(func(f *metadata.Fact) bool {
		return f.When == metadata.WhenMembershipChanges || f.When == metadata.WhenAdded
	})
	d.record(edit{slot: s, item: item, settled: item.Live != nil && (byMembership || item.Covers(item.Live, item.New))})
}

// lose records that the array or map at s loses an item.
func (d *differ) lose(s, item *body.Slot) {
	// A live state without the whole array or map agrees only with inputs that have no items either.
	shown := s.Live != nil || len(jsonvalue.AsArray(s.New))+len(jsonvalue.AsObject(s.New)) == 0
	d.record(edit{slot: s, item: item, settled: d.hasLive && shown && item.Live == nil && !item.Unreadable()})
	if item.HasFactHereOrInside(isPreserve) {
		d.warnOfChildren(item)
	}
}
