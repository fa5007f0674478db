package replay

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// inside returns the place of a member of an object, in the variant that the object's discriminator picks.
// It is nil for a member that is read-only, or that the spec lacks.
func inside(at *specs.Place, name string, objects ...object) *specs.Place {
	if o := at.Object; o != nil {
		for _, v := range o.Variants {
			if slices.ContainsFunc(objects, func(one object) bool { return strings.EqualFold(text(one, at.Object.Discriminator), v.Value) }) {
				o = v.Object
			}
		}
		p := o.Property(name)
		if p == nil {
			if i := slices.IndexFunc(o.Properties, func(p *specs.Property) bool { return strings.EqualFold(p.Name, name) }); i >= 0 {
				p = o.Properties[i]
			}
		}
		if p != nil && p.ReadOnly {
			return nil
		} else if p != nil {
			return at.Follow(specs.Edge{Step: wirepath.Escape(p.Name), To: p})
		}
	}
	if at.Elem == nil || at.Kind == metadata.KindArray {
		return nil
	}
	return at.Follow(specs.Edge{Step: wirepath.Values, To: at.Elem})
}

// itemsOf returns the place of an array's items, or nil if the spec has no array there.
func itemsOf(at *specs.Place) *specs.Place {
	if at.Elem == nil || at.Kind != metadata.KindArray {
		return nil
	}
	return at.Follow(specs.Edge{Step: wirepath.Items, To: at.Elem})
}

// visit calls a function for each writable place at which a value has something.
func visit(at *specs.Place, value any, call func(*specs.Place, any)) {
	if at == nil || value == nil {
		return
	}
	call(at, value)
	switch value := value.(type) {
	case object:
		for name, inner := range value {
			visit(inside(at, name, value), inner, call)
		}
	case []any:
		items := itemsOf(at)
		for _, item := range value {
			visit(items, item, call)
		}
	}
}

// word matches the names and codes that a finding may show. Keys and passwords have more digits, or other signs.
var word = regexp.MustCompile(`^[A-Za-z][A-Za-z._/ -]{0,63}(\d{1,3}[A-Za-z._-]{0,24}){0,2}$`)

// showable reports whether a finding may show a redacted value of a property: a number, a boolean or an enum's word.
func showable(p *specs.Property, value any) bool {
	switch value := value.(type) {
	case bool:
		return true
	case json.Number:
		return p.Kind == metadata.KindInteger || p.Kind == metadata.KindNumber
	case string:
		c := p.Constraints
		return value == "" || c != nil && len(c.Enum) > 0 && (slices.Contains(c.Enum, value) || word.MatchString(value))
	}
	return false
}
