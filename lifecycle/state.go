package lifecycle

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// A State is all that a provider keeps of one resource between runs. [Resource.Apply], [Resource.Written],
// [Resource.Imported] and [Resource.Refreshed] make one, and nothing changes it afterwards.
//
// It survives encoding/json. That text holds the resource's secrets, so store it as one. Printing a State shows none.
type State struct {
	// stored is behind a pointer, which package fmt does not follow even in a field that it finds by reflection.
	stored **stored
}

// stateFormat is the format that this release writes, and the newest that it reads.
const stateFormat = 1

// stored is the content of a State, as its JSON has it.
type stored struct {
	Format     int    `json:"format"`
	ID         string `json:"id,omitempty"`
	APIVersion string `json:"apiVersion,omitempty"`
	// Written holds the inputs of the last write. Body, unless it is nil, holds them with the drift that a refresh
	// found.
	Written object `json:"written,omitzero"`
	Body    object `json:"body,omitzero"`
	// Live is the last GET.
	Live object `json:"live,omitzero"`
	// Applied is what our own writes have made of the resource: the GET that followed the last one, without what
	// others had changed before it. Where the live state differs from it, somebody else has been at work.
	Applied object `json:"applied,omitzero"`
	// Found holds the values of Applied that the service may not have filled in itself: what the resource had when we
	// first saw it, and what others have added to a declared array or map and a write has kept.
	Found object `json:"found,omitzero"`
	// Original is the GET from before the create, for a resource that is deleted by restoring it.
	Original object `json:"original,omitzero"`
	// Adopted is set when the resource was there before our first write.
	Adopted bool `json:"adopted,omitempty"`
	// Imported is set from an import until the first write.
	Imported bool `json:"imported,omitempty"`
	// Unfinished is set when the create failed after it had made the resource.
	Unfinished bool `json:"unfinished,omitempty"`
	// Pending holds the steps that a failed apply still owes.
	Pending []step `json:"pending,omitempty"`
}

func (s stored) state() *State {
	s.Format = stateFormat
	return &State{new(&s)}
}

func (s *State) content() *stored {
	if s == nil || s.stored == nil {
		return &stored{}
	}
	return *s.stored
}

func (s *stored) body() object {
	if s.Body != nil {
		return s.Body
	}
	return s.Written
}

// Body returns the inputs, with any drift. After an import, it returns all the values that can be declared.
func (s *State) Body() map[string]any { return exportBody(s.content().body()) }

// Live returns the last GET, or nil if there has been none.
func (s *State) Live() map[string]any { return exportBody(s.content().Live) }

// ID returns the resource's id.
func (s *State) ID() string { return s.content().ID }

// APIVersion returns the API version of the last write, or of the import.
func (s *State) APIVersion() string { return s.content().APIVersion }

// IsImported reports whether the resource was imported, and has not been applied since.
func (s *State) IsImported() bool { return s.content().Imported }

// String names the resource, and shows none of its values.
func (s State) String() string { return "the state of " + s.ID() + "@" + s.APIVersion() }

// MarshalJSON writes the whole state, with its secrets.
// The zero State is null.
func (s State) MarshalJSON() ([]byte, error) { return json.Marshal(s.stored) }

// UnmarshalJSON reads what MarshalJSON wrote, in this or an earlier release. An object with no format is a state from
// before there was this type, with any of the keys ID, APIVersion, Body, Live, Written, Applied, Original and Imported.
func (s *State) UnmarshalJSON(text []byte) error {
	if string(text) == "null" {
		return nil
	}
	var content stored
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	switch err := decoder.Decode(&content); {
	case content.Format > stateFormat:
		return fmt.Errorf("the state has format %d, and this release reads up to %d: use a newer provider",
			content.Format, stateFormat)
	case err != nil:
		return fmt.Errorf("the state is damaged: %w", err)
	case content.body() == nil:
		return errors.New("the state is damaged: it has no body")
	case content.Format == 0:
		content.upgrade()
	}
	*s = *content.state()
	return nil
}

// upgrade completes a state that has no format. Its applied GET may hold what others had set, so all of that is kept.
func (s *stored) upgrade() {
	if s.Written == nil {
		s.Written, s.Applied = s.Body, s.Live
	}
	if s.Found, s.Adopted = s.Applied, s.Imported; s.Imported && s.Original == nil {
		s.Original = s.Live
	}
}
