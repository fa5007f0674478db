package generator

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/emit"
	"github.com/azmend/azmend/generator/internal/emit/outdir"
	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/report"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/lifecycle"
)

// An Output is the generated code and its report, or the export, rendered in memory.
type Output struct {
	// Resources and Findings count what the files hold. An export holds no findings.
	Resources, Findings int

	files emit.Files
	owner outdir.Owner
}

var codeOwner = outdir.Owner{
	Root: []string{emit.LookupFile, report.FileName},
	Sub:  []string{emit.ResourcesFile, emit.FactsFile, emit.ShapesFile},
	Header: func(name string) string {
		if name == report.FileName {
			return report.Header
		}
		return emit.Header
	},
}

// Generate renders the selected resources as Go packages below importPath, and report.md.
// The same input gives the same bytes.
func (p *Project) Generate(importPath string) (*Output, error) {
	return p.output(fmt.Sprintf("generate %q", importPath), codeOwner, func(entries []specs.Entry) (rendering, error) {
		return p.render(entries, importPath)
	})
}

// output returns what render makes of the selected resources, or made of them in an earlier run under the same name.
func (p *Project) output(name string, owner outdir.Owner, render func([]specs.Entry) (rendering, error)) (*Output, error) {
	entries, err := p.pick(p.selection)
	if err != nil {
		return nil, err
	}
	c := p.config
	name = fmt.Sprintf("%s %q %q", name, c.Select, c.Versions)
	done, err := specs.Memoize(p.tree, p.cache(), name, fmt.Sprintf("%q %v %v %s", c.Pins, c.NoCatalog, c.Typed, p.userDigest), func() (rendering, error) {
		return render(entries)
	})
	if err = cmp.Or(err, p.userErr); err != nil {
		return nil, err
	}
	o := &Output{Resources: done.Resources, Findings: done.Findings, files: emit.Files{}, owner: owner}
	for name, span := range done.Spans {
		o.files[name] = done.Text[span[0]:span[1]]
	}
	return o, nil
}

// A rendering is an Output as the cache keeps it. All files share one text, which encodes far faster than hundreds.
type rendering struct {
	Resources, Findings int
	Spans               map[string][2]int
	Text                []byte
}

func (r *rendering) pack(files emit.Files) {
	var contents [][]byte
	size := 0
	r.Spans = map[string][2]int{}
	for name, content := range files {
		r.Spans[name] = [2]int{size, size + len(content)}
		contents, size = append(contents, content), size+len(content)
	}
	r.Text = slices.Concat(contents...)
}

func (p *Project) render(entries []specs.Entry, importPath string) (rendering, error) {
	type part struct {
		files    emit.Files
		findings []findings.Finding
	}
	names := pipeline.Names(entries)
	packages := emit.Packages(names)
	parts, err := run(p, p.reporter(), entries, func(ns *pipeline.Namespace) (part, error) {
		files, err := emit.Namespace(p.metadata(ns), packages[slices.Index(names, ns.Name)])
		return part{files, ns.Findings}, err
	})
	if err != nil {
		return rendering{}, err
	}
	files, err := emit.Root(importPath, packages)
	if err != nil {
		return rendering{}, err
	}
	var found []findings.Finding
	for _, part := range parts {
		maps.Copy(files, part.files)
		found = append(found, part.findings...)
	}
	r := p.newReport(len(entries), found)
	files[report.FileName], err = r.File()
	done := rendering{Resources: r.Resources, Findings: r.ToDecide()}
	done.pack(files)
	return done, err
}

// Metadata returns the selected resources as generated code would hold them.
func (p *Project) Metadata() ([]*lifecycle.Namespace, error) {
	entries, err := p.pick(p.selection)
	if err != nil {
		return nil, err
	}
	return run(p, p.driver(), entries, func(ns *pipeline.Namespace) (*lifecycle.Namespace, error) {
		return p.metadata(ns), nil
	})
}

func (p *Project) metadata(ns *pipeline.Namespace) *lifecycle.Namespace {
	meta := resolve.Metadata(ns.Name, ns.Resources)
	if p.config.Typed {
		resolve.Describe(meta, ns.Resources)
	}
	return meta
}

// Files returns a copy of each file that Write would leave in a folder, by its path there, with forward slashes.
func (o *Output) Files() map[string][]byte {
	files := make(map[string][]byte, len(o.files))
	for name, content := range o.files {
		files[name] = slices.Clone(content)
	}
	return files
}

// Stale returns the files of a folder that Write would write or remove, with forward slashes.
func (o *Output) Stale(dir string) ([]string, error) {
	change, err := outdir.Compare(dir, o.files, o.owner)
	if err != nil {
		return nil, err
	}
	return slices.Concat(change.Write, change.Remove), nil
}

// Write brings a folder up to date, and returns the files that it wrote or removed. It leaves unchanged
// files alone, never touches a file that azmend did not write, and never leaves one half written.
func (o *Output) Write(dir string) ([]string, error) {
	change, err := outdir.Compare(dir, o.files, o.owner)
	if err != nil {
		return nil, err
	}
	return slices.Concat(change.Write, change.Remove), change.Apply()
}
