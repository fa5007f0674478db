package specs

import (
	"encoding/binary"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"time"

	"github.com/zeebo/xxh3"

	"github.com/azmend/azmend/generator/internal/read/cache"
)

// A storedIndex is an Index as the cache keeps it. Each text stands once, because decoding
// the index is much of what a command costs when the cache is warm.
type storedIndex struct {
	Texts   []string
	Types   []packedType
	LeftOut []LeftOut
	Broken  []Broken
	Sources map[string]Sources
	// Unlisted holds the stamps of the files that $refs reach beyond the listed ones.
	Unlisted map[string]cache.Stamp
}

type packedType struct {
	Name, SnakeName string
	Entries         []packedEntry
}

// A packedEntry has positions in Texts in place of strings.
type packedEntry struct {
	Version, Template, Declared, File int
	Line, Offset                      int
	HasPut                            bool
}

// storeIndex keeps an index, unless a file was written so shortly before the run began that its stamp says too little.
func (t *Tree) storeIndex(dir cache.Dir, x *Index, began time.Time) {
	p := storedIndex{LeftOut: x.LeftOut, Broken: x.Broken, Sources: x.sources, Unlisted: map[string]cache.Stamp{}}
	settled := !slices.ContainsFunc(t.files, func(f file) bool { return !f.Stamp.Settled(began) })
	for name, stamp := range t.unlisted.Range {
		p.Unlisted[name.(string)] = stamp.(cache.Stamp)
		settled = settled && stamp.(cache.Stamp).Settled(began)
	}
	if !settled || t.root == "" {
		return
	}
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
			entries[i] = packedEntry{
				text(e.Version), text(e.Template), text(e.Declared), text(e.Pos.File), e.Pos.Line, e.Pos.Offset, e.HasPut,
			}
		}
		p.Types = append(p.Types, packedType{t.Name, t.SnakeName, entries})
	}
	cache.Store(dir, t.indexKey(), p)
	dir.Prune()
}

// loadIndex returns the stored index if no file has changed since, and otherwise nil.
func (t *Tree) loadIndex(dir cache.Dir) *Index {
	p, ok := cache.Load[storedIndex](dir, t.indexKey())
	for name, stamp := range p.Unlisted {
		ok = ok && t.stamp(name) == stamp
	}
	if !ok {
		return nil
	}
	x := &Index{LeftOut: p.LeftOut, Broken: p.Broken, byName: make(map[string]*Type, len(p.Types)), sources: p.Sources}
	for _, packed := range p.Types {
		t := &Type{packed.Name, packed.SnakeName, make([]Entry, len(packed.Entries)), strings.ToLower(packed.Name)}
		for i, e := range packed.Entries {
			pos := Pos{p.Texts[e.File], e.Line, e.Offset}
			t.Entries[i] = Entry{t.Name, p.Texts[e.Version], p.Texts[e.Template], p.Texts[e.Declared], pos, e.HasPut}
		}
		x.Types, x.byName[t.key] = append(x.Types, t), t
	}
	return x
}

// indexKey covers the names and the stamps of the listed files.
func (t *Tree) indexKey() string {
	var text []byte
	for _, f := range t.files {
		text = append(append(text, f.Name...), 0)
		for _, n := range []int64{f.Stamp.Size, f.Stamp.Modified, f.Stamp.Changed} {
			text = binary.AppendVarint(text, n)
		}
	}
	return fmt.Sprintf("index %q %q %v", t.root, t.start, xxh3.Hash128(text))
}

// stamp follows links. It returns the zero Stamp for a file that cannot be reached.
func (t *Tree) stamp(name string) cache.Stamp {
	info, err := fs.Stat(t.confined, name)
	if err != nil {
		return cache.Stamp{}
	}
	return cache.StampOf(info)
}
