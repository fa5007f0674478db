package lifecycle

import (
	"strings"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// describe puts an edit in the terms that judge.go decides by. The facts that decide it sit some steps further out.
func (d *differ) describe(e edit, up int) situation {
	s := e.slot
	if s.Under(metadata.FactOwned, body.Old, body.Live) {
		// The service has chosen the value so far, so what the old inputs say of it means nothing.
		undeclared := *s
		undeclared.Old = nil
		s, e.slot, e.cosmetic = &undeclared, &undeclared, e.cosmetic || s.New == nil
	}
	c := situation{
		moves: e.moves(s.Old), unknown: e.unknown, cosmetic: e.cosmetic, settled: e.settled, imported: d.imported,
		hasLive: d.hasLive, shown: !jsonvalue.Vacant(s.Live) && !s.Masked() &&
			!isMask(s.Live), unreadable: s.Unreadable() || isMask(s.Live),
		oldImplied: s.Implied(s.Old), newImplied: s.Implied(s.New), liveImplied: s.Implied(s.Live),
	}
	if c.shown && c.moves.Has(metadata.MoveSet) {
		c.moves |= e.moves(s.Live) & (metadata.MoveShrink | metadata.MoveLose | metadata.MoveGain)
	}
	c.migrates = d.oldVersion != "" && (e.item != nil || c.moves.Has(metadata.MoveDrop) ||
		c.moves.Has(metadata.MoveSet) && !c.shown || invalidInThisVersion(s))
	c.meets = func(f *metadata.Fact) match { return d.meetsIf(f, s, e.meets(f, s.Ancestor(up), c.shown)) }
	return c
}

// isMask reports whether a live value is a row of asterisks.
func isMask(live any) bool {
	text, _ := live.(string)
	return len(text) > 2 && strings.Trim(text, "*") == ""
}

func (m *model) isMaskedSecret(s *body.Slot, value any) bool {
	return isMask(value) && m.screen.Hides(s, value)
}

// moves returns what the edit does to the value at its slot, starting from the old value or the live one.
func (e edit) moves(start any) (moves metadata.Moves) {
	s := e.slot
	switch {
	case jsonvalue.Vacant(start):
		moves = metadata.MoveSet
	case jsonvalue.Vacant(s.New) || s.Removed:
		moves = metadata.MoveDrop
	default:
		moves = metadata.MoveAlter
	}
	before, after := s.OrDefault(start), s.OrDefault(s.New)
	switch growth := jsonvalue.Growth(before, after); {
	case e.item != nil && e.item.New != nil:
		return moves | metadata.MoveGain
	case e.item != nil:
		return moves | metadata.MoveLose
	case growth > 0:
		return moves | metadata.MoveGrow
	case growth < 0:
		return moves | metadata.MoveShrink
	}
	return moves | s.Membership(jsonvalue.AsArray(before), jsonvalue.AsArray(after))
}

// meets judges the when, from, to and item of a fact whose own path is that of anchor.
func (e edit) meets(f *metadata.Fact, anchor *body.Slot, shown bool) match {
	s, item := e.slot, jsonvalue.Decode(f.Item)
	switch {
	case item != nil && anchor.HasItem(anchor.New, item) == body.Maybe:
		return match{pending: f.When.Watches(itemMove(anchor.HasItem(anchor.OrDefault(anchor.Old), item) != body.Yes))}
	case item == nil && e.unknown:
		nothingToLose := jsonvalue.Vacant(anchor.Old) &&
			(f.When == metadata.WhenValueChanges || f.When == metadata.WhenRemoved)
		return match{pending: !nothingToLose &&
			(f.From == "" || anchor != s || s.Is(s.OrDefault(s.Old), jsonvalue.Decode(f.From)))}
	}
	holds := func(start, anchorStart any) bool {
		switch {
		case f.From != "" && !anchor.Is(anchor.OrDefault(anchorStart), jsonvalue.Decode(f.From)),
			f.To != "" && !anchor.Is(anchor.OrDefault(anchor.New), jsonvalue.Decode(f.To)):
			return false
		case item != nil:
			return e.movesItem(f, item, anchor, anchorStart)
		}
		// Being set and being dropped, and gaining and losing, are said of the fact's own path.
		moves := e.moves(start) &^ (metadata.MoveSet | metadata.MoveDrop)
		if anchor != s {
			moves &^= metadata.MoveGain | metadata.MoveLose
		}
		if jsonvalue.Vacant(anchorStart) {
			moves |= metadata.MoveSet
		}
		if jsonvalue.Vacant(anchor.New) || anchor.Removed {
			moves |= metadata.MoveDrop
		}
		return f.When.Watches(moves)
	}
	return match{inputs: holds(s.Old, anchor.Old), live: shown && holds(s.Live, anchor.Live)}
}

func itemMove(gained bool) metadata.Moves {
	if gained {
		return metadata.MoveGain
	}
	return metadata.MoveLose
}

// movesItem reports whether the edit adds or removes the item that a fact watches. The array at anchor
// gains the item when none of its items matched before and one does now, however they are paired.
func (e edit) movesItem(f *metadata.Fact, item any, anchor *body.Slot, start any) bool {
	in := func(array any) bool { return anchor.HasItem(anchor.OrDefault(array), item) == body.Yes }
	has := in(anchor.New)
	if has == in(start) || !f.When.Watches(itemMove(has)) {
		return false
	}
	if has == in(anchor.Old) {
		// Only the live array differs, and any edit overwrites it, unless its items are preserved.
		return has || anchor.Fact(metadata.FactPreserve) == nil
	}
	for at := e.subject(); at.Up != nil && at.Node != anchor.Node; at = at.Up {
		if at.Up.Node == anchor.Node {
			return (at.Matches(at.Old, item) == body.Yes) != (at.Matches(at.New, item) == body.Yes)
		}
	}
	return true
}

// meetsIf narrows a match by the fact's If, which must hold both before and after the change.
func (d *differ) meetsIf(f *metadata.Fact, s *body.Slot, m match) match {
	if f.If == "" || m == (match{}) {
		return m
	}
	byInputs := min(s.Passes(f, body.Old), s.Passes(f, body.New))
	byLive := byInputs
	if d.hasLive {
		byLive = min(s.Passes(f, body.Live, body.Old), s.Passes(f, body.New, body.Live))
	}
	switch byLive {
	case body.No:
		return match{}
	case body.Maybe:
		return match{pending: true}
	}
	m.ifByLive = byInputs == body.No
	return m
}
