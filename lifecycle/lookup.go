package lifecycle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/apiversion"
)

// Lookup finds a resource by its type or its id, without regard to case. An empty version means the
// newest stable one or, if there is none, the newest preview. An id, or a template, picks the most
// specific template that it fits; a type must have only one. An error lists the candidates.
func Lookup(namespaces []*Namespace, typeOrID, version string) (*Resource, error) {
	name, id := strings.TrimSuffix(typeOrID, "/"), ""
	if first, _, _ := strings.Cut(typeOrID, "/"); typeOrID != first && !strings.Contains(first, ".") {
		if id, name = typeOrID, typeOf(typeOrID); name == "" {
			return nil, fmt.Errorf("%q is neither a resource type, such as Microsoft.Storage/storageAccounts, nor a resource id", typeOrID)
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
		return nil, fmt.Errorf("%s has no version %q; it has %s", cmp.Or(id, found[0].Type), version, abridge(slices.Compact(versions), ", "))
	case id != "":
		return slices.MaxFunc(chosen, func(a, b *Resource) int { return slices.Compare(a.fit(id), b.fit(id)) }), nil
	case len(chosen) > 1:
		return nil, fmt.Errorf("%s@%s is ambiguous: give a resource id that fits one of\n  %s", chosen[0].Type, version, templates(chosen))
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
	wanted := bigrams(name)
	scores := map[string]float64{}
	for _, namespace := range namespaces {
		for i := range namespace.Resources {
			candidate := namespace.Resources[i].Type
			if _, seen := scores[candidate]; !seen {
				scores[candidate] = likeness(wanted, bigrams(candidate))
			}
		}
	}
	var near []string
	for candidate, score := range scores {
		if score >= 0.3 {
			near = append(near, candidate)
		}
	}
	if len(near) == 0 {
		return fmt.Errorf("unknown resource type %q", name)
	}
	slices.SortFunc(near, func(a, b string) int { return cmp.Or(cmp.Compare(scores[b], scores[a]), strings.Compare(a, b)) })
	return fmt.Errorf("unknown resource type %q; the nearest are %s", name, strings.Join(near[:min(len(near), 5)], ", "))
}

// likeness is 0 for two names that share no bigram, and near 1 for two that share all.
func likeness(a, b map[string]bool) float64 {
	shared := 0
	for pair := range a {
		if b[pair] {
			shared++
		}
	}
	return float64(2*shared) / float64(len(a)+len(b)+1)
}

// bigrams returns the pairs of neighbouring letters in a name, but for the prefix that nearly all types share.
func bigrams(name string) map[string]bool {
	name = strings.TrimPrefix(strings.ToLower(name), "microsoft.")
	pairs := map[string]bool{}
	for i := 2; i <= len(name); i++ {
		pairs[name[i-2:i]] = true
	}
	return pairs
}
