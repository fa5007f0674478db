package generator

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/diff"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/lifecycle"
)

// A comparison holds the changes between two sides, and the user's overrides that do not fit each.
type comparison struct {
	changes                  []diff.Change
	olderMisses, newerMisses []resolve.Miss
}

// compare takes one namespace at a time, which bounds memory, and reads only the versions that it compares.
// Where both sides have the same specs and overrides for a namespace, a version cannot differ from itself.
// With an error it returns the misses, but no changes.
func compare(ctx context.Context, from, to side, progress func(done, total int)) (comparison, error) {
	types := map[string]sideType{}
	maps.Copy(types, from.types)
	maps.Copy(types, to.types)
	steps := map[string][]diff.Step{}
	for key, t := range types {
		namespace, _, _ := strings.Cut(key, "/")
		ofType := diff.Steps(t.name, from.types[key].Versions, to.types[key].Versions)
		steps[namespace] = append(steps[namespace], ofType...)
	}
	var batches [][]diff.Step
	for _, namespace := range slices.Sorted(maps.Keys(steps)) {
		same := from.key != nil && to.key != nil && from.key(namespace) == to.key(namespace)
		batches = append(batches, slices.DeleteFunc(steps[namespace], func(step diff.Step) bool {
			return same && step.Base == step.Version && step.Version != to.types[strings.ToLower(step.Type)].checkedAt
		}))
	}
	parts, err := pipeline.Parallel(ctx, batches, progress, func(steps []diff.Step) (comparison, error) {
		older, olderMisses, olderErr := from.read(steps, false)
		newer, newerMisses, newerErr := to.read(steps, true)
		if err := errors.Join(olderErr, newerErr); err != nil {
			return comparison{nil, olderMisses, newerMisses}, err
		}
		return comparison{diff.Namespace(steps, older, newer, to.style), olderMisses, newerMisses}, nil
	})
	all := comparison{nil, slices.Clone(from.unknown), slices.Clone(to.unknown)}
	for _, part := range parts {
		all.olderMisses = append(all.olderMisses, part.olderMisses...)
		all.newerMisses = append(all.newerMisses, part.newerMisses...)
		if err == nil {
			all.changes = append(all.changes, part.changes...)
		}
	}
	return all, err
}

// judgeMisses fails for an override that fits neither side, and warns of one that fits only the older.
func (c comparison) judgeMisses(warn func(string)) error {
	var neither []resolve.Miss
	for _, miss := range c.newerMisses {
		if slices.ContainsFunc(c.olderMisses, func(older resolve.Miss) bool { return older.Pos == miss.Pos }) {
			neither = append(neither, miss)
		} else if warn != nil {
			warn(fmt.Sprintf("an override does not fit the newer specs: %s: %s", miss.Pos, miss.Message))
		}
	}
	return missErrors(neither)
}

// read returns the resources that some steps need from the side.
func (s side) read(steps []diff.Step, newer bool) ([]lifecycle.Resource, []resolve.Miss, error) {
	byType := map[string][]diff.Step{}
	for _, step := range steps {
		if key := strings.ToLower(step.Type); step.Base != "" && s.types[key].Have != nil {
			byType[key] = append(byType[key], step)
		}
	}
	if len(byType) == 0 {
		return nil, nil, nil
	}
	return s.load(slices.Sorted(maps.Keys(byType)), func(typeName, version string) bool {
		return slices.ContainsFunc(byType[strings.ToLower(typeName)], func(step diff.Step) bool {
			return step.Needs(version, newer)
		})
	})
}
