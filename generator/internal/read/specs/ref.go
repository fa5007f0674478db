package specs

import (
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/go-openapi/jsonpointer"
)

// maxRefChain bounds the $refs and allOfs that may follow one another. Real chains stay under 10.
const maxRefChain = 100

// refFile returns the file of the checkout that the part of a $ref before its # names.
func refFile(from, target string) (string, error) {
	if target == "" {
		return from, nil
	}
	if unescaped, err := url.PathUnescape(target); err == nil {
		target = unescaped
	}
	target = strings.ReplaceAll(target, `\`, "/")
	if strings.Contains(target, ":") || strings.HasPrefix(target, "//") {
		return "", errors.New("a $ref to a URL is refused")
	}
	name := path.Join(path.Dir(from), target)
	if path.IsAbs(target) || !fs.ValidPath(name) {
		return "", errors.New("a $ref out of the checkout is refused")
	}
	return name, nil
}

type resolved struct {
	part  *part
	steps []string
	err   error
}

// resolve returns the part that a $ref points into, and the steps of the pointer that remain below that part.
func (t *Tree) resolve(from *document, ref string) (*part, []string, error) {
	// Most refs name a definition or a parameter of the same file, with nothing escaped.
	if name, ok := strings.CutPrefix(ref, "#/definitions/"); ok && from.definitions[name] != nil {
		return from.definitions[name], nil, nil
	}
	if name, ok := strings.CutPrefix(ref, "#/parameters/"); ok && from.parameters[name] != nil {
		return from.parameters[name], nil, nil
	}
	from.mu.Lock()
	defer from.mu.Unlock()
	r, ok := from.refs[ref]
	if !ok {
		if from.refs == nil {
			from.refs, from.files = map[string]resolved{}, map[string]*document{}
		}
		r.part, r.steps, r.err = t.lookUp(from, ref)
		from.refs[ref] = r
	}
	return r.part, r.steps, r.err
}

func (t *Tree) lookUp(from *document, ref string) (*part, []string, error) {
	target, pointer, _ := strings.Cut(ref, "#")
	doc := from.files[target]
	if doc == nil {
		name, err := refFile(from.file, target)
		if doc = from; err == nil && name != from.file {
			doc, err = t.document(name)
		}
		if err != nil {
			return nil, nil, err
		}
		from.files[target] = doc
	}
	if unescaped, err := url.PathUnescape(pointer); err == nil {
		pointer = unescaped
	}
	steps := strings.Split(strings.TrimPrefix(pointer, "/"), "/")
	for i, step := range steps {
		if strings.Contains(step, "~") {
			steps[i] = jsonpointer.Unescape(step)
		}
	}
	var section map[string]*part
	switch steps[0] {
	case "definitions":
		section = doc.definitions
	case "parameters":
		section = doc.parameters
	case "responses":
		section = doc.responses
	}
	if len(steps) < 2 || section[steps[1]] == nil {
		return nil, nil, fmt.Errorf("%s has no such definition", doc.file)
	}
	return section[steps[1]], steps[2:], nil
}

// A node is a schema in the file where it stands. The same schema means another thing in another file.
type node struct {
	*schema
	in *part
}

func (n node) pos() Pos { return n.in.pos(n.at) }

func (n node) inner(s *schema) node { return node{s, n.in} }

// isDefinition reports whether the node is a whole definition.
func (n node) isDefinition() bool { return n.at == 0 }

// target returns the node that a node's $ref names.
func (t *Tree) target(n node) (node, error) {
	p, steps, err := t.resolve(n.in.doc, n.Ref)
	var s *schema
	if err == nil {
		s, err = decode[schema](p)
	}
	for err == nil && len(steps) > 0 {
		at := slices.IndexFunc(s.Properties, func(m member) bool { return len(steps) > 1 && m.name == steps[1] })
		switch {
		case steps[0] == "properties" && at >= 0:
			s, steps = s.Properties[at].schema, steps[2:]
		case steps[0] == "items":
			s, steps = s.Items, steps[1:]
		default:
			s = nil
		}
		if s == nil {
			err = errors.New("it points at no schema")
		}
	}
	if err != nil {
		return node{}, n.pos().Errorf("$ref %q: %w", n.Ref, err)
	}
	return node{s, p}, nil
}

// parameter follows a parameter's or a response's $refs, and returns it with the part that it stands in.
func (t *Tree) parameter(p *parameter, in *part) (*parameter, *part, error) {
	for hops := 0; p != nil && p.Ref != ""; hops++ {
		ref := p.Ref
		next, _, err := t.resolve(in.doc, ref)
		if err == nil {
			p, err = decode[parameter](next)
		}
		if err == nil && hops == maxRefChain {
			err = fmt.Errorf("the chain of $refs is a loop or longer than the limit of %d", maxRefChain)
		}
		if err != nil {
			return nil, nil, in.key.Errorf("$ref %q: %w", ref, err)
		}
		in = next
	}
	if p == nil {
		p = &parameter{}
	}
	return p, in, nil
}
