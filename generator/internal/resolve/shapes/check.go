package shapes

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/zeebo/xxh3"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// Default returns a property's default, or nothing when it fails the property's own schema.
func Default(p *specs.Property) metadata.JSON {
	if p.Default == "" || Check(p, p.Default) != nil {
		return ""
	}
	return p.Default
}

// valid holds a hash of each property without objects and the value that passed its check. Versions mostly repeat both.
var valid sync.Map

// Check validates a value against a property with the code that validates a provider's inputs.
func Check(p *specs.Property, value metadata.JSON) error {
	g := graph{text: make([]byte, 0, 256)}
	for inner := p; inner != nil; inner = inner.Elem {
		if g.describe(inner); inner.Object != nil {
			return validate(p, value)
		}
	}
	g.write(string(value))
	key := xxh3.Hash128(g.text)
	if _, ok := valid.Load(key); ok {
		return nil
	}
	err := validate(p, value)
	if err == nil {
		valid.Store(key, true)
	}
	return err
}

func validate(p *specs.Property, value metadata.JSON) error {
	var decoded any
	dec := json.NewDecoder(strings.NewReader(string(value)))
	dec.UseNumber()
	if err := dec.Decode(&decoded); err != nil {
		return err
	}
	// An input may be a string that spells its value. What the metadata holds may not.
	if _, isText := decoded.(string); isText &&
		slices.Contains([]metadata.Kind{metadata.KindBoolean, metadata.KindInteger, metadata.KindNumber}, p.Kind) {
		return fmt.Errorf("must be of type %s, but is a string", p.Kind)
	}
	var g graph
	g.add(p, "")
	t := newTable(&g, false)
	member := t.property(p)
	member.Name, member.ReadOnly = "value", false
	// No definition has a key that sorts before this one.
	holder := metadata.Shape{Key: "\x00", Properties: []metadata.Property{member}}
	r := lifecycle.Resource{
		Put:    &metadata.Operation{Body: &metadata.Property{Kind: metadata.KindObject, Shape: holder.Key}},
		Shapes: append([]metadata.Shape{holder}, t.Shapes...),
	}
	if _, err := r.Validate("", map[string]any{member.Name: decoded}); err != nil {
		return errors.New(strings.TrimLeft(strings.TrimPrefix(err.Error(), member.Name), ":. "))
	}
	return nil
}
