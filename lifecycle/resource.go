package lifecycle

import "github.com/azmend/azmend/metadata"

// MetadataVersion2 is named by generated code, so that it compiles only against a release that can interpret it.
const MetadataVersion2 = true

// MetadataVersion1 is named by generated code that is too old. It is no constant, so the compiler rejects that code
// with an error that names this type.
var MetadataVersion1 runGoGenerateAgain

type runGoGenerateAgain struct{}

// A Namespace holds the resources of one resource provider, such as Microsoft.Storage.
type Namespace struct {
	Name string `json:"name,omitzero"`
	// Resources are sorted by type without regard to case, then by version and template.
	Resources []Resource `json:"resources,omitzero"`
}

// A Resource is an ARM type at one API version on one URL template.
// Generated resources are shared by all callers and must not be modified.
type Resource struct {
	Type       string `json:"type,omitzero"`
	APIVersion string `json:"apiVersion,omitzero"`
	// Name is in snake case, as in storage_account. At one API version, no other resource has it.
	Name string `json:"name,omitzero"`
	// Template is the URL path, with parameters in braces. A parameter that opens
	// the template stands for a whole scope; any other stands for one segment.
	Template string `json:"template,omitzero"`
	// Parameters describes those of the template's parameters that the spec constrains.
	Parameters []metadata.Property `json:"parameters,omitzero"`

	// An operation is nil when the spec lacks it. At least one of Put and Patch is set.
	Put    *metadata.Operation `json:"put,omitzero"`
	Patch  *metadata.Operation `json:"patch,omitzero"`
	Get    *metadata.Operation `json:"get,omitzero"`
	Delete *metadata.Operation `json:"delete,omitzero"`

	// Actions are sorted by name. The export has them, and generated code that only plans does not.
	Actions []metadata.Action `json:"actions,omitzero"`

	// Behavior holds for every resource id that none of Cases matches.
	Behavior metadata.Behavior `json:"behavior,omitzero"`
	// Cases replace Behavior for some ids. The first that matches is taken.
	Cases []metadata.Case `json:"cases,omitzero"`

	// Observed lists the paths that recorded traffic shows changing in place. They word a change, and decide nothing.
	Observed []string `json:"observed,omitzero"`

	// Children names the types directly below this one, as in "databases". Their resources go with a deleted parent.
	Children []string `json:"children,omitzero"`

	// Shapes holds every shape that the bodies reach, sorted by key.
	Shapes []metadata.Shape `json:"-"`
}
