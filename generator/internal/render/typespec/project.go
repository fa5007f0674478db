package typespec

import (
	"bytes"
	"fmt"
	"io/fs"
	"slices"
	"strings"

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
	// updateModels is set if the sources use ResourceUpdateModel.
	updateModels bool
	// compiled holds the text of the files of every version. It is nil if the sources cannot be read.
	compiled map[string][]byte
	// schemas holds the properties in those files, by name, and byPos by place.
	schemas map[string][]schema
	byPos   map[specs.Pos]schema
}

// A schema is a property in a compiled file.
type schema struct {
	specedit.Member
	pos specs.Pos
	// definition is "" for a property of an inline schema.
	definition string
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
		p.updateModels = p.updateModels || bytes.Contains(text, []byte("ResourceUpdateModel<"))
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

// readCompiled reads the files of every version. A version that has none is an error, since nothing can be checked in it.
func (p *project) readCompiled() (missing error) {
	service, versions := "*", p.enums[p.versions]
	if len(p.services) == 1 {
		service = p.services[0]
	}
	if versions == nil {
		versions = []string{"*"}
	}
	p.compiled, p.schemas, p.byPos = map[string][]byte{}, map[string][]schema{}, map[specs.Pos]schema{}
	for _, version := range versions {
		names, _ := fs.Glob(p.fsys, p.pattern(service, version))
		before := len(p.compiled)
		for _, name := range names {
			text, err := p.tree.Text(name)
			if err != nil {
				missing = err
			} else if specedit.Generated(text) {
				p.compiled[name] = text
				p.index(name, text)
			}
		}
		if len(p.compiled) == before {
			missing = fmt.Errorf("version %s of %s is not compiled, so the fact cannot be checked in it", version, p.dir)
		}
	}
	return missing
}

func (p *project) index(name string, text []byte) {
	holdsObject := func(_ string, offset int) bool {
		return bytes.HasPrefix(bytes.TrimLeft(text[offset:], ": \t\r\n"), []byte("{"))
	}
	line, counted := 1, 0
	for m := range specedit.Members(text, holdsObject) {
		if m.Pointer.Parent().LastToken() != "properties" {
			continue
		}
		line, counted = line+bytes.Count(text[counted:m.Offset], []byte("\n")), m.Offset
		s := schema{Member: m, pos: specs.Pos{File: name, Line: line, Offset: m.Offset}}
		if around := m.Pointer.Parent().Parent(); around.Parent() == "/definitions" {
			s.definition = last(strings.Split(around.LastToken(), ".")) // What precedes a dot is a namespace.
		}
		p.schemas[m.Pointer.LastToken()], p.byPos[s.pos] = append(p.schemas[m.Pointer.LastToken()], s), s
	}
}
