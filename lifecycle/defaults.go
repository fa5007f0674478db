package lifecycle

import (
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
)

// WithDefaults returns a copy of a body in which each object has the valid defaults of its absent
// members. It adds no object for the sake of the defaults inside. It is for providers that show
// defaults: a body that is planned with them also sends them. The id may be empty.
func (r *Resource) WithDefaults(id string, body map[string]any) map[string]any {
	filled := exportBody(body)
	fill(r.modelAt(id).root, filled)
	return filled
}

func fill(n *body.Node, value any) {
	for _, item := range jsonvalue.AsArray(value) {
		fill(n.Item(), item)
	}
	o := jsonvalue.AsObject(value)
	if o == nil {
		return
	}
	at := n.Variant(o)
	for name, member := range o {
		if inner := at.Member(name); !inner.ReadOnly {
			fill(inner, member)
		}
	}
	for prop := range at.Properties {
		if member := at.Member(prop.Name); o[member.Name] == nil && member.Certain && !member.ReadOnly {
			if value := member.Default(); value != nil && !member.MeansAbsent(value) {
				o[member.Name] = value
			}
		}
	}
}
