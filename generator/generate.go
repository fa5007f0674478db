package generator

import (
	"context"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/emit"
	"github.com/azmend/azmend/generator/internal/emit/emitjson"
	"github.com/azmend/azmend/generator/internal/emit/outdir"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/report"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/lifecycle"
)

// A Destination says where generated files go. With an empty folder, that part is not rendered.
type Destination struct {
	// Code is the folder of the Go packages and report.md, and ImportPath is its import path.
	Code, ImportPath string
	// Export is the folder of the JSON that package export loads.
	Export string
	// ExportAs gives the export another form, for a provider that keeps its own runtime: "flat", "azapi" or "typed".
	ExportAs string
}

// An Output is the generated code and the export, rendered in memory.
type Output struct {
	// ToDecide counts the findings that report.md asks a reviewer to decide.
	Resources, ToDecide int
	// Findings are all that came with the code, in the order of a report.
	Findings []findings.Finding
	// Code and Export have no files unless the destination names their folder.
	Code, Export outdir.Folder

	// packages maps each namespace to its package.
	packages map[string]string
}

var codeOwner = outdir.Owner{
	Root: []string{emit.LookupFile, report.FileName},
	Sub:  emit.NamespaceFiles,
	Header: func(name string) string {
		if name == report.FileName {
			return report.Header
		}
		return emit.Header
	},
}

var exportOwner = outdir.Owner{
	Root: []string{"*.json"}, Sub: []string{path.Base(emitjson.SchemaFile)}, Header: emitjson.Header,
}

// A rendering is what one namespace adds to a folder. The cache keeps it.
type rendering struct {
	Files    emit.Files
	Findings []findings.Finding
}

// Generate renders the selected resources. The same input gives the same bytes. With a cache, it works
// only on the namespaces whose specs, selection or overrides have changed.
func (p *Project) Generate(ctx context.Context, to Destination) (*Output, error) {
	entries, err := p.pick(p.selection)
	if err == nil && p.config.Provider != "" {
		err = p.checkNames(entries)
	}
	if err != nil {
		return nil, err
	}
	o := &Output{Resources: len(entries)}
	if to.Code != "" {
		o.Code = outdir.Folder{Dir: to.Code, Owner: codeOwner}
		err = p.renderCode(ctx, o, entries, to.ImportPath)
	}
	if to.Export != "" && to.ExportAs != "" && err == nil {
		o.Export, err = p.renderFlat(ctx, entries, to)
	} else if to.Export != "" && err == nil {
		o.Export = outdir.Folder{Dir: to.Export, Owner: exportOwner}
		o.Export.Files, err = p.renderExport(ctx, entries)
	}
	if err = p.withUserErrors(err); err != nil {
		return nil, err
	}
	return o, nil
}

func (p *Project) renderCode(ctx context.Context, o *Output, entries []specs.Entry, importPath string) error {
	names := pipeline.Names(entries)
	packages := emit.Packages(names)
	o.packages = map[string]string{}
	for i, name := range names {
		o.packages[name] = packages[i]
	}
	job := func(namespace string) string { return fmt.Sprintln("code", o.packages[namespace], p.config.Provider) }
	render := func(ns *pipeline.Namespace) (rendering, error) {
		files, err := emit.Namespace(p.metadata(ns), o.packages[ns.Name])
		findings.MeasureUse(ns.Findings)
		return rendering{files, ns.Findings}, err
	}
	parts, err := pipeline.RunCached(ctx, p.reporter(), p.cache(), job, entries, ifSound(render))
	if err == nil {
		o.Code.Files, err = emit.Root(importPath, packages)
	}
	if err != nil {
		return err
	}
	for _, part := range parts {
		maps.Copy(o.Code.Files, part.Files)
		o.Findings = append(o.Findings, part.Findings...)
	}
	findings.Relink(o.Findings)
	r := p.newReport(ctx, o.Resources, o.Findings)
	o.ToDecide = r.ToDecide()
	o.Code.Files[report.FileName], err = r.File()
	return err
}

func (p *Project) renderExport(ctx context.Context, entries []specs.Entry) (emit.Files, error) {
	d := p.driver()
	d.Actions = true
	render := func(ns *pipeline.Namespace) (emit.Files, error) {
		meta := resolve.Metadata(ns.Name, ns.Resources)
		resolve.Describe(meta, ns.Resources)
		resolve.Cite(meta, ns.Resources)
		text, err := emitjson.Namespace(meta)
		return emit.Files{emitjson.FileName(ns.Name): text}, err
	}
	job := func(string) string { return "export" }
	parts, err := pipeline.RunCached(ctx, d, p.cache(), job, entries, ifSound(render))
	files := emit.Files{emitjson.SchemaFile: emitjson.Schema}
	for _, part := range parts {
		maps.Copy(files, part)
	}
	return files, err
}

// folders has the code last, since it is what the next sync compares with.
func (o *Output) folders() []*outdir.Folder {
	return slices.DeleteFunc([]*outdir.Folder{&o.Export, &o.Code}, func(f *outdir.Folder) bool { return f.Dir == "" })
}

// Compare sets Changed in Code and Export to the files that Write would write or remove.
func (o *Output) Compare() error { return outdir.Compare(o.folders()...) }

// Write brings the folders up to date, and then any others. It sets Changed as Compare does. It leaves unchanged
// files alone, never touches a file that azmend did not write, and never leaves one half written.
func (o *Output) Write(others ...*outdir.Folder) error {
	return outdir.Write(append(o.folders(), others...)...)
}

// Metadata returns the selected resources as generated code would hold them.
func (p *Project) Metadata(ctx context.Context) ([]*lifecycle.Namespace, error) {
	entries, err := p.pick(p.selection)
	if err != nil {
		return nil, err
	}
	return run(ctx, p, p.driver(), entries, func(ns *pipeline.Namespace) (*lifecycle.Namespace, error) {
		return p.metadata(ns), nil
	})
}

func (p *Project) metadata(ns *pipeline.Namespace) *lifecycle.Namespace {
	meta := resolve.Metadata(ns.Name, ns.Resources)
	if p.config.Provider != "" {
		resolve.Describe(meta, ns.Resources)
	}
	return meta
}
