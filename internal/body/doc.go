// Package body walks the bodies of a resource beside its schema and its facts.
//
// A [Node] is a wire path with what the schema and the facts say there: it cleans a value, compares two,
// and pairs the items of arrays. A [Slot] is a node with the values that the bodies of one plan have there.
package body
