package override

import (
	"cmp"
	"encoding/json"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// Typed turns YAML into JSON as the schema at a place reads it, so that 0770 for a string
// stays "0770" and a bare date stays text. A member that cannot be sent is an error.
func Typed(n *yaml.Node, at *specs.Place) (metadata.JSON, error) {
	value, err := convert(n, []*specs.Place{at})
	if err != nil {
		return "", err
	}
	return metadata.JSON(jsonvalue.Encode(value)), nil
}

// convert takes several places where variants define a member in several ways, and none in a free-form value.
func convert(n *yaml.Node, places []*specs.Place) (any, error) {
	at := specs.Root(nil)
	if len(places) > 0 {
		at = places[0]
	}
	switch {
	case yamlfile.IsNull(n):
		return nil, nil
	case n.Kind == yaml.MappingNode && cmp.Or(at.Kind, metadata.KindObject) == metadata.KindObject:
		return object(n, at, places)
	case n.Kind == yaml.SequenceNode && cmp.Or(at.Kind, metadata.KindArray) == metadata.KindArray:
		items := make([]any, len(n.Content))
		for i, item := range n.Content {
			var err error
			if items[i], err = convert(item, specs.Inside(places, wirepath.Items)); err != nil {
				return nil, err
			}
		}
		return items, nil
	case n.Kind == yaml.ScalarNode:
		return scalar(n, at)
	}
	return nil, fmt.Errorf("%s takes a value of type %s", at.Path, at.Kind)
}

func object(n *yaml.Node, at *specs.Place, places []*specs.Place) (any, error) {
	members := map[string]any{}
	for pair := range slices.Chunk(n.Content, 2) {
		name := pair[0].Value
		step := wirepath.Escape(name)
		inside := specs.Inside(places, step)
		if len(inside) == 0 {
			inside = specs.Inside(places, wirepath.Values)
		}
		if len(inside) == 0 && at.Object != nil {
			_, err := at.Locate(step)
			return nil, err
		}
		if len(inside) == 1 && inside[0].ReadOnly {
			return nil, fmt.Errorf("%s is read-only", inside[0].Path)
		}
		var err error
		if members[name], err = convert(pair[1], inside); err != nil {
			return nil, err
		}
	}
	return members, nil
}

var decimal = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$`)

func scalar(n *yaml.Node, at *specs.Place) (any, error) {
	kind := at.Kind
	if kind == "" || kind == metadata.KindObject && at.Object == nil && at.Elem == nil {
		switch n.ShortTag() {
		case "!!bool":
			kind = metadata.KindBoolean
		case "!!int", "!!float":
			kind = metadata.KindNumber
		default:
			kind = metadata.KindString
		}
	}
	switch text := strings.ToLower(strings.TrimSpace(n.Value)); kind {
	case metadata.KindString:
		return n.Value, nil
	case metadata.KindBoolean:
		if text == "true" || text == "false" {
			return text == "true", nil
		}
		return nil, fmt.Errorf("%s takes true or false, not %q", at.Path, n.Value)
	case metadata.KindInteger, metadata.KindNumber:
		if text = strings.TrimPrefix(text, "+"); decimal.MatchString(text) {
			return json.Number(text), nil
		}
		return nil, fmt.Errorf("%s takes a plain decimal number, not %q", cmp.Or(at.Path, "a free-form value"), n.Value)
	}
	return nil, fmt.Errorf("%s takes a value of type %s, not %q", at.Path, kind, n.Value)
}
