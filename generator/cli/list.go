package cli

import (
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator/internal/read/prose"
)

func listCommand(s *session) *cobra.Command {
	var leftOut bool
	cmd := &cobra.Command{
		Use:   "list",
		Short: "List the selected resources",
		Example: `  azmend list --select 'Microsoft.Sql/servers*' --versions all
  azmend list --left-out`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().BoolVar(&leftOut, "left-out", false, "list the PUTs that are no resource instead, with the reason")
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		p, _, err := s.project()
		if err != nil {
			return err
		}
		listing, err := p.List()
		if err != nil {
			return err
		}
		if format.name == "json" {
			return writeJSON(cmd.OutOrStdout(), listing)
		}
		table := tabwriter.NewWriter(cmd.OutOrStdout(), 0, 0, 2, ' ', 0)
		if leftOut {
			for _, l := range listing.LeftOut {
				fmt.Fprintln(table,
					prose.Line(fmt.Sprintf("%s:%d: PUT %s is left out: %s", l.File, l.Line, l.Template, l.Reason)))
			}
			return table.Flush()
		}
		for _, r := range listing.Resources {
			fmt.Fprintf(table, "%s\t%s\n", prose.Line(r.Type+"@"+r.APIVersion), prose.Line(r.Template))
		}
		if err := table.Flush(); err != nil || len(listing.LeftOut) == 0 {
			return err
		}
		s.say("Left out: %s; --left-out says why.", prose.Count(len(listing.LeftOut), "PUT"))
		return nil
	}
	return cmd
}
