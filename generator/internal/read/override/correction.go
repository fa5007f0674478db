package override

import (
	"encoding/json"
	"regexp"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/read/yamlfile"
	"github.com/azmend/azmend/internal/jsonvalue"
)

var types = []string{"string", "integer", "number", "boolean", "array", "object", "any"}

// correcting returns the option for one key of a schema. If it is removable, null takes the spec's key away.
func correcting(name string, of schema, removable bool, read func(p parser, n *yaml.Node) any) *option {
	if removable {
		of = anyOf(of, typed("null"))
	}
	return &option{name, "The property's true " + name + ".", of, func(p parser, c *Claim, n *yaml.Node) {
		all := jsonvalue.AsObject(jsonvalue.Clone(jsonvalue.AsObject(jsonvalue.Decode(c.Given))))
		if all[name] = nil; !removable || !yamlfile.IsNull(n) {
			all[name] = read(p, n)
		}
		c.given(all)
	}}
}

func limit(name, kind string) *option {
	return correcting(name, typed(kind), true, func(p parser, n *yaml.Node) any {
		text := p.Text(n, name)
		if value := jsonvalue.Number(text); value == nil || kind == "integer" && !value.IsInt() {
			p.Errorf(n, "%s takes a plain decimal %s or null, not %q", name, kind, text)
			return nil
		}
		return json.Number(text)
	})
}

func toggle(name string) *option {
	return correcting(name, typed("boolean"), false, func(p parser, n *yaml.Node) any { return p.Bool(n, name) })
}

var correctionOptions = []*option{
	correcting("type", enum(types...), false, func(p parser, n *yaml.Node) any {
		return yamlfile.Choice(p.File, n, "type", types...)
	}),
	limit("minimum", "number"), limit("maximum", "number"),
	limit("minLength", "integer"), limit("maxLength", "integer"), limit("minItems", "integer"),
	limit("maxItems", "integer"),
	correcting("pattern", textSchema, true, func(p parser, n *yaml.Node) any {
		if _, err := regexp.Compile(p.Text(n, "pattern")); err != nil {
			p.Errorf(n, "the pattern is not one that Go reads: %v", err)
		}
		return n.Value
	}),
	correcting("enum", schema{"type": "array", "minItems": 1}, true, func(p parser, n *yaml.Node) any {
		if n.Kind != yaml.SequenceNode || isEmpty(n) {
			p.Errorf(n, "enum takes the list of all the values, or null")
		}
		return p.Texts(n, "a value of enum")
	}),
	toggle("required"), toggle("readOnly"),
}

// corrections is a mapping of paths to the keys of their schemas.
var corrections = syntax{
	schema: byPath(with(mapping(correctionOptions), "minProperties", 1)),
	read: func(p parser, k *Key, n *yaml.Node) {
		for _, pair := range p.Pairs(n, k.Name) {
			c, before := p.claim(pair.Key, k), p.Errors()
			c.Path = p.path(pair.Key)
			if p.options(pair.Value, c, "the schema of "+c.Path, correctionOptions); c.Given == "" &&
				p.Errors() == before {
				p.Errorf(pair.Key, "schema needs what to correct for %s, as in {maximum: 2000}", c.Path)
			}
		}
	},
}
