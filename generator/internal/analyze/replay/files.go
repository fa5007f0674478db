package replay

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/azmend/azmend/generator/internal/read/recording"
	"github.com/azmend/azmend/generator/internal/read/specs"
)

// Files are the recordings of a run.
type Files struct {
	// Written lists the resources of the specs at each type and version that was written, in the index's order.
	Written []specs.Entry
	// Broken joins the errors of the files that cannot be read. The others are replayed all the same.
	Broken error

	ctx          context.Context
	paths, names []string
	index        *specs.Index
	progress     func(stage string, done, total int)
	// others counts the files in folders that are no recordings.
	others int
}

// Survey reads the recordings that paths name, which are files or folders. It fails if a path has none, or ctx is done.
func Survey(ctx context.Context, paths []string, index *specs.Index, progress func(stage string, done, total int)) (*Files, error) {
	names, err := recording.Find(paths...)
	if err != nil {
		return nil, err
	}
	f := &Files{ctx: ctx, paths: paths, names: names, index: index, progress: progress}
	written := map[string]bool{}
	errs := f.each("reading recordings", func(_ string, r *recording.Recording) func() {
		var versions []string
		for _, x := range r.Exchanges {
			if isWrite(x) {
				versions = append(versions, versionKey(typeOf(x.URL), versionOf(x.URL)))
			}
		}
		return func() {
			for _, v := range versions {
				written[v] = true
			}
		}
	})
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	f.names = nil
	for i, name := range names {
		named := slices.ContainsFunc(paths, func(path string) bool { return filepath.Clean(path) == name })
		if errs[i] == nil {
			f.names = append(f.names, name)
		} else if errors.Is(errs[i], recording.ErrFormat) && !named {
			errs[i] = nil
			f.others++
		}
	}
	if f.Broken = errors.Join(errs...); f.Broken == nil && f.names == nil {
		return nil, fmt.Errorf("%s: every file is %w", strings.Join(paths, ", "), recording.ErrFormat)
	}
	for _, t := range index.Types {
		for _, e := range t.Entries {
			if written[versionKey(e.Type, e.Version)] {
				f.Written = append(f.Written, e)
			}
		}
	}
	return f, nil
}

// cited names a recording in a report, which others read: from the working folder if the user named it so, and else
// from the folder that the user gave.
func (f *Files) cited(name string) string {
	if filepath.IsLocal(name) {
		return name
	}
	for _, path := range f.paths {
		if inside, err := filepath.Rel(path, name); err == nil && inside != "." && filepath.IsLocal(inside) {
			return inside
		}
	}
	return filepath.Base(name)
}

// each reads the files on all cores, and returns the error of each. The functions that use returns run one at a time.
func (f *Files) each(stage string, use func(name string, r *recording.Recording) (merge func())) []error {
	errs, done := make([]error, len(f.names)), 0
	var mu sync.Mutex
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i, name := range f.names {
		group.Go(func() error {
			if f.ctx.Err() != nil {
				return nil
			}
			merge := func() {}
			r, err := recording.Read(name)
			if errs[i] = err; err == nil {
				merge = use(name, r)
			}
			mu.Lock()
			defer mu.Unlock()
			merge()
			done++
			f.progress(stage, done, len(f.names))
			return nil
		})
	}
	_ = group.Wait()
	return errs
}
