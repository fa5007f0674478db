// Package typespec finds the source of a property in a spec that is compiled from TypeSpec, and changes it there.
//
// It is no compiler. It reads declarations and decorators, and takes what they compile to from the JSON files in the
// checkout. If it is not sure of a property's source, it changes nothing. If it is not sure what else comes from that
// source, it counts all that may. Every error is a clause that says why there is no change.
package typespec

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

// A Checkout is the TypeSpec projects of a tree of specs. It reads nothing before it is asked.
// It is not safe for concurrent use.
type Checkout struct {
	tree     *specs.Tree
	projects func() []*project
}

// Open returns the projects of a tree. One that is not on disk has none.
func Open(tree *specs.Tree) *Checkout {
	c := &Checkout{tree: tree}
	c.projects = sync.OnceValue(c.list)
	return c
}

const configName = "tspconfig.yaml"

// list finds every project, since any may import the sources of another.
func (c *Checkout) list() (all []*project) {
	if c.tree.Root() == "" {
		return nil
	}
	fsys := os.DirFS(c.tree.Root())
	_ = fs.WalkDir(fsys, ".", func(name string, d fs.DirEntry, _ error) error {
		switch base := path.Base(name); {
		case d == nil || name == ".":
		case d.IsDir() && (base == "examples" || base == "node_modules" || base[0] == '.'):
			return fs.SkipDir
		case base == configName:
			p := &project{tree: c.tree, fsys: fsys, dir: path.Dir(name)}
			if p.follow(path.Join(p.dir, "main.tsp")); len(p.sources) > 0 {
				p.output, p.configErr = outputOf(c.tree, name)
				p.load = sync.OnceValue(p.read)
				all = append(all, p)
			}
		}
		return nil
	})
	return all
}

var localImport = regexp.MustCompile(`(?m)^\s*import\s*"(\.[^"]*)"`)

// follow adds a source and all that it imports.
func (p *project) follow(name string) {
	if slices.Contains(p.sources, name) {
		return
	}
	text, err := p.tree.Text(name)
	if err != nil {
		p.importErr = err
		return
	}
	p.sources = append(p.sources, name)
	for _, m := range localImport.FindAllSubmatch(text, -1) {
		switch target := path.Join(path.Dir(name), string(m[1])); path.Ext(target) {
		case ".tsp":
			p.follow(target)
		case ".js", ".mjs":
		default:
			p.follow(path.Join(target, "main.tsp"))
		}
	}
}

// projectOf returns the one project that a file is compiled from.
func (c *Checkout) projectOf(compiled string) (*project, error) {
	var found []*project
	var faults []error
	for _, p := range c.projects() {
		if p.configErr != nil && sameService(p.dir, compiled) {
			faults = append(faults, p.configErr)
		}
		if may, _ := path.Match(p.pattern("*", "*"), compiled); !may {
			continue
		}
		if err := p.load(); p.compiled[compiled] || err != nil && p.compiled == nil {
			found = append(found, p)
		}
	}
	switch {
	case len(found) > 1:
		return nil, fmt.Errorf("both %s and %s may compile to the file", found[0].dir, found[1].dir)
	case len(found) == 1:
		return found[0], found[0].load()
	case faults != nil:
		return nil, faults[0]
	}
	return nil, errors.New("no TypeSpec project in the checkout compiles to the file")
}

// sameService reports whether two paths lie in the same folder of "specification".
func sameService(a, b string) bool {
	folder := func(name string) []string { return strings.SplitN(name+"//", "/", 3)[:2] }
	return slices.Equal(folder(a), folder(b))
}

// shared returns an error if a source of one project is a source of another too.
func (c *Checkout) shared(p *project, source string) error {
	for _, other := range c.projects() {
		if other != p && slices.Contains(other.sources, source) {
			return fmt.Errorf("the project in %s imports %s too", other.dir, source)
		}
	}
	return nil
}
