package typed

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/jsonvalue"
)

// SubscriptionID names the input of the Pulumi style that a provider's settings give unless the program does.
const SubscriptionID = "subscriptionId"

// addID adds the attributes that the id is made of, and the id itself.
func (b *builder) addID() {
	b.form = armid.Segments(strings.Replace(b.Resource.Template, "/resourcegroups/", "/resourceGroups/", 1))
	if parent := b.form[:parentLength(b.Resource.Template)]; b.style == Terraform && len(parent) > 0 {
		b.form = append([]string{"{parent_id}"}, b.form[len(parent):]...)
		b.Add(&Attribute{
			Name: "parent_id", Kind: String, Apart: true, InID: true, Required: true, Hard: true,
			Description: "The id of what the resource is in or is for: /" + strings.Join(parent, "/") + ".",
		})
	}
	for i, segment := range b.form {
		if armid.IsParameter(segment) && segment != "{parent_id}" {
			b.form[i] = "{" + b.addPart(strings.Trim(segment, "{}"), i == len(b.form)-1) + "}"
		}
	}
	for name, description := range map[string]string{"id": "The resource's id.", "name": "The resource's name."} {
		if b.Member(name) == nil {
			b.Add(
				&Attribute{Name: name, Kind: String, Apart: true, Output: true, Stable: true, Description: description},
			)
		}
	}
}

// parentLength counts the segments of a template that make the id of the resource's parent, or else of its scope.
func parentLength(template string) int {
	id, _ := armid.Parse(template)
	if len(id.Rest) <= 2 {
		return len(id.Scope)
	}
	return len(armid.Segments(template)) - 2 + len(id.Rest)%2
}

// addPart adds the attribute for a parameter of the template, and returns its name.
func (b *builder) addPart(parameter string, last bool) string {
	a := &Attribute{Name: b.style.Spell(parameter), Kind: String, Apart: true, InID: true}
	if a.Description = "A part of the resource's id."; last {
		a.Description = "The resource's name."
	}
	if last && b.style == Terraform {
		a.Name = "name"
	}
	for _, p := range b.Resource.Parameters {
		if p.Name == parameter && len(p.Constraints.Enum) == 1 {
			a.fallback = p.Constraints.Enum[0]
			a.Description += " It is " + a.fallback + " unless it is given."
		}
	}
	// An output of the same name repeats the parameter, and gives way.
	clashes := func(m *Attribute) bool { return strings.EqualFold(m.Name, a.Name) }
	b.Attributes = slices.DeleteFunc(b.Attributes, func(m *Attribute) bool { return clashes(m) && m.Output })
	for slices.ContainsFunc(b.Attributes, clashes) || a.Name == "id" || a.Name == "name" && !last {
		a.Name += "Parameter"
	}
	a.Required = a.fallback == "" && a.Name != SubscriptionID
	a.Hard, a.Filled = a.Required, !a.Required
	b.Add(a)
	return a.Name
}

// ID returns the id that some values give the resource. It is empty while a part of it is not known.
func (s *Schema) ID(values jsonvalue.Object) (string, error) {
	parts := slices.Clone(s.form)
	for i, segment := range s.form {
		if !armid.IsParameter(segment) {
			continue
		}
		a := s.Member(strings.Trim(segment, "{}"))
		if values[a.Name] == jsonvalue.Unknown {
			return "", nil
		}
		text, _ := cmp.Or(values[a.Name], any(a.fallback)).(string)
		switch parts[i] = text; {
		case text == "":
			return "", &Error{Path{a.Name}, "needs a value"}
		case i > 0 && strings.Contains(text, "/"):
			return "", &Error{Path{a.Name}, "is one segment of an id, so it cannot have a slash"}
		}
	}
	id := "/" + strings.Join(armid.Segments(strings.Join(parts, "/")), "/")
	if s.Fits(id) {
		return id, nil
	}
	// A parent with a fixed name, such as blobServices/default, may be left out.
	template := armid.Segments(s.Resource.Template)
	parent := template[:parentLength(s.Resource.Template)]
	if fixed := strings.Join(parent[max(len(parent)-2, 0):], "/"); !armid.IsParameter(fixed) {
		id = "/" + strings.Join(armid.Segments(strings.Join(slices.Insert(parts, 1, fixed), "/")), "/")
	}
	if !s.Fits(id) {
		problem := "must be an id of the form /" + strings.Join(parent, "/")
		return "", &Error{Path{strings.Trim(s.form[0], "{}")}, problem}
	}
	return id, nil
}

// Fits reports whether an id has the form of the resource's URL template.
func (s *Schema) Fits(id string) bool {
	template, segments := armid.Segments(s.Resource.Template), armid.Segments(id)
	if armid.IsParameter(template[0]) {
		template = template[1:]
		segments = segments[max(len(segments)-len(template), 0):]
	}
	return slices.EqualFunc(template, segments, func(want, got string) bool {
		return armid.IsParameter(want) || strings.EqualFold(want, got)
	})
}

// Split returns the values that are not in the body of the resource with an id, which must fit.
func (s *Schema) Split(id string) jsonvalue.Object {
	segments := armid.Segments(id)
	values := jsonvalue.Object{"id": id, "name": segments[len(segments)-1]}
	for i, segment := range s.form {
		name, at := strings.Trim(segment, "{}"), len(segments)-len(s.form)+i
		if armid.IsParameter(segment) && i == 0 {
			values[name] = "/" + strings.Join(segments[:at+1], "/")
		} else if armid.IsParameter(segment) {
			values[name] = segments[at]
		}
	}
	return values
}

// A Path leads to a value. A step is the name of an attribute, a [Key] or the index of an item.
type Path []any

// A Key is a step into a map.
type Key string

func (p Path) String() string {
	var text strings.Builder
	for _, step := range p {
		if name, ok := step.(string); ok {
			text.WriteString("." + name)
		} else {
			fmt.Fprintf(&text, "[%#v]", step)
		}
	}
	return strings.TrimPrefix(text.String(), ".")
}

// In returns what a value has at the path, or nil. Inside what is not known, nothing is.
func (p Path) In(value any) any {
	for _, step := range p {
		if i, isIndex := step.(int); isIndex && i < len(jsonvalue.AsArray(value)) {
			value = jsonvalue.AsArray(value)[i]
		} else if value != jsonvalue.Unknown {
			value = jsonvalue.AsObject(value)[fmt.Sprint(step)]
		}
	}
	return value
}

// An Error is a fault in one value. It does not show the value.
type Error struct {
	Path    Path
	Problem string
}

func (e *Error) Error() string { return e.Path.String() + ": " + e.Problem }
