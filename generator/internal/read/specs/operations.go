package specs

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/internal/armid"
)

// Operation finds any operation of the resource's API version by its method and URL template, in the resource's folder.
// A parameter of the spec's template stands for any segment. The error names what the spec has instead.
func (r *Resource) Operation(method, template string) (*Operation, error) {
	wanted := armid.Segments(Outline(template))
	var near []string
	var best *pathItem
	for doc := range r.neighbours {
		for item := range doc.allPaths {
			if !item.has(method) || strings.Count(item.outline, "/") != len(wanted) {
				continue
			}
			have := armid.Segments(item.outline)
			if !fits(have[:len(have)-1], wanted[:len(wanted)-1]) {
				continue
			}
			if near = append(near, path.Base(item.name)); fits(have, wanted) && (best == nil || item.closerThan(best)) {
				best = item
			}
		}
		if best != nil {
			break
		}
	}
	if best == nil {
		return nil, fmt.Errorf("the spec has no %s %s%s", method, template, prose.Hint(path.Base(template), near))
	}
	in, err := r.tree.complete(best)
	if err != nil {
		return nil, err
	}
	m, err := decode[methods](in)
	if err != nil {
		return nil, err
	} else if m.byName(method) == nil {
		return nil, in.key.Errorf("%s %s is no operation", method, in.name)
	}
	l := r.tree.linker(path.Dir(r.Pos.File))
	op := l.operation(&Resource{Entry: Entry{Template: template}}, in, m, m.byName(method))
	if l.finish(); len(l.errs) > 0 {
		return nil, l.errs[0]
	}
	return op, nil
}

func fits(template, segments []string) bool {
	return slices.EqualFunc(template, segments, func(a, b string) bool { return a == b || a == "{}" })
}

// closerThan reports whether an item has fewer parameters than another or, with as many, comes first in their file.
func (item *pathItem) closerThan(other *pathItem) bool {
	return cmp.Or(strings.Count(item.outline, "{}")-strings.Count(other.outline, "{}"), item.offset-other.offset) < 0
}

// neighbours yields the resource's own file, and then the other sound ones of its folder and version.
func (r *Resource) neighbours(yield func(*document) bool) {
	visit := func(name string) bool {
		doc, err := r.tree.document(name)
		return err != nil || doc.version != r.Version || yield(doc)
	}
	if !visit(r.Pos.File) {
		return
	}
	for _, f := range r.tree.filesBelow(path.Dir(r.Pos.File)) {
		if f.Name != r.Pos.File && !visit(f.Name) {
			return
		}
	}
}

func (doc *document) allPaths(yield func(*pathItem) bool) {
	for _, items := range [][]pathItem{doc.paths, doc.otherPaths} {
		for i := range items {
			if !yield(&items[i]) {
				return
			}
		}
	}
}

// complete returns the part of a path item with its text, which it reads again if the scan has not kept it.
func (t *Tree) complete(item *pathItem) (*part, error) {
	if item.blob != nil {
		return &item.part, nil
	}
	once, _ := t.completed.LoadOrStore(item, sync.OnceValues(func() (*part, error) {
		whole := item.part
		if whole.blob = item.shared.Load(); whole.blob != nil {
			return &whole, nil
		}
		b := bufferPool.Get().(*buffers)
		defer bufferPool.Put(b)
		if err := b.fill(t, item.doc.file); err != nil {
			return nil, err
		} else if len(b.text) < item.offset+item.size || xxh3.Hash128(b.text[item.offset:][:item.size]) != item.hash {
			return nil, item.key.Errorf("the file has changed while it was being read")
		}
		whole.blob = t.store.share(item.scanned, b.text[item.offset:])
		return &whole, nil
	}))
	return once.(func() (*part, error))()
}

func (item *pathItem) has(method string) bool {
	return method == "PUT" && item.put || method == "PATCH" && item.patch || method == "GET" && item.get ||
		method == "DELETE" && item.delete || method == "POST" && item.post
}

func (m *methods) byName(method string) *operation {
	all := map[string]*operation{"PUT": m.Put, "PATCH": m.Patch, "GET": m.Get, "DELETE": m.Delete, "POST": m.Post}
	return all[method]
}
