package resolve

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
	"github.com/azmend/azmend/generator/internal/resolve/shapes"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// A Use is what came of one claim in one resource.
type Use struct {
	Claim *override.Claim
	// Miss says why the claim does not apply, and is nil when it does.
	Miss error
	// Invalid is set when the claim found its target but its value does not fit there.
	Invalid bool
	// Facts are what a claim with a kind gives.
	Facts []Fact
	// Delete is what a delete claim gives.
	Delete metadata.Deleting
}

func fitTo(c *override.Claim, r *specs.Resource) Use {
	use := Use{Claim: c}
	if c.Kind == "" {
		fitSetting(&use, r)
		return use
	}
	var places []*specs.Place
	if c.Path == "" {
		places = []*specs.Place{{Property: &specs.Property{Pos: cmp.Or(r.Put, r.Patch).Pos}}}
	} else if places, use.Miss = specs.Root(r.Body()).Locate(c.Path); use.Miss != nil {
		return use
	}
	// A wildcard or a variant may reach places that the claim does not suit. One that it suits is enough.
	// The facts of one claim differ in no other field.
	type identity struct {
		path                         string
		kind                         metadata.FactKind
		from, to, item, value, where metadata.JSON
	}
	seen := map[identity]bool{}
	for _, at := range places {
		if !c.Of.ReadOnlyToo && !at.Writable() {
			use.Miss = cmp.Or(use.Miss, fmt.Errorf("%s is read-only", at.Path))
			continue
		}
		f, err := fitWhole(c, r, at.Path)
		if err != nil {
			use.Miss = err
			continue
		}
		facts, err := factsAt(c, f, at)
		if err != nil {
			use.Miss, use.Invalid = err, true
		}
		for _, f := range facts {
			if id := (identity{f.Path, f.Kind, f.From, f.To, f.Item, f.Value, f.If}); !seen[id] {
				seen[id], use.Facts = true, append(use.Facts, Fact{Fact: f, Place: at, Claim: c})
			}
		}
	}
	if use.Facts != nil {
		use.Miss, use.Invalid = nil, false
	}
	return use
}

// fitWhole returns the part of a claim's facts that depends on the whole resource. What fails here is missing
// from this version, as a path may be, and is no invalid value.
func fitWhole(c *override.Claim, r *specs.Resource, path string) (f metadata.Fact, err error) {
	f = metadata.Fact{
		Path: path, Kind: c.Kind, When: c.When, Key: c.ItemKey, Value: c.Given,
		Source: metadata.SourceOverride, Reason: c.Entry.Reason,
	}
	if f.If, err = condition(c.If, r, path); err != nil {
		return f, err
	}
	switch {
	case c.Request.Method != "":
		f.Value, err = fitRequest(c.Request, r)
	case c.Kind == metadata.FactParameter:
		err = fitParameters(c.Parameters, r)
	case c.Kind == metadata.FactShownAt && strings.ContainsAny(path, "[{"):
		err = fmt.Errorf("with needs a path that names one value, and %s does not", path)
	case c.Kind == metadata.FactShownAt:
		_, err = locateLive(r, metadata.Payload[string](c.Given))
	case c.Kind == metadata.FactAlone && !r.InPatch(path):
		err = fmt.Errorf("no PATCH body has a place for %s", path)
	}
	return f, err
}

// factsAt completes a fact with the values that the schema at a place types, and gives one for each alternative.
func factsAt(c *override.Claim, f metadata.Fact, at *specs.Place) ([]metadata.Fact, error) {
	if f.Kind == metadata.FactPreserve && at.Kind != metadata.KindArray {
		f.Kind = metadata.FactKeep
	}
	err := suits(c, at)
	switch {
	case err != nil || c.Value == nil:
	case c.Kind == metadata.FactCompare:
		groups := &specs.Property{
			Kind: metadata.KindArray, Elem: &specs.Property{Kind: metadata.KindArray, Elem: at.Property},
		}
		f.Value, err = value(c.Value, &specs.Place{Property: groups, Path: at.Path}, false)
	default:
		// A sentinel is meant to be outside the constraints, and so may be the value that clears a property.
		f.Value, err = value(c.Value, at, c.Kind == metadata.FactDefault)
	}
	from, errFrom := alternatives(c.From, at, true)
	to, errTo := alternatives(c.To, at, true)
	items, errItem := namedItems(c, at)
	if err = cmp.Or(err, errFrom, errTo, errItem); err != nil {
		return nil, err
	}
	var facts []metadata.Fact
	for _, f.From = range from {
		for _, f.To = range to {
			for _, f.Item = range items {
				if f.From != f.To || f.From == "" {
					facts = append(facts, f)
				}
			}
		}
	}
	if facts == nil {
		return nil, errors.New("from and to are the same value")
	}
	return facts, nil
}

// suits checks that a property is of a kind that the claim can speak of.
func suits(c *override.Claim, at *specs.Place) error {
	is := func(kinds ...metadata.Kind) bool { return at.Kind == "" || slices.Contains(kinds, at.Kind) }
	collection := is(metadata.KindArray, metadata.KindObject) && (at.Object == nil || at.Elem != nil)
	switch {
	case (c.When == metadata.WhenIncreases || c.When == metadata.WhenDecreases) &&
		!is(metadata.KindInteger, metadata.KindNumber, metadata.KindString):
		return fmt.Errorf("when: %s needs a number or a version, and %s is of type %s", c.When, at.Path, at.Kind)
	case c.When == metadata.WhenMembershipChanges && !collection:
		return fmt.Errorf("when: %s needs an array or a map, and %s is neither", c.When, at.Path)
	case c.Kind == metadata.FactAdds && !collection:
		return fmt.Errorf("%s is neither an array nor a map", at.Path)
	case c.Item != nil && c.Kind != metadata.FactAdds && at.Kind != metadata.KindArray:
		return fmt.Errorf("item needs an array, and %s is none", at.Path)
	case c.Given == `"ordered"` && c.Kind == metadata.FactCompare && !is(metadata.KindArray):
		return fmt.Errorf("as: ordered needs an array, and %s is none", at.Path)
	case c.ItemKey != nil && at.Kind != metadata.KindArray:
		return fmt.Errorf("key needs an array, and %s is none", at.Path)
	}
	for _, key := range c.ItemKey {
		if _, err := at.Locate(wirepath.Append(wirepath.Items, key)); err != nil {
			return fmt.Errorf("key %s: %w", key, err)
		}
	}
	return nil
}

// namedItems reads a claim's item as the array's schema types it. For adds it may be a pattern, or the key of a map.
func namedItems(c *override.Claim, array *specs.Place) ([]metadata.JSON, error) {
	items := specs.Inside([]*specs.Place{array}, wirepath.Items)
	return alternatives(c.Item, append(items, specs.Root(nil))[0], c.Kind != metadata.FactAdds)
}

// alternatives reads from, to or item: one value or, for a scalar property, a list of them.
func alternatives(n *yaml.Node, at *specs.Place, validate bool) ([]metadata.JSON, error) {
	if n == nil {
		return []metadata.JSON{""}, nil
	}
	nodes := []*yaml.Node{n}
	if at.Kind != metadata.KindArray {
		nodes = yamlfile.Items(n)
	}
	if len(nodes) == 0 {
		return nil, fmt.Errorf("the list of values is empty, and %s is no array", at.Path)
	}
	values := make([]metadata.JSON, len(nodes))
	for i, n := range nodes {
		var err error
		if values[i], err = value(n, at, validate); err != nil {
			return nil, err
		}
	}
	return values, nil
}

func value(n *yaml.Node, at *specs.Place, validate bool) (metadata.JSON, error) {
	typed, err := override.Typed(n, at)
	if err != nil || !validate {
		return typed, err
	}
	if err := shapes.Check(at.Property, typed); err != nil {
		return "", fmt.Errorf("%s fails the schema of %s: %w", typed, cmp.Or(at.Path, "the body"), err)
	}
	return typed, nil
}
