package metadata

// An Operation is one HTTP method on a resource's template.
type Operation struct {
	// Body is nil when the request has none.
	Body *Property `json:"body,omitzero"`
	// Query holds the encoded query parameters that the operation needs besides api-version.
	Query string `json:"query,omitzero"`
	// Headers holds, encoded like a query, the headers that it needs.
	Headers string `json:"headers,omitzero"`
	// NeedsQuery and NeedsHeaders name, with commas between them, the required parameters for which the spec
	// has no value. A plan that takes the operation fails unless a FactParameter gives one.
	NeedsQuery   string `json:"needsQuery,omitzero"`
	NeedsHeaders string `json:"needsHeaders,omitzero"`
	// IfNoneMatch is set when the service can reject a create for a resource that exists.
	IfNoneMatch bool `json:"ifNoneMatch,omitzero"`
	// IfMatch is set when the service rejects the request without an If-Match header.
	IfMatch bool `json:"ifMatch,omitzero"`
	// LongRunning is set when the caller may have to poll for the result.
	LongRunning bool `json:"longRunning,omitzero"`
	// FinalStateVia is the spec's final-state-via option, or empty for ARM's default.
	FinalStateVia string `json:"finalStateVia,omitzero"`
	// Description is the spec's. It is set where that of a [Property] is.
	Description string `json:"description,omitzero"`
}

// An Action is a POST that only reads, such as listKeys. Its URL is the resource's, followed by its name.
type Action struct {
	Name string `json:"name,omitzero"`
	// Body and Answer are those of the request and of the response. Body is nil when the request has none.
	Body        *Property `json:"body,omitzero"`
	Answer      *Property `json:"answer,omitzero"`
	Description string    `json:"description,omitzero"`
}
