package emit

import (
	"fmt"
	"go/token"
	"path"
	"strings"
)

// Packages returns the package name of each namespace: its letters and digits in lower case.
func Packages(namespaces []string) []string {
	names := make([]string, len(namespaces))
	taken := map[string]bool{}
	for i, namespace := range namespaces {
		name := strings.ToLower(alphanumeric(namespace))
		// A real namespace has a dot, and so two words, which keeps it clear of names such as main and internal.
		if !strings.Contains(strings.Trim(namespace, "."), ".") || len(name) < len("interface")+1 ||
			!token.IsIdentifier(name) {
			name = "ns" + name
		}
		names[i] = unique(name, taken)
	}
	return names
}

func rootName(importPath string) string {
	if name := strings.ToLower(alphanumeric(path.Base(importPath))); token.IsIdentifier(name) && name != "main" {
		return name
	}
	return "metadata"
}

// variableName gives, for example, virtualNetworks_subnets_20240501. It is never exported and always has an underscore.
func variableName(typeName, version string) string {
	var words []string
	for word := range strings.SplitSeq(typeName+"/"+version, "/") {
		words = append(words, alphanumeric(word))
	}
	name := strings.Join(words, "_")
	if name = strings.ToLower(name[:1]) + name[1:]; name[0] < 'a' {
		return "of" + name
	}
	return name
}

func alphanumeric(s string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, s)
}

func unique(name string, taken map[string]bool) string {
	free := name
	for n := 2; taken[free]; n++ {
		free = fmt.Sprint(name, "_", n)
	}
	taken[free] = true
	return free
}
