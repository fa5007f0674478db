package specs

import (
	"encoding/binary"
	"fmt"
	"io/fs"

	"github.com/zeebo/xxh3"

	"github.com/azmend/azmend/generator/internal/read/cache"
)

// A memo is a result with the stamps of the files that it read beyond the listed ones.
type memo[T any] struct {
	Value    T
	Unlisted map[string]cache.Stamp
}

// Memoize returns what compute returned in an earlier run, if no file of the indexed tree has changed since,
// and otherwise calls it. Inputs must describe all else that the result depends on. An error is never kept.
func Memoize[T any](t *Tree, dir cache.Dir, name, inputs string, compute func() (T, error)) (T, error) {
	listing, settled := t.listing()
	if t.root == "" || !settled {
		return compute()
	}
	name, inputs = fmt.Sprintf("%q %q %s", t.root, t.start, name), listing+inputs
	if m, ok := cache.Load[memo[T]](dir, name, inputs); ok && t.stillHas(m.Unlisted) {
		// A later result may be built on this one, and so on the same files.
		for name, stamp := range m.Unlisted {
			t.unlisted.LoadOrStore(name, stamp)
		}
		return m.Value, nil
	}
	value, err := compute()
	m := memo[T]{Value: value, Unlisted: map[string]cache.Stamp{}}
	for name, stamp := range t.unlisted.Range {
		m.Unlisted[name.(string)] = stamp.(cache.Stamp)
		settled = settled && stamp.(cache.Stamp).Settled(t.began)
	}
	if err == nil && settled {
		cache.Store(dir, name, inputs, m)
	}
	return value, err
}

// listing returns a digest of the names and stamps of the listed files, and whether it can be trusted.
func (t *Tree) listing() (digest string, settled bool) {
	hash := xxh3.New()
	var text []byte
	for _, f := range t.files {
		if !f.Stamp.Settled(t.began) {
			return "", false
		}
		text = append(append(text[:0], f.Name...), 0)
		for _, n := range []int64{f.Stamp.Size, f.Stamp.Modified, f.Stamp.Changed} {
			text = binary.AppendVarint(text, n)
		}
		_, _ = hash.Write(text)
	}
	return fmt.Sprint(hash.Sum128()), true
}

func (t *Tree) stillHas(stamps map[string]cache.Stamp) bool {
	for name, stamp := range stamps {
		if t.stamp(name) != stamp {
			return false
		}
	}
	return true
}

// stamp follows links. It returns the zero Stamp for a file that cannot be reached.
func (t *Tree) stamp(name string) cache.Stamp {
	info, err := fs.Stat(t.confined, name)
	if err != nil {
		return cache.Stamp{}
	}
	return cache.StampOf(info)
}
