package specedit

import (
	"slices"

	"github.com/aymanbagabas/go-udiff"
)

// A Text is a file's text with the changes made so far. Its methods take offsets in the original text.
// A copy can be changed without effect on the Text that it was copied from.
type Text struct {
	current []byte
	// edits lead from the original to current. They are sorted, and neither overlap nor touch.
	edits []udiff.Edit
}

// NewText returns a text with no changes.
func NewText(original []byte) Text { return Text{current: original} }

// Bytes returns the text as it is now.
func (t *Text) Bytes() []byte { return t.current }

// Edits returns the changes, as edits of the original.
func (t *Text) Edits() []udiff.Edit { return slices.Clone(t.edits) }

// Replace changes a part of the text that no earlier change has entered.
func (t *Text) Replace(e udiff.Edit) {
	start := t.Moved(e.Start)
	t.splice(udiff.Edit{Start: start, End: start + e.End - e.Start, New: e.New})
}

func growth(e udiff.Edit) int { return len(e.New) - (e.End - e.Start) }

// Moved returns where an offset of the original is now.
func (t *Text) Moved(offset int) int {
	now := offset
	for _, e := range t.edits {
		if e.End <= offset {
			now += growth(e)
		}
	}
	return now
}

// splice makes an edit of the current text, and joins it with the earlier ones that it meets.
func (t *Text) splice(e udiff.Edit) {
	var before, after []udiff.Edit
	from, to, grown, grownBefore, grownThrough := e.Start, e.End, 0, 0, 0
	for _, old := range t.edits {
		start := old.Start + grown
		grown += growth(old)
		switch end := start + len(old.New); {
		case end < e.Start:
			before, grownBefore, grownThrough = append(before, old), grown, grown
		case start > e.End:
			after = append(after, old)
		default:
			from, to, grownThrough = min(from, start), max(to, end), grown
		}
	}
	joined := udiff.Edit{Start: from - grownBefore, End: to - grownThrough, New: string(t.current[from:e.Start]) + e.New + string(t.current[e.End:to])}
	t.current, t.edits = slices.Concat(t.current[:e.Start], []byte(e.New), t.current[e.End:]), slices.Concat(before, []udiff.Edit{joined}, after)
}
