package generator

import (
	"errors"

	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/fileerr"
)

// driver returns the pipeline that resolves the project's resources.
func (p *Project) driver() pipeline.Driver {
	return pipeline.Driver{
		Tree: p.tree, Index: p.index, User: p.user, NoCatalog: p.config.NoCatalog, Actions: p.config.Typed,
		Progress: p.config.stage("resolving resources"),
	}
}

// reporter returns the pipeline that also runs the report's rules.
func (p *Project) reporter() pipeline.Driver {
	d := p.driver()
	d.Findings = true
	// The embedded sample is cut down, and so lacks most of what the catalog names.
	if p.config.Specs != "" {
		d.JudgeCatalog = p.selection.Covers
	}
	return d
}

// run runs a pipeline on some entries, given in the index's order, and returns what use makes of each namespace.
// Use is called from several goroutines at once, and only with a sound namespace. Any fault or miss is an error.
func run[T any](p *Project, d pipeline.Driver, entries []specs.Entry, use func(*pipeline.Namespace) (T, error)) ([]T, error) {
	results, err := pipeline.Run(p.ctx, d, entries, func(ns *pipeline.Namespace) (none T, _ error) {
		if err := errors.Join(ns.Err, missErrors(ns.Misses)); err != nil {
			return none, err
		}
		return use(ns)
	})
	if err = fileerr.Join(p.userErr, missErrors(d.UnknownNames()), err); err != nil {
		return nil, err
	}
	return results, nil
}

func missErrors(misses []resolve.Miss) error {
	errs := make([]error, len(misses))
	for i, m := range misses {
		errs[i] = m.Pos.Errorf("%s", m.Message)
	}
	return errors.Join(errs...)
}
