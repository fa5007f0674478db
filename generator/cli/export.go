package cli

import (
	"cmp"
	"errors"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator"
)

func exportCommand(s *session) *cobra.Command {
	var out string
	var check bool
	cmd := &cobra.Command{
		Use:   "export --out DIR",
		Short: "Write the metadata as JSON, with descriptions and evidence",
		Long: `Export writes one JSON file for each namespace, and their JSON Schema.
It holds all that generated code does, with the specs' descriptions and the overrides' evidence.
The same input gives the same bytes.
It leaves unchanged files alone, removes its own stale files, and touches no other file.`,
		Example: `  azmend export --specs ../azure-rest-api-specs --select 'Microsoft.Storage/*' --out metadata
  azmend export --out metadata --check
  azmend export --as azapi --select Microsoft.Network/virtualNetworks --out facts`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().StringVar(&out, "out", "", "the output `DIR` (default: the config's export)")
	cmd.Flags().BoolVar(&check, "check", false, "write nothing, and exit 1 if the export is stale")
	as := choiceFlag(cmd, "as", "form", "", "write a form for providers that keep their own runtime",
		"flat", "azapi", "typed")
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		if cmd.Flags().Changed("out") && out == "" {
			return errors.New("--out is empty")
		}
		if as.name != "" && out == "" {
			return errors.New("--as needs --out DIR: the config's export is the folder of the full form")
		}
		c, err := s.settings()
		if err != nil {
			return err
		}
		dir := cmp.Or(out, c.Export)
		if dir == "" {
			return errors.New("export needs --out DIR, or the key export in the config file")
		}
		p, _, err := s.project()
		if err != nil {
			return err
		}
		return s.generate(cmd, p, generator.Destination{Export: dir, ExportAs: as.name}, check, format.name)
	}
	return cmd
}
