package provider

import (
	"encoding/json"
	"fmt"
	"maps"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A Record is what an engine stores of one resource. It is zero where there is none.
type Record struct {
	// Values are those of the type's attributes.
	Values object
	// Private is JSON that no user needs to see. It holds secrets.
	Private []byte

	// The rest is set in the records that the provider returns.
	ID string
	// Inputs are the values that are declared, with any drift, or all that could be after an import.
	Inputs object
	// Drifted is set when a refresh has changed them.
	Drifted bool
	// Mask repeats Values with jsonvalue.Hidden in the place of each secret.
	Mask object
}

// A memo is the content of [Record.Private].
type memo struct {
	State *lifecycle.State `json:"state,omitzero"`
	// Successor is, in a plan to replace the resource, the id of the new one.
	Successor string `json:"successor,omitzero"`
	older
}

// older holds what earlier releases kept in the place of a state.
type older struct {
	Imported                   bool            `json:",omitzero"`
	Original, Written, Applied json.RawMessage `json:",omitzero"`
}

func (m memo) bytes() []byte {
	text, _ := json.Marshal(memo{State: m.State, Successor: m.Successor}) // A state holds JSON values alone.
	return text
}

// open reads a record. Where that has values and no state, it makes one of them: Terraform drops what is private of
// a tainted resource, and earlier releases had no state.
func (t *Type) open(r Record) (m memo, err error) {
	if len(r.Private) > 0 {
		err = json.Unmarshal(r.Private, &m)
	}
	if err != nil || m.State != nil || r.Values == nil {
		return m, err
	}
	text := []byte(textOf(r.Values[originalName]))
	if len(text) == 0 {
		// The version is left out here, since the provider need not have it any more.
		values, version := maps.Clone(r.Values), t.p.style.Spell("api_version")
		delete(values, version)
		d, err := t.form().declared(values, nil, nil)
		if err != nil {
			return m, fmt.Errorf("the stored resource cannot be read: %w", err)
		}
		text, _ = json.Marshal(struct {
			ID, APIVersion string
			Body, Live     object
			older
		}{d.id, textOf(r.Values[version]), d.body, jsonvalue.AsObject(r.Values[outputName]), m.older})
	}
	return m, json.Unmarshal(text, &m.State)
}

// record returns the record of a state. The inputs that are not in the body are those of some earlier values.
func (t *Type) record(r *lifecycle.Resource, state *lifecycle.State, earlier object) *Record {
	f := t.form()
	body, live := state.Body(), state.Live()
	values := f.view(r, state, body, live)
	mask := masked(t.Schema(), values, f.view(r, state, r.Redact(body), r.Redact(live)))
	out := &Record{Values: values, Private: memo{State: state}.bytes(), ID: state.ID(), Mask: mask}
	if out.Inputs = f.values(body); state.IsImported() {
		out.Inputs = inputsAmong(f.attributes(), values)
	}
	for _, a := range f.attributes().Attributes {
		if a.Apart && (!a.Output || a.Name == originalName) && a.Name != bodyName && earlier[a.Name] != nil {
			values[a.Name] = earlier[a.Name]
		}
		if a.Apart && !a.Output && values[a.Name] != nil {
			out.Inputs[a.Name] = values[a.Name]
		}
	}
	restores := r.BehaviorAt(state.ID()).Delete.Strategy == metadata.StrategyRestore
	if restores && values[originalName] == nil && f.attributes().Member(originalName) != nil {
		values[originalName] = jsonvalue.Encode(state)
	}
	return out
}

// inputsAmong returns some values without their outputs.
func inputsAmong(a *typed.Attribute, values object) object {
	return jsonvalue.AsObject(a.Filter(values, func(m *typed.Attribute) bool { return !m.Output }))
}

// masked returns the redacted copy of some values with jsonvalue.Hidden for each sensitive attribute too.
func masked(schema *typed.Attribute, values, redacted object) object {
	return jsonvalue.AsObject(schema.Zip(values, redacted, func(a *typed.Attribute, _, redacted any) any {
		if a.Sensitive {
			return jsonvalue.Hidden
		}
		return redacted
	}))
}
