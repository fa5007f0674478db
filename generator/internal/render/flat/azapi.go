package flat

import (
	"cmp"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/emit/emitjson"
	"github.com/azmend/azmend/generator/internal/render/explain"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// arguments are those of azapi_resource for one type and version. Each is always written, so a module needs no try.
type arguments struct {
	ReplaceTriggers  []string          `json:"replace_triggers_refs"`
	ListUniqueIDs    map[string]string `json:"list_unique_id_property"`
	IgnoreOtherItems []string          `json:"ignore_other_items_in_list"`
	Retry            *retry            `json:"retry"`
	Timeouts         timeouts          `json:"timeouts"`

	CreateQuery   url.Values        `json:"create_query_parameters"`
	ReadQuery     url.Values        `json:"read_query_parameters"`
	UpdateQuery   url.Values        `json:"update_query_parameters"`
	DeleteQuery   url.Values        `json:"delete_query_parameters"`
	CreateHeaders map[string]string `json:"create_headers"`
	ReadHeaders   map[string]string `json:"read_headers"`
	UpdateHeaders map[string]string `json:"update_headers"`
	DeleteHeaders map[string]string `json:"delete_headers"`

	// These are no arguments themselves.
	LockParent     bool          `json:"lock_parent"`
	SensitivePaths []string      `json:"sensitive_body_paths"`
	Unsupported    []unsupported `json:"unsupported"`
}

type retry struct {
	Patterns []string `json:"error_message_regex"`
}

type timeouts struct {
	Create *string `json:"create"`
	Update *string `json:"update"`
	Delete *string `json:"delete"`
}

// An unsupported is something that azmend knows and that no argument can say.
type unsupported struct {
	Path   string   `json:"path"`
	Says   string   `json:"says"`
	Reason string   `json:"reason"`
	Links  []string `json:"links"`
}

// Azapi renders the file of one namespace for modules that use azapi.
func Azapi(namespace string, resources []*resolve.Resource) ([]byte, error) {
	byType, all := map[string][]resource{}, map[string]*arguments{}
	for _, r := range flatten(namespace, resources) {
		byType[r.Type+"@"+r.APIVersion] = append(byType[r.Type+"@"+r.APIVersion], r)
	}
	for name, cases := range byType {
		a := &arguments{ListUniqueIDs: map[string]string{}}
		for _, r := range cases {
			a.addWhole(r)
			for _, one := range r.Rows {
				a.addChange(one, cases)
				a.addHandling(one)
			}
		}
		all[name] = a
	}
	return emitjson.File(Header("azapi", emitjson.FileName(namespace)), map[string]any{"format": 1, "resources": all})
}

// leaveOut lists something as unsupported, unless the list says the same of a path around it.
func (a *arguments) leaveOut(path, says string, o explain.Origin) {
	if !slices.ContainsFunc(a.Unsupported, func(u unsupported) bool {
		return u.Says == says && u.Reason == o.Reason && wirepath.Covers(u.Path, path)
	}) {
		a.Unsupported = append(a.Unsupported, unsupported{path, says, o.Reason, o.Links})
	}
}

func (a *arguments) addWhole(r resource) {
	a.LockParent = a.LockParent || r.LockParent
	if r.Update.Verb == metadata.VerbPatch {
		a.leaveOut("", "Updates go by PATCH, and azapi_resource sends a PUT.", r.Update.Origin)
	}
	if r.Delete.Strategy != metadata.StrategyDelete || r.Delete.Request != "" {
		a.leaveOut("", "A plain DELETE does not undo it. Its delete strategy is "+string(r.Delete.Strategy)+".",
			r.Delete.Origin)
	}
	for _, f := range r.Facts {
		switch {
		case f.Kind == metadata.FactRetry:
			code, message, _ := strings.Cut(metadata.Payload[string](f.Value), ": ")
			pattern := regexp.QuoteMeta(code)
			if message != "" {
				pattern = "(?is)" + pattern + ".*" + regexp.QuoteMeta(message)
			}
			a.Retry = &retry{with(cmp.Or(a.Retry, &retry{}).Patterns, pattern)}
		case f.Kind == metadata.FactTimeout:
			was, is := a.Timeouts, metadata.Payload[timeouts](f.Value)
			a.Timeouts = timeouts{cmp.Or(is.Create, was.Create), cmp.Or(is.Update, was.Update),
				cmp.Or(is.Delete, was.Delete)}
		case !isAlwaysSent(f) || r.Name != "" || r.Scope != "":
			a.leaveOut("", f.Says, f.Origin)
		}
	}
	a.CreateQuery, a.CreateHeaders = parameters(r, "PUT", r.meta.Put, false)
	a.UpdateQuery, a.UpdateHeaders = parameters(r, "PUT", r.meta.Put, true)
	a.ReadQuery, a.ReadHeaders = parameters(r, "GET", r.meta.Get, false)
	a.DeleteQuery, a.DeleteHeaders = parameters(r, "DELETE", r.meta.Delete, true)
}

func isAlwaysSent(f explain.Fact) bool {
	return f.Kind == metadata.FactParameter && f.If == "" && metadata.Payload[metadata.Parameters](f.Value).OptIn == ""
}

// parameters returns the query and the headers that an operation is always sent with.
func parameters(r resource, method string, op *metadata.Operation, exists bool) (url.Values, map[string]string) {
	op = cmp.Or(op, &metadata.Operation{})
	query, _ := url.ParseQuery(op.Query) // The generator has encoded both.
	required, _ := url.ParseQuery(op.Headers)
	headers := map[string]string{}
	for name := range required {
		headers[name] = required.Get(name)
	}
	if op.IfMatch && exists {
		headers["If-Match"] = "*"
	}
	for _, f := range r.Facts {
		if given := metadata.Payload[metadata.Parameters](f.Value); isAlwaysSent(f) &&
			slices.Contains(given.Methods, method) {
			maps.Copy(headers, given.Headers)
			for name, value := range given.Query {
				query.Set(name, value)
			}
		}
	}
	return query, headers
}

// addChange makes a path a trigger of a replace, or else lists its rules as unsupported.
func (a *arguments) addChange(one row, cases []resource) {
	ref := jmesPath(one.Path)
	switch {
	case slices.ContainsFunc(a.ReplaceTriggers, func(outer string) bool { return wirepath.Covers(outer, ref) }):
	case one.Path == "location" && one.OnChange == effect.Replace: // azapi replaces for that by itself.
	case !slices.ContainsFunc(cases, func(r resource) bool { return !r.alwaysReplaces(one.Path) }):
		a.ReplaceTriggers = append(a.ReplaceTriggers, ref)
	default:
		for _, rule := range one.Rules {
			says := "On a change: " + rule.Says + "."
			if rule.Effect == effect.Replace && !rule.Set.Conditional() {
				says += " A trigger could also fire on a change that needs no replace, or lose data."
			}
			a.leaveOut(one.Path, says, rule.Origin)
		}
	}
}

// alwaysReplaces reports whether any other value at a path calls for a replace that loses no data.
// azapi compares the values as they are written, so one that the service respells would replace on every apply.
// An expression for a part of a list's items would also see items come and go.
func (r resource) alwaysReplaces(path string) (found bool) {
	reserved := slices.ContainsFunc(r.Facts, func(f explain.Fact) bool { return f.Kind == metadata.FactKeepsName })
	if reserved || r.Replace.OptIns != nil || strings.ContainsAny(path, "[{") {
		return false
	}
	for _, one := range r.Rows {
		if !wirepath.Covers(path, one.Path) {
			continue
		}
		always := slices.ContainsFunc(one.Rules, func(rule explain.Rule) bool {
			return !rule.Set.Conditional() && rule.Variants == nil
		})
		refuses := slices.ContainsFunc(one.Rules, func(rule explain.Rule) bool { return rule.Effect != effect.Replace })
		respelled := slices.ContainsFunc(one.Facts, func(f explain.Fact) bool {
			return f.Kind.Traits().Equates || f.Kind == metadata.FactMasked || f.Kind == metadata.FactAdds
		})
		if !always || refuses || respelled {
			return false
		}
		found = found || one.Path == path
	}
	return found
}

var identifier = regexp.MustCompile(`^([A-Za-z_]\w*|\[\]|\{\})$`)

// jmesPath spells a path with quotes around the names that JMESPath needs them for.
func jmesPath(path string) (expression string) {
	steps, _ := wirepath.Split(path)
	for _, step := range steps {
		if !identifier.MatchString(step) {
			step = jsonvalue.Encode(wirepath.Unescape(step))
		}
		expression = wirepath.Append(expression, step)
	}
	return expression
}

func (a *arguments) addHandling(one row) {
	if one.Secret && !slices.ContainsFunc(a.SensitivePaths,
		func(outer string) bool { return wirepath.Covers(outer, one.Path) }) {
		a.SensitivePaths = append(a.SensitivePaths, one.Path)
	}
	// azapi names a list by the members that lead to it, and tells its items apart by their own strings.
	list := strings.ReplaceAll(one.Path, wirepath.Items, "")
	keyed := one.ItemKey != nil && !strings.ContainsAny(list, `\{`) &&
		!slices.ContainsFunc(one.ItemKey, func(name string) bool {
			return !identifier.MatchString(name) || one.node.Item().Member(name).Kind != metadata.KindString
		})
	if key := strings.Join(one.ItemKey, ", "); keyed && key != "name" {
		a.ListUniqueIDs[list] = key
	}
	for _, f := range one.Facts {
		switch {
		case keyed && f.If == "" && (f.Kind == metadata.FactPreserve || f.Kind == metadata.FactAdds):
			a.IgnoreOtherItems = with(a.IgnoreOtherItems, list)
		case f.Kind.Traits().Protects || f.Kind == metadata.FactAdds || f.Kind == metadata.FactAfterCreate ||
			f.Kind == metadata.FactAlone:
			a.leaveOut(one.Path, f.Says, f.Origin)
		}
	}
}

func with(list []string, item string) []string {
	return slices.Compact(slices.Sorted(slices.Values(append(list, item))))
}
