package cli

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/internal/nearest"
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
		if generator.IsOutput(from) && generator.IsOutput(to) {
			config.Select = s.given.Select
		}
		changes, err := generator.Diff(config, from, to)
		if err != nil {
			return err
		}
		s.progress.clear()
		if err := changes.Write(cmd.OutOrStdout(), format.name); err != nil {
			return err
		}
		return failOn.gate(changes)
	}
	return cmd
}

// A severity is the value of --fail-on, or "" when the flag is not given.
type severity string

// severities has the worst first.
var severities = []string{"destructive", "breaking", "info"}

func failOnFlag(cmd *cobra.Command) *severity {
	s := new(severity)
	cmd.Flags().Var(s, "fail-on", "exit 1 if a change is at least this bad: "+strings.Join(severities, ", "))
	return s
}

func (s *severity) String() string { return string(*s) }
func (s *severity) Type() string   { return "SEVERITY" }

func (s *severity) Set(name string) error {
	if *s = severity(strings.ToLower(name)); !slices.Contains(severities, string(*s)) {
		return fmt.Errorf("no such severity%s", nearest.Hint(name, severities))
	}
	return nil
}

// gate returns a failure when some change is at least as bad as s.
func (s *severity) gate(changes *generator.Changes) error {
	var counts []string
	for _, name := range severities[:slices.Index(severities, string(*s))+1] {
		if n := changes.Count(name); n > 0 {
			counts = append(counts, count(n, name+" change"))
		}
	}
	if counts == nil {
		return nil
	}
	return failure{fmt.Errorf("--fail-on %s: %s", *s, strings.Join(counts, ", "))}
}
