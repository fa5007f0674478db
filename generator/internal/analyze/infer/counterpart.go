package infer

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/metadata"
)

// counterpart follows an edge of the PUT body in the PATCH body. It returns nil where that cannot change it.
func counterpart(put, patch *specs.Property, e specs.Edge) *specs.Property {
	var found *specs.Property
	switch {
	case patch == nil:
	case patch.Object == put.Object && put.Object != nil:
		found = e.To
	case e.To == put.Elem:
		found = patch.Elem
	case patch.Object == nil && patch.Kind != metadata.KindArray:
		return patch // A free-form value has a place for anything.
	case patch.Object != nil:
		found = patch.Object.Property(e.To.Name)
		for _, v := range patch.Object.Variants {
			if member := v.Object.Property(e.To.Name); member != nil && (found == nil || v.Value == e.Variant) {
				found = member
			}
		}
	}
	if found == nil || found.ReadOnly || found.Mutability.CreateOnly() && found.Name != "properties" {
		return nil
	}
	return found
}

// isFlattened reports whether a PATCH body has the members of the PUT body's "properties" at its top.
func isFlattened(put, patch *specs.Property) bool {
	properties := put.Object.Property("properties") // It is nil where only variants have it.
	return properties != nil && patch != nil && patch.Object != nil &&
		slices.ContainsFunc(patch.Object.Properties, func(member *specs.Property) bool {
			return member.Name != "tags" && put.Object.Property(member.Name) == nil &&
				properties.Object.Property(member.Name) != nil
		})
}
