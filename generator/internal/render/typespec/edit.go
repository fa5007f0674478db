package typespec

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/render/specedit"
)

// An Edit is a change of a source file's text, as a specs.Tree gives it.
type Edit struct {
	udiff.Edit
	File string
	// Subject names the property and what of it changes. Edits with different subjects do not overlap.
	Subject string
}

// Edit returns the change of the source that makes a fix.
func (s *Source) Edit(fix findings.Fix) (Edit, error) {
	p, name := s.property, decorators[fix.Key]
	f, e, err := p.model.file, udiff.Edit{}, error(nil)
	switch {
	case fix.Key == findings.KeyType || fix.Key == findings.KeyEnum:
		err = errors.New("no decorator states that")
	case name != "":
		f, e, err = s.decorate(name, fix)
	case !p.declared():
		err = fmt.Errorf("%s is declared in a library", p)
	case fix.Key == findings.KeyRequired:
		e, err = p.require(!removes(fix))
	default:
		e, err = s.setDefault(fix)
	}
	if err == nil && !removes(fix) {
		err = s.project.suits(p, fix)
	}
	return Edit{e, f.name, s.Name + " " + cmp.Or(name, fix.Key)}, err
}

// has reports whether the schema that was traced has a key of its own.
func (s *Source) has(key string) bool { return specedit.Text(s.traced.Object, key) != nil }

const visibility = "visibility"

// rivals are the decorators that have a say in what another states.
var rivals = map[string][]string{
	visibility: {"invisible", "removeVisibility", "defaultVisibility"},
	"minValue": {"minValueExclusive"}, "maxValue": {"maxValueExclusive"}, "secret": {"format", "encode"},
}

// decorate changes the decorator that a property has, or adds one: as an augment, if a library declares it.
func (s *Source) decorate(name string, fix findings.Fix) (*file, udiff.Edit, error) {
	p, f := s.property, s.property.model.file
	present := p.find(name)
	compiled := s.has(fix.Key) || name == visibility && (s.has(findings.KeyMutability) || s.has(findings.KeyReadOnly))
	augments := s.project.augmented(p.name, append(rivals[name], name)...)
	elsewhere := slices.ContainsFunc(augments, func(a decorator) bool { return a.owner() != p.model.name })
	switch {
	case len(present) > 1 || elsewhere || p.find(rivals[name]...) != nil || p.model.find(rivals[name]...) != nil:
		return f, udiff.Edit{}, fmt.Errorf("more than one decorator has a say in the @%s of %s", name, p)
	case present == nil && (compiled || removes(fix)):
		return f, udiff.Edit{}, fmt.Errorf("%s has no @%s of its own, so the key comes from elsewhere", p, name)
	case present != nil && !compiled:
		return f, udiff.Edit{}, fmt.Errorf("the file does not show the @%s of %s, so it may be out of date", name, p)
	case present != nil && name == visibility && slices.ContainsFunc(present[0].args, beyondSwagger):
		return f, udiff.Edit{}, fmt.Errorf("the @visibility of %s says more than Swagger can", p)
	}
	enum := "Lifecycle"
	if s.project.declared[enum] {
		enum = "TypeSpec.Lifecycle"
	}
	args := arguments(fix, enum)
	switch {
	case present != nil && removes(fix):
		return present[0].file, present[0].file.cut(present[0].start, present[0].end), nil
	case present != nil && len(present[0].args) == 0:
		return f, udiff.Edit{}, fmt.Errorf("%s has @%s already", p, name)
	case present != nil:
		old := present[0].args
		if name != visibility {
			old = old[:1] // A pattern may be followed by a message.
		}
		e := udiff.Edit{Start: old[0].peek().start, End: last(last(old)).end, New: strings.Join(args, ", ")}
		return present[0].file, e, nil
	case p.declared():
		return f, f.before(p.key.start, "@"+call(name, args)), nil
	}
	return f, f.after(p.model.end, "@@"+call(name, append([]string{p.String()}, args...))+";"), nil
}

// phases are the members of Lifecycle that x-ms-mutability can state.
var phases = []string{"Create", "Read", "Update"}

func beyondSwagger(arg cursor) bool {
	return len(arg) < 3 || arg[len(arg)-3].text != "Lifecycle" || !slices.Contains(phases, last(arg).text)
}

func (p *property) require(required bool) (udiff.Edit, error) {
	switch optional := p.mark.end > 0; {
	case p.find("madeOptional", "madeRequired") != nil:
		return udiff.Edit{}, fmt.Errorf("%s is required in some versions only", p)
	case optional != required:
		return udiff.Edit{}, fmt.Errorf("the file and %s disagree on whether it is required", p)
	case optional:
		return udiff.Edit{Start: p.mark.start, End: p.mark.end}, nil
	}
	return udiff.Edit{Start: p.key.end, End: p.key.end, New: "?"}, nil
}

func (s *Source) setDefault(fix findings.Fix) (udiff.Edit, error) {
	p := s.property
	if s.has(fix.Key) != (p.value != nil) {
		return udiff.Edit{}, fmt.Errorf("the file and %s disagree on whether it has a default", p)
	}
	e := udiff.Edit{Start: last(p.kind).end, End: max(last(p.kind).end, last(p.value).end)}
	if !removes(fix) {
		e.New = " = " + literal(fix.Value)
	}
	return e, nil
}
