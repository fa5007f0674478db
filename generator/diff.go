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
	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/readback"
	"github.com/azmend/azmend/generator/internal/read/selection"
	"github.com/azmend/azmend/internal/fileerr"
	"github.com/azmend/azmend/internal/nearest"
)

// IsOutput reports whether a folder holds generated code or an export.
func IsOutput(dir string) bool { return readback.IsOutput(dir) || isExport(dir) }

// Diff compares two folders, each a spec tree, generated code or an export. Config.Specs is not used.
//
// Two spec trees are compared in all their versions, unless config has Versions or Pins. Generated code or an export is
// compared as it stands, and only Select narrows it. A selector or an override need fit only one of the sides.
func Diff(config Config, from, to string) (*Changes, error) {
	return DiffContext(context.Background(), config, from, to)
}

// DiffContext is Diff, but once ctx is done it returns an error that matches ctx's.
func DiffContext(ctx context.Context, config Config, from, to string) (*Changes, error) {
	if config.Versions == "" && config.Pins == nil && !IsOutput(from) && !IsOutput(to) {
		config.Versions = "all"
	}
	var sides [2]side
	for i, dir := range []string{from, to} {
		if IsOutput(dir) {
			var err error
			if sides[i], err = openOutput(ctx, dir, config.Select); err != nil {
				return nil, err
			}
			continue
		}
		config.Specs = cmp.Or(dir, ".")
		p, err := OpenContext(ctx, config)
		if err != nil {
			return nil, err
		}
		defer p.Close()
		if sides[i], err = p.side(false); err != nil {
			return nil, err
		}
		if len(p.index.Types) == 0 {
			return nil, fmt.Errorf("%s holds neither specs that declare a resource nor code that azmend generated, nor an export", dir)
		}
	}
	if err := checkSelectors(config.Select, sides); err != nil {
		return nil, err
	}
	c, err := compare(ctx, sides[0], sides[1], config.stage("comparing"))
	if ctx.Err() == nil { // Otherwise a side may not have got to its misses.
		err = fileerr.Join(err, c.judgeMisses(config.Warn))
	}
	if err = cmp.Or(err, ctx.Err()); err != nil {
		return nil, err
	}
	return &Changes{From: from, To: to, result: diff.Result{Changes: diff.Arrange(c.changes)}}, nil
}

// checkSelectors fails for a selector that matches nothing on either side, since its diff would look clean.
func checkSelectors(selectors []string, sides [2]side) error {
	s, err := selection.New(selectors, "all", nil)
	if err != nil {
		return err
	}
	types := map[string][]string{}
	for _, one := range sides {
		for _, t := range one.types {
			types[t.name] = append(types[t.name], t.Have...)
		}
	}
	var errs []error
	for _, text := range s.Idle(types) {
		glob, _, _ := strings.Cut(text, "@")
		hint := nearest.Hint(glob, slices.Sorted(maps.Keys(types)))
		if types[glob] != nil {
			hint = ""
		}
		errs = append(errs, fmt.Errorf("%q matches no resource on either side%s", text, hint))
	}
	return errors.Join(errs...)
}

// ChangesSince returns what the project changes for a provider, along with its new findings and the overrides that
// it makes obsolete, and the upgrades that its pins hold back.
// It compares with an older project, and with the code in a folder, so that a change shows even
// if that code is stale or half replaced. Older may be nil, and the folder need not exist.
// An error says that a side could not be read; the changes against the other are returned with it, or nil if there is none.
func (p *Project) ChangesSince(older *Project, output string) (*Changes, error) {
	to, err := p.side(true)
	if err != nil {
		return nil, err
	}
	changes := &Changes{}
	var errs []error
	compared := false
	against := func(from side, err error) {
		var c comparison
		if err == nil {
			c, err = compare(p.ctx, from, to, p.config.stage("comparing"))
		}
		changes.result.Changes, errs, compared = append(changes.result.Changes, c.changes...), append(errs, err), compared || err == nil
	}
	if older != nil {
		older = older.WithContext(p.ctx)
		if against(older.side(true)); compared {
			found, err := p.newFindings(older)
			changes.addFindings(found)
			errs = append(errs, err)
		}
	}
	if IsOutput(output) {
		against(openOutput(p.ctx, output, nil))
	} else if older == nil {
		against(side{}, nil)
	}
	changes.result.Upgrades = p.upgrades(to)
	if !compared || p.ctx.Err() != nil {
		return nil, cmp.Or(p.ctx.Err(), fileerr.Join(errs...))
	}
	changes.result.Changes = diff.Arrange(changes.result.Changes)
	return changes, fileerr.Join(errs...)
}

// newFindings returns the findings whose fingerprint an older project lacks, sorted.
func (p *Project) newFindings(older *Project) ([]findings.Finding, error) {
	before, err := older.findings()
	if err != nil {
		return nil, err
	}
	known := map[string]bool{}
	for _, f := range before {
		known[f.Fingerprint()] = true
	}
	after, err := p.findings()
	findings.Sort(after)
	return slices.DeleteFunc(after, func(f findings.Finding) bool { return known[f.Fingerprint()] }), err
}

// findings returns those of what the selection matches. As for a side, what it or an override misses is no error.
func (p *Project) findings() ([]findings.Finding, error) {
	picked := p.Versions()
	entries := p.entries(p.index.Names(), func(typeName, version string) bool { return slices.Contains(picked[typeName], version) })
	found, err := pipeline.Run(p.ctx, p.reporter(), entries, func(ns *pipeline.Namespace) ([]findings.Finding, error) {
		return ns.Findings, ns.Err
	})
	return slices.Concat(found...), err
}
