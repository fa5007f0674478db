package generator

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/diff"
	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/readback"
	"github.com/azmend/azmend/generator/internal/read/selection"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// ChangesSince returns what the project, whose output is given, changes for a provider. With that come its new
// findings, the overrides that it makes obsolete, and the upgrades that its pins hold back.
//
// It compares with an older project, which may be nil, and with the code that the output would replace, so that a
// change shows even if that code is stale or half replaced. An error says that a side could not be read. The changes
// against the other are returned with it, or nil if there is none.
func (p *Project) ChangesSince(ctx context.Context, older *Project, output *Output) (*Changes, error) {
	to, err := p.side(ctx, true)
	if err = cmp.Or(err, output.Compare()); err != nil {
		return nil, err
	}
	changes := &Changes{}
	var errs []error
	compared := false
	against := func(from, to side, err error) {
		var c comparison
		if err == nil {
			c, err = compare(ctx, from, to, p.config.stage("comparing"))
		}
		changes.Changes = append(changes.Changes, c.changes...)
		errs, compared = append(errs, err), compared || err == nil
	}
	if older != nil {
		from, err := older.side(ctx, true)
		if against(from, to, err); compared {
			errs = append(errs, p.addNewFindings(ctx, changes, older, output.Findings))
		}
	}
	if readback.IsCode(output.Code.Dir) {
		against(output.replaced(ctx, to))
	} else if older == nil {
		against(side{}, to, nil)
	}
	changes.Upgrades = p.upgrades(ctx, to)
	if !compared || ctx.Err() != nil {
		return nil, cmp.Or(ctx.Err(), textfile.Join(errs...))
	}
	changes.Changes = diff.Arrange(changes.Changes)
	return changes, textfile.Join(errs...)
}

// replaced returns the code that is in the output's folder now, and the output's side.
// Both lack the namespaces whose files stay as they are.
func (o *Output) replaced(ctx context.Context, whole side) (from, to side, err error) {
	folders, err := readback.Packages(o.Code.Dir)
	if err != nil {
		return from, to, err
	}
	to = whole
	to.types = maps.Clone(to.types)
	unchanged := map[string]bool{}
	for namespace, pkg := range o.packages {
		at := slices.Index(folders, filepath.Join(o.Code.Dir, pkg))
		if at >= 0 && !slices.ContainsFunc(o.Code.Changed, func(name string) bool { return path.Dir(name) == pkg }) {
			unchanged[namespace], folders = true, slices.Delete(folders, at, at+1)
		}
	}
	maps.DeleteFunc(to.types, func(_ string, t sideType) bool { return unchanged[namespaceOf(t.name)] })
	namespaces, err := readPackages(ctx, folders)
	if err != nil {
		return from, to, err
	}
	everything, err := selection.New(nil, "all", nil)
	return outputSide(namespaces, everything), to, err
}

// addNewFindings adds those of the project's findings whose fingerprint an older project lacks.
// As for a side, what the selection or an override misses in the older one is no error.
func (p *Project) addNewFindings(ctx context.Context, changes *Changes, older *Project, all []findings.Finding) error {
	keys, unchanged := map[string]bool{}, map[string]bool{}
	for _, entries := range pipeline.ByNamespace(p.selected()) {
		keys[p.reporter().KeyOf(entries)] = true
	}
	var changed []specs.Entry
	for _, entries := range pipeline.ByNamespace(older.selected()) {
		if keys[older.reporter().KeyOf(entries)] {
			unchanged[strings.ToLower(entries[0].Namespace())] = true
		} else {
			changed = append(changed, entries...)
		}
	}
	found := func(ns *pipeline.Namespace) ([]findings.Finding, error) { return ns.Findings, ns.Err }
	before, err := pipeline.Run(ctx, older.reporter(), changed, found)
	if err != nil {
		return err
	}
	known := map[string]bool{}
	for _, f := range slices.Concat(before...) {
		known[f.Fingerprint()] = true
	}
	for _, f := range all {
		if unchanged[strings.ToLower(namespaceOf(f.Type))] || known[f.Fingerprint()] {
			continue
		}
		short := diff.NewFinding{
			ID: f.ID, Rule: f.Rule.Name, Type: f.Type, APIVersions: f.Versions(), Path: f.Path,
			Confidence: string(f.Confidence), Summary: f.Summary, Evidence: f.Evidence, Links: f.Links,
		}
		if f.Origin == findings.FromOverride {
			short.Override = fmt.Sprint(f.Override.File, ":", f.Override.Line)
		}
		if f.Obsolete() {
			changes.Obsolete = append(changes.Obsolete, short)
		} else {
			changes.Findings = append(changes.Findings, short)
		}
	}
	return nil
}

// selected returns the entries that Versions names.
func (p *Project) selected() []specs.Entry {
	picked := p.Versions()
	return p.entries(p.index.Names(), func(name, version string) bool { return slices.Contains(picked[name], version) })
}

// upgrades compares the project's side with the one that an upgrade would give it.
// A fault is only a warning, since it lies in versions that the project does not use.
func (p *Project) upgrades(ctx context.Context, pinned side) []diff.Upgrade {
	unpinned := p.selection.Unpinned()
	from, to := pinned, pinned
	from.types, to.types = map[string]sideType{}, map[string]sideType{}
	var all []diff.Upgrade
	for key, t := range pinned.types {
		isPinned := func(version string) bool { return slices.Contains(t.Picked, version) }
		if added := slices.DeleteFunc(unpinned.Among(t.name, t.Have), isPinned); len(added) > 0 {
			all = append(all, diff.Upgrade{Type: t.name, From: t.Picked, To: added})
			from.types[key] = t
			t.Picked = slices.Concat(t.Picked, added)
			to.types[key] = t
		}
	}
	if all == nil {
		return nil
	}
	var c comparison
	err := unpinned.Readable(p.index)
	if err == nil {
		c, err = compare(ctx, from, to, p.config.stage("comparing upgrades"))
	}
	if err != nil && ctx.Err() == nil {
		p.config.Warn(fmt.Sprintf("an upgrade would fail: %v", err))
	}
	return diff.Upgrades(all, c.changes, err == nil)
}

func namespaceOf(typeName string) string { return specs.Entry{Type: typeName}.Namespace() }
