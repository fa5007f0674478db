package pipeline

import (
	"cmp"
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"

	"github.com/azmend/azmend/generator/internal/read/cache"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// Run builds each namespace of some entries, given in the index's order, and passes it to use, from several
// goroutines at once. It returns what use returned, in the order of the namespaces. It goes on past an error,
// so that its own has them all. Use also gets the namespaces that have faults.
func Run[T any](ctx context.Context, d Driver, entries []specs.Entry, use func(*Namespace) (T, error)) ([]T, error) {
	return RunCached(ctx, d, "", nil, entries, use)
}

// RunCached is Run, but keeps each namespace's result, and runs only for those whose inputs have changed.
// Job must describe what use does for a namespace, and T must survive encoding/gob. An error is never kept.
func RunCached[T any](
	ctx context.Context, d Driver, dir cache.Dir, job func(namespace string) string,
	entries []specs.Entry, use func(*Namespace) (T, error),
) ([]T, error) {
	var prune sync.Once
	return Parallel(ctx, ByNamespace(entries), d.Progress, func(entries []specs.Entry) (T, error) {
		if dir == "" {
			return use(d.Namespace(ctx, entries))
		}
		key := job(entries[0].Namespace()) + d.KeyOf(entries)
		if result, ok := cache.Load[T](dir, key); ok {
			return result, nil
		}
		ns := d.Namespace(ctx, entries)
		result, err := use(ns)
		if err == nil && ns.Err == nil && ns.tree.ReadWithin(d.Index.Sources(ns.Name)) {
			prune.Do(dir.Prune)
			cache.Store(dir, key, result)
		}
		return result, err
	})
}

// ByNamespace cuts some entries, given in the index's order, into the batches of Run.
func ByNamespace(entries []specs.Entry) [][]specs.Entry { return runs(entries, specs.Entry.Namespace) }

// Names returns the namespaces of some entries, in the order of Run's results.
func Names(entries []specs.Entry) (names []string) {
	for _, run := range ByNamespace(entries) {
		names = append(names, run[0].Namespace())
	}
	return names
}

// Parallel calls work for each batch, on all cores, and returns the results in the order of the batches.
// The error has each distinct fault once, or is ctx's alone. Progress, which may be nil, counts the batches' items.
func Parallel[Item, T any](
	ctx context.Context, batches [][]Item, progress func(done, total int), work func([]Item) (T, error),
) ([]T, error) {
	order, total := make([]int, len(batches)), 0
	for i, batch := range batches {
		order[i], total = i, total+len(batch)
	}
	// The largest go first, so that none is left to run alone at the end.
	slices.SortStableFunc(order, func(i, j int) int { return len(batches[j]) - len(batches[i]) })

	results, errs := make([]T, len(batches)), make([]error, len(batches))
	var done atomic.Int64
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for _, i := range order {
		group.Go(func() error {
			if ctx.Err() == nil {
				results[i], errs[i] = work(batches[i])
				if progress != nil && total > 0 {
					progress(int(done.Add(int64(len(batches[i])))), total)
				}
			}
			return nil
		})
	}
	_ = group.Wait()
	return results, cmp.Or(ctx.Err(), textfile.Join(errs...))
}

// runs cuts a list wherever the key changes.
func runs[T any](list []T, key func(T) string) (all [][]T) {
	start := 0
	for i := range list {
		if i+1 == len(list) || key(list[i+1]) != key(list[i]) {
			all, start = append(all, list[start:i+1:i+1]), i+1
		}
	}
	return all
}
