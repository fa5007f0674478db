package upstream

import (
	"strings"
)

// wanted reports whether a file is one that azmend reads of its own accord.
func wanted(name string) bool {
	if strings.Contains(name, "/examples/") {
		return false // Most files are these, so their case is not folded.
	}
	name = strings.ToLower(name)
	for _, folder := range []string{"/examples/", "/data-plane/", "/node_modules/"} {
		if strings.Contains(name, folder) {
			return false
		}
	}
	return strings.HasPrefix(name, "specification/") && strings.HasSuffix(name, ".json")
}

// hidden reports whether the name of a file, or of a folder above it, starts with a dot.
func hidden(name string) bool { return strings.HasPrefix(name, ".") || strings.Contains(name, "/.") }
