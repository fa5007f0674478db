package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator/internal/render/preview"
	"github.com/azmend/azmend/lifecycle"
)

func planCommand(s *session) *cobra.Command {
	var in lifecycle.Inputs
	var history preview.History
	bodies := []struct {
		flag, usage string
		files       []string
		into        *map[string]any
	}{
		{flag: "old", into: &in.Old, usage: "the body as last applied; without it the plan is a create"},
		{flag: "new", into: &in.New, usage: "the wanted body; without it the plan is a delete"},
		{flag: "live", into: &in.Live, usage: "the answer to a fresh GET"},
		{flag: "applied", into: &history.Applied, usage: "the answer to the GET that followed the create of --old"},
		{flag: "original", into: &history.Original,
			usage: "the answer to a GET before creation, for the delete strategy restore"},
	}
	cmd := &cobra.Command{
		Use:   "plan RESOURCE",
		Short: "Plan a change between JSON bodies, as a provider would",
		Long: "Plan runs the lifecycle package on JSON bodies and prints the plan with its requests. " +
			"It sends nothing.\nOne FILE may be -, which is standard input. " +
			"It exits 1 when the plan is refused or impossible.\n\n" + resourceHelp,
		Example: `  azmend plan Microsoft.Network/virtualNetworks --old old.json --new new.json --live live.json
  azmend plan Microsoft.ContainerInstance/containerGroups --old old.json --new new.json --unknown properties.osType`,
		Args: cobra.ExactArgs(1),
	}
	for i, b := range bodies {
		cmd.Flags().StringArrayVar(&bodies[i].files, b.flag, nil, "a JSON `FILE` with "+b.usage)
	}
	cmd.Flags().StringArrayVar(&in.Unknown, "unknown", nil,
		"a `PATH` of the new body whose value is not known yet (repeatable)")
	cmd.Flags().StringVar(&in.OldID, "old-id", "", "the resource's `ID` before the change, when RESOURCE is another id")
	cmd.Flags().StringVar(&in.OldAPIVersion, "old-version", "",
		"the API `VERSION` that the old body was written for, when it is another")
	cmd.Flags().StringArrayVar(&in.OptIn, "opt-in", nil,
		"consent to `NAME` for this resource: replace, update, reset, purge, or what an override names (repeatable)")
	cmd.Flags().BoolVar(&history.Imported, "imported", false,
		"plan as after an import; without --old, what is imported is --live")
	cmd.Flags().BoolVar(&history.Refresh, "refresh", false,
		"refresh --old from --live first, as an engine does; with --applied, only what has changed since")
	failOn := choiceFlag(cmd, "fail-on", "action", "", "exit 1 if the plan is at least this grave",
		"update", "create", "replace", "delete", "refuse")
	cmd.MarkFlagsOneRequired("old", "new")
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		var piped []string
		for _, b := range bodies {
			for _, file := range b.files {
				if file == "-" {
					piped = append(piped, "--"+b.flag)
				}
			}
		}
		if len(piped) > 1 {
			return fmt.Errorf("standard input holds one body, but - is given for %s", strings.Join(piped, " and "))
		}
		var errs []error
		for _, b := range bodies {
			if len(b.files) > 0 {
				body, err := preview.ReadBody(b.files[len(b.files)-1], cmd.InOrStdin())
				*b.into, errs = body, append(errs, err)
			}
		}
		p, _, err := s.project()
		if err = errors.Join(append(errs, err)...); err != nil {
			return err
		}
		r, err := p.Resource(s.ctx, args[0])
		if err != nil {
			return err
		}
		if in.ID = r.ID; in.OldID != "" && in.ID == "" {
			return errors.New("with --old-id, RESOURCE must be the new resource id")
		}
		if in, err = history.WithState(r.Metadata, in); err != nil {
			return err
		}
		view, err := preview.Plan(r.Metadata, in)
		if errors.Is(err, lifecycle.ErrMalformed) {
			return err
		} else if err != nil {
			return failure{err}
		}
		if format.name == "json" {
			err = writeJSON(cmd.OutOrStdout(), view)
		} else {
			err = view.WriteText(cmd.OutOrStdout())
		}
		switch {
		case err != nil:
			return err
		case view.Action == lifecycle.ActionRefuse && format.name == "text":
			return failure{errors.New("the plan is refused")} // The text has given the reasons.
		case view.Err != nil:
			return failure{view.Err}
		case failOn.name != "" && gravities[view.Action] >= gravities[lifecycle.Action(failOn.name)]:
			return failure{fmt.Errorf("--fail-on %s: the plan is to %s the resource", failOn, view.Action)}
		}
		return nil
	}
	return cmd
}

var gravities = map[lifecycle.Action]int{
	lifecycle.ActionUpdate: 1, lifecycle.ActionCreate: 1, lifecycle.ActionReplace: 2, lifecycle.ActionDelete: 2,
	lifecycle.ActionRefuse: 3,
}
