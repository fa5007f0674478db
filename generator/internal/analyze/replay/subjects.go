package replay

import (
	"strings"

	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/lifecycle"
)

// A version is a type at an API version, both in lower case.
type version struct{ typ, name string }

// versionKey returns the key of a type at an API version.
func versionKey(typeName, name string) version {
	return version{strings.ToLower(typeName), strings.ToLower(name)}
}

// versionAt returns the version that a request to an id is about. Its type is "" if the id names none.
func versionAt(id, name string) version {
	if parsed, ok := armid.Parse(id); ok {
		return versionKey(parsed.Type(), name)
	}
	return versionKey("", name)
}

// A subject is a resource whose metadata is on trial.
type subject struct {
	*resolve.Resource
	meta *lifecycle.Resource
	// name is the name selector that tells the resource from the others of its version, or "".
	name string
}

// Subjects holds the resources that recordings are held against. The zero value has none.
type Subjects struct {
	versions  map[version]*templates
	resources []*resolve.Resource
}

type templates struct {
	namespace lifecycle.Namespace
	subjects  []*subject
}

// Add adds resources of one namespace, with all the templates of each version.
func (s *Subjects) Add(namespace string, resources []*resolve.Resource) {
	if s.versions == nil {
		s.versions = map[version]*templates{}
	}
	s.resources = append(s.resources, resources...)
	meta := resolve.Metadata(namespace, resources)
	for i, r := range resources {
		key := versionKey(r.Type, r.Version)
		if s.versions[key] == nil {
			s.versions[key] = &templates{namespace: lifecycle.Namespace{Name: namespace}}
		}
		t := s.versions[key]
		t.namespace.Resources = append(t.namespace.Resources, meta.Resources[i])
		t.subjects = append(t.subjects, &subject{Resource: r, meta: &meta.Resources[i]})
		for _, one := range t.subjects {
			if len(t.subjects) > 1 && len(one.Names) == 1 {
				one.name = one.Names[0]
			}
		}
	}
}

// find returns the resource that a write is to, or nil.
func (s *Subjects) find(w *write) *subject {
	t := s.versions[versionAt(w.id, w.version)]
	if t == nil {
		return nil
	}
	if r, err := lifecycle.Lookup([]*lifecycle.Namespace{&t.namespace}, w.id, w.version); err == nil {
		for _, one := range t.subjects {
			if one.Template == r.Template {
				return one
			}
		}
	}
	return nil
}
