package override

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// A syntax is a way to write the value of a key: how it is read, and its JSON Schema.
type syntax struct {
	read   func(p parser, k *Key, n *yaml.Node)
	schema schema
}

// An option is a key of a mapping inside the value of a Key. It fills in a claim.
type option struct {
	name, doc string
	schema    schema
	read      func(p parser, c *Claim, n *yaml.Node)
}

func (p parser) claim(n *yaml.Node, k *Key) *Claim {
	c := &Claim{Entry: p.Entry, Pos: p.File.Pos(n), Key: k.Name, Kind: k.Kind, Given: k.Value, Of: k}
	p.Claims = append(p.Claims, c)
	return c
}

// options reads a mapping into a claim, and requires some of its keys.
func (p parser) options(n *yaml.Node, c *Claim, what string, options []*option, required ...string) {
	keys, before := yamlfile.Keys{}, p.Errors()
	missing := slices.Clone(required)
	for _, o := range options {
		keys[o.name] = func(n *yaml.Node) {
			missing = slices.DeleteFunc(missing, func(name string) bool { return name == o.name })
			o.read(p, c, n)
		}
	}
	if p.Read(n, what, keys); len(missing) > 0 && p.Errors() == before {
		p.Errorf(n, "%s needs the key %s", what, missing[0])
	}
}

func (p parser) path(n *yaml.Node) string {
	path := p.Text(n, "a path")
	if _, err := wirepath.Split(path); err != nil && path != "" {
		p.Errorf(n, "%v", err)
	}
	return path
}

// plainPath reads a path that names exactly one value.
func (p parser) plainPath(n *yaml.Node, what string) string {
	path := p.path(n)
	if steps, _ := wirepath.Split(path); slices.Contains(steps, wirepath.Items) ||
		slices.Contains(steps, wirepath.Values) || specs.HasWildcard(path) {
		p.Errorf(n, "a path in %s names one value, so it cannot have [], {} or *", what)
	}
	return path
}

// each reads a list, or one item in its place, with a claim for each item.
func each(item schema, read func(p parser, c *Claim, n *yaml.Node)) syntax {
	return syntax{schema: oneOrMore(item), read: func(p parser, k *Key, n *yaml.Node) {
		for _, one := range yamlfile.Items(n) {
			read(p, p.claim(one, k), one)
		}
	}}
}

// paths is a list whose items are a path, or a mapping with a path and some options.
func paths(options ...*option) syntax {
	return each(anyOf(pathSchema, mapping(withPath(pathSchema, options), "path")),
		func(p parser, c *Claim, n *yaml.Node) { p.item(n, c, options) })
}

func withPath(path schema, options []*option) []*option {
	return append([]*option{enabledOption,
		{"path", "A JSON path in the request body.", path, func(p parser, c *Claim, n *yaml.Node) {
			c.Path, c.Pos = p.path(n), p.File.Pos(n)
		}}}, options...)
}

func (p parser) item(n *yaml.Node, c *Claim, options []*option) {
	if n.Kind == yaml.MappingNode {
		p.options(n, c, "an item of "+c.Key, withPath(nil, options), "path")
	} else {
		c.Path = p.path(n)
	}
}

// guards is paths for the keys that keep a change from being a plain update.
func guards(options ...*option) syntax {
	detailed := mapping(withPath(exactPathSchema, options), "path")
	detailed["dependencies"] = schema{
		"item": schema{"required": []string{"when"}, "properties": schema{"when": enum(memberConditions...)}},
	}
	return each(anyOf(exactPathSchema, detailed), func(p parser, c *Claim, n *yaml.Node) {
		if p.item(n, c, options); c.Item != nil && !slices.Contains(memberConditions, c.When) {
			p.Errorf(n, "item needs when: added, removed or membershipChanges")
		}
		if specs.HasWildcard(c.Path) {
			p.Errorf(n, "* is refused in %s, where it would also catch properties that are added later; name each path",
				c.Key)
		}
	})
}

var memberConditions = []metadata.Condition{metadata.WhenAdded, metadata.WhenRemoved, metadata.WhenMembershipChanges}

// valued is paths whose items take exactly one of some options, unless they are disabled.
func valued(options ...*option) syntax {
	item := with(mapping(withPath(pathSchema, options), "path"), "minProperties", 2)
	var names []string
	var pairs []schema
	for _, o := range options {
		for _, earlier := range names {
			pairs = append(pairs, schema{"required": []string{earlier, o.name}})
		}
		names = append(names, o.name)
	}
	return each(with(item, "not", anyOf(pairs...)), func(p parser, c *Claim, n *yaml.Node) {
		before, given := p.Errors(), 0
		p.item(n, c, options)
		for pair := range slices.Chunk(n.Content, 2) {
			if slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, pair[0].Value) }) {
				given++
			}
		}
		if given != 1 && !c.Disabled && p.Errors() == before {
			p.Errorf(n, "an item of %s needs one of %s beside its path", c.Key, strings.Join(names, ", "))
		}
	})
}

// conditional is a mapping with an if, or false to cancel what a weaker layer says.
var conditional = syntax{
	schema: anyOf(schema{"const": false}, mapping([]*option{ifOption}, "if")),
	read: func(p parser, k *Key, n *yaml.Node) {
		if c := p.claim(n, k); n.Kind == yaml.MappingNode {
			p.options(n, c, k.Name, []*option{ifOption}, "if")
		} else if c.Disabled = true; p.Bool(n, k.Name) {
			p.Errorf(n, "%s needs a condition, as in {if: {properties.state: Deleted}}", k.Name)
		}
	},
}

// values is a mapping of paths to values, of which null may be one.
func values(null bool) syntax {
	return syntax{schema: byPath(schema{}), read: func(p parser, k *Key, n *yaml.Node) {
		for _, pair := range p.Pairs(n, k.Name) {
			c := p.claim(pair.Key, k)
			if c.Path, c.Value = p.path(pair.Key), pair.Value; yamlfile.IsNull(pair.Value) &&
				(!null || pair.Value.Value == "") {
				p.Errorf(pair.Key, "%s needs a value for %s", k.Name, c.Path)
			}
		}
	}}
}

// flag is true or false, or a mapping of options that stands for true. False cancels what a weaker layer says.
func flag(options ...*option) syntax {
	s := syntax{schema: typed("boolean"), read: func(p parser, k *Key, n *yaml.Node) {
		if c := p.claim(n, k); n.Kind == yaml.MappingNode && options != nil {
			p.options(n, c, k.Name, options)
		} else {
			c.Disabled = !p.Bool(n, k.Name)
		}
	}}
	if options != nil {
		s.schema = anyOf(s.schema, mapping(options))
	}
	return s
}

// setting is one of a few words.
func setting[T ~string](choices ...T) syntax {
	return syntax{schema: enum(choices...), read: func(p parser, k *Key, n *yaml.Node) {
		p.claim(n, k).Setting = string(yamlfile.Choice(p.File, n, k.Name, choices...))
	}}
}

// given sets the value of a claim's facts, where no schema has a say in it.
func (c *Claim) given(value any) { c.Given = metadata.JSON(jsonvalue.Encode(value)) }

var dismissOptions = []*option{
	{"rule", "The name of the finding's rule.", textSchema, func(p parser, c *Claim, n *yaml.Node) {
		c.Setting = p.Text(n, "rule")
	}},
	{"path", "The finding's path, if it has one.", pathSchema, func(p parser, c *Claim, n *yaml.Node) {
		c.Path = p.path(n)
	}},
}

var dismissals = each(mapping(dismissOptions, "rule"), func(p parser, c *Claim, n *yaml.Node) {
	p.options(n, c, "an item of dismiss", dismissOptions, "rule")
})
