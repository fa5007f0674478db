package typespec

import (
	"bytes"
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/tailscale/hujson"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/specedit"
)

// A project is a folder with a tspconfig.yaml and a main.tsp.
type project struct {
	tree                 *specs.Tree
	fsys                 fs.FS
	dir, output          string
	sources              []string
	configErr, importErr error

	// load fills in the rest, once.
	load func() error
	declarations
	// compiled holds the names of the files of every version. It is nil if the sources cannot be read.
	compiled map[string]bool
	// schemas holds the properties in those files, by name, and byPos by place.
	schemas map[string][]schema
	byPos   map[specs.Pos]schema
}

// A schema is a property in a compiled file.
type schema struct {
	*hujson.Object
	pos specs.Pos
	// definition is "" for a property of an inline schema.
	name, definition string
	// requires is set if the schema around the property has a list of required ones.
	requires bool
}

func (p *project) read() error {
	if p.importErr != nil {
		return p.importErr
	}
	p.declarations = newDeclarations()
	for _, name := range p.sources {
		text, err := p.tree.Text(name)
		if err != nil {
			return err
		}
		tokens, err := scan(name, text)
		if err != nil {
			return err
		}
		p.declarations.read(&file{name, text}, tokens, nil)
	}
	p.attachAugments()
	return p.readCompiled()
}

// attachAugments moves each augment of a declared model or property to it.
func (all *declarations) attachAugments() {
	all.augments = slices.DeleteFunc(all.augments, func(a decorator) (attached bool) {
		for _, m := range all.models[a.owner()] {
			for _, p := range m.properties {
				if p.name == last(a.target) {
					p.decorators, attached = append(p.decorators, a), true
				}
			}
		}
		if all.models[a.owner()] == nil {
			for _, m := range all.models[last(a.target)] {
				m.decorators, attached = append(m.decorators, a), true
			}
		}
		return attached
	})
}

// owner returns the last name but one of an augment's target.
func (d decorator) owner() string { return last(d.target[:max(len(d.target)-1, 0)]) }

// readCompiled reads the files of every version. A version with none is an error, since nothing can be checked in it.
func (p *project) readCompiled() (missing error) {
	service, versions := "*", p.enums[p.versions]
	if len(p.services) == 1 {
		service = p.services[0]
	}
	if versions == nil {
		versions = []string{"*"}
	}
	p.compiled, p.schemas, p.byPos = map[string]bool{}, map[string][]schema{}, map[specs.Pos]schema{}
	for _, version := range versions {
		names, _ := fs.Glob(p.fsys, p.pattern(service, version))
		before := len(p.compiled)
		for _, name := range names {
			text, err := p.tree.Text(name)
			if err == nil && Generated(text) {
				var root hujson.Value
				root, err = hujson.Parse(text)
				p.compiled[name] = true
				line, counted := 1, 0
				for _, s := range propertiesIn(root.Value, nil, nil) {
					line, counted = line+bytes.Count(text[counted:s.pos.Offset], []byte("\n")), s.pos.Offset
					s.pos.File, s.pos.Line = name, line
					p.schemas[s.name], p.byPos[s.pos] = append(p.schemas[s.name], s), s
				}
			}
			missing = cmp.Or(err, missing)
		}
		if len(p.compiled) == before {
			missing = fmt.Errorf("version %s of %s is not compiled, so the fact cannot be checked", version, p.dir)
		}
	}
	return missing
}

// propertiesIn returns those in a value of a compiled file. Keys lead to the value, and owner is the object around it.
func propertiesIn(value hujson.ValueTrimmed, keys []string, owner *hujson.Object) (all []schema) {
	switch value := value.(type) {
	case *hujson.Array:
		for _, item := range value.Elements {
			all = append(all, propertiesIn(item.Value, append(keys, ""), nil)...)
		}
	case *hujson.Object:
		for _, m := range value.Members {
			name := specedit.Name(m)
			if o, ok := m.Value.Value.(*hujson.Object); ok && last(keys) == "properties" {
				s := schema{Object: o, pos: specs.Pos{Offset: m.Name.EndOffset}, name: name}
				if len(keys) == 3 && keys[0] == "definitions" {
					s.definition = last(strings.Split(keys[1], ".")) // What precedes a dot is a namespace.
				}
				s.requires = specedit.Text(owner, "required") != nil
				all = append(all, s)
			}
			all = append(all, propertiesIn(m.Value.Value, append(keys, name), value)...)
		}
	}
	return all
}
