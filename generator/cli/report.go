package cli

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/project/baseline"
	"github.com/azmend/azmend/internal/nearest"
)

// reportFlags are the flags that report and replay share.
type reportFlags struct {
	baseline, writeBaseline string
	failOn, least           confidence
	format                  *format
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
	flags := addReportFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error { return flags.run(s, cmd, (*generator.Project).Report) }
	return cmd
}

func addReportFlags(cmd *cobra.Command) *reportFlags {
	flags := &reportFlags{format: formatFlag(cmd, generator.ReportFormats()...)}
	levels := strings.Join(confidences, ", ")
	cmd.Flags().StringVar(&flags.baseline, "baseline", "", "leave out the findings that `FILE` lists")
	cmd.Flags().StringVar(&flags.writeBaseline, "write-baseline", "", "list the findings in `FILE`, and print no report unless --format is given")
	cmd.Flags().Var(&flags.failOn, "fail-on", "exit 1 if a finding outside the baseline is at least this sure: "+levels)
	cmd.Flags().Var(&flags.least, "min-confidence", "leave out the findings that are less sure than this: "+levels)
	return flags
}

// run makes a report and writes it. A broken recording fails the run only once the others have been reported.
func (f *reportFlags) run(s *session, cmd *cobra.Command, report func(*generator.Project) (*generator.Report, error)) error {
	known, err := f.check(cmd)
	if err != nil {
		return err
	}
	p, c, err := s.project()
	if err != nil {
		return err
	}
	r, broken := report(p)
	// A baseline would lose the findings of a broken recording.
	if isFatal(broken) || broken != nil && f.writeBaseline != "" {
		return broken
	}
	r.Repository, r.Commit = c.Upstream(), c.Commit()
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
	for _, name := range []string{"baseline", "write-baseline"} {
		if flag := cmd.Flag(name); flag.Changed && flag.Value.String() == "" {
			return nil, fmt.Errorf("--%s is empty", name)
		}
	}
	if f.least != "" && f.failOn != "" && !f.failOn.atLeast(f.least) {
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
	for _, finding := range r.Findings() {
		gone.Remove(entryOf(finding))
	}
	if f.least != "" {
		r.Omit("less sure than "+string(f.least), func(finding generator.Finding) bool { return !confidence(finding.Confidence).atLeast(f.least) })
	}
	if f.writeBaseline != "" {
		var entries []baseline.Entry
		for _, finding := range r.Findings() {
			entries = append(entries, entryOf(finding))
		}
		n, err := baseline.Write(f.writeBaseline, entries)
		if err != nil {
			return err
		}
		s.say("%s lists %s.", f.writeBaseline, count(n, "finding"))
	} else if len(gone) > 0 {
		s.say("%s lists %s that this run does not have; --write-baseline brings it up to date.", f.baseline, count(len(gone), "finding"))
	}
	r.Omit("in the baseline", func(finding generator.Finding) bool { return known.Has(entryOf(finding)) })
	return nil
}

func entryOf(f generator.Finding) baseline.Entry {
	return baseline.Entry{Rule: f.Rule, Type: f.Type, Path: f.Path}
}

// verdict names the first findings that fail the run, since the report itself often goes to a file.
func (f *reportFlags) verdict(r *generator.Report) error {
	const named = 10
	var lines []string
	for _, finding := range r.Findings() {
		if f.failOn != "" && confidence(finding.Confidence).atLeast(f.failOn) {
			lines = append(lines, fmt.Sprintf("  %s (%s): %s %s", finding.Rule, finding.Confidence, finding.Type, finding.Path))
		}
	}
	n := len(lines)
	if n == 0 {
		return nil
	}
	if n > named {
		lines = append(lines[:named], fmt.Sprintf("  and %d more", n-named))
	}
	return failure{fmt.Errorf("--fail-on %s: %s:\n%s", f.failOn, count(n, "new finding"), strings.Join(lines, "\n"))}
}

// A confidence is the value of a flag, or "" when the flag is not given.
type confidence string

// confidences has the surest first.
var confidences = []string{"confirmed", "recorded", "high", "medium", "low"}

func (c confidence) atLeast(level confidence) bool {
	return slices.Index(confidences, string(c)) <= slices.Index(confidences, string(level))
}

func (c *confidence) String() string { return string(*c) }
func (c *confidence) Type() string   { return "CONFIDENCE" }

func (c *confidence) Set(name string) error {
	if *c = confidence(strings.ToLower(name)); !slices.Contains(confidences, string(*c)) {
		return fmt.Errorf("no such confidence%s", nearest.Hint(name, confidences))
	}
	return nil
}
