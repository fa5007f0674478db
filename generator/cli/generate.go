package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/project/config"
	"github.com/azmend/azmend/generator/internal/project/gomodule"
	"github.com/azmend/azmend/generator/internal/project/outputs"
)

func generateCommand(s *session) *cobra.Command {
	var out, importPath, exportDir string
	var check bool
	cmd := &cobra.Command{
		Use:   "generate",
		Short: "Write the Go packages and report.md",
		Long: `Generate writes one Go package for each namespace, a root package with Lookup, and report.md.
It leaves unchanged files alone, removes its own stale files, and touches no other file.`,
		Example: `  azmend generate --specs ../azure-rest-api-specs --select 'Microsoft.Storage/*' --out internal/azure
  azmend generate --check`,
		Args: cobra.NoArgs,
	}
	cmd.Flags().StringVar(&out, "out", "", "the output `DIR` (default: out)")
	cmd.Flags().StringVar(&importPath, "package", "", "the import `PATH` of the output folder (default: from the nearest go.mod)")
	cmd.Flags().StringVar(&exportDir, "export", "", "also write the metadata as JSON to `DIR`, as azmend export does")
	cmd.Flags().BoolVar(&check, "check", false, "write nothing, and exit 1 if the output is stale")
	format := formatFlag(cmd, "text", "json")
	cmd.RunE = func(cmd *cobra.Command, _ []string) error {
		p, c, err := s.project()
		if err != nil {
			return err
		}
		if cmd.Flags().Changed("export") && exportDir == "" {
			return errors.New("--export is empty")
		}
		c.Out, c.Package, c.Export = cmp.Or(out, c.Out), cmp.Or(importPath, c.Package), cmp.Or(exportDir, c.Export)
		dir, importPath, err := s.destination(c)
		if err != nil {
			return err
		}
		set, err := outputs.Render(p, dir, importPath, c.Export)
		if err != nil {
			return err
		}
		update := set.Write
		if check {
			update = set.Stale
		}
		changed, err := update()
		if err != nil {
			return err
		}
		var stale error
		if check {
			stale = errors.Join(staleFiles(dir, "generate", changed.Code), staleFiles(c.Export, "generate", changed.Export))
		}
		if format.name == "json" {
			err = writeJSON(cmd.OutOrStdout(), struct {
				Resources     int      `json:"resources"`
				Findings      int      `json:"findings"`
				Changed       []string `json:"changed"`
				ExportChanged []string `json:"exportChanged,omitempty"`
			}{set.Code.Resources, set.Code.Findings, append([]string{}, changed.Code...), changed.Export})
		} else if stale == nil {
			text := fmt.Sprintf("%s %s has %s to decide.\n", outcome(set.Code, dir, changed.Code), filepath.Join(dir, "report.md"), count(set.Code.Findings, "finding"))
			if c.Export != "" {
				text += outcome(set.Code, c.Export, changed.Export) + "\n"
			}
			_, err = io.WriteString(cmd.OutOrStdout(), text)
		}
		return cmp.Or(stale, err)
	}
	return cmd
}

// outcome words what has become of a folder.
func outcome(output *generator.Output, dir string, changed []string) string {
	return fmt.Sprintf("%s in %s, %s changed.", count(output.Resources, "resource"), dir, count(len(changed), "file"))
}

// staleFiles returns the failure of a check that found some files of a folder stale, or nil for none.
func staleFiles(dir, command string, files []string) error {
	if len(files) == 0 {
		return nil
	}
	return failure{fmt.Errorf("%s is stale; run azmend %s:\n  %s", dir, command, strings.Join(files, "\n  "))}
}

// looseImportPath stands in for the import path of an output folder that is in no Go module.
const looseImportPath = "azmend.invalid/out"

// destination returns the output folder and its import path.
func (s *session) destination(c *config.Config) (dir, importPath string, err error) {
	dir = cmp.Or(c.Out, filepath.Join(filepath.Dir(c.File), "out"))
	if importPath, err = gomodule.ImportPath(dir, c.Package); importPath == "" && err == nil {
		s.say("warning: %s is in no Go module, so the code takes %s as its import path; set another with --package", dir, looseImportPath)
		importPath = looseImportPath
	}
	return dir, importPath, err
}
