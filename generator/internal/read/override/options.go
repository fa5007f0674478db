package override

import (
	"slices"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
	"github.com/azmend/azmend/metadata"
)

var enabledOption = &option{"enabled", "False cancels the same fact of a weaker layer, or a built-in rule.",
	typed("boolean"),
	func(p parser, c *Claim, n *yaml.Node) { c.Disabled = !p.Bool(n, "enabled") }}

var whenOption = &option{"when", "Limits the fact to one kind of change.", enum(metadata.Conditions()...),
	func(p parser, c *Claim, n *yaml.Node) {
		c.When = yamlfile.Choice(p.File, n, "when", metadata.Conditions()...)
	}}

var fromOption = &option{"from", "The old value, or a list of them.", schema{},
	func(p parser, c *Claim, n *yaml.Node) { c.From = p.side(n, "from") }}

var toOption = &option{"to", "The new value, or a list of them.", schema{},
	func(p parser, c *Claim, n *yaml.Node) { c.To = p.side(n, "to") }}

// side refuses null, since a condition that is silently missing would widen the fact to every change.
func (p parser) side(n *yaml.Node, name string) *yaml.Node {
	if yamlfile.IsNull(n) {
		p.Errorf(n, "%s needs a value; for a value that is set or dropped, use when: added or when: removed", name)
	}
	return n
}

var itemOption = &option{"item",
	"One item of an array: a scalar, or members such as {name: a}. A list means any of them.",
	schema{"type": []string{"string", "number", "boolean", "object", "array"}, "minProperties": 1, "minItems": 1},
	func(p parser, c *Claim, n *yaml.Node) {
		if c.Item = n; len(yamlfile.Items(n)) == 0 || slices.ContainsFunc(yamlfile.Items(n), isEmpty) {
			p.Errorf(n, "item needs a scalar, or the members that tell the item from the others, as in {name: a}")
		}
	}}

func isEmpty(n *yaml.Node) bool {
	return yamlfile.IsNull(n) || n.Kind != yaml.ScalarNode && len(n.Content) == 0
}

var ifOption = &option{"if",
	"For each path of the body or the live state, the value that it must have, a list of them, or {not: ...}.",
	schema{"type": "object", "minProperties": 1, "propertyNames": exactPathSchema},
	func(p parser, c *Claim, n *yaml.Node) {
		if isEmpty(n) {
			p.Errorf(n, "if needs a path and its value, as in {kind: Linux}")
		}
		for _, pair := range p.Pairs(n, "if") {
			test, values := Test{Path: p.path(pair.Key)}, pair.Value
			if values.Kind == yaml.MappingNode {
				p.Read(values, "a value of if", yamlfile.Keys{"not": func(n *yaml.Node) { test.Not, values = true, n }})
			}
			if test.Values = []*yaml.Node{values}; values.Kind == yaml.SequenceNode {
				test.Values = values.Content
			}
			if specs.HasWildcard(test.Path) || isEmpty(values) && values.Value == "" {
				p.Errorf(pair.Key, "if needs a path without *, and a value for it; write null for none")
			}
			c.If = append(c.If, test)
		}
	}}

var keyOption = &option{"key", "Paths inside an item that pair the items.", oneOrMore(pathSchema),
	func(p parser, c *Claim, n *yaml.Node) {
		for _, part := range yamlfile.Items(n) {
			c.ItemKey = append(c.ItemKey, p.plainPath(part, "key"))
		}
	}}

var asOption = &option{"as", "The form of the text.", enum(metadata.Forms...),
	func(p parser, c *Claim, n *yaml.Node) { c.given(yamlfile.Choice(p.File, n, "as", metadata.Forms...)) }}

var aliasesOption = &option{"aliases", "Lists of spellings, each of which is one value. Null is no value.",
	schema{"type": "array", "minItems": 1, "items": schema{"type": "array", "minItems": 2}},
	func(p parser, c *Claim, n *yaml.Node) {
		short := func(group *yaml.Node) bool { return group.Kind != yaml.SequenceNode || len(group.Content) < 2 }
		if c.Value = n; n.Kind != yaml.SequenceNode || isEmpty(n) || slices.ContainsFunc(n.Content, short) {
			p.Errorf(n, "aliases needs lists of two values or more, as in [[UTC, Etc/UTC]]")
		}
	}}

var withOption = &option{"with", "Another path of the GET, which may show the declared value.", pathSchema,
	func(p parser, c *Claim, n *yaml.Node) {
		c.Kind = metadata.FactShownAt
		c.given(p.plainPath(n, "with"))
	}}
