package e2e

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/hashicorp/hcl/v2"
	"github.com/hashicorp/hcl/v2/hclsyntax"
	pulumiengine "github.com/pulumi/pulumi/pkg/v3/engine"
	"github.com/pulumi/pulumi/pkg/v3/engine/lifecycletest/framework"
	"github.com/pulumi/pulumi/pkg/v3/resource/deploy"
	"github.com/pulumi/pulumi/pkg/v3/resource/deploy/deploytest"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/zclconf/go-cty/cty/function"
	"github.com/zclconf/go-cty/cty/function/stdlib"
	ctyjson "github.com/zclconf/go-cty/cty/json"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/metadata"
)

// A roundTrip takes recorded creates from an import to a create, and notes why each one that fails does.
type roundTrip struct {
	*testing.T
	left     []*create
	failures map[string]string
}

// fail takes a create out, and reports whether it was still in.
func (r *roundTrip) fail(name, why string) bool {
	i := slices.IndexFunc(r.left, func(c *create) bool { return c.name == name })
	if i >= 0 {
		r.failures[name] = fmt.Sprintf("%.300s (%s)", strings.Join(strings.Fields(why), " "), r.left[i].file)
		r.left = slices.Delete(r.left, i, i+1)
	}
	return i >= 0
}

// judge requires 95% of the types to pass, and names the others.
func (r *roundTrip) judge() {
	for _, name := range slices.Sorted(maps.Keys(r.failures)) {
		r.Logf("%s: %s", name, r.failures[name])
	}
	all := len(r.left) + len(r.failures)
	if r.Logf("%d of %d types pass", len(r.left), all); len(r.left)*100 < all*95 || all < 40 {
		r.Fail()
	}
}

// checkRequests fails each create whose writes lack a value that was recorded.
func (r *roundTrip) checkRequests(p *player) {
	for _, c := range slices.Clone(r.left) {
		var facts []*metadata.Fact
		for i := range c.resource.BehaviorAt(c.id).Facts {
			facts = append(facts, &c.resource.BehaviorAt(c.id).Facts[i])
		}
		root := body.Root(c.resource.Shapes, cmp.Or(c.resource.Put, c.resource.Patch).Body, facts)
		sent := p.sent[strings.ToLower(c.id)]
		inRequests := map[string]bool{}
		for _, one := range sent {
			leaves(root, one, "", inRequests)
		}
		wanted, shown, secret := map[string]bool{}, map[string]bool{}, map[string]bool{}
		leaves(root, root.Writable(root.CleanBody(c.request), true), "", wanted)
		leaves(root, c.answer, "", shown)
		s := typed.Of(c.resource, typed.Terraform)
		secrets, _ := s.Body(c.id, s.Filter(s.Values(c.request), (*typed.Attribute).HasSecret).(map[string]any))
		leaves(root, secrets, "", secret)
		// An import cannot give what the GET does not show, or shows otherwise.
		maps.DeleteFunc(wanted, func(leaf string, _ bool) bool {
			return inRequests[leaf] || !shown[leaf] && !secret[leaf]
		})
		if len(wanted) > 0 || sent == nil {
			r.fail(c.name, "the request lacks "+strings.Join(slices.Sorted(maps.Keys(wanted)), ", "))
		}
	}
}

// leaves adds each scalar of a value as PATH=VALUE, in lower case. Empty strings and the service's bookkeeping are
// none.
func leaves(n *body.Node, value any, path string, to map[string]bool) {
	switch value := value.(type) {
	case map[string]any:
		for name, member := range value {
			if m := n.Variant(value).Member(name); !m.Bookkeeping() {
				leaves(m, member, path+"."+name, to)
			}
		}
	case []any:
		for _, item := range value {
			leaves(n.Item(), item, path+"[]", to)
		}
	case nil, jsonvalue.Marker:
	default:
		if decoded := jsonvalue.Decode(fmt.Sprint(value)); jsonvalue.IsComposite(decoded) {
			value = jsonvalue.Encode(decoded)
		}
		if number, err := strconv.ParseFloat(fmt.Sprint(value), 64); err == nil {
			value = number
		}
		if value != "" {
			to[strings.ToLower(fmt.Sprint(path, "=", value))] = true
		}
	}
}

// withSecrets returns some values without their nulls, and with the sensitive ones of a request put back.
func withSecrets(a *typed.Attribute, value, recorded any) any {
	if a.Sensitive && recorded != nil {
		return recorded
	}
	if a.Nested() == nil || value == nil && (recorded == nil || !a.HasSecret() && a.Name != "") {
		return value
	}
	if a.Kind == typed.List {
		items := slices.Clone(jsonvalue.AsArray(value))
		for i, item := range items {
			// The GET may have the items in another order.
			j := slices.IndexFunc(jsonvalue.AsArray(recorded), func(other any) bool {
				return jsonvalue.Get(item, "name") != nil && jsonvalue.Get(other, "name") == jsonvalue.Get(item, "name")
			})
			if j < 0 {
				j = i
			}
			items[i] = withSecrets(a.Elem, item, typed.Path{j}.In(recorded))
		}
		if value == nil {
			return recorded
		}
		return items
	}
	out := map[string]any{}
	for _, name := range jsonvalue.Names(jsonvalue.AsObject(value), jsonvalue.AsObject(recorded)) {
		m := cmp.Or(a.Elem, a.Member(name))
		if m == nil || m.Output {
			continue
		}
		given, whole := jsonvalue.Get(value, name), jsonvalue.Get(recorded, name)
		// An object that the GET lacks comes back whole with its secret.
		if member := withSecrets(m, given, whole); given == nil && m.Nested() != nil && !jsonvalue.Vacant(member) {
			out[name] = m.Filter(whole, func(inner *typed.Attribute) bool { return !inner.Output })
		} else if member != nil && (given != nil || !jsonvalue.Vacant(member)) {
			out[name] = member
		}
	}
	return out
}

var resourceName = regexp.MustCompile(`azmend_\w+\W+(\w+)`)

// blame takes out the creates of which the last command had an error, and reports whether there were any.
func (r *roundTrip) blame(e *tofu, command string) (found bool) {
	for _, m := range e.messages {
		d := m.Diagnostic
		if name := resourceName.FindStringSubmatch(d.Address + " " + d.Snippet.Context); d.Severity == "error" &&
			name != nil {
			found = r.fail(name[1], command+": "+d.Summary+": "+d.Detail) || found
		}
	}
	return found
}

// step runs a command on the configuration of the creates that are left, until it has taken out all that fail.
// With quiet set, a planned change is a failure.
func (r *roundTrip) step(e *tofu, configure func(), quiet bool, args ...string) {
	for {
		configure()
		actions, err := e.run(args...)
		progress := r.blame(e, args[0])
		for name, action := range actions {
			if quiet {
				progress = r.fail(name, "it plans to "+action) || progress
			}
		}
		if err != nil && !progress {
			r.Fatalf("tofu %s: %v\n%.3000s", args[0], err, e.shown())
		} else if err == nil {
			return
		}
	}
}

// generated returns the blocks of a generated configuration by the names of their resources, as text and as values.
func generated(t *testing.T, text string) (map[string]string, map[string]map[string]any) {
	file, diags := hclsyntax.ParseConfig([]byte(text), "generated.tf", hcl.InitialPos)
	if diags.HasErrors() {
		t.Fatal(diags)
	}
	scope := &hcl.EvalContext{Functions: map[string]function.Function{"jsonencode": stdlib.JSONEncodeFunc}}
	texts, values := map[string]string{}, map[string]map[string]any{}
	for _, block := range file.Body.(*hclsyntax.Body).Blocks {
		name := block.Labels[1]
		texts[name], values[name] = string(block.Range().SliceBytes([]byte(text)))+"\n", map[string]any{}
		for key, attribute := range block.Body.Attributes {
			value, diags := attribute.Expr.Value(scope)
			encoded, err := ctyjson.SimpleJSONValue{Value: value}.MarshalJSON()
			if diags.HasErrors() || err != nil {
				t.Fatal(name, diags, err)
			}
			values[name][key] = jsonvalue.Decode(string(encoded))
		}
	}
	return texts, values
}

func TestOpenTofuRoundTrip(t *testing.T) {
	t.Parallel()
	all, export, _ := recordedCreates(t, 100, 1)
	r := &roundTrip{t, slices.Clone(all), map[string]string{}}
	start := func(p *player) *tofu {
		e := startTofu(t, typedForm, &settings{endpoint: p.URL}).(*tofu)
		e.export = export
		return e
	}
	each := func(e *tofu, block func(c *create) string) func() {
		return func() {
			var config strings.Builder
			for _, c := range r.left {
				config.WriteString(block(c))
			}
			e.write(config.String())
		}
	}
	escaped := strings.NewReplacer("${", "$${", "%{", "%%{").Replace
	imports := func(c *create) string {
		return fmt.Sprintf("import {\nto = azmend_%[1]s.%[1]s\nid = %s\n}\n", c.name, escaped(jsonvalue.Encode(c.id)))
	}

	existing := play(t, all, true)
	e := start(existing)
	each(e, imports)()
	_, _ = e.run("plan", "-json", "-generate-config-out=generated.tf") // Its errors are read below.
	texts, values := generated(t, e.readFile("generated.tf"))
	e.writeFile("generated.tf", "")
	r.blame(e, "import")
	for _, c := range all {
		if texts[c.name] == "" {
			r.fail(c.name, "no configuration is generated")
		}
	}
	imported := each(e, func(c *create) string { return imports(c) + texts[c.name] })
	r.step(e, imported, true, "plan", "-json")
	r.step(e, imported, true, "apply", "-json", "-auto-approve")
	r.step(e, imported, true, "plan", "-json")
	if len(existing.sent) > 0 {
		t.Errorf("an import has written %v", slices.Collect(maps.Keys(existing.sent)))
	}

	empty := play(t, all, false)
	e = start(empty)
	declared := each(e, func(c *create) string {
		s, text := typed.Of(c.resource, typed.Terraform), ""
		for name, value := range withSecrets(s.Attribute, values[c.name], s.Values(c.request)).(map[string]any) {
			text += name + " = " + escaped(jsonvalue.Encode(value)) + "\n"
		}
		return fmt.Sprintf("resource \"azmend_%[1]s\" %[1]q {\n%s}\n", c.name, text)
	})
	r.step(e, declared, false, "plan", "-json")
	r.step(e, declared, false, "apply", "-json", "-auto-approve")
	r.step(e, declared, true, "plan", "-json")
	r.checkRequests(empty)
	r.judge()
}

func TestPulumiRoundTrip(t *testing.T) {
	t.Parallel()
	all, _, namespaces := recordedCreates(t, 50, 2)
	r := &roundTrip{t, slices.Clone(all), map[string]string{}}
	existing, empty, tokens := play(t, all, true), play(t, all, false), tokensOf(t, namespaces)
	for _, c := range all {
		e := &pulumi{t: t, form: typedForm, settings: &settings{endpoint: existing.URL}, namespaces: namespaces}
		run := func(what string, op framework.TestOp, preview bool) {
			if r.failures[c.name] != "" {
				return
			}
			if actions, err := e.run(op, preview); err != nil {
				r.fail(c.name, what+": "+e.shown())
			} else if preview && len(actions) > 0 {
				r.fail(c.name, what+" plans to "+actions[c.name])
			}
		}
		run("import", framework.ImportOp([]deploy.Import{{Type: tokens[c.name], Name: c.name, ID: resource.ID(c.id)}}),
			false)
		if r.failures[c.name] != "" {
			continue
		}
		// The imported inputs are what `pulumi import` writes a program from.
		inputs := resource.FromResourcePropertyMap(e.snapshot.Resources[len(e.snapshot.Resources)-1].Inputs)
		e.script = func(monitor *deploytest.ResourceMonitor) error {
			_, err := monitor.RegisterResource(tokens[c.name], c.name, true, deploytest.ResourceOptions{Inputs: inputs})
			return err
		}
		run("the preview after the import", pulumiengine.Update, true)

		s := typed.Of(c.resource, typed.Pulumi)
		values := withSecrets(s.Attribute, plainValue(inputs), s.Values(c.request))
		inputs, e.snapshot, e.endpoint = resolve(decode(jsonvalue.Encode(values)), nil).AsMap(), nil, empty.URL
		run("create", pulumiengine.Update, false)
		run("refresh", pulumiengine.Refresh, false)
		run("the preview after the create", pulumiengine.Update, true)
	}
	r.checkRequests(empty)
	r.judge()
}
