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

// Progress hears how many files a stage has done.
type Progress func(stage string, done, total int)

// Files are the recordings of a run.
type Files struct {
	// Written lists the resources of the specs at each type and version that was written, in the index's order.
	Written []specs.Entry

	ctx          context.Context
	paths, names []string
	index        *specs.Index
	progress     Progress
	// broken holds the errors of the files that cannot be read. The others are replayed all the same.
	broken []error
	// others counts the files in folders that are no recordings.
	others int
}

// Survey reads the recordings that paths name, which are files or folders. It fails if a path has none, or ctx is done.
func Survey(ctx context.Context, paths []string, index *specs.Index, progress Progress) (*Files, error) {
	names, err := recording.Find(paths...)
	if err != nil {
		return nil, err
	}
	f, written := &Files{ctx: ctx, paths: paths, names: names, index: index, progress: progress}, sync.Map{}
	f.each("reading recordings", func(_ string, r *recording.Recording) {
		for _, x := range r.Exchanges {
			if isWrite(x) {
				written.Store(versionKey(typeOf(x.URL), versionOf(x.URL)), true)
			}
		}
	})
	if f.others == len(names) {
		return nil, fmt.Errorf("%s: every file is %w", strings.Join(paths, ", "), recording.ErrFormat)
	}
	for _, t := range index.Types {
		for _, e := range t.Entries {
			if _, ok := written.Load(versionKey(e.Type, e.Version)); ok {
				f.Written = append(f.Written, e)
			}
		}
	}
	return f, ctx.Err()
}

// each reads the files, and calls use, on all cores. It forgets the files that cannot be read.
func (f *Files) each(stage string, use func(name string, r *recording.Recording)) {
	errs, done := make([]error, len(f.names)), 0
	var mu sync.Mutex
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for i := 0; i < len(f.names) && f.ctx.Err() == nil; i++ {
		group.Go(func() error {
			r, err := recording.Read(f.names[i])
			if errs[i] = err; err == nil {
				use(f.names[i], r)
			}
			mu.Lock()
			defer mu.Unlock()
			done++
			f.progress(stage, done, len(f.names))
			return nil
		})
	}
	_ = group.Wait()
	names := f.names
	f.names = nil
	for i, name := range names {
		named := func(path string) bool { return filepath.Clean(path) == name }
		switch {
		case errs[i] == nil:
			f.names = append(f.names, name)
		case errors.Is(errs[i], recording.ErrFormat) && !slices.ContainsFunc(f.paths, named):
			f.others++
		default:
			f.broken = append(f.broken, errs[i])
		}
	}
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
