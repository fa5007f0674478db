package findings

import (
	"strings"
	"sync"

	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/override"
)

// useOf stands in for how much a type is used, which nobody publishes. It counts the paths that recorded
// traffic shows changing and the entries of the catalog, since both come from people who work with the type.
func useOf(typeName string) int {
	typeName = strings.ToLower(typeName)
	namespace, _, _ := strings.Cut(typeName, "/")
	return len(observed.Of(typeName)) + catalogEntries(namespace)[typeName]
}

// counted maps each namespace that catalogEntries has been asked for to its result.
var counted sync.Map

// catalogEntries counts the entries of a namespace by type, in lower case.
func catalogEntries(namespace string) map[string]int {
	if counts, ok := counted.Load(namespace); ok {
		return counts.(map[string]int)
	}
	counts := map[string]int{}
	entries, _ := override.LoadCatalog(namespace) // The pipeline reports a faulty catalog.
	for _, e := range entries {
		if !OnlyJudges(e) {
			counts[strings.ToLower(e.Resource)]++
		}
	}
	counted.Store(namespace, counts)
	return counts
}
