package lifecycle

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/metadata"
)

// BehaviorAt returns the behavior of the resource with an id. An empty id gives r.Behavior.
// The result is part of r, and must not be modified.
func (r *Resource) BehaviorAt(id string) *metadata.Behavior {
	if len(r.Cases) == 0 {
		return &r.Behavior
	}
	if parsed, ok := armid.Parse(id); ok {
		for i := range r.Cases {
			c := &r.Cases[i]
			if (c.Scope == "" || string(c.Scope) == parsed.ScopeKind()) &&
				(c.Name == "" || strings.EqualFold(c.Name, parsed.Name())) {
				return &c.Behavior
			}
		}
	}
	return &r.Behavior
}

// LockKey returns the key on which a provider serialises the writes to a resource, or "" if it need not.
// The key is the id of the parent, or of the scope for a resource that has none, in lower case.
func (r *Resource) LockKey(id string) string {
	parsed, ok := armid.Parse(id)
	if !ok || !r.BehaviorAt(id).LockParent {
		return ""
	}
	parent := parsed.Scope
	if len(parsed.Rest) > 2 {
		// The last type has a name after it, unless the template ends in the type.
		segments := armid.Segments(id)
		parent = segments[:len(segments)-2+len(parsed.Rest)%2]
	}
	return "/" + strings.ToLower(strings.Join(parent, "/"))
}

// normalID returns an id with one slash before each segment and none at the end.
func normalID(id string) string {
	if id == "" || id[0] == '/' && !strings.HasSuffix(id, "/") && !strings.Contains(id, "//") {
		return id
	}
	return "/" + strings.Join(armid.Segments(id), "/")
}

// typeOf returns the type that an id names, or "".
func typeOf(id string) string {
	if parsed, ok := armid.Parse(id); ok {
		return parsed.Type()
	}
	return ""
}

// fit returns nil if an id does not fit the template. Otherwise it says how closely each
// segment fits, last segment first, so that the more specific of two templates compares greater.
func (r *Resource) fit(id string) []int {
	const scope, parameter, exact = 0, 1, 2
	template, segments := armid.Segments(r.Template), armid.Segments(id)
	anyScope := len(template) > 0 && armid.IsParameter(template[0])
	if anyScope {
		template = template[1:]
	}
	extra := len(segments) - len(template)
	if extra < 0 || extra > 0 && !anyScope {
		return nil
	}
	closeness := make([]int, 0, len(template)+1)
	for i, want := range slices.Backward(template) {
		switch {
		case strings.EqualFold(want, segments[extra+i]):
			closeness = append(closeness, exact)
		case armid.IsParameter(want):
			closeness = append(closeness, parameter)
		default:
			return nil
		}
	}
	if anyScope {
		return append(closeness, scope)
	}
	return append(closeness, exact)
}
