package override

import (
	"regexp"

	"gopkg.in/yaml.v3"
)

var snakeCase = regexp.MustCompile(`^[a-z][a-z0-9]*(_[a-z0-9]+)*$`)

var renameOptions = []*option{
	{"path", "A JSON path in the request body. Without one, the name is the resource's.", pathSchema,
		func(p parser, c *Claim, n *yaml.Node) { c.Path = p.path(n) }},
	{"to", "The name, in snake case.", schema{"type": "string", "pattern": snakeCase.String()},
		func(p parser, c *Claim, n *yaml.Node) {
			if c.given(p.Text(n, "to")); !snakeCase.MatchString(n.Value) {
				p.Errorf(n, "to takes a name in snake case, such as network_rules")
			}
		}},
	{"flatten", "Whether users see the members of an object in its place.", typed("boolean"),
		func(p parser, c *Claim, n *yaml.Node) { c.given(p.Bool(n, "flatten")) }},
}

// renames is a list of items, each with a name or with a path and whether it is flattened.
var renames = each(
	with(mapping(renameOptions), "oneOf", []schema{
		{"required": []string{"to"}}, {"required": []string{"path", "flatten"}},
	}),
	func(p parser, c *Claim, n *yaml.Node) {
		before, keys := p.Errors(), len(n.Content)/2
		if p.options(n, c, "an item of rename", renameOptions); c.Path != "" {
			keys--
		}
		if p.Errors() == before && (keys != 1 || c.Path == "" && c.Given[0] != '"') {
			p.Errorf(n, "an item of rename is {to: NAME}, {path: PATH, to: NAME} or {path: PATH, flatten: BOOLEAN}")
		}
	})
