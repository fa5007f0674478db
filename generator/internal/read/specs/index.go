package specs

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/azmend/azmend/generator/internal/read/cache"
	"github.com/azmend/azmend/internal/apiversion"
)

// An Index lists what a tree declares.
type Index struct {
	// Types are sorted by name without regard to case.
	Types   []*Type
	LeftOut []LeftOut
	Broken  []Broken

	byName map[string]*Type
	// namesakes groups the types by the name in snake case that they would have. It is made when it is first needed.
	namesakes     map[string][]*Type
	namesakesOnce sync.Once
}

// A Type is an ARM type with all its resources.
type Type struct {
	// Name is spelled as most versions spell it, and all entries use that spelling.
	Name string
	// Entries are sorted by version, then template.
	Entries []Entry

	key string
}

// Versions returns the type's versions, oldest first.
func (t *Type) Versions() []string {
	versions := make([]string, len(t.Entries))
	for i, e := range t.Entries {
		versions[i] = e.Version
	}
	return slices.Compact(versions)
}

// Type finds a type without regard to case, or returns nil.
func (x *Index) Type(name string) *Type {
	return x.byName[strings.ToLower(name)]
}

// Descendants returns the types below a type, at any depth.
func (x *Index) Descendants(name string) []*Type {
	search := func(key string) int {
		at, _ := slices.BinarySearchFunc(x.Types, key, func(t *Type, key string) int { return strings.Compare(t.key, key) })
		return at
	}
	key := strings.ToLower(name)
	return x.Types[search(key+"/"):search(key+"0")] // "0" follows "/".
}

// Names returns the names of all types.
func (x *Index) Names() []string {
	names := make([]string, len(x.Types))
	for i, t := range x.Types {
		names[i] = t.Name
	}
	return names
}

// errPassing keeps an index out of the cache.
var errPassing = errors.New("a file could not be read this time")

// Index lists the tree's resources. Unless the cache has the tree as it is now, it scans every file
// and calls progress, from any goroutine, after each. It must be called once, before Load.
func (t *Tree) Index(dir cache.Dir, progress func(done, total int)) (*Index, error) {
	return t.IndexContext(context.Background(), dir, progress)
}

// IndexContext is Index, but stops with ctx's error once ctx is done.
func (t *Tree) IndexContext(ctx context.Context, dir cache.Dir, progress func(done, total int)) (*Index, error) {
	t.began = time.Now()
	var err error
	if t.files, err = t.list(); err != nil {
		return nil, err
	}
	packed, _ := Memoize(t, dir, "index", "", func() (packedIndex, error) {
		summaries := t.summarizeAll(ctx, progress)
		if err := ctx.Err(); err != nil {
			return packedIndex{}, err
		}
		if slices.ContainsFunc(summaries, func(s summary) bool { return s.unread }) {
			return newIndex(summaries).pack(), errPassing
		}
		return newIndex(summaries).pack(), nil
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	return packed.unpack(), nil
}

func (t *Tree) summarizeAll(ctx context.Context, progress func(done, total int)) []summary {
	scanning := t.Fork()
	defer scanning.release()
	summaries := make([]summary, len(t.files))
	var next, done atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for n := int(next.Add(1)); n <= len(t.files) && ctx.Err() == nil; n = int(next.Add(1)) {
				summaries[n-1] = scanning.summarize(t.files[n-1].Name)
				progress(int(done.Add(1)), len(t.files))
			}
		})
	}
	workers.Wait()
	return summaries
}

func newIndex(summaries []summary) *Index {
	x := &Index{byName: map[string]*Type{}}
	spellings := map[string]int{}
	for _, s := range summaries {
		x.LeftOut = append(x.LeftOut, s.LeftOut...)
		if s.Broken != nil {
			x.Broken = append(x.Broken, *s.Broken)
		}
		for _, e := range s.Entries {
			key := strings.ToLower(e.Type)
			t := x.byName[key]
			if t == nil {
				t = &Type{key: key}
				x.byName[key] = t
			}
			t.Entries = append(t.Entries, e)
			spellings[e.Type]++
			spellings[e.Namespace()]++
		}
	}
	usual := map[string]string{}
	for _, spelling := range slices.Sorted(maps.Keys(spellings)) {
		if key := strings.ToLower(spelling); spellings[spelling] > spellings[usual[key]] {
			usual[key] = spelling
		}
	}
	for _, key := range slices.Sorted(maps.Keys(x.byName)) {
		t := x.byName[key]
		x.LeftOut = append(x.LeftOut, t.dropDuplicates()...)
		namespace, _, _ := strings.Cut(key, "/")
		_, rest, _ := strings.Cut(usual[key], "/")
		t.Name = usual[namespace] + "/" + rest
		for i := range t.Entries {
			t.Entries[i].Type = t.Name
		}
		x.Types = append(x.Types, t)
	}
	return x
}

// dropDuplicates sorts the entries and keeps one of those that share a version and an outline:
// one with a PUT, then one in the folder of its version, then the first by file name.
func (t *Type) dropDuplicates() (dropped []LeftOut) {
	slices.SortStableFunc(t.Entries, func(a, b Entry) int {
		return cmp.Or(apiversion.Compare(a.Version, b.Version), strings.Compare(a.Version, b.Version))
	})
	rank := func(e Entry) (rank int) {
		if !e.HasPut {
			rank += 2
		}
		if !strings.Contains(e.Pos.File, "/"+e.Version+"/") {
			rank++
		}
		return rank
	}
	kept := t.Entries[:0]
	for rest := t.Entries; len(rest) > 0; {
		n := 1
		for n < len(rest) && rest[n].Version == rest[0].Version {
			n++
		}
		slices.SortStableFunc(rest[:n], func(a, b Entry) int {
			return cmp.Or(strings.Compare(Outline(a.Template), Outline(b.Template)), rank(a)-rank(b), strings.Compare(path.Base(a.Pos.File), path.Base(b.Pos.File)))
		})
		for i, e := range rest[:n] {
			if i == 0 || Outline(e.Template) != Outline(kept[len(kept)-1].Template) {
				kept = append(kept, e)
			} else if e.HasPut {
				dropped = append(dropped, LeftOut{e.Namespace(), e.Version, e.Declared, e.Pos, fmt.Sprintf("it is declared twice, and %s is read instead", kept[len(kept)-1].Pos)})
			}
		}
		rest = rest[n:]
	}
	t.Entries = kept
	return dropped
}
