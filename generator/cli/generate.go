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
	"github.com/azmend/azmend/generator/internal/emit/outdir"
	"github.com/azmend/azmend/generator/internal/project/config"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/render/report"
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
	cmd.Flags().StringVar(&importPath, "package", "",
		"the import `PATH` of the output folder (default: from the nearest go.mod)")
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
		to, err := s.destination(c)
		if err != nil {
			return err
		}
		return s.generate(cmd, p, to, check, format.name)
	}
	return cmd
}

// generate writes the code, the export or both, or with check says whether they are stale.
func (s *session) generate(
	cmd *cobra.Command, p *generator.Project, to generator.Destination, check bool, format string,
) error {
	o, err := p.Generate(s.ctx, to)
	if err == nil && check {
		err = o.Compare()
	} else if err == nil {
		err = o.Write()
	}
	if err != nil {
		return err
	}
	var stale error
	var text string
	for _, f := range []*outdir.Folder{&o.Code, &o.Export} {
		if check && len(f.Changed) > 0 {
			files := strings.Join(f.Changed, "\n  ")
			err := fmt.Errorf("%s is stale; run azmend %s:\n  %s", f.Dir, cmd.Name(), files)
			stale = errors.Join(stale, failure{err})
		}
		if f.Dir == "" {
			continue
		}
		text += fmt.Sprintf("%s in %s, %s changed.",
			prose.Count(o.Resources, "resource"), f.Dir, prose.Count(len(f.Changed), "file"))
		if f == &o.Code {
			text += fmt.Sprintf(" %s has %s to decide.",
				filepath.Join(f.Dir, report.FileName), prose.Count(o.ToDecide, "finding"))
		}
		text += "\n"
	}
	if format == "json" {
		summary := struct {
			Resources     int      `json:"resources"`
			Findings      *int     `json:"findings,omitempty"`
			Changed       []string `json:"changed"`
			ExportChanged []string `json:"exportChanged,omitempty"`
		}{Resources: o.Resources, Changed: o.Export.Changed}
		if to.Code != "" {
			summary.Findings, summary.Changed, summary.ExportChanged = new(o.ToDecide), o.Code.Changed, o.Export.Changed
		}
		err = writeJSON(cmd.OutOrStdout(), summary)
	} else if stale == nil {
		_, err = io.WriteString(cmd.OutOrStdout(), text)
	}
	return cmp.Or(stale, err)
}

// looseImportPath stands in for the import path of an output folder that is in no Go module.
const looseImportPath = "azmend.invalid/out"

func (s *session) destination(c *config.Config) (to generator.Destination, err error) {
	to.Code, to.Export = cmp.Or(c.Out, filepath.Join(filepath.Dir(c.File), "out")), c.Export
	if to.ImportPath, err = config.ImportPath(to.Code, c.Package); to.ImportPath == "" && err == nil {
		s.say("warning: %s is in no Go module, so the code takes %s as its import path; set another with --package",
			to.Code, looseImportPath)
		to.ImportPath = looseImportPath
	}
	return to, err
}
