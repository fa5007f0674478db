package specs

import (
	"slices"

	"github.com/azmend/azmend/internal/wirepath"
)

// Edited returns a copy of the property in which edit has changed what is at some steps below it, in every variant.
// All else is shared, also where another path leads to the same definition.
func (p *Property) Edited(steps []string, edit func(*Property)) *Property {
	if p == nil {
		return nil
	}
	c := *p
	switch {
	case len(steps) == 0:
		edit(&c)
	case steps[0] == wirepath.Items || steps[0] == wirepath.Values:
		c.Elem = c.Elem.Edited(steps[1:], edit)
	case c.Object != nil:
		// A member that variants inherit stays one property.
		copies := map[*Property]*Property{}
		edited := func(o *Object) *Object {
			o = &Object{Name: o.Name, Pos: o.Pos, Properties: slices.Clone(o.Properties),
				Discriminator: o.Discriminator, Variants: slices.Clone(o.Variants)}
			if i, ok := o.search(wirepath.Unescape(steps[0])); ok {
				member := o.Properties[i]
				if copies[member] == nil {
					copies[member] = member.Edited(steps[1:], edit)
				}
				o.Properties[i] = copies[member]
			}
			return o
		}
		c.Object = edited(c.Object)
		for i, v := range c.Object.Variants {
			c.Object.Variants[i].Object = edited(v.Object)
		}
	}
	return &c
}
