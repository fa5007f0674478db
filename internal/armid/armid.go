// Package armid takes ARM resource ids and URL templates apart. It serves both,
// because a template is an id with parameters in some of its segments.
package armid

import (
	"path"
	"slices"
	"strings"
)

// resources is the namespace of the types whose ids have no providers segment.
const resources = "Microsoft.Resources"

// An ID is a resource id or a template, cut at its last providers segment.
type ID struct {
	// Scope holds the segments before "providers".
	Scope     []string
	Namespace string
	// Rest holds the segments after the namespace: type, name, type, name and so on.
	Rest []string
}

// Segments splits an id at its slashes and leaves out empty segments.
func Segments(id string) []string {
	return slices.DeleteFunc(strings.Split(id, "/"), func(segment string) bool { return segment == "" })
}

// IsParameter reports whether a template's segment holds a parameter.
func IsParameter(segment string) bool {
	return strings.Contains(segment, "{")
}

// Parse takes an id or a template apart. It fails when the text names no type.
func Parse(id string) (ID, bool) {
	segments := Segments(id)
	if at := lastProviders(segments); at >= 0 {
		return ID{Scope: segments[:at], Namespace: segments[at+1], Rest: segments[at+2:]}, true
	}
	if len(segments) < 2 || !strings.EqualFold(segments[0], "subscriptions") {
		return ID{}, false
	}
	at := 0
	if len(segments) > 2 {
		at = 2
	}
	if len(segments) > 4 && strings.EqualFold(segments[2], "resourceGroups") {
		at = 4
	}
	return ID{Scope: segments[:at], Namespace: resources, Rest: segments[at:]}, true
}

// lastProviders finds the last providers segment that a namespace and a type follow.
// A resource that is merely named "providers" is followed by a type, which has no dot.
func lastProviders(segments []string) int {
	found := -1
	for i := range max(len(segments)-2, 0) {
		next := segments[i+1]
		if strings.EqualFold(segments[i], "providers") &&
			(strings.Contains(next, ".") || found < 0 && (i%2 == 0 || IsParameter(segments[0]))) {
			found = i
		}
	}
	return found
}

// Type returns the resource type, such as Microsoft.Network/virtualNetworks/subnets.
func (id ID) Type() string {
	parts := []string{id.Namespace}
	for i := 0; i < len(id.Rest); i += 2 {
		parts = append(parts, id.Rest[i])
	}
	return strings.Join(parts, "/")
}

// Name returns the last segment.
func (id ID) Name() string {
	return id.Rest[len(id.Rest)-1]
}

// ScopeKind returns tenant, managementGroup, subscription, resourceGroup or resource.
// It returns "" for a template whose scope is a single parameter, which may be any of them.
func (id ID) ScopeKind() string {
	scope := id.Scope
	switch {
	case len(scope) == 0:
		return "tenant"
	case len(scope) == 1:
		return ""
	case len(scope) == 2 && strings.EqualFold(scope[0], "subscriptions"):
		return "subscription"
	case len(scope) == 4 && strings.EqualFold(scope[2], "resourceGroups"):
		return "resourceGroup"
	case len(scope) == 4 && strings.EqualFold(scope[2], "managementGroups"):
		return "managementGroup"
	}
	return "resource"
}

// Resolve returns the path that a reference leads to from a resource's id or template. A reference that starts
// with a slash is a path already, and any other continues the base, with .. for a segment up.
func Resolve(base, reference string) string {
	if strings.HasPrefix(reference, "/") {
		return reference
	}
	return path.Join(base, reference)
}

// Parameters returns the values that an id has for the parameters of a template that it fits, by their names in lower
// case. A parameter that opens the template stands for a whole scope.
func Parameters(template, id string) map[string]string {
	values := map[string]string{}
	names, segments := Segments(template), Segments(id)
	for i, name := range names {
		at := len(segments) - len(names) + i
		if key := strings.ToLower(strings.Trim(name, "{}")); IsParameter(name) && at >= 0 {
			if values[key] = segments[at]; i == 0 {
				values[key] = strings.Join(segments[:at+1], "/")
			}
		}
	}
	return values
}
