package metadata

// A Case is the behavior of the resources that have a given scope, a given name, or both.
type Case struct {
	// Scope is empty when any scope matches.
	Scope Scope
	// Name is the id's last segment, compared without case. It is empty when any name matches.
	Name     string
	Behavior Behavior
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
	Update Updating
	Delete Deleting
	// LockParent is set when writes to the children of one parent must not overlap.
	LockParent bool
	// Facts are sorted by path.
	Facts []Fact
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
	Verb Verb
	// Unpatchable matters only when Verb is VerbPatch.
	Unpatchable Unpatchable
	Source      Source
	Reason      string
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
	Strategy Strategy
	// Request is a [Call]. It is the request of StrategyReset, and that of StrategyDelete where that is not the DELETE.
	Request JSON
	// OptIn, if set, is the name that a provider must turn on for a reset or a restore to be sent.
	// Without it the delete leaves the resource as it is.
	OptIn  string
	Source Source
	Reason string
}
