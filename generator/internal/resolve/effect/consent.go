package effect

import (
	"slices"

	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// IsGuard reports whether a fact says that the resource holds data, or may.
func IsGuard(f metadata.Fact) bool {
	return f.Kind == metadata.FactHoldsData || f.Kind == metadata.FactUnjudged
}

// OptInOf returns the opt-in that a step or a parameter waits for, or "".
func OptInOf(f metadata.Fact) string {
	if f.Kind != metadata.FactStep && f.Kind != metadata.FactParameter {
		return ""
	}
	return metadata.Payload[struct{ OptIn string }](f.Value).OptIn
}

func purges(f metadata.Fact) bool { return OptInOf(f) == lifecycle.OptInPurge }

// OptIns returns those that a replace under the same id needs.
func OptIns(facts []metadata.Fact) (names []string) {
	if slices.ContainsFunc(facts, purges) {
		names = append(names, lifecycle.OptInPurge)
	}
	if slices.ContainsFunc(facts, IsGuard) {
		names = append(names, lifecycle.OptInReplace)
	}
	return names
}

// CreateOnly returns a made-up create-only path of a resource. Its outcomes show when the resource can be replaced.
func CreateOnly(typeName string, b metadata.Behavior) Subject {
	const path = "createOnly"
	b.Update = metadata.Updating{Verb: metadata.VerbPut}
	b.Facts = slices.DeleteFunc(slices.Clone(b.Facts), func(f metadata.Fact) bool { return f.Path != "" })
	b.Facts = append(b.Facts, metadata.Fact{Path: path, Kind: metadata.FactForceNew, Source: metadata.SourceSpec})
	return Subject{
		Type: typeName, Path: path, Along: []metadata.Property{{Kind: metadata.KindBoolean}}, Behavior: b,
		Operations: Operations{HasPut: true, HasDelete: true},
	}
}
