// Package metadata is the one model of what azmend knows about a resource. The generator fills it, generated code
// and the JSON export hold it, and package lifecycle plans with it. A provider seldom needs to import it.
//
// A resource has an [Operation] for each HTTP method. The body of an operation is a [Property], whose members a [Shape]
// lists. All of that comes from the specs. What the specs leave unsaid is the resource's [Behavior]: the verb that
// updates it, the way to delete it, and a list of facts. A [Fact] is one statement about one path of the body:
//
//	Fact{Path: "properties.storageSizeGB", Kind: FactRefuse, When: WhenDecreases, Reason: "A disk cannot shrink."}
//
// The value of some kinds of fact is a request, which is a [Call].
package metadata
