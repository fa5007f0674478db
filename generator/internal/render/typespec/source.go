package typespec

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

// A Source is the property in TypeSpec that a schema is compiled from.
type Source struct {
	// Name is the property's, after its model's and a dot.
	Name string
	// Project is the folder to compile.
	Project string
	// Copies holds the schemas of all versions that come from the property, the one that was traced among them.
	// Doubtful holds those that may.
	Copies, Doubtful []specs.Pos
	// PatchModels names the definitions that have a copy only while the property can be updated.
	PatchModels []string

	project  *project
	property *property
	traced   schema
}

// Trace returns the source of a property in a compiled file.
func (c *Checkout) Trace(at specs.Pos) (*Source, error) {
	p, err := c.projectOf(at.File)
	if err != nil {
		return nil, err
	}
	traced := p.byPos[at]
	if traced.definition == "" {
		return nil, errors.New("it is no property of a named model")
	}
	o := p.originOf(traced)
	switch {
	case len(o.of) > 1:
		return nil, fmt.Errorf("both %s and %s may be its source", o.of[0], o.of[1])
	case !o.sure:
		return nil, fmt.Errorf("no property in %s is its source for sure", p.dir)
	}
	from := o.of[0]
	if err := p.changeable(from); err != nil {
		return nil, err
	}
	if err := c.shared(p, from.model.file.name); err != nil {
		return nil, err
	}
	s := &Source{Name: from.String(), Project: p.dir, project: p, property: from, traced: traced}
	for _, other := range p.schemas[traced.name] {
		s.add(other, p.originOf(other))
	}
	return s, nil
}

func (p *property) String() string { return p.model.name + "." + p.name }

func (p *property) declared() bool { return p.key.end > 0 }

// add records a schema of the same name if it may come from the source.
func (s *Source) add(other schema, o origin) {
	from := s.property
	switch {
	case o.sure && (o.of[0] == from || !from.declared() && o.of[0].model == from.model):
		s.Copies = append(s.Copies, other.pos)
	case slices.Contains(o.of, from):
		s.Doubtful = append(s.Doubtful, other.pos)
	case !from.declared() && (len(o.of) == 0 || !o.of[0].declared()):
		// What a library gives to one model goes on to those that take from it.
		reached, _ := s.project.reach(s.project.modelsNamed(other.definition))
		if reached == nil || slices.Contains(reached, from.model) {
			s.Doubtful = append(s.Doubtful, other.pos)
		}
		return
	default:
		return
	}
	if o.updatable && !slices.Contains(s.PatchModels, other.definition) {
		s.PatchModels = append(s.PatchModels, other.definition)
	}
}

// fixedTemplate matches the Azure templates whose properties do not depend on their arguments. Augments can name those.
var fixedTemplate = regexp.MustCompile(`^((Tracked|Proxy|Extension)Resource|ResourceNameParameter)$`)

var plainName = regexp.MustCompile(`^[A-Za-z]\w*\.[A-Za-z]\w*$`)

// changeable returns an error if a change of a property may show elsewhere than under its one name in JSON.
func (p *project) changeable(from *property) error {
	renaming := []string{"renamedFrom", "typeChangedFrom"}
	switch {
	case len(p.models[from.model.name]) > 1:
		return fmt.Errorf("two models are called %s", from.model.name)
	case from.find(renaming...) != nil || p.augmented(from.name, append(renaming, "encodedName")...) != nil:
		return fmt.Errorf("%s has another name or type in some version or model", from)
	case from.declared():
		return nil
	}
	for _, expression := range from.model.takes {
		if name, _ := expression.dotted(); len(expression) > 0 && !fixedTemplate.MatchString(last(name)) {
			return fmt.Errorf("%s may come from the template %s", from, last(name))
		}
	}
	if !plainName.MatchString(from.String()) {
		return fmt.Errorf("an augment may not be able to name %s", from)
	}
	if len(from.model.takes) == 0 {
		return fmt.Errorf("%s has no property %s, so the file may be out of date", from.model.name, from.name)
	}
	return nil
}
