package cli

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/project/baseline"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/render/report"
)

// reportFlags are the flags that report and replay share.
type reportFlags struct {
	baseline, writeBaseline string
	failOn, least, format   *choice
}

func reportCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "report",
		Short: "Report the annotations that the specs lack",
		Long: `Report lists the annotations that the specs lack or have wrong, those that need a decision first.
Markdown fits a GitHub comment, HTML is one file in which to review them, SARIF is for code scanning,
and patch adds the confirmed annotations to a checkout of the specs.`,
		Example: `  azmend report --format html > report.html
  azmend report --write-baseline azmend.baseline.json
  azmend report --baseline azmend.baseline.json --fail-on high
  azmend report --specs ../azure-rest-api-specs --format patch | git -C ../azure-rest-api-specs apply`,
		Args: cobra.NoArgs,
	}
	s.recordingsFlag(cmd)
	cmd.Flags().StringVar(&s.pulumiSchema, "pulumi-schema", "",
		"also audit the package schema of pulumi-azure-native in `FILE`")
	flags := addReportFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return flags.run(s, cmd, (*generator.Project).Report) }
	return cmd
}

func addReportFlags(cmd *cobra.Command) *reportFlags {
	flags := &reportFlags{format: formatFlag(cmd, report.Formats()...)}
	cmd.Flags().StringVar(&flags.baseline, "baseline", "", "leave out the findings that `FILE` lists")
	cmd.Flags().StringVar(&flags.writeBaseline, "write-baseline", "",
		"list the findings in `FILE`, and print no report unless --format is given")
	flags.failOn = choiceFlag(cmd, "fail-on", "confidence", "",
		"exit 1 if a finding outside the baseline is at least this sure", confidences...)
	flags.least = choiceFlag(cmd, "min-confidence", "confidence", "",
		"leave out the findings that are less sure than this", confidences...)
	return flags
}

// run makes a report and writes it. A broken recording fails the run only once the others have been reported.
func (f *reportFlags) run(
	s *session, cmd *cobra.Command, produce func(*generator.Project, context.Context) (*generator.Report, error),
) error {
	known, err := f.check(cmd)
	if err != nil {
		return err
	}
	p, c, err := s.project()
	if err != nil {
		return err
	}
	r, broken := produce(p, s.ctx)
	// A baseline would lose the findings of a broken recording.
	if isFatal(broken) || broken != nil && f.writeBaseline != "" {
		return broken
	}
	r.Pinned = report.Upstream{Repository: c.Upstream(), Commit: c.Commit()}
	r.Home = append(slices.Clone(c.Overrides), c.File, f.baseline)
	if err := f.narrow(s, r, known); err != nil {
		return err
	}
	if f.writeBaseline == "" || cmd.Flags().Changed("format") {
		s.progress.clear()
		if err := r.Write(cmd.OutOrStdout(), f.format.name); err != nil {
			return err
		}
	}
	return cmp.Or(broken, f.verdict(r))
}

// check finds what is wrong with the flags before the specs are read, and returns the baseline.
func (f *reportFlags) check(cmd *cobra.Command) (baseline.Baseline, error) {
	for _, name := range []string{"baseline", "write-baseline", "pulumi-schema"} {
		if flag := cmd.Flag(name); flag != nil && flag.Changed && flag.Value.String() == "" {
			return nil, fmt.Errorf("--%s is empty", name)
		}
	}
	if f.least.name != "" && len(f.failOn.upTo()) > len(f.least.upTo()) {
		return nil, fmt.Errorf("--fail-on %s is about findings that --min-confidence %s leaves out", f.failOn, f.least)
	}
	if f.writeBaseline != "" {
		if err := baseline.CheckWritable(f.writeBaseline); err != nil {
			return nil, err
		}
	}
	if f.baseline == "" {
		return nil, nil
	}
	return baseline.Read(f.baseline)
}

// narrow leaves the findings that are sure enough and new. A written baseline has those that are not new too.
func (f *reportFlags) narrow(s *session, r *generator.Report, known baseline.Baseline) error {
	gone := maps.Clone(known)
	for _, finding := range r.Findings {
		gone.Remove(entryOf(finding))
	}
	if f.least.name != "" {
		omit(r, "less sure than "+f.least.name, func(finding findings.Finding) bool {
			return !reaches(finding, f.least)
		})
	}
	if f.writeBaseline != "" {
		var entries []baseline.Entry
		for _, finding := range r.Findings {
			entries = append(entries, entryOf(finding))
		}
		n, err := baseline.Write(f.writeBaseline, entries)
		if err != nil {
			return err
		}
		s.say("%s lists %s.", f.writeBaseline, prose.Count(n, "finding"))
	} else if len(gone) > 0 {
		s.say("%s lists %s that this run does not have; --write-baseline brings it up to date.",
			f.baseline, prose.Count(len(gone), "finding"))
	}
	omit(r, "in the baseline", func(finding findings.Finding) bool { return known.Has(entryOf(finding)) })
	return nil
}

// omit removes some findings. The written report says how many they are, and why.
func omit(r *generator.Report, why string, these func(findings.Finding) bool) {
	before := len(r.Findings)
	if r.Findings = slices.DeleteFunc(r.Findings, these); len(r.Findings) < before {
		r.Omitted = append(r.Omitted, fmt.Sprintf("Not shown: %d %s.", before-len(r.Findings), why))
	}
}

func entryOf(f findings.Finding) baseline.Entry {
	return baseline.Entry{Rule: f.Rule.Name, Type: f.Type, Path: f.Path}
}

// verdict names the first findings that fail the run, since the report itself often goes to a file.
func (f *reportFlags) verdict(r *generator.Report) error {
	const named = 10
	var lines []string
	for _, finding := range r.Findings {
		if reaches(finding, f.failOn) {
			lines = append(lines,
				fmt.Sprintf("  %s (%s): %s %s", finding.Rule.Name, finding.Confidence, finding.Type, finding.Path))
		}
	}
	n := len(lines)
	if n == 0 {
		return nil
	}
	if n > named {
		lines = append(lines[:named], fmt.Sprintf("  and %d more", n-named))
	}
	return failure{
		fmt.Errorf("--fail-on %s: %s:\n%s", f.failOn, prose.Count(n, "new finding"), strings.Join(lines, "\n")),
	}
}

// confidences has the surest first.
var confidences = []string{"confirmed", "recorded", "high", "medium", "low"}

// reaches reports whether a finding is at least as sure as a flag says. It is false if the flag is not given.
func reaches(f findings.Finding, level *choice) bool {
	return slices.Contains(level.upTo(), string(f.Confidence))
}
