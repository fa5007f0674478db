package lifecycle

import "github.com/azmend/azmend/metadata"

// An Effect is what one change calls for.
type Effect string

// The effects.
const (
	EffectUpdate  Effect = "update"
	EffectReplace Effect = "replace"
	EffectRefuse  Effect = "refuse"
)

// SourceState is the source of a change that no edit of the inputs has made: one that an update makes to other live
// values, or that finishes an earlier apply.
const SourceState metadata.Source = "state"

// A Change is one difference between the old and the new body. All of it is fit to show.
type Change struct {
	// Path is the wire path. For an item that is added or removed it is that of the array or map,
	// and for a change of the resource's id or of the whole body it is empty.
	Path string
	// Where locates the value for a reader, as in properties.containers["a"].properties.image.
	Where string
	// At is Where as a value.
	At     Location
	Effect Effect
	Source metadata.Source
	Reason string
	// Old and New are the values at Where, with Hidden for each secret. An absent one is nil.
	// Where the inputs drop a value and the request sends another, New is that one.
	// Where they first declare a value and the resource has another, Old is that one.
	Old, New any
	// Secret is set when the value as a whole is hidden.
	Secret bool
	// Unknown is set when New is not known yet, in whole or in part.
	Unknown bool
	// Uncertain is set when the effect may be another once New is known.
	Uncertain bool
}

// idChange stands in Where for a change of the resource's id.
const idChange = "id"

func (c *Change) ofID() bool { return c.Path == "" && c.Where == idChange }
