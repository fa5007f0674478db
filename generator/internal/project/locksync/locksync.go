// Package locksync holds the policy of azmend sync: which commit the lock moves to, which API versions stay pinned,
// and when it stays where it is. Prepare works all of that out in memory, and Move.Apply then writes it.
package locksync

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/emit/outdir"
	"github.com/azmend/azmend/generator/internal/project/config"
	"github.com/azmend/azmend/generator/internal/project/lockfile"
	"github.com/azmend/azmend/generator/internal/project/upstream"
	"github.com/azmend/azmend/generator/internal/read/readback"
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
	// Destination says where the output goes.
	Destination func() (generator.Destination, error)
	// Warn is told of faults that do not stop the run.
	Warn func(error)
}

// A Move is a sync that is ready to be written.
type Move struct {
	// Was is the lock as it stands, or an empty one. Next is the lock that Apply writes.
	Was, Next lockfile.Lock
	// Target is the commit that the ref names now, or "" when the specs are a folder.
	// Next keeps the commit of Was if nothing changes for the selection up to Target.
	Target string
	// Changes must be shown before Apply, after which no run has them to show.
	Changes *generator.Changes
	Output  *generator.Output

	request Request
}

// Prepare fetches, generates and compares. It changes neither the lock nor the output.
func Prepare(ctx context.Context, r Request) (*Move, error) {
	m := &Move{request: r}
	if r.Config.Lock != nil {
		m.Was = *r.Config.Lock
	}
	if err := m.findTarget(); err != nil {
		return nil, err
	}
	to, err := r.Destination()
	if err != nil {
		return nil, err
	}
	older, err := m.older(to.Code)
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
	if m.Output, err = newer.Generate(ctx, to); err != nil {
		return nil, err
	}
	if m.Changes, err = newer.ChangesSince(ctx, older, m.Output); m.Changes == nil {
		return nil, err
	} else if err != nil {
		r.Warn(fmt.Errorf("the diff may lack something, since a side of it could not be read: %w", err))
	}
	m.Changes.From, m.Changes.To, m.Next.Resources = m.label(m.Was.Commit), m.label(m.Target), newer.Versions()

	// Upstream moves every day, and so do the line numbers in the report. That alone is not worth a commit.
	quiet := len(m.Changes.Changes)+len(m.Changes.Findings)+len(m.Changes.Obsolete) == 0
	if quiet && older != nil && r.Ref == "" && m.Target != m.Was.Commit &&
		maps.EqualFunc(older.Versions(), m.Next.Resources, slices.Equal) {
		if same, err := older.Generate(ctx, to); err == nil {
			m.Output, m.Next.Commit = same, m.Was.Commit
		}
	}
	return m, nil
}

// Apply writes the output and then the lock, so a run that is killed is simply done again.
func (m *Move) Apply() error {
	name := lockfile.Beside(m.request.Config.File)
	text, err := m.Next.Bytes()
	if err != nil {
		return err
	}
	return m.Output.Write(&outdir.Folder{Dir: filepath.Dir(name), Files: map[string][]byte{filepath.Base(name): text}})
}

// findTarget sets Target, and Next but for its resources.
func (m *Move) findTarget() (err error) {
	r, c := m.request, m.request.Config
	ref := cmp.Or(r.Ref, m.Was.Ref, upstream.DefaultRef)
	switch {
	case c.File == "":
		return fmt.Errorf("there is no %s here or above; run azmend init first", config.FileName)
	case !selectsAsItsFile(c):
		return fmt.Errorf("sync moves the lock for all that %s selects, "+
			"so --select and --versions cannot differ from it; edit the file", c.File)
	case c.Specs == "":
		m.Target, err = upstream.Resolve(c.Upstream(), ref)
	case r.Ref != "" || r.SpecsByFlag && m.Was.Commit != "":
		return fmt.Errorf("the specs are the folder %s, so there is no commit to move; azmend diff compares folders",
			c.Specs)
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
func (m *Move) older(code string) (*generator.Project, error) {
	c := m.request.Config
	if c.Lock == nil || c.Specs == "" && m.Was.Commit == "" {
		return nil, nil
	}
	p, err := m.request.Open(c.Commit(), c.Pins())
	if err != nil && c.Commit() != "" && readback.IsCode(code) {
		m.request.Warn(fmt.Errorf("comparing with %s alone, and showing no new findings: %w", code, err))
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
