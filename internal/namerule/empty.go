package namerule

import "strings"

// ZeroIsAValue reports whether a name suggests a number for which 0 is a real choice, and does not mean "you choose".
func ZeroIsAValue(name string) bool {
	return strings.HasPrefix(name, "min") ||
		endsIn(name, "count", "replicas", "instances", "days", "ttl", "priority", "weight", "percent", "percentage",
			"quota")
}

// IsFreeText reports whether a name suggests words of the user's own, which no service fills in or respells.
func IsFreeText(name string) bool {
	return endsIn(name, "description", "displayName", "friendlyName", "title", "note", "notes", "comment", "message",
		"value")
}
