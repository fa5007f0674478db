package cli

import (
	"bytes"
	"errors"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator/internal/read/prose"
)

func suggestCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "suggest",
		Short: "Draft overrides from the report's guesses",
		Long: `Suggest prints an overrides file with a draft for each guess of the report, below its evidence.
The file loads as it is, but each draft is a guess: check it before you keep it.
What an override already speaks of gets no draft. With --recordings, it also drafts what azmend replay finds.`,
		Example: `  azmend suggest --select 'Microsoft.Sql/*' > drafts.yaml
  azmend suggest --select Microsoft.Cache/redis --versions all --min-confidence high
  azmend suggest --recordings tests/recordings --min-confidence recorded`,
		Args: cobra.NoArgs,
	}
	least := choiceFlag(cmd, "min-confidence", "confidence", "medium",
		"leave out the guesses that are less sure than this", confidences[1:]...)
	s.recordingsFlag(cmd)
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		p, _, err := s.project()
		if err != nil {
			return err
		}
		var file bytes.Buffer
		drafts, err := p.Suggest(s.ctx, &file, least.name)
		if isFatal(err) {
			return err
		}
		s.say("%s of at least %s confidence.", prose.Count(drafts, "draft"), least)
		_, errWrite := file.WriteTo(cmd.OutOrStdout())
		return errors.Join(err, errWrite)
	}
	return cmd
}
