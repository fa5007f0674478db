package selection

import (
	"errors"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

// touches reports whether a broken file, were it whole, might give a selected resource.
func (s *Selection) touches(b specs.Broken, index *specs.Index) bool {
	for _, one := range s.selectors {
		wouldPick := func(name string) bool {
			have := []string{b.Version}
			if t := index.Type(name); t != nil {
				have = append(t.Versions(), b.Version)
			}
			return b.Version == "" || slices.Contains(s.versions(one, name, have), b.Version)
		}
		for _, name := range b.Types {
			if repeated := b.Foreign && declaredElsewhere(index.Type(name), b.Version); !repeated &&
				one.Matches(name) && wouldPick(name) {
				return true
			}
		}
		// Of the types that the file may also hold, only the namespace is known.
		for _, namespace := range b.Namespaces {
			if reaches(one, namespace) && wouldPick(one.Glob) && !declaredElsewhere(index.Type(one.Glob), b.Version) {
				return true
			}
		}
		if one.Glob == "*" && b.Version != "" && len(b.Types)+len(b.Namespaces) == 0 && wouldPick(one.Glob) {
			return true
		}
	}
	return false
}

// noResource is the error for specs that declare nothing. Any broken file may be the reason.
func noResource(index *specs.Index) error {
	var errs []error
	for _, b := range index.Broken {
		errs = append(errs, b.Err())
	}
	return errors.Join(append(errs, errors.New("the specs declare no resource; "+
		"is the folder a checkout of azure-rest-api-specs? Only Swagger 2.0 in JSON is read"))...)
}

func declaredElsewhere(t *specs.Type, version string) bool {
	return t != nil && slices.Contains(t.Versions(), version)
}

// reaches reports whether a selector can match some type of a namespace.
func reaches(s Selector, namespace string) bool {
	glob, namespace := strings.ToLower(s.Glob), strings.ToLower(namespace)+"/"
	if at := strings.IndexAny(glob, "*?"); at >= 0 && at < len(namespace) {
		return strings.HasPrefix(namespace, glob[:at])
	}
	return strings.HasPrefix(glob, namespace)
}

// Spans reports whether the selection can hold some type of a namespace at a version.
// An empty namespace is spanned only by a selection of everything.
func (s *Selection) Spans(namespace, version string) bool {
	return slices.ContainsFunc(s.selectors, func(one Selector) bool {
		return (one.Glob == "*" || namespace != "" && reaches(one, namespace)) && one.Allows(version)
	})
}
