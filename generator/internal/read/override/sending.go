package override

import (
	"slices"
	"strings"
	"time"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

var ownMethods = []string{"PUT", "PATCH", "GET", "DELETE"}

// texts reads a mapping of names to scalars that can stand in a URL or a header.
func (p parser) texts(n *yaml.Node, what string) map[string]string {
	all := map[string]string{}
	for _, pair := range p.Pairs(n, what) {
		name := p.Text(pair.Key, "a name in "+what)
		if all[name] = p.Text(pair.Value, name); pair.Value.ShortTag() == "!!bool" {
			all[name] = strings.ToLower(all[name])
		}
		if strings.ContainsFunc(name+all[name], unicode.IsControl) {
			p.Errorf(pair.Value, "%s must be one line", name)
		}
	}
	return all
}

var namedScalars = schema{
	"type": "object", "additionalProperties": schema{"type": []string{"string", "number", "boolean"}},
}

var parameterOptions = []*option{
	ifOption, optInOption, enabledOption,
	{"operation", "The resource's own operations that take the parameters.", oneOrMore(enum(ownMethods...)),
		func(p parser, c *Claim, n *yaml.Node) { c.Parameters.Methods = choices(p, n, "operation", ownMethods) }},
	{"query", "For each query parameter, its value.", namedScalars,
		func(p parser, c *Claim, n *yaml.Node) { c.Parameters.Query = p.texts(n, "query") }},
	{"headers", "For each header, its value.", namedScalars,
		func(p parser, c *Claim, n *yaml.Node) { c.Parameters.Headers = p.texts(n, "headers") }},
}

var parameters = each(needsAny(mapping(parameterOptions, "operation"), "query", "headers"),
	func(p parser, c *Claim, n *yaml.Node) {
		before := p.Errors()
		p.options(n, c, "an item of parameters", parameterOptions)
		if c.Parameters.OptIn = c.Request.OptIn; p.Errors() == before &&
			(c.Parameters.Methods == nil || len(c.Parameters.Query)+len(c.Parameters.Headers) == 0) {
			p.Errorf(n, "an item of parameters needs an operation, and a query or headers")
		}
		if slices.Contains(c.Parameters.Methods, "GET") && (c.If != nil || c.Parameters.OptIn != "") {
			p.Errorf(n, "a read knows only the resource's id, so a parameter of GET takes neither if nor optIn; "+
				"narrow the entry by name or scope")
		}
		c.given(c.Parameters)
	})

var codeOptions = []*option{
	enabledOption,
	{"code", "The error code.", textSchema, readCode},
	{"message", "A text that the error's message must have, in any letter case.", textSchema,
		func(p parser, c *Claim, n *yaml.Node) { c.Setting = p.Text(n, "message") }},
}

func readCode(p parser, c *Claim, n *yaml.Node) { c.given(p.Text(n, "an error code")) }

var codes = each(anyOf(textSchema, mapping(codeOptions, "code")), func(p parser, c *Claim, n *yaml.Node) {
	if n.Kind != yaml.MappingNode {
		readCode(p, c, n)
	} else if p.options(n, c, "an item of retry", codeOptions, "code"); c.Setting != "" {
		c.given(metadata.Payload[string](c.Given) + ": " + c.Setting)
	}
})

func timeout(action string) *option {
	return &option{action, "The longest that one request of a " + action + " may take.", schema{
		"type": "string", "pattern": `^(\d+(\.\d+)?[hms])+$`,
	},
		func(p parser, c *Claim, n *yaml.Node) {
			text := strings.ToLower(p.Text(n, action))
			if limit, err := time.ParseDuration(text); text != "" && (err != nil || limit <= 0) {
				p.Errorf(n, "%s takes a duration with its unit, as in 90m or 2h", action)
			}
			all := jsonvalue.AsObject(jsonvalue.Clone(jsonvalue.AsObject(jsonvalue.Decode(c.Given))))
			all[action] = text
			c.given(all)
		}}
}

var timeoutOptions = []*option{timeout("create"), timeout("update"), timeout("delete")}

var timeouts = syntax{schema: with(mapping(timeoutOptions), "minProperties", 1),
	read: func(p parser, k *Key, n *yaml.Node) {
		c, before := p.claim(n, k), p.Errors()
		if p.options(n, c, k.Name, timeoutOptions); c.Given == "" && p.Errors() == before {
			p.Errorf(n, "timeouts needs create, update or delete")
		}
	}}
