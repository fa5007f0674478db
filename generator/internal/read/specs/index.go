package specs

import (
	"cmp"
	"context"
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

	// Both are keyed in lower case, by type and by namespace.
	byName  map[string]*Type
	sources map[string]Sources
}

// A Type is an ARM type with all its resources.
type Type struct {
	// Name is spelled as most versions spell it, and all entries use that spelling.
	Name string
	// SnakeName is unique in the whole index.
	SnakeName string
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

// Sources returns those of a namespace, or none if it does not exist.
func (x *Index) Sources(namespace string) Sources { return x.sources[strings.ToLower(namespace)] }

// Namespace returns an index that has the types of one namespace, and nothing else.
func (x *Index) Namespace(name string) *Index {
	only := &Index{Types: x.Descendants(name), byName: map[string]*Type{}, sources: x.sources}
	for _, t := range only.Types {
		only.byName[t.key] = t
	}
	return only
}

// Descendants returns the types below a type or a namespace, at any depth.
func (x *Index) Descendants(name string) []*Type {
	search := func(key string) int {
		at, _ := slices.BinarySearchFunc(x.Types, key, func(t *Type, key string) int {
			return strings.Compare(t.key, key)
		})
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

// Index lists the tree's resources. Unless the cache has the tree as it is now, it reads every file,
// scans those that the last index lacked, and calls progress, from any goroutine, after each.
// It must be called once, before Load.
func (t *Tree) Index(ctx context.Context, dir cache.Dir, progress func(done, total int)) (_ *Index, err error) {
	began := time.Now()
	if t.files, err = t.list(); err != nil {
		return nil, err
	}
	if x := t.loadIndex(dir); x != nil {
		return x, ctx.Err()
	}
	scanning := t.Fork()
	defer scanning.release()
	key := "summaries of " + t.start
	earlier, _ := cache.Load[map[string]summary](dir, key)
	summaries := make([]summary, len(t.files))
	var next, done atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			for n := int(next.Add(1)); n <= len(t.files) && ctx.Err() == nil; n = int(next.Add(1)) {
				summaries[n-1] = scanning.summary(t.files[n-1].Name, earlier)
				progress(int(done.Add(1)), len(t.files))
			}
		})
	}
	if workers.Wait(); ctx.Err() != nil {
		return nil, ctx.Err()
	}
	byName := make(map[string]summary, len(summaries))
	for i, s := range summaries {
		byName[t.files[i].Name] = s
	}
	x := newIndex(summaries)
	x.setSnakeNames()
	for _, one := range x.Types {
		if namespace, _, _ := strings.Cut(one.key, "/"); x.sources[namespace].Files == nil {
			x.sources[namespace] = scanning.sourcesOf(x.Descendants(namespace), byName)
		}
	}
	// A file that could not be read this time may be readable the next, with no change to its stamp.
	if !slices.ContainsFunc(summaries, func(s summary) bool { return s.Hash == 0 }) && t.root != "" {
		cache.Store(dir, key, byName)
		t.storeIndex(dir, x, began)
	}
	return x, nil
}

func newIndex(summaries []summary) *Index {
	x := &Index{byName: map[string]*Type{}, sources: map[string]Sources{}}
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
			return cmp.Or(strings.Compare(Outline(a.Template), Outline(b.Template)), rank(a)-rank(b),
				strings.Compare(path.Base(a.Pos.File), path.Base(b.Pos.File)))
		})
		for i, e := range rest[:n] {
			if i == 0 || Outline(e.Template) != Outline(kept[len(kept)-1].Template) {
				kept = append(kept, e)
			} else if e.HasPut {
				dropped = append(dropped, LeftOut{
					e.Namespace(), e.Version, e.Declared, e.Pos,
					fmt.Sprintf("it is declared twice, and %s is read instead", kept[len(kept)-1].Pos),
				})
			}
		}
		rest = rest[n:]
	}
	t.Entries = kept
	return dropped
}
