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

// A storedIndex is an Index as the cache keeps it.
type storedIndex struct {
	Index   *Index
	Sources map[string]Sources
	// Unlisted holds the stamps of the files that $refs reach beyond the listed ones.
	Unlisted map[string]cache.Stamp
}

// storeIndex keeps an index, unless a file was written so shortly before the run began that its stamp says too little.
func (t *Tree) storeIndex(dir cache.Dir, x *Index, began time.Time) {
	p := storedIndex{x, x.sources, map[string]cache.Stamp{}}
	settled := !slices.ContainsFunc(t.files, func(f file) bool { return !f.Stamp.Settled(began) })
	for name, stamp := range t.unlisted.Range {
		p.Unlisted[name.(string)] = stamp.(cache.Stamp)
		settled = settled && stamp.(cache.Stamp).Settled(began)
	}
	if settled {
		cache.Store(dir, t.indexKey(), p)
		dir.Prune()
	}
}

// loadIndex returns the stored index if no file has changed since, and otherwise nil.
func (t *Tree) loadIndex(dir cache.Dir) *Index {
	if t.root == "" {
		return nil
	}
	p, ok := cache.Load[storedIndex](dir, t.indexKey())
	for name, stamp := range p.Unlisted {
		ok = ok && t.stamp(name) == stamp
	}
	if !ok {
		return nil
	}
	x := p.Index
	x.byName, x.sources = make(map[string]*Type, len(x.Types)), p.Sources
	for _, t := range x.Types {
		t.key = strings.ToLower(t.Name)
		x.byName[t.key] = t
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
