package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/analyze/diff"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/readback"
)

func diffCommand(s *session) *cobra.Command {
	var from, to string
	cmd := &cobra.Command{
		Use:   "diff --from DIR --to DIR",
		Short: "Show what changes for a provider between spec trees, generated folders or exports",
		Long: `Diff compares meaning, after rules and overrides: a moved file or an equivalent annotation is no change.
Changes are grouped by cause, destructive ones first.

Spec trees are compared in all their API versions, unless --versions or a lock picks some.
Generated folders and exports are compared whole, unless --select is given.`,
		Example: `  azmend diff --from ../specs-old --to ../specs-new --select 'Microsoft.Sql/*'
  azmend diff --from /tmp/before --to internal/azure --fail-on destructive --format markdown`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().StringVar(&from, "from", "", "the older `DIR`: specs, generated code or an export")
	cmd.Flags().StringVar(&to, "to", "", "the newer `DIR`")
	failOn, format := failOnFlag(cmd), formatFlag(cmd, "text", "markdown", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if from == "" || to == "" {
			return errors.New("diff needs both --from DIR and --to DIR; see azmend diff --help")
		}
		c, err := s.settings()
		if err != nil {
			return err
		}
		config := s.generatorConfig(c)
		// What the config file no longer selects must still show as removed.
		if readback.IsOutput(from) && readback.IsOutput(to) {
			config.Select = s.given.Select
		}
		changes, err := generator.DiffContext(s.ctx, config, from, to)
		if err != nil {
			return err
		}
		s.progress.clear()
		if err := changes.Write(cmd.OutOrStdout(), format.name); err != nil {
			return err
		}
		return gate(failOn, changes)
	}
	return cmd
}

func failOnFlag(cmd *cobra.Command) *choice {
	return choiceFlag(cmd, "fail-on", "severity", "", "exit 1 if a change is at least this bad", diff.Severities...)
}

// gate returns a failure when some change is at least as bad as --fail-on says.
func gate(failOn *choice, changes *generator.Changes) error {
	var counts []string
	for _, name := range failOn.upTo() {
		if n := changes.Count(name); n > 0 {
			counts = append(counts, prose.Count(n, name+" change"))
		}
	}
	if counts == nil {
		return nil
	}
	return failure{fmt.Errorf("--fail-on %s: %s", failOn, strings.Join(counts, ", "))}
}
