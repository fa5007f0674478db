package override

import (
	"net/url"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/read/yamlfile"
	"github.com/azmend/azmend/metadata"
)

// format is the version of the file format that this release reads and writes.
const format = "1"

// maxTypes bounds the types of one entry, each of which gets a copy of its claims.
const maxTypes = 100

// Parse returns the entries of a file that have no error, and joins all the errors.
func Parse(name string, text []byte, layer Layer) ([]*Entry, error) {
	f := yamlfile.Parse(name, text)
	var entries []*Entry
	p := parser{f, new(Entry)}
	var types []*yaml.Node
	keys := p.keys(&types)
	for _, root := range f.Documents {
		f.Read(root, "the file", yamlfile.Keys{
			"format": func(n *yaml.Node) { f.Format(n, format) },
			"overrides": func(n *yaml.Node) {
				if n.Kind != yaml.SequenceNode && !yamlfile.IsNull(n) {
					f.Errorf(n, `overrides must be a list, with "- " before each entry`)
					return
				}
				for _, item := range n.Content {
					before := f.Errors()
					*p.Entry, types = Entry{Pos: f.Pos(item), Layer: layer}, nil
					if p.entry(item, keys, &types); f.Errors() == before {
						entries = append(entries, p.forEach(types)...)
					}
				}
			},
		})
	}
	return entries, f.Err()
}

// A parser fills one entry at a time, of which forEach takes copies.
type parser struct {
	*yamlfile.File
	*Entry
}

// A field is a key of an entry that picks resources, or says why the entry holds.
type field struct {
	name, doc string
	schema    schema
	read      func(p parser, n *yaml.Node)
}

var scopes = []metadata.Scope{
	metadata.ScopeTenant, metadata.ScopeManagementGroup, metadata.ScopeSubscription,
	metadata.ScopeResourceGroup, metadata.ScopeResource,
}

var fields = []field{
	{"versions",
		`One API version, bounds such as ">=2023-05-01, <2025-01-01", or a list of either. ` +
			"Every version when left out.",
		anyOf(textSchema, schema{"type": "array", "minItems": 1, "items": textSchema}), parser.versions},
	{"name", "Limits the entry to the resources with this name.", textSchema, func(p parser, n *yaml.Node) {
		p.Name = p.Text(n, "name")
	}},
	{"scope", "Limits the entry to the resources at this scope.", enum(scopes...),
		func(p parser, n *yaml.Node) { p.Scope = yamlfile.Choice(p.File, n, "scope", scopes...) }},
	{"reason", "Why the entry holds. A provider's users see it in plans.", textSchema,
		func(p parser, n *yaml.Node) { p.Reason = strings.Join(strings.Fields(p.Text(n, "reason")), " ") }},
	{"links", "The evidence.", oneOrMore(schema{"type": "string", "pattern": "^https?://"}), parser.links},
	{"evidence", "The best kind of evidence that the links give.", enum(Grades...),
		func(p parser, n *yaml.Node) { p.Evidence = yamlfile.Choice(p.File, n, "evidence", Grades...) }},
	{"checked", "The date on which the evidence was read.", schema{"type": "string", "pattern": `^\d{4}-\d\d-\d\d$`},
		parser.checked},
	{"deleteFails", "The spec's DELETE does not work, so the entry's delete strategy is not obsolete.",
		typed("boolean"),
		func(p parser, n *yaml.Node) { p.DeleteFails = p.Bool(n, "deleteFails") }},
}

// keys returns the readers of an entry's keys, which serve a whole file. The nodes that name the types go into types.
func (p parser) keys(types *[]*yaml.Node) yamlfile.Keys {
	keys := yamlfile.Keys{"resource": func(n *yaml.Node) { *types = p.resources(n) }}
	for _, f := range fields {
		keys[f.name] = func(n *yaml.Node) { f.read(p, n) }
	}
	groups := map[string]yamlfile.Keys{}
	for _, k := range Keys {
		read := func(n *yaml.Node) { k.syntax.read(p, k, n) }
		if group, name, inside := strings.Cut(k.Name, "."); !inside {
			keys[k.Name] = read
		} else if groups[group] != nil {
			groups[group][name] = read
		} else {
			groups[group], keys[group] = yamlfile.Keys{name: read}, func(n *yaml.Node) {
				p.Read(n, group, groups[group])
			}
		}
	}
	return keys
}

// entry reads an entry with the keys that fill types.
func (p parser) entry(n *yaml.Node, keys yamlfile.Keys, types *[]*yaml.Node) {
	before := p.Errors()
	if p.Read(n, "an entry", keys); n.Kind != yaml.MappingNode && p.Errors() > before {
		return
	}
	clean := p.Errors() == before
	if *types == nil {
		p.Errorf(n, "the entry needs a resource")
	}
	if p.Reason == "" {
		p.Errorf(n, "the entry needs a reason")
	}
	if clean && len(p.Claims) == 0 {
		p.Errorf(n,
			"the entry changes nothing; give it forceNew, refuse, updatable, update, delete or another such key")
	}
}

func (p parser) resources(n *yaml.Node) []*yaml.Node {
	types := []*yaml.Node{n}
	if n.Kind == yaml.SequenceNode {
		types = n.Content
	}
	for _, one := range types {
		if name, version, ok := strings.Cut(p.Text(one, "resource"), "@"); ok {
			p.Errorf(one, "the version has a key of its own: write resource: %s and versions: %s", name, version)
		}
	}
	if len(types) > maxTypes {
		p.Errorf(n, "the entry names more types than the limit of %d", maxTypes)
	}
	return types
}

// forEach returns a copy of the entry for each type, since its claims must fit each on their own.
func (p parser) forEach(types []*yaml.Node) (entries []*Entry) {
	for _, n := range types {
		e := *p.Entry
		e.Resource, e.ResourcePos, e.Claims = strings.TrimSpace(n.Value), p.File.Pos(n), nil
		for _, c := range p.Claims {
			own := *c
			own.Entry, e.Claims = &e, append(e.Claims, &own)
		}
		entries = append(entries, &e)
	}
	return entries
}

func (p parser) checked(n *yaml.Node) {
	p.Checked = p.Text(n, "checked")
	if _, err := time.Parse(time.DateOnly, p.Checked); err != nil && p.Checked != "" {
		p.Errorf(n, "checked takes a date such as 2026-01-31, not %q", p.Checked)
	}
}

func (p parser) versions(n *yaml.Node) {
	items := yamlfile.Items(n)
	if len(items) == 0 {
		p.Errorf(n, "versions is empty; leave it out to mean every version")
	}
	for _, item := range items {
		if text := p.Text(item, "versions"); text != "" {
			parsed, err := ParseRange(text)
			if err != nil {
				p.Errorf(item, "%v", err)
			}
			p.Versions = append(p.Versions, parsed...)
		} else if item.Style == yaml.FoldedStyle {
			p.Errorf(item, `a range that starts with > needs quotes, as in ">=2023-05-01"`)
		}
	}
}

func (p parser) links(n *yaml.Node) {
	for _, item := range yamlfile.Items(n) {
		link := p.Text(item, "a link")
		if u, err := url.Parse(link); link != "" &&
			(err != nil || u.Host == "" || u.Scheme != "https" && u.Scheme != "http") {
			p.Errorf(item, "link %q must be an http or https URL", link)
		}
		p.Links = append(p.Links, link)
	}
}
