package specedit

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/metadata"
)

// Fix makes the least change that applies a fix to the schema whose key ends at an offset.
// The error is a clause that says why there is none.
func (t *Text) Fix(offset int, fix findings.Fix) error {
	offset = t.Moved(offset)
	o, err := objectAt(t.current, offset)
	if err != nil {
		return err
	}
	if fix.Key == findings.KeyRequired {
		return t.require(offset, fix.Value == "true")
	}
	if err := o.obstacle(t.current, fix); err != nil {
		return err
	}
	if err := t.set(offset, fix); err != nil {
		return err
	}
	if stale := dependents[fix.Key]; stale != "" && o.has(stale) && (fix.Key == findings.KeyType || fix.Value == "") {
		return t.set(offset, findings.Fix{Key: stale})
	}
	return nil
}

// dependents holds the key that goes with a schema's old type, and the one that goes with its enum.
var dependents = map[string]string{findings.KeyType: "format", findings.KeyEnum: "x-ms-enum"}

// set changes one key of the object at an offset of the current text.
func (t *Text) set(offset int, fix findings.Fix) error {
	o, err := objectAt(t.current, offset)
	if err != nil {
		return err
	}
	e, err := o.edit(t.current, fix, spreadsArrays(t.current))
	if err == nil {
		t.splice(e)
	}
	return err
}

// obstacle says why changing a key alone would leave the schema wrong, or returns nil.
func (o object) obstacle(text []byte, fix findings.Fix) error {
	if !fix.Corrects() {
		return nil
	}
	if (o.has("$ref") || o.has("allOf")) && (fix.Value == "" || dependents[fix.Key] != "") {
		return fmt.Errorf("the key %s belongs in a definition that it refers to", fix.Key)
	}
	if fix.Key == findings.KeyEnum && fix.Value != "" && bytes.Contains(o.value(text, "x-ms-enum"), []byte(`"values"`)) {
		return errors.New("its x-ms-enum lists the values too, with a name for each")
	}
	if fix.Key != findings.KeyType {
		return nil
	}
	if fix.Value == `"array"` && !o.has("items") {
		return errors.New("an array needs a schema for its items")
	}
	for _, key := range []string{"items", "properties", "additionalProperties", findings.KeyEnum, findings.KeyDefault} {
		if o.has(key) {
			return fmt.Errorf("its key %s is written for the present type", key)
		}
	}
	return nil
}

// require changes the list of the schema that declares the property at an offset of the current text.
func (t *Text) require(offset int, required bool) error {
	at, ok := locate(t.current, offset)
	if !ok || len(at.starts) < 2 || at.Pointer.Parent().LastToken() != "properties" {
		return errors.New("it is no named property")
	}
	start, name := at.starts[len(at.starts)-2], at.Pointer.LastToken()
	parent, err := objectAt(t.current, start)
	if err != nil {
		return err
	}
	var names []string
	if json.Unmarshal([]byte(cmp.Or(string(parent.value(t.current, findings.KeyRequired)), "[]")), &names) != nil {
		return errors.New("the key required of the schema around it is no list of names")
	}
	switch listed := slices.Contains(names, name); {
	case required && listed:
		return nil
	case required:
		names = append(names, name)
	case !listed:
		return errors.New("another schema than the one that declares it calls it required")
	default:
		names = slices.DeleteFunc(names, func(other string) bool { return other == name })
	}
	var list []byte
	if len(names) > 0 { // Swagger allows no empty list.
		if list, err = json.Marshal(names); err != nil {
			return err
		}
	}
	return t.set(start, findings.Fix{Key: findings.KeyRequired, Value: metadata.JSON(list)})
}
