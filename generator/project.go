// Package generator reads Azure's OpenAPI specs, lays overrides over them, and produces Go metadata
// for package lifecycle along with a report of the annotations that the specs lack.
//
// It is what the azmend command runs. Open a Project, then ask it for one of the results.
// An error holds all the faults of a run, and FileErrors gives the place of each.
package generator

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/cache"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/selection"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/textfile"
	"github.com/azmend/azmend/generator/internal/resolve"
	sample "github.com/azmend/azmend/specs"
)

// A Config says what to read. The zero Config reads the embedded sample with the built-in catalog.
type Config struct {
	// Specs is the root of a checkout of azure-rest-api-specs, or any folder in it.
	Specs string
	// Overrides lists the user's overrides files, or folders of them.
	Overrides []string
	// NoCatalog leaves the built-in catalog out.
	NoCatalog bool
	// Recordings lists files of recorded traffic, or folders of them, which Report and Suggest take as evidence.
	Recordings []string
	// PulumiSchema names the package schema of pulumi-azure-native, which Report then audits too.
	PulumiSchema string
	// Select lists selectors of the form GLOB[@VERSION]. None selects every type.
	Select []string
	// Versions is "newest" (the default), "stable" or "all". It applies where a selector names no version.
	Versions string
	// Pins maps types to their API versions, in place of Versions.
	Pins map[string][]string
	// Provider is "terraform" or "pulumi" for a typed provider, whose code also has descriptions and actions.
	Provider string

	// CacheDir is a folder for results that later runs can reuse. With none, nothing is kept.
	CacheDir string
	// Progress, if set, is told how far each stage is. It may be called from several goroutines at once.
	Progress func(stage string, done, total int)
	// Warn, if set, is told of faults that do not stop the run.
	Warn func(message string)
}

// stage returns the function that tells Progress of one stage.
func (c Config) stage(name string) func(done, total int) {
	return func(done, total int) {
		if c.Progress != nil {
			c.Progress(name, done, total)
		}
	}
}

// A Project is an open spec tree with its overrides. Its methods are safe for concurrent use.
// Once the context of a call is done, the call returns an error that matches the context's.
type Project struct {
	config    Config
	tree      *specs.Tree
	index     *specs.Index
	selection *selection.Selection
	// user holds the sound entries of the user's files, and userErr the faults of the rest.
	// Those are returned together with the faults that only the specs can show.
	user    []*override.Entry
	userErr error
}

// Open indexes the specs and parses the overrides. The caller must close the project.
func Open(ctx context.Context, config Config) (*Project, error) {
	if config.Warn == nil {
		config.Warn = func(string) {}
	}
	p := &Project{config: config, tree: specs.OpenFS(sample.Sample)}
	p.user, p.userErr = override.Load(config.Overrides)
	for _, warning := range override.Warnings(config.Overrides) {
		config.Warn(warning)
	}
	var err error
	if p.selection, err = selection.New(config.Select, config.Versions, config.Pins); err == nil && config.Specs != "" {
		p.tree, err = specs.Open(config.Specs)
	}
	if err != nil {
		return nil, errors.Join(err, p.userErr)
	}
	if p.index, err = p.tree.Index(ctx, p.cache(), config.stage("reading specs")); err != nil {
		return nil, errors.Join(err, p.userErr, p.Close())
	}
	return p, nil
}

// Close releases the spec tree.
func (p *Project) Close() error { return p.tree.Close() }

// A FileError is a fault at a place in an overrides file, a spec file or generated code. It has these fields:
//
//	File         string // as it was given; for a spec, from the checkout's root
//	Line, Column int    // from 1, or 0 when not known
//	Err          error  // what is wrong, without the place
type FileError = textfile.Error

// FileErrors returns every FileError that err holds, in the order of its message.
// Faults that are in no file, such as a selector that matches nothing, are only in err itself.
func FileErrors(err error) []*FileError { return textfile.Errors(err) }

// cache returns the part of the cache folder that this package owns.
func (p *Project) cache() cache.Dir {
	if p.config.CacheDir == "" {
		return ""
	}
	return cache.Dir(filepath.Join(p.config.CacheDir, "results"))
}

// pick applies a selection, and warns of the broken files that lie outside it.
func (p *Project) pick(s *selection.Selection) ([]specs.Entry, error) {
	entries, err := s.Pick(p.index)
	if err != nil {
		return nil, errors.Join(err, p.userErr)
	}
	for _, b := range p.index.Broken {
		p.config.Warn(fmt.Sprintf("passing over a broken file outside the selection: %v", b.Err()))
	}
	return entries, nil
}

// driver returns the pipeline that resolves the project's resources.
func (p *Project) driver() pipeline.Driver {
	return pipeline.Driver{
		Tree: p.tree, Index: p.index, User: p.user, NoCatalog: p.config.NoCatalog,
		Actions:  p.config.Provider != "",
		Progress: p.config.stage("resolving resources"),
	}
}

// reporter returns the pipeline that also runs the report's rules.
func (p *Project) reporter() pipeline.Driver {
	d := p.driver()
	d.Findings = true
	// The embedded sample is cut down, and so lacks most of what the catalog names.
	if p.config.Specs != "" {
		d.JudgeCatalog = p.selection.Selectors()
	}
	return d
}

// A step makes something of a namespace. It is called from several goroutines at once.
type step[T any] = func(*pipeline.Namespace) (T, error)

// run is pipeline.Run for a job to which any fault, and any override that does not fit, is an error.
func run[T any](ctx context.Context, p *Project, d pipeline.Driver, entries []specs.Entry, use step[T]) ([]T, error) {
	results, err := pipeline.Run(ctx, d, entries, ifSound(use))
	return results, p.withUserErrors(err)
}

// ifSound takes a step only for a namespace that has no fault and no miss.
func ifSound[T any](use step[T]) step[T] {
	return func(ns *pipeline.Namespace) (none T, _ error) {
		if err := errors.Join(ns.Err, missErrors(ns.Misses)); err != nil {
			return none, err
		}
		return use(ns)
	}
}

// withUserErrors adds the faults of the user's overrides that belong to no namespace.
func (p *Project) withUserErrors(err error) error {
	return textfile.Join(p.userErr, missErrors(p.driver().UnknownNames()), err)
}

func missErrors(misses []resolve.Miss) error {
	errs := make([]error, len(misses))
	for i, m := range misses {
		errs[i] = m.Pos.Errorf("%s", m.Message)
	}
	return errors.Join(errs...)
}
