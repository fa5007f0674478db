package replay

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A subject is a resource whose metadata is held against recordings.
type subject struct {
	*resolve.Resource
	meta *lifecycle.Resource
	// name is the name selector that tells the resource from the others of its version, or "".
	name string
}

// Subjects holds the resources that recordings are held against. The zero value has none.
type Subjects struct {
	// versions holds, by versionKey, a subject for each template.
	versions   map[string][]*subject
	namespaces []*lifecycle.Namespace
	resources  []*resolve.Resource
}

func versionKey(typ, version string) string { return strings.ToLower(typ + "@" + version) }

// Add adds resources of one namespace, with all the templates of each version.
func (s *Subjects) Add(namespace string, resources []*resolve.Resource) {
	if s.versions == nil {
		s.versions = map[string][]*subject{}
	}
	meta := resolve.Metadata(namespace, resources)
	s.resources, s.namespaces = append(s.resources, resources...), append(s.namespaces, meta)
	for i, r := range resources {
		// The checks must see the texts that rules hide from a plan. No finding shows one: see show.
		behavior := &meta.Resources[i].Behavior
		behavior.Facts = append([]metadata.Fact{{Kind: metadata.FactPublic}}, behavior.Facts...)
		key := versionKey(r.Type, r.Version)
		s.versions[key] = append(s.versions[key], &subject{Resource: r, meta: &meta.Resources[i]})
		for _, one := range s.versions[key] {
			if len(s.versions[key]) > 1 && len(one.Names) == 1 {
				one.name = one.Names[0]
			}
		}
	}
}

// find returns the resource that a write is to, or nil.
func (s *Subjects) find(w *write) *subject {
	for _, one := range s.versions[versionKey(w.typ, w.version)] {
		if r, _ := lifecycle.Lookup(s.namespaces, w.id, w.version); r == one.meta {
			return one
		}
	}
	return nil
}

// has reports whether the resource has a fact of one of some kinds at a path.
func (s *subject) has(path string, kinds ...metadata.FactKind) bool {
	return slices.ContainsFunc(s.meta.Behavior.Facts, func(f metadata.Fact) bool {
		return f.Path == path && slices.Contains(kinds, f.Kind)
	})
}

// guarded reports whether a fact can keep a change at a path from being an update.
func (s *subject) guarded(path string) bool {
	deciding := metadata.Deciding(s.meta.Behavior.Facts, path)
	return slices.ContainsFunc(deciding, func(f metadata.Fact) bool { return f.Guards() })
}

// updatesByPut reports whether a plan sends a PUT for an update.
func (s *subject) updatesByPut() bool {
	return s.Put != nil && s.meta.Behavior.Update.Verb == metadata.VerbPut
}
