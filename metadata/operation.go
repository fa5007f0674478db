package metadata

// An Operation is one HTTP method on a resource's template.
type Operation struct {
	// Body is nil when the request has none.
	Body *Property
	// Query holds the encoded query parameters that the operation needs besides api-version.
	Query string
	// Headers holds, encoded like a query, the headers that it needs.
	Headers string
	// NeedsQuery and NeedsHeaders name, with commas between them, the required parameters for which the spec
	// has no value. A plan that takes the operation fails unless a FactParameter gives one.
	NeedsQuery, NeedsHeaders string
	// IfNoneMatch is set when the service can reject a create for a resource that exists.
	IfNoneMatch bool
	// IfMatch is set when the service rejects the request without an If-Match header.
	IfMatch bool
	// LongRunning is set when the caller may have to poll for the result.
	LongRunning bool
	// FinalStateVia is the spec's final-state-via option, or empty for ARM's default.
	FinalStateVia string
}
