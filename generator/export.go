package generator

import (
	"bytes"
	"io/fs"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/azmend/azmend/export"
	"github.com/azmend/azmend/generator/internal/emit"
	"github.com/azmend/azmend/generator/internal/emit/emitjson"
	"github.com/azmend/azmend/generator/internal/emit/outdir"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/textfile"
	"github.com/azmend/azmend/generator/internal/resolve"
)

var exportOwner = outdir.Owner{Root: []string{"*.json"}, Sub: []string{path.Base(emitjson.SchemaFile)}, Header: emitjson.Header}

// Export renders the selected resources as JSON, which package export loads: a file for each namespace, with
// descriptions and evidence, and their JSON Schema. The same input gives the same bytes.
func (p *Project) Export() (*Output, error) {
	return p.output("export", exportOwner, func(entries []specs.Entry) (rendering, error) {
		d := p.driver()
		d.Actions = true
		parts, err := run(p, d, entries, func(ns *pipeline.Namespace) (emit.Files, error) {
			meta := resolve.Metadata(ns.Name, ns.Resources)
			resolve.Describe(meta, ns.Resources)
			resolve.Cite(meta, ns.Resources)
			text, err := emitjson.Namespace(meta)
			return emit.Files{emitjson.FileName(ns.Name): text}, err
		})
		files := emit.Files{emitjson.SchemaFile: emitjson.Schema}
		for _, part := range parts {
			maps.Copy(files, part)
		}
		done := rendering{Resources: len(entries)}
		done.pack(files)
		return done, err
	})
}

// isExport reports whether a folder has a file with the marker of an export, wherever a formatter may have moved it.
func isExport(dir string) bool {
	const farAboveTheLargest = 256 << 20
	names, _ := fs.Glob(os.DirFS(filepath.Clean(dir)), "*.json")
	return slices.ContainsFunc(names, func(name string) bool {
		text, err := textfile.Read(filepath.Join(dir, name), farAboveTheLargest)
		return err == nil && bytes.Contains(text, []byte(export.Marker))
	})
}
