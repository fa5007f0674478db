package generator

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/replay"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/report"
)

// A RecordingsError names the recordings that cannot be read, or says why none has a write to replay.
// It comes with a result, which holds all the rest.
type RecordingsError struct{ err error }

func (e *RecordingsError) Error() string { return e.err.Error() }

// Unwrap returns the errors of the files, joined.
func (e *RecordingsError) Unwrap() error { return e.err }

func unread(r *replay.Result) error {
	if r.Broken == nil {
		return nil
	}
	return &RecordingsError{r.Broken}
}

// Replay holds the metadata against Config.Recordings, and reports where Azure did otherwise. It sends nothing.
// It judges each write to a selected type at the write's own API version, whatever Config.Versions and the pins say.
// The report is nil after any error but a [RecordingsError]. The project must stay open while it is used.
func (p *Project) Replay(ctx context.Context) (*Report, error) {
	if len(p.config.Recordings) == 0 {
		return nil, errors.New("there is nothing to replay: the config names no recordings")
	}
	if _, err := p.pick(p.selection); err != nil {
		return nil, err
	}
	recorded, err := p.replay(ctx, p.config.Recordings)
	if err != nil {
		return nil, err
	}
	r := p.newReport(ctx, len(recorded.Resources), recorded.Findings)
	r.LeftOut, r.Replayed, r.Drafts = nil, recorded.Notes, report.Draft(recorded.Resources, recorded.Findings, p.index)
	recorded.Broken = cmp.Or(recorded.Broken, recorded.Empty())
	return r, unread(recorded)
}

// replay returns an empty result for no paths.
func (p *Project) replay(ctx context.Context, paths []string) (*replay.Result, error) {
	if len(paths) == 0 {
		return &replay.Result{}, nil
	}
	files, err := replay.Survey(ctx, paths, p.index, func(stage string, done, total int) {
		p.config.stage(stage)(done, total)
	})
	if err != nil {
		return nil, err
	}
	selected := slices.DeleteFunc(slices.Clone(files.Written), func(e specs.Entry) bool {
		return !p.selection.Admits(e.Type, e.Version)
	})
	namespaces, err := run(ctx, p, p.driver(), selected, func(ns *pipeline.Namespace) (*pipeline.Namespace, error) {
		return ns, nil
	})
	if err != nil {
		return nil, err
	}
	var subjects replay.Subjects
	for _, ns := range namespaces {
		subjects.Add(ns.Name, ns.Resources)
	}
	return files.Judge(&subjects), ctx.Err()
}
