package explain

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
)

// KnownPaths lists the paths that have a fact or a dismissal, sorted.
func KnownPaths(r *resolve.Resource, b *resolve.Behavior) (paths []string) {
	for _, f := range b.Facts {
		paths = append(paths, f.Path)
	}
	for _, use := range r.Uses {
		if isDismissal(use) {
			paths = append(paths, use.Claim.Path)
		}
	}
	slices.Sort(paths)
	return slices.DeleteFunc(slices.Compact(paths), func(path string) bool { return path == "" })
}

// locate falls back on the GET response, whose other members a request cannot set.
func locate(r *resolve.Resource, path string) ([]*specs.Place, error) {
	places, err := specs.Root(r.Body()).Locate(path)
	if err == nil || r.Get == nil {
		return places, err
	}
	for _, at := range specs.Root(r.Get.Body).Find(path) {
		readOnly := *at.Property
		readOnly.ReadOnly = true
		at.Property, places, err = &readOnly, append(places, at), nil
	}
	return places, err
}

// Paths lists the writable paths of a resource. It stops at an embedded resource, which stands for a
// reference. Past manyPaths it looks into an object no more than maxVisits times, so that a cyclic body ends.
func Paths(r *resolve.Resource) []string {
	var paths []string
	visits := map[*specs.Object]int{}
	specs.Root(r.Body()).Walk(func(at *specs.Place) bool {
		if at.Name != "" {
			paths = append(paths, at.Path)
		}
		if at.Object == nil {
			return true
		}
		if at.Name != "" && resolve.IsResource(at.Object) {
			paths = append(paths, at.Path+".id")
			return false
		}
		visits[at.Object]++
		return len(paths) < manyPaths || visits[at.Object] <= maxVisits
	})
	slices.Sort(paths)
	return slices.Compact(paths)
}

const manyPaths, maxVisits = 5000, 8
