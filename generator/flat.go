package generator

import (
	"context"
	"fmt"
	"maps"
	"path"

	"github.com/azmend/azmend/generator/internal/emit"
	"github.com/azmend/azmend/generator/internal/emit/emitjson"
	"github.com/azmend/azmend/generator/internal/emit/outdir"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/flat"
)

// renderFlat renders the export in one of the forms for providers that keep their own runtime.
func (p *Project) renderFlat(ctx context.Context, entries []specs.Entry, to Destination) (outdir.Folder, error) {
	folder := outdir.Folder{Dir: to.Export, Files: emit.Files{}, Owner: outdir.Owner{
		Root: []string{"*.json"}, Sub: []string{path.Base(flat.SchemaFile)},
		Header: func(name string) string { return flat.Header(to.ExportAs, name) },
	}}
	form := flat.Azapi
	switch to.ExportAs {
	case "azapi":
	case "flat":
		form, folder.Files[flat.SchemaFile] = flat.Rows, flat.Schema
	case "typed":
		form = flat.Typed
	default:
		return folder, fmt.Errorf("an export has no form %q", to.ExportAs)
	}
	render := func(ns *pipeline.Namespace) (emit.Files, error) {
		text, err := form(ns.Name, ns.Resources)
		return emit.Files{emitjson.FileName(ns.Name): text}, err
	}
	job := func(string) string { return to.ExportAs }
	parts, err := pipeline.RunCached(ctx, p.driver(), p.cache(), job, entries, ifSound(render))
	for _, part := range parts {
		maps.Copy(folder.Files, part)
	}
	return folder, err
}
