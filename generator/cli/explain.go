package cli

import "github.com/spf13/cobra"

const resourceHelp = `RESOURCE is TYPE[@VERSION] or RESOURCE_ID[@VERSION].
A type with several URL templates needs an id.`

func explainCommand(s *session) *cobra.Command {
	var all bool
	cmd := &cobra.Command{
		Use:   "explain RESOURCE [PATH...]",
		Short: "Say what a change does to a resource, and why",
		Long: "Explain shows the update verb, the delete strategy, and what a change at each path does.\n" +
			"With no path it shows each property that carries a fact.\n\n" + resourceHelp,
		Example: `  azmend explain Microsoft.ContainerInstance/containerGroups
  azmend explain Microsoft.Network/virtualNetworks@2024-05-01 properties.subnets 'properties.addressSpace.*'`,
		Args: cobra.MinimumNArgs(1),
	}
	cmd.Flags().BoolVar(&all, "all", false, "show every writable property")
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, _, err := s.project()
		if err != nil {
			return err
		}
		r, err := p.Resource(s.ctx, args[0], args[1:]...)
		if err != nil {
			return err
		}
		paths := args[1:]
		if all {
			paths = append(paths, r.Paths()...)
		}
		return r.Explain(cmd.OutOrStdout(), format.name, paths)
	}
	return cmd
}
