package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/diff"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/readback"
	"github.com/azmend/azmend/generator/internal/read/selection"
	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// Changes are what changes for a provider between two sides, after rules and overrides.
type Changes struct{ diff.Result }

// A Change is one difference in one resource. It has the fields of the diff's JSON, which docs/diff.md describes.
type Change = diff.Change

// List returns the changes, destructive ones first.
func (c *Changes) List() []Change { return c.Changes }

// DiffContext compares two folders, each a spec tree, generated code or an export. Config.Specs is not used.
//
// Two spec trees are compared in all their versions, unless config has Versions or Pins. Generated code or an export is
// compared as it stands, and only Select narrows it. A selector or an override need fit only one of the sides.
func DiffContext(ctx context.Context, config Config, from, to string) (*Changes, error) {
	if config.Versions == "" && config.Pins == nil && !readback.IsOutput(from) && !readback.IsOutput(to) {
		config.Versions = "all"
	}
	picker, err := selection.New(config.Select, "all", nil)
	if err != nil {
		return nil, err
	}
	var sides [2]side
	for i, dir := range []string{from, to} {
		if readback.IsOutput(dir) {
			namespaces, err := readOutput(ctx, dir)
			if err != nil {
				return nil, err
			}
			sides[i] = outputSide(namespaces, picker)
			continue
		}
		config.Specs = cmp.Or(dir, ".")
		p, err := Open(ctx, config)
		if err != nil {
			return nil, err
		}
		defer p.Close()
		if sides[i], err = p.side(ctx, false); err != nil {
			return nil, err
		}
		if len(p.index.Types) == 0 {
			return nil, fmt.Errorf("%s holds neither specs that declare a resource nor code that azmend generated, "+
				"nor an export", dir)
		}
	}
	if err := checkSelectors(picker, sides); err != nil {
		return nil, err
	}
	c, err := compare(ctx, sides[0], sides[1], config.stage("comparing"))
	if ctx.Err() == nil { // Otherwise a side may not have got to its misses.
		err = textfile.Join(err, c.judgeMisses(config.Warn))
	}
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	return &Changes{diff.Result{From: from, To: to, Changes: diff.Arrange(c.changes)}}, nil
}

// checkSelectors fails for a selector that matches nothing on either side, since its diff would look clean.
func checkSelectors(s *selection.Selection, sides [2]side) error {
	types := map[string][]string{}
	for _, one := range sides {
		for _, t := range one.types {
			types[t.name] = append(types[t.name], t.Have...)
		}
	}
	var errs []error
	for _, text := range s.Unmatched(types) {
		glob, _, _ := strings.Cut(text, "@")
		hint := prose.Hint(glob, slices.Sorted(maps.Keys(types)))
		if types[glob] != nil {
			hint = ""
		}
		errs = append(errs, fmt.Errorf("%q matches no resource on either side%s", text, hint))
	}
	return errors.Join(errs...)
}
