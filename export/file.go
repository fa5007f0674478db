package export

import (
	"encoding/json"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

type head struct {
	Comment string        `json:"$comment"`
	Schema  string        `json:"$schema"`
	Format  metadata.JSON `json:"format"`
}

// A file is a namespace as any release has exported it. The types below add, to those of the metadata, what only
// earlier releases wrote. A field hides the embedded one of its name.
type file struct {
	head
	Name      string
	Resources []struct {
		lifecycle.Resource
		Behavior behavior `json:"behavior"`
		Cases    []struct {
			metadata.Case
			Behavior behavior `json:"behavior"`
		} `json:"cases"`
	}
	Shapes []metadata.Shape
}

type behavior struct {
	metadata.Behavior
	Delete struct {
		metadata.Deleting
		// These describe a reset by the resource's own PUT or PATCH.
		Verb     metadata.Verb
		Body     metadata.JSON
		FromLive []struct{ To, From string }
	} `json:"delete"`
	Facts []struct {
		metadata.Fact
		Kind factKind `json:"kind"`
	} `json:"facts"`
}

type factKind struct {
	metadata.FactKind
	ignoreCase bool
}

func (k *factKind) UnmarshalText(text []byte) error {
	if k.ignoreCase = string(text) == "ignoreCase"; k.ignoreCase {
		text = []byte(metadata.FactCompare)
	}
	return k.FactKind.UnmarshalText(text)
}

func (f *file) namespace() *lifecycle.Namespace {
	ns := &lifecycle.Namespace{Name: f.Name, Resources: make([]lifecycle.Resource, len(f.Resources))}
	for i, stored := range f.Resources {
		r := &ns.Resources[i]
		*r = stored.Resource
		r.Behavior, r.Shapes = stored.Behavior.current(), f.Shapes
		for _, c := range stored.Cases {
			c.Case.Behavior = c.Behavior.current()
			r.Cases = append(r.Cases, c.Case)
		}
	}
	return ns
}

// current returns the behavior as this release would have written it.
func (stored behavior) current() metadata.Behavior {
	b := stored.Behavior
	b.Delete = stored.Delete.Deleting
	if reset := stored.Delete; reset.Verb != "" {
		call := metadata.Call{Method: string(reset.Verb), URL: ".", Body: json.RawMessage(reset.Body)}
		call.FromLive = map[string]string{}
		for _, c := range reset.FromLive {
			call.FromLive[c.To] = c.From
		}
		b.Delete.Request = metadata.JSON(jsonvalue.Encode(call))
	}
	for _, one := range stored.Facts {
		f := one.Fact
		if f.Kind = one.Kind.FactKind; one.Kind.ignoreCase {
			f.Value = metadata.JSON(jsonvalue.Encode(metadata.FormCaseless))
		}
		if f.Kind == metadata.FactForceNew && (f.Source == metadata.SourceSpec || f.Source == metadata.SourceRule) {
			f.KeptIfDropped = true
		}
		b.Facts = append(b.Facts, f)
	}
	return b
}
