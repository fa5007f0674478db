package lifecycle

import (
	"cmp"
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/apiversion"
	"github.com/azmend/azmend/internal/nearest"
)

// Lookup finds a resource by its type or its id, without regard to case. An empty version means the
// newest stable one or, if there is none, the newest preview. An id, or a template, picks the most
// specific template that it fits; a type must have only one. An error lists the candidates.
func Lookup(namespaces []*Namespace, typeOrID, version string) (*Resource, error) {
	name, id := strings.TrimSuffix(typeOrID, "/"), ""
	if first, _, _ := strings.Cut(typeOrID, "/"); typeOrID != first && !strings.Contains(first, ".") {
		if id, name = typeOrID, typeOf(typeOrID); name == "" {
			return nil, fmt.Errorf("%q is neither a resource type, such as Microsoft.Storage/storageAccounts, "+
				"nor a resource id", typeOrID)
		}
	}
	found := ofType(namespaces, name)
	if len(found) == 0 {
		return nil, unknownType(namespaces, name)
	}
	if id != "" {
		fitting := where(found, func(r *Resource) bool { return r.fit(id) != nil })
		if len(fitting) == 0 {
			return nil, fmt.Errorf("the id %q fits no template of %s:\n  %s", id, found[0].Type, templates(found))
		}
		found = fitting
	}
	versions := make([]string, len(found))
	for i, r := range found {
		versions[i] = r.APIVersion
	}
	version = cmp.Or(version, slices.MaxFunc(versions, apiversion.Prefer))
	chosen := where(found, func(r *Resource) bool { return strings.EqualFold(r.APIVersion, version) })
	switch {
	case len(chosen) == 0:
		slices.SortFunc(versions, func(a, b string) int { return apiversion.Compare(b, a) })
		return nil, fmt.Errorf("%s has no version %q; it has %s", cmp.Or(id, found[0].Type), version,
			abridge(slices.Compact(versions), ", "))
	case id != "":
		return slices.MaxFunc(chosen, func(a, b *Resource) int { return slices.Compare(a.fit(id), b.fit(id)) }), nil
	case len(chosen) > 1:
		return nil, fmt.Errorf("%s@%s is ambiguous: give a resource id that fits one of\n  %s", chosen[0].Type, version,
			templates(chosen))
	}
	return chosen[0], nil
}

func ofType(namespaces []*Namespace, name string) []*Resource {
	var found []*Resource
	prefix, _, _ := strings.Cut(name, "/")
	for _, namespace := range namespaces {
		if !strings.EqualFold(namespace.Name, prefix) {
			continue
		}
		for i := range namespace.Resources {
			if r := &namespace.Resources[i]; strings.EqualFold(r.Type, name) {
				found = append(found, r)
			}
		}
	}
	return found
}

func where(resources []*Resource, keep func(*Resource) bool) []*Resource {
	return slices.DeleteFunc(slices.Clone(resources), func(r *Resource) bool { return !keep(r) })
}

func templates(resources []*Resource) string {
	all := make([]string, len(resources))
	for i, r := range resources {
		all[i] = r.Template
	}
	slices.Sort(all)
	return abridge(slices.Compact(all), "\n  ")
}

// unknownType returns an error that names the types most like a name.
func unknownType(namespaces []*Namespace, name string) error {
	var types, near []string
	for _, namespace := range namespaces {
		for i := range namespace.Resources {
			types = append(types, namespace.Resources[i].Type)
		}
	}
	// Nearly all types begin with "Microsoft.", which makes none of them nearer.
	limit := len(strings.TrimPrefix(strings.ToLower(name), "microsoft.")) / 2
	for types = slices.Compact(types); len(near) < 3; {
		one := nearest.Within(limit, name, types)
		if i := slices.IndexFunc(types, func(t string) bool { return strings.EqualFold(path.Base(t), name) }); i >= 0 {
			one = types[i] // The name lacks its namespace.
		} else if one == "" {
			break
		}
		near, types = append(near, one), slices.DeleteFunc(types, func(t string) bool { return t == one })
	}
	if near == nil {
		return fmt.Errorf("unknown resource type %q", name)
	}
	return fmt.Errorf("unknown resource type %q; the nearest are %s", name, strings.Join(near, ", "))
}
