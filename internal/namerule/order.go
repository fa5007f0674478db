package namerule

import "slices"

var orderRule = &Rule{Says: "Its name suggests a list whose order has a meaning, so another order is a change.",
	applies: func(n Name) bool {
		return endsIn(n.Own, "command", "commands", "commandLine", "args", "arguments", "entryPoint", "dnsServers",
			"nameServers") ||
			slices.Contains([]string{"partitionKeys", "clusterKeys", "initContainers"}, n.Own) ||
			n.Own == "paths" && n.Owner == "partitionKey"
	}}

// OrderRule returns the rule by which the order of an array's items counts, or nil.
// An override cancels it with the form unordered.
func OrderRule(n Name) *Rule {
	if !orderRule.applies(n) {
		return nil
	}
	return orderRule
}
