package cli

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/project/locksync"
	"github.com/azmend/azmend/generator/internal/read/prose"
)

func syncCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "sync",
		Short: "Move the lock to upstream's newest commit, regenerate, and show what changes",
		Long: `Sync fetches the commit that the lock's ref names now, regenerates, and prints the diff,
with the new findings and the overrides that upstream has made obsolete.
It also lists the types that could move to a newer API version.

API versions move only with --upgrade. The old ones stay in the generated code, for the state that names them,
until --retire lets them go, which is a breaking change.

When nothing changes for the selection the lock stays where it is, unless --ref is given.
With --fail-on it still writes everything, then exits 1. On any error it changes nothing.`,
		Example: `  azmend sync --fail-on destructive --format markdown
  azmend sync --ref main --upgrade
  azmend sync --retire Microsoft.Sql/servers@2021-11-01`,
		Args: cobra.NoArgs,
	}
	r := locksync.Request{Warn: s.warn}
	cmd.Flags().StringVar(&r.Ref, "ref", "",
		"the branch, tag or commit to move to, and the `REF` to follow from now on (default: the lock's)")
	cmd.Flags().BoolVar(&r.Upgrade, "upgrade", false,
		"also add the API versions that the config picks now, and keep the old ones")
	cmd.Flags().StringArrayVar(&r.Retire, "retire", nil,
		"let go of the older API versions that match `GLOB[@VERSION]` (repeatable)")
	failOn, format := failOnFlag(cmd), formatFlag(cmd, "text", "markdown", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if cmd.Flags().Changed("ref") && r.Ref == "" {
			return errors.New("--ref is empty")
		}
		c, err := s.settings()
		if err != nil {
			return err
		}
		r.Config, r.SpecsByFlag = c, s.flags.Changed("specs")
		r.Open = func(commit string, pins map[string][]string) (*generator.Project, error) {
			return s.openAt(c, commit, pins)
		}
		r.Destination = func() (generator.Destination, error) { return s.destination(c) }
		move, err := locksync.Prepare(s.ctx, r)
		if err != nil {
			return err
		}
		s.progress.clear()
		if err := move.Changes.Write(cmd.OutOrStdout(), format.name); err != nil {
			return err
		}
		if err := move.Apply(); err != nil {
			return err
		}
		code := move.Output.Code
		s.say("%s; %s changed in %s.", whereTheLockIs(move), prose.Count(len(code.Changed), "file"), code.Dir)
		if c.Export != "" {
			s.say("%s changed in %s.", prose.Count(len(move.Output.Export.Changed), "file"), c.Export)
		}
		if n := len(move.Changes.Upgrades); n > 0 {
			s.say("With --upgrade, the API versions of %s would move.", prose.Count(n, "resource type"))
		}
		return gate(failOn, move.Changes)
	}
	return cmd
}

func whereTheLockIs(m *locksync.Move) string {
	switch next := m.Next; {
	case next.Commit == "":
		return "The lock pins " + prose.Count(len(next.Resources), "resource type")
	case next.Commit != m.Was.Commit:
		return fmt.Sprintf("The lock moved to %.12s (%s)", next.Commit, next.Ref)
	case next.Commit != m.Target:
		return fmt.Sprintf("Nothing changes for the selection up to %.12s (%s), so the lock stays at %.12s",
			m.Target, next.Ref, next.Commit)
	}
	return fmt.Sprintf("The lock is at %.12s (%s) already", m.Next.Commit, m.Next.Ref)
}
