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

// A factKind may also be ignoreCase or observed, which earlier releases wrote.
type factKind metadata.FactKind

func (k *factKind) UnmarshalText(text []byte) error {
	if *k = factKind(text); *k == "ignoreCase" || *k == "observed" {
		return nil
	}
	return (*metadata.FactKind)(k).UnmarshalText(text)
}

func (f *file) namespace() *lifecycle.Namespace {
	ns := &lifecycle.Namespace{Name: f.Name, Resources: make([]lifecycle.Resource, len(f.Resources))}
	for i, stored := range f.Resources {
		r := &ns.Resources[i]
		*r = stored.Resource
		r.Behavior, r.Shapes = stored.Behavior.current(), f.Shapes
		for _, fact := range stored.Behavior.Facts {
			if fact.Kind == "observed" {
				r.Observed = append(r.Observed, fact.Path)
			}
		}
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
		switch f.Kind = metadata.FactKind(one.Kind); {
		case f.Kind == "observed":
			continue
		case f.Kind == "ignoreCase":
			f.Kind, f.Value = metadata.FactCompare, metadata.JSON(jsonvalue.Encode(metadata.FormCaseless))
		case f.Kind == metadata.FactForceNew && (f.Source == metadata.SourceSpec || f.Source == metadata.SourceRule):
			f.KeptIfDropped = true
		}
		b.Facts = append(b.Facts, f)
	}
	return b
}
