package cli

import (
	"errors"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator"
)

func replayCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "replay [PATH...]",
		Short: "Hold the metadata against recorded traffic",
		Long: `Replay reads recorded traffic, and reports where Azure did otherwise than the metadata says.
It sends nothing.
A PATH is a HAR file, a VCR.py or go-vcr cassette, a session of the Azure SDK's test proxy, or a folder of them.
With none, it reads the recordings that the config file names.

Each write is judged at its own API version, whatever --versions says. A finding that other recordings
outweigh has low confidence, and is shown only if a flag names that confidence.`,
		Example: `  azmend replay tests/recordings
  azmend replay tests/recordings --baseline replay.baseline.json --fail-on recorded
  azmend suggest --recordings tests/recordings --min-confidence recorded > drafts.yaml`,
	}
	flags := addReportFlags(cmd)
	cmd.RunE = func(cmd *cobra.Command, paths []string) error {
		if len(paths) > 0 {
			s.given.Recordings = paths
		}
		if c, err := s.settings(); err != nil {
			return err
		} else if len(c.Recordings) == 0 {
			return errors.New(
				"replay needs recordings: give their files or folders, or set recordings in the config file")
		}
		if flags.least.name == "" && flags.failOn.name != "low" {
			flags.least.name = "medium"
		}
		return flags.run(s, cmd, (*generator.Project).Replay)
	}
	return cmd
}

// isFatal reports whether an error leaves no result to write.
func isFatal(err error) bool {
	_, partial := errors.AsType[*generator.RecordingsError](err)
	return err != nil && !partial
}
