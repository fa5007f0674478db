package metadata

// A Case is the behavior of the resources that have a given scope, a given name, or both.
type Case struct {
	// Scope is empty when any scope matches.
	Scope Scope `json:"scope,omitzero"`
	// Name is the id's last segment, compared without case. It is empty when any name matches.
	Name     string   `json:"name,omitzero"`
	Behavior Behavior `json:"behavior,omitzero"`
}

// A Scope is what stands before the last "providers" segment of a resource id.
type Scope string

// The scopes.
const (
	ScopeTenant          Scope = "tenant"
	ScopeManagementGroup Scope = "managementGroup"
	ScopeSubscription    Scope = "subscription"
	ScopeResourceGroup   Scope = "resourceGroup"
	ScopeResource        Scope = "resource"
)

// Behavior says how a resource changes, after rules and overrides.
type Behavior struct {
	Update Updating `json:"update,omitzero"`
	Delete Deleting `json:"delete,omitzero"`
	// LockParent is set when writes to the children of one parent must not overlap.
	LockParent bool `json:"lockParent,omitzero"`
	// Facts are sorted by path.
	Facts []Fact `json:"facts,omitzero"`
	// Lock is the override that decided LockParent. Only the export has it.
	Lock *Lock `json:"lock,omitzero"`
}

// A Lock says why a parent is locked, or is not.
type Lock struct {
	Reason string `json:"reason,omitzero"`
	*Citation
}

// A Verb is the HTTP method that writes a resource.
type Verb string

// The verbs. With VerbNone the resource cannot be updated, so every change replaces it.
const (
	VerbPut   Verb = "PUT"
	VerbPatch Verb = "PATCH"
	VerbNone  Verb = "none"
)

// Unpatchable says what becomes of a change that the PATCH body cannot carry.
type Unpatchable string

// The treatments of an unpatchable change. The zero value refuses.
const (
	UnpatchableRefuse  Unpatchable = "refuse"
	UnpatchableReplace Unpatchable = "replace"
	UnpatchablePut     Unpatchable = "PUT"
)

// Updating says how an existing resource is written.
type Updating struct {
	Verb Verb `json:"verb,omitzero"`
	// Unpatchable matters only when Verb is VerbPatch.
	Unpatchable Unpatchable `json:"unpatchable,omitzero"`
	Source      Source      `json:"source,omitzero"`
	Reason      string      `json:"reason,omitzero"`
	*Citation
}

// A Strategy is a way to undo a resource.
type Strategy string

// The delete strategies.
const (
	// StrategyDelete sends DELETE.
	StrategyDelete Strategy = "delete"
	// StrategyReset writes a known default state.
	StrategyReset Strategy = "reset"
	// StrategyRestore writes back the state that was found before creation.
	StrategyRestore Strategy = "restore"
	// StrategySkip sends nothing.
	StrategySkip Strategy = "skip"
	// StrategyUnresolved means that no way is known, so a delete is an error.
	StrategyUnresolved Strategy = "unresolved"
)

// Deleting says how a resource is undone.
type Deleting struct {
	Strategy Strategy `json:"strategy,omitzero"`
	// Request is a [Call]. It is the request of StrategyReset, and that of StrategyDelete where that is not the DELETE.
	Request JSON `json:"request,omitzero"`
	// OptIn, if set, is the name that a provider must turn on for a reset or a restore to be sent.
	// Without it the delete leaves the resource as it is.
	OptIn  string `json:"optIn,omitzero"`
	Source Source `json:"source,omitzero"`
	Reason string `json:"reason,omitzero"`
	*Citation
}
