// Package locksync holds the policy of azmend sync: which commit the lock moves to, which API versions stay pinned,
// and when it stays where it is. Prepare works all of that out in memory, and Move.Apply then writes it.
package locksync

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/project/config"
	"github.com/azmend/azmend/generator/internal/project/lockfile"
	"github.com/azmend/azmend/generator/internal/project/outputs"
	"github.com/azmend/azmend/generator/internal/project/upstream"
)

// A Request asks for the lock of a config file to be moved.
type Request struct {
	// Config has the file's settings, with the flags laid over them.
	Config *config.Config
	// SpecsByFlag is set when Config.Specs does not come from the file.
	SpecsByFlag bool
	// Ref is the branch, tag or commit to move to. If it is empty, the lock's is followed.
	Ref string
	// Upgrade adds the API versions that the config picks now to those that are pinned.
	Upgrade bool
	// Retire lists selectors, of the form GLOB[@VERSION], for the older versions to let go.
	Retire []string

	// Open opens the project with some pins, on an upstream commit or, if that is empty, on Config.Specs.
	// The caller closes the projects when it is done with the Move.
	Open func(commit string, pins map[string][]string) (*generator.Project, error)
	// Destination returns the output folder and its import path.
	Destination func() (dir, importPath string, err error)
	// Warn is told of faults that do not stop the run.
	Warn func(error)
}

// Prepare fetches, generates and compares. It changes neither the lock nor the output.
func Prepare(r Request) (*Move, error) {
	m := &Move{request: r}
	if r.Config.Lock != nil {
		m.Was = *r.Config.Lock
	}
	if err := m.findTarget(); err != nil {
		return nil, err
	}
	dir, importPath, err := r.Destination()
	if err != nil {
		return nil, err
	}
	m.Dir = dir
	older, err := m.older()
	if err != nil {
		return nil, err
	}
	pins, err := m.pins(older)
	if err != nil {
		return nil, err
	}
	newer, err := r.Open(m.Target, pins)
	if err != nil {
		return nil, err
	}
	if m.output, err = m.render(newer, importPath); err != nil {
		return nil, err
	}
	if m.Changes, err = newer.ChangesSince(older, dir); m.Changes == nil {
		return nil, err
	} else if err != nil {
		r.Warn(fmt.Errorf("the diff may lack something, since a side of it could not be read: %w", err))
	}
	m.Changes.From, m.Changes.To, m.Next.Resources = m.label(m.Was.Commit), m.label(m.Target), newer.Versions()

	// Upstream moves every day, and so do the line numbers in the report. That alone is not worth a commit.
	if older != nil && r.Ref == "" && m.Changes.Empty() && maps.EqualFunc(older.Versions(), m.Next.Resources, slices.Equal) {
		if same, err := m.render(older, importPath); err == nil {
			m.output, m.Next.Commit = same, m.Was.Commit
		}
	}
	// A file of the user's that is in the way must stop the run before the changes are shown.
	if _, err := m.output.Stale(); err != nil {
		return nil, err
	}
	return m, nil
}

func (m *Move) render(p *generator.Project, importPath string) (*outputs.Set, error) {
	return outputs.Render(p, m.Dir, importPath, m.request.Config.Export)
}

// findTarget sets Target, and Next but for its resources.
func (m *Move) findTarget() (err error) {
	r, c := m.request, m.request.Config
	ref := cmp.Or(r.Ref, m.Was.Ref, upstream.DefaultRef)
	switch {
	case c.File == "":
		return fmt.Errorf("there is no %s here or above; run azmend init first", config.FileName)
	case !selectsAsItsFile(c):
		return fmt.Errorf("sync moves the lock for all that %s selects, so --select and --versions cannot differ from it; edit the file", c.File)
	case c.Specs == "":
		m.Target, err = upstream.Resolve(c.Upstream(), ref)
	case r.Ref != "" || r.SpecsByFlag && m.Was.Commit != "":
		return fmt.Errorf("the specs are the folder %s, so there is no commit to move; azmend diff compares folders", c.Specs)
	}
	m.Next = lockfile.Lock{Ref: ref, Commit: m.Target, Versions: c.Mode()}
	return err
}

// selectsAsItsFile reports whether the flags have left the selection alone. Syncing a part would move the rest unseen.
func selectsAsItsFile(c *config.Config) bool {
	file, err := config.Load(c.File)
	return err == nil && slices.Equal(file.Select, c.Select) && file.Mode() == c.Mode()
}

// older opens the project that the lock pins. It returns nil if there is none, or if the output can stand in for it.
func (m *Move) older() (*generator.Project, error) {
	c := m.request.Config
	if c.Lock == nil || c.Specs == "" && m.Was.Commit == "" {
		return nil, nil
	}
	p, err := m.request.Open(c.Commit(), c.Pins())
	if err != nil && c.Commit() != "" && generator.IsOutput(m.Dir) {
		m.request.Warn(fmt.Errorf("comparing with %s alone, and showing no new findings: %w", m.Dir, err))
		return nil, nil
	}
	return p, err
}

// label names a side of the diff.
func (m *Move) label(commit string) string {
	switch c := m.request.Config; {
	case c.Specs != "":
		return c.Specs
	case commit != "":
		return commit
	case c.Lock == nil:
		return "no lock"
	}
	return "the embedded sample"
}
