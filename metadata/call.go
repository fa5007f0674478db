package metadata

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
)

// Payload decodes the Value of a fact. The generator wrote it, so text that does not decode gives the zero T.
func Payload[T any, J ~string](value J) T {
	var payload T
	if json.Unmarshal([]byte(value), &payload) != nil {
		return *new(T)
	}
	return payload
}

// A Call is a request beside the resource's own operations. It is the Value of Step and Read, and the request of some
// deletes.
type Call struct {
	// Before and After name the actions that take a step: create, update or delete.
	Before []string `json:"before,omitempty"`
	After  []string `json:"after,omitempty"`
	// Changes limits the step of an update to the changes at or inside some paths.
	Changes []string `json:"changes,omitempty"`

	Method string `json:"method"`
	// URL leads from the resource, or is a template that starts with a slash. It may have a query.
	URL  string          `json:"url"`
	Body json.RawMessage `json:"body,omitempty"`
	// FromLive maps paths of the body to the paths of the live state that they are copied from, and FromInputs to those
	// of the inputs.
	FromLive   map[string]string `json:"fromLive,omitempty"`
	FromInputs map[string]string `json:"fromInputs,omitempty"`
	// FromAdded maps paths of the body to paths through an array of the inputs, for the list of the values that the
	// change adds there. FromRemoved does so for those that it removes. A step whose lists are all empty is not taken.
	FromAdded   map[string]string `json:"fromAdded,omitempty"`
	FromRemoved map[string]string `json:"fromRemoved,omitempty"`

	IfMatch       bool   `json:"ifMatch,omitempty"`
	LongRunning   bool   `json:"longRunning,omitempty"`
	FinalStateVia string `json:"finalStateVia,omitempty"`

	// Undo follows an update, and any failure.
	Undo *Call `json:"undo,omitempty"`
	// OptIn is the name that a provider must turn on for the step to be taken.
	OptIn string `json:"optIn,omitempty"`
	// From is the path in the answer to a read, and Into the path of the live state that gets it. Empty is the whole.
	From string `json:"from,omitempty"`
	Into string `json:"into,omitempty"`
	// Items turns a map in the answer to a read into a list. It gives, for each member of an item, where it comes from:
	// "key" for the key of the map's entry, "value" for its value, or a path such as "value.type".
	Items map[string]string `json:"items,omitempty"`
}

// Own reports whether the call is the resource's own PUT or PATCH, with a body that stands for the whole resource.
// One that copies from the inputs names only what is to go.
func (c Call) Own() bool {
	return c.URL == "." && (c.Method == string(VerbPut) || c.Method == string(VerbPatch)) && c.FromInputs == nil
}

// Line returns the method and the URL.
func (c Call) Line() string { return c.Method + " " + c.URL }

func (c Call) String() string {
	words := []string{c.Line(), string(c.Body)}
	add := func(lead string, values ...string) {
		if len(values) > 0 && values[0] != "" {
			words = append(words, lead, strings.Join(values, " or "))
		}
	}
	addCopies := func(source string, copies map[string]string) {
		for _, to := range slices.Sorted(maps.Keys(copies)) {
			add("with "+to+" "+source, copies[to])
		}
	}
	addCopies("from", c.FromLive)
	addCopies("from the input", c.FromInputs)
	addCopies("from what is added to", c.FromAdded)
	addCopies("from what is removed from", c.FromRemoved)
	add("goes before", c.Before...)
	add("goes after", c.After...)
	add("of", c.Changes...)
	if c.Undo != nil {
		add("and is undone by", c.Undo.Line())
	}
	add("once the provider turns on", c.OptIn)
	return strings.Join(slices.DeleteFunc(words, func(word string) bool { return word == "" }), " ")
}

// Parameters is the Value of Parameter: what some of the resource's own operations are sent with.
type Parameters struct {
	Methods []string          `json:"methods"`
	Query   map[string]string `json:"query,omitempty"`
	Headers map[string]string `json:"headers,omitempty"`
	OptIn   string            `json:"optIn,omitempty"`
}

func (p Parameters) String() string {
	text := strings.Join(p.Methods, " or ") + " has"
	if p.Query != nil {
		text += " the query " + jsonvalue.Encode(p.Query)
	}
	if p.Headers != nil {
		text += " the headers " + jsonvalue.Encode(p.Headers)
	}
	if p.OptIn != "" {
		text += " once the provider turns on " + p.OptIn
	}
	return text
}
