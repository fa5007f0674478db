package lifecycle

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// Inputs are what a plan is made from. A provider sets ID, State and New, and the others where they apply.
type Inputs struct {
	// ID is the id that the resource is to have. If it is empty, that is the id that it has.
	// With no id at all, requests have the template in their URLs.
	ID string
	// State is what the provider has kept of the resource. Without it, and without Old, the plan is a create.
	State *State
	// New is the wanted body, or nil to delete.
	New map[string]any
	// Live is a GET that is fresher than the state's. It may be nil.
	Live map[string]any

	// Old, OldID and OldAPIVersion describe the existing resource for a provider that keeps no state: the body as last
	// applied, the id, and the API version that the body was written for. Those that are not set come from State.
	Old                  map[string]any
	OldID, OldAPIVersion string

	// OptIn holds what the user has consented to for this resource, such as [OptInReplace].
	OptIn []string
	// OldOptIn, unless it is nil, stands in place of OptIn for the delete that is half of a replace.
	// Set it if your engine hands a delete the stored settings, and not the new ones.
	OldOptIn []string
	// Replaces is, for the create that is half of a replace, the state of the resource that goes. What a delete would
	// stop of that resource is started on the new one, which under the same id also inherits the state to restore.
	Replaces *State
	// Timeout, unless it is zero, limits each request in place of the metadata's timeouts.
	Timeout time.Duration

	// Unknown lists the paths of New whose values are not known yet. [] and {} stand for
	// all items and values, and an index, as in containers[0].image, for one item.
	Unknown []string
	// NewUnknown says that the whole of the wanted body is not known yet. New and Unknown are then ignored.
	NewUnknown bool
	// IDUnknown says that the new id is not known yet. ID is then ignored.
	IDUnknown bool
}

// The opt-ins by which a user overrules a plan. An override may name others, for steps that destroy more than was
// asked.
const (
	// OptInReplace replaces the resource where the plan would refuse, if a replace can work.
	OptInReplace = "replace"
	// OptInUpdate sends a change in place where the plan would refuse or replace.
	OptInUpdate = "update"
	// OptInReset lets the delete of a setting send a reset that deletes data or opens access.
	OptInReset = "reset"
	// OptInPurge purges a resource that the service would keep, with its name, after a delete.
	OptInPurge = "purge"
)

func optedIn(all []string, name string) bool {
	return name == "" || slices.ContainsFunc(all, func(on string) bool { return strings.EqualFold(on, name) })
}

// withState returns the inputs with what they leave to the state filled in, and the state's content.
func (in Inputs) withState() (Inputs, *stored) {
	s := in.State.content()
	if in.Old == nil {
		in.Old = s.body()
	}
	if in.Live == nil {
		in.Live = s.Live
	}
	in.OldID, in.OldAPIVersion = cmp.Or(in.OldID, s.ID), cmp.Or(in.OldAPIVersion, s.APIVersion)
	return in, s
}
