package specs

import "strings"

// A packedIndex is an Index as the cache keeps it. Each text stands once, because decoding
// the index is much of what a command costs when the cache is warm.
type packedIndex struct {
	Texts   []string
	Types   []packedType
	LeftOut []LeftOut
	Broken  []Broken
}

type packedType struct {
	Name    string
	Entries []packedEntry
}

// A packedEntry has positions in Texts in place of strings.
type packedEntry struct {
	Version, Template, Declared, File int
	Line, Offset                      int
	HasPut                            bool
}

func (x *Index) pack() packedIndex {
	p := packedIndex{LeftOut: x.LeftOut, Broken: x.Broken}
	positions := map[string]int{}
	text := func(s string) int {
		if _, ok := positions[s]; !ok {
			positions[s], p.Texts = len(p.Texts), append(p.Texts, s)
		}
		return positions[s]
	}
	for _, t := range x.Types {
		entries := make([]packedEntry, len(t.Entries))
		for i, e := range t.Entries {
			entries[i] = packedEntry{text(e.Version), text(e.Template), text(e.Declared), text(e.Pos.File), e.Pos.Line, e.Pos.Offset, e.HasPut}
		}
		p.Types = append(p.Types, packedType{t.Name, entries})
	}
	return p
}

func (p packedIndex) unpack() *Index {
	x := &Index{LeftOut: p.LeftOut, Broken: p.Broken, byName: make(map[string]*Type, len(p.Types))}
	for _, packed := range p.Types {
		t := &Type{Name: packed.Name, Entries: make([]Entry, len(packed.Entries)), key: strings.ToLower(packed.Name)}
		for i, e := range packed.Entries {
			t.Entries[i] = Entry{t.Name, p.Texts[e.Version], p.Texts[e.Template], p.Texts[e.Declared], Pos{p.Texts[e.File], e.Line, e.Offset}, e.HasPut}
		}
		x.Types, x.byName[t.key] = append(x.Types, t), t
	}
	return x
}
