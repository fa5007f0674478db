// Package cli holds the commands of azmend: flags in, text out.
package cli

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator/internal/read/prose"
)

// A failure is a check that did not pass, as opposed to bad usage or bad input.
type failure struct{ error }

// Run is the whole program. It returns the exit status.
func Run(args []string, stdout, stderr io.Writer) int {
	root := &cobra.Command{
		Use:   "azmend",
		Short: "Generate provider metadata from Azure's OpenAPI specs, and report what the specs lack",
		Long: `azmend reads azure-rest-api-specs, lays curated overrides over it, and writes Go metadata that says
which changes replace a resource, which verb updates it and how it is undone.

Exit status: 0 done; 1 a check failed; 2 bad usage or bad input files.`,
		Example: `  azmend explain Microsoft.ContainerInstance/containerGroups
  azmend generate --specs ../azure-rest-api-specs --select 'Microsoft.Network/*' --out internal/azure`,
		Version:       version(),
		SilenceErrors: true,
		SilenceUsage:  true,
	}
	s := newSession(context.Background(), root, stderr)
	root.AddCommand(
		generateCommand(s),
		exportCommand(s),
		listCommand(s),
		explainCommand(s),
		planCommand(s),
		reportCommand(s),
		suggestCommand(s),
		replayCommand(s),
		diffCommand(s),
		initCommand(s),
		syncCommand(s),
	)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error {
		return fmt.Errorf("%w; see %s --help", err, cmd.CommandPath())
	})
	root.SetArgs(args)
	root.SetOut(stdout)
	root.SetErr(stderr)

	err := root.Execute()
	s.close()
	if err == nil {
		return 0
	}
	for line := range strings.Lines(err.Error()) {
		fmt.Fprintln(stderr, prose.Line(line))
	}
	if errors.As(err, new(failure)) {
		return 1
	}
	return 2
}

// release is set by the linker for a release archive.
var release string

// version names the build. Go records the module's version, or one made from the commit.
func version() string {
	info, ok := debug.ReadBuildInfo()
	switch {
	case release != "":
		return release
	case ok && info.Main.Version != "":
		return info.Main.Version
	}
	return "(devel)"
}

// A choice is the value of a flag that takes one of some words, in any letter case.
type choice struct {
	// name is empty when the flag is not given and has no default.
	name, kind string
	choices    []string
}

// choiceFlag adds a flag. Kind names its value in the help, which ends with the choices.
func choiceFlag(cmd *cobra.Command, flag, kind, initial, usage string, choices ...string) *choice {
	c := &choice{initial, kind, choices}
	cmd.Flags().Var(c, flag, usage+": "+strings.Join(choices, ", "))
	return c
}

func formatFlag(cmd *cobra.Command, choices ...string) *choice {
	return choiceFlag(cmd, "format", "format", choices[0], "the output", choices...)
}

func (c *choice) String() string { return c.name }
func (c *choice) Type() string   { return strings.ToUpper(c.kind) }

func (c *choice) Set(name string) error {
	if c.name = strings.ToLower(name); !slices.Contains(c.choices, c.name) {
		return fmt.Errorf("no such %s%s", c.kind, prose.Hint(name, c.choices))
	}
	return nil
}

// upTo returns the choices from the first to the one that was made, or none.
func (c *choice) upTo() []string { return c.choices[:slices.Index(c.choices, c.name)+1] }

func writeJSON[T any](w io.Writer, value T) error {
	enc := json.NewEncoder(w)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	return enc.Encode(value)
}
