// Package generator reads Azure's OpenAPI specs, lays overrides over them, and produces Go metadata
// for package lifecycle along with a report of the annotations that the specs lack.
//
// It is what the azmend command runs. Open a Project, then ask it for one of the results.
// An error holds all the faults of a run, and FileErrors gives the place of each.
package generator

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"path/filepath"

	"github.com/azmend/azmend/generator/internal/read/cache"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/selection"
	"github.com/azmend/azmend/generator/internal/read/specs"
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
	// Select lists selectors of the form GLOB[@VERSION]. None selects every type.
	Select []string
	// Versions is "newest" (the default), "stable" or "all". It applies where a selector names no version.
	Versions string
	// Pins maps types to their API versions, in place of Versions.
	Pins map[string][]string
	// Typed adds to generated code what only a typed provider needs: descriptions, and the actions that read.
	Typed bool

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
type Project struct {
	ctx       context.Context
	config    Config
	tree      *specs.Tree
	index     *specs.Index
	selection *selection.Selection
	// user holds the sound entries of the user's files, and userErr the faults of the rest.
	// Those are returned together with the faults that only the specs can show.
	user    []*override.Entry
	userErr error
	// userDigest stands for the text of the user's files.
	userDigest string
}

// Open indexes the specs and parses the overrides. The caller must close the project.
func Open(config Config) (*Project, error) {
	return OpenContext(context.Background(), config)
}

// OpenContext is Open for a project whose work can be stopped. Once ctx is done, OpenContext and every method
// that reads specs return an error that matches ctx's.
func OpenContext(ctx context.Context, config Config) (*Project, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if config.Warn == nil {
		config.Warn = func(string) {}
	}
	p := &Project{ctx: ctx, config: config, tree: specs.OpenFS(sample.Sample)}
	p.user, p.userDigest, p.userErr = override.Load(config.Overrides)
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
	p.index, err = p.tree.IndexContext(ctx, p.cache(), config.stage("reading specs"))
	if err != nil {
		return nil, errors.Join(err, p.userErr, p.Close())
	}
	return p, nil
}

// WithContext returns the project with another context, such as that of one call. Closing either closes both.
func (p *Project) WithContext(ctx context.Context) *Project {
	other := *p
	other.ctx = ctx
	return &other
}

// Close releases the spec tree.
func (p *Project) Close() error {
	return p.tree.Close()
}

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
	if err = cmp.Or(p.ctx.Err(), err); err != nil {
		return nil, errors.Join(err, p.userErr)
	}
	for _, b := range p.index.Broken {
		p.config.Warn(fmt.Sprintf("passing over a broken file outside the selection: %v", b.Err()))
	}
	return entries, nil
}
