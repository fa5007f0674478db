package markdown

import "strings"

// CommentLimit is the most characters that a GitHub comment holds.
const CommentLimit = 65536

// A Block is Markdown that is shown whole or not at all, such as a table's row. It ends its last line.
type Block struct {
	Text string
	// Items counts the things that the block shows. Zero counts as one.
	Items int
}

// A Section is a run of blocks, most important first.
type Section struct {
	// Head is always written. Open, such as a table's header, precedes the blocks if any is shown.
	Head, Open string
	Blocks     []Block
	// More counts the items that follow the blocks and were not worth rendering, since they cannot fit.
	More int
	// Omitted words the paragraph that says how many items were left out. A section without blocks needs none.
	Omitted func(items int) string
}

// Fit writes the sections in at most limit bytes, and so in at most as many characters, provided that their
// heads and notes fit. A limit of 0 is none. Half of the room is shared evenly, so that no section starves
// another, and the rest goes to the sections in their order. A block that does not fit is passed over.
func Fit(limit int, sections ...Section) string {
	shown := choose(limit, sections)
	var out strings.Builder
	for i, s := range sections {
		out.WriteString(s.Head)
		open, omitted := s.Open, s.More
		for j, b := range s.Blocks {
			if shown[i][j] {
				out.WriteString(open)
				out.WriteString(b.Text)
				open = ""
			} else {
				omitted += max(b.Items, 1)
			}
		}
		if len(s.Blocks) > 0 && !strings.HasSuffix(out.String(), "\n\n") {
			out.WriteString("\n")
		}
		if omitted > 0 {
			out.WriteString(s.Omitted(omitted) + "\n\n")
		}
	}
	return out.String()
}

func choose(limit int, sections []Section) [][]bool {
	shown := make([][]bool, len(sections))
	room, notes, all, filled, more := limit, 0, 0, 0, 0
	for i, s := range sections {
		shown[i] = make([]bool, len(s.Blocks))
		room -= len(s.Head)
		items := s.More
		more += s.More
		for _, b := range s.Blocks {
			all, items = all+len(b.Text), items+max(b.Items, 1)
		}
		if items > 0 {
			// No note is longer than the one for all items, but for a word that changes with their number.
			const slack = 16
			room, notes, filled = room-len(s.Open)-1, notes+len(s.Omitted(items))+slack, filled+1
		}
	}
	if limit == 0 || all <= room && more == 0 {
		room = all
	} else {
		room -= notes
	}
	take := func(i, share int) {
		for j, b := range sections[i].Blocks {
			if size := len(b.Text); !shown[i][j] && size <= share {
				shown[i][j], share, room = true, share-size, room-size
			}
		}
	}
	share := room / 2 / max(filled, 1)
	for i := range sections {
		take(i, share)
	}
	for i := range sections {
		take(i, room)
	}
	return shown
}
