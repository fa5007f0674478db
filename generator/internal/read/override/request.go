package override

import (
	"net/url"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

var requestSchema = schema{"type": "string", "pattern": `^(GET|PUT|PATCH|POST|DELETE) +\S+$`}

// request reads a method and a URL.
func (p parser) request(n *yaml.Node, what string, methods ...string) (method, reference string) {
	words := strings.Fields(p.Text(n, what))
	if len(words) != 2 || !slices.Contains(methods, strings.ToUpper(words[0])) {
		p.Errorf(n, "%s takes a method and a URL, as in POST stop; the method is one of %s",
			what, strings.Join(methods, ", "))
		return "", ""
	}
	path, query, _ := strings.Cut(words[1], "?")
	parsed, err := url.ParseQuery(query)
	if err != nil || path == "" || strings.Contains(path, "//") || strings.ContainsAny(path, "#%") ||
		parsed.Has("api-version") {
		p.Errorf(n, "the URL of %s must be a path, relative to the resource or from /, with no host and no api-version",
			what)
	}
	return strings.ToUpper(words[0]), strings.TrimSuffix(path+"?"+parsed.Encode(), "?")
}

var writingMethods = []string{"POST", "PUT", "PATCH", "DELETE"}

func requestOption(methods ...string) *option {
	return &option{"request", "A method and a URL, which leads from the resource or is a template from /.",
		requestSchema,
		func(p parser, c *Claim, n *yaml.Node) {
			c.Request.Method, c.Request.URL = p.request(n, "request", methods...)
		}}
}

var bodyOption = &option{"body", "The body of the request.", typed("object"), func(p parser, c *Claim, n *yaml.Node) {
	if c.Request.Written = n; n.Kind != yaml.MappingNode {
		p.Errorf(n, "body must be a mapping of keys to values")
	}
}}

var fromLiveOption = &option{"fromLive", "For each path of the body, the path of the live state to copy it from.",
	byPath(pathSchema),
	func(p parser, c *Claim, n *yaml.Node) {
		c.Request.FromLive = map[string]string{}
		for _, pair := range p.Pairs(n, "fromLive") {
			c.Request.FromLive[p.plainPath(pair.Key, "fromLive")] = p.plainPath(pair.Value, "fromLive")
		}
	}}

var fromInputsOption = &option{"fromInputs",
	"For each path of the body, the path of the resource's inputs to copy it from.", byPath(pathSchema),
	func(p parser, c *Claim, n *yaml.Node) {
		c.Request.FromInputs = map[string]string{}
		for _, pair := range p.Pairs(n, "fromInputs") {
			c.Request.FromInputs[p.plainPath(pair.Key, "fromInputs")] = p.plainPath(pair.Value, "fromInputs")
		}
	}}

// listOption reads, for paths of the body, the paths through an array of the inputs from which a list is made.
func listOption(name, verb string, field func(*Request) *map[string]string) *option {
	return &option{name, "For each path of the body, a path through an array of the inputs. " +
		"The body gets the list of the values that the change " + verb + " there.",
		byPath(exactPathSchema), func(p parser, c *Claim, n *yaml.Node) {
			lists := map[string]string{}
			for _, pair := range p.Pairs(n, name) {
				from := p.path(pair.Value)
				if steps, _ := wirepath.Split(from); !slices.Contains(steps, wirepath.Items) ||
					slices.Contains(steps, wirepath.Values) || specs.HasWildcard(from) {
					p.Errorf(pair.Value,
						"%s takes its values from an array, so the path needs [], and cannot have {} or *", name)
				}
				lists[p.plainPath(pair.Key, name)] = from
			}
			*field(&c.Request) = lists
		}}
}

var optInOption = &option{"optIn", "A name, such as purge, that a provider must turn on for this to be sent.",
	textSchema,
	func(p parser, c *Claim, n *yaml.Node) { c.Request.OptIn = p.Text(n, "optIn") }}

var actions = []string{"create", "update", "delete"}

func choices(p parser, n *yaml.Node, what string, all []string) (chosen []string) {
	for _, item := range yamlfile.Items(n) {
		chosen = append(chosen, yamlfile.Choice(p.File, item, what, all...))
	}
	return chosen
}

var undoOptions = []*option{requestOption("POST", "PUT", "PATCH"), bodyOption, fromLiveOption}

var stepOptions = []*option{
	requestOption(writingMethods...), bodyOption, fromLiveOption, fromInputsOption, ifOption,
	optInOption, enabledOption,
	listOption("fromAdded", "adds", func(r *Request) *map[string]string { return &r.FromAdded }),
	listOption("fromRemoved", "removes", func(r *Request) *map[string]string { return &r.FromRemoved }),
	{"before", "The actions that the step goes before.", oneOrMore(enum(actions...)),
		func(p parser, c *Claim, n *yaml.Node) { c.Request.Before = choices(p, n, "before", actions) }},
	{"after", "The actions that the step follows.", oneOrMore(enum(actions...)),
		func(p parser, c *Claim, n *yaml.Node) { c.Request.After = choices(p, n, "after", actions) }},
	{"changes", "Limits the step of an update to changes at these paths.", oneOrMore(exactPathSchema),
		func(p parser, c *Claim, n *yaml.Node) {
			for _, item := range yamlfile.Items(n) {
				c.Request.Changes = append(c.Request.Changes, p.path(item))
			}
		}},
	{"undo", "The request that starts again what the step stops. It follows an update, and any failure.",
		anyOf(requestSchema, mapping(undoOptions, "request")),
		func(p parser, c *Claim, n *yaml.Node) {
			undo := &Claim{}
			if c.Request.Undo = &undo.Request; n.Kind == yaml.MappingNode {
				p.options(n, undo, "undo", undoOptions, "request")
			} else {
				undoOptions[0].read(p, undo, n)
			}
		}},
}

var steps = each(needsAny(mapping(stepOptions, "request"), "before", "after"),
	func(p parser, c *Claim, n *yaml.Node) {
		r, before := &c.Request, p.Errors()
		p.options(n, c, "a step", stepOptions, "request")
		switch all := slices.Concat(r.Before, r.After); {
		case p.Errors() > before:
		case len(all) == 0:
			p.Errorf(n, "a step needs before or after, with create, update or delete")
		case r.Method == "DELETE" && slices.ContainsFunc(all, func(action string) bool { return action != "delete" }):
			p.Errorf(n, "a step of a create or an update cannot be a DELETE")
		case r.Undo != nil && r.After != nil:
			p.Errorf(n, "only a step that goes before can have an undo")
		case r.Changes != nil && !slices.Contains(all, "update"):
			p.Errorf(n, "changes limits the step of an update, and this is none")
		}
	})

var itemSource = regexp.MustCompile(`^(key|value(\..+)?)$`)

var readOptions = []*option{
	requestOption("GET", "POST"), enabledOption,
	{"from", "The path in the answer to take. All of it when left out.", pathSchema,
		func(p parser, c *Claim, n *yaml.Node) { c.Request.From = p.plainPath(n, "from") }},
	{"into", "The path of the live state that gets it. When left out, the request stands in place of the GET.",
		pathSchema,
		func(p parser, c *Claim, n *yaml.Node) { c.Request.Into = p.plainPath(n, "into") }},
	{"items",
		"Turns a map in the answer into a list. For each member of an item: key, value, or a path such as value.type.",
		byPath(schema{"type": "string", "pattern": itemSource.String()}),
		func(p parser, c *Claim, n *yaml.Node) {
			c.Request.Items = map[string]string{}
			for _, pair := range p.Pairs(n, "items") {
				from := p.plainPath(pair.Value, "items")
				if c.Request.Items[p.plainPath(pair.Key, "items")] = from; !itemSource.MatchString(from) {
					p.Errorf(pair.Value,
						"a member of an item comes from key, value, or a path such as value.type, not from %q", from)
				}
			}
		}},
}

var reads = each(mapping(readOptions, "request"), func(p parser, c *Claim, n *yaml.Node) {
	p.options(n, c, "a read", readOptions, "request")
})

var (
	deleteOptions = []*option{requestOption(writingMethods...), bodyOption, fromLiveOption, fromInputsOption}
	resetOptions  = append([]*option{{"verb", "The resource's own operation to write with.",
		enum(metadata.VerbPut, metadata.VerbPatch),
		func(p parser, c *Claim, n *yaml.Node) {
			c.Request.Verb = yamlfile.Choice(p.File, n, "verb", metadata.VerbPut, metadata.VerbPatch)
		}}, optInOption}, deleteOptions...)
	resetOption = &option{"reset", "Write a known default state.",
		needsAny(mapping(resetOptions), "body", "fromLive", "request"),
		func(p parser, c *Claim, n *yaml.Node) {
			c.Setting = string(metadata.StrategyReset)
			p.options(n, c, "reset", resetOptions)
		}}
	restoreOption = &option{"restore", "Write back the state from before creation, once the provider turns on a name.",
		mapping([]*option{optInOption}, "optIn"),
		func(p parser, c *Claim, n *yaml.Node) {
			c.Setting = string(metadata.StrategyRestore)
			p.options(n, c, "restore", []*option{optInOption}, "optIn")
		}}
	strategies = setting(metadata.StrategySkip, metadata.StrategyRestore, metadata.StrategyDelete)
)

// deletion is a strategy, a reset, or the request that deletes.
var deletion = syntax{
	schema: anyOf(strategies.schema, mapping([]*option{resetOption}, "reset"),
		mapping([]*option{restoreOption}, "restore"),
		mapping(deleteOptions, "request")),
	read: func(p parser, k *Key, n *yaml.Node) {
		if strings.EqualFold(n.Value, string(metadata.StrategyReset)) {
			p.Errorf(n, "reset needs its request: write delete: {reset: {body: ...}}")
			return
		} else if n.Kind != yaml.MappingNode {
			strategies.read(p, k, n)
			return
		}
		c, before := p.claim(n, k), p.Errors()
		c.Setting = string(metadata.StrategyDelete)
		p.options(n, c, k.Name, append([]*option{resetOption, restoreOption}, deleteOptions...))
		switch r, reset := c.Request, c.Setting == string(metadata.StrategyReset); {
		case p.Errors() > before:
		case c.Setting == string(metadata.StrategyRestore):
			if len(n.Content) > 2 {
				p.Errorf(n, "restore takes no key beside it")
			}
		case reset && len(n.Content) > 2, r.Verb != "" && r.Method != "":
			p.Errorf(n, "a reset has all its keys inside reset, and either a verb or a request")
		case r.Method == "" && !reset:
			p.Errorf(n, "delete needs a request, or a reset")
		case r.Method == "" && r.FromInputs != nil:
			p.Errorf(n, "fromInputs needs a request")
		case r.Method == "" && r.Written == nil && len(r.FromLive) == 0:
			p.Errorf(n, "reset needs a body, fromLive, or both")
		}
	},
}
