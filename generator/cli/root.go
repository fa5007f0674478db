// Package cli holds the commands of azmend: flags in, text out.
package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator/internal/render/terminal"
	"github.com/azmend/azmend/internal/nearest"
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
	s := newSession(root, stderr)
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
		fmt.Fprintln(stderr, terminal.Line(line))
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

// A format is the value of a --format flag. The first choice is the default.
type format struct {
	name    string
	choices []string
}

func formatFlag(cmd *cobra.Command, choices ...string) *format {
	f := &format{name: choices[0], choices: choices}
	cmd.Flags().Var(f, "format", "the output: "+strings.Join(choices, ", "))
	return f
}

func (f *format) String() string { return f.name }
func (f *format) Type() string   { return "FORMAT" }

func (f *format) Set(name string) error {
	if f.name = strings.ToLower(name); !slices.Contains(f.choices, f.name) {
		return fmt.Errorf("no such format%s", nearest.Hint(name, f.choices))
	}
	return nil
}

func writeJSON[T any](w io.Writer, value T) error {
	enc := json.NewEncoder(w)
	enc.SetIndent("", "  ")
	enc.SetEscapeHTML(false)
	return enc.Encode(value)
}

// count words a number of things, as in "1 file" and "2 files".
func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}
