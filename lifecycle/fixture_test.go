package lifecycle_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

const (
	group     = "/subscriptions/s/resourceGroups/g"
	clusterID = group + "/providers/Contoso.Fleet/clusters/c"
)

func typed(name string, kind metadata.Kind) metadata.Property {
	return metadata.Property{Name: name, Kind: kind}
}
func str(name string) metadata.Property { return typed(name, metadata.KindString) }

func nested(name, shape string) metadata.Property {
	return metadata.Property{Name: name, Kind: metadata.KindObject, Shape: shape}
}

func holding(name string, kind metadata.Kind, elem metadata.Property) metadata.Property {
	return metadata.Property{Name: name, Kind: kind, Elem: &elem}
}

func readOnly(p metadata.Property) metadata.Property { p.ReadOnly = true; return p }
func secret(p metadata.Property) metadata.Property   { p.Secret = true; return p }
func required(p metadata.Property) metadata.Property { p.Required = true; return p }

func limited(p metadata.Property, c metadata.Constraints) metadata.Property {
	p.Constraints = &c
	return p
}

func shape(key string, props ...metadata.Property) metadata.Shape {
	slices.SortFunc(props, func(a, b metadata.Property) int { return strings.Compare(a.Name, b.Name) })
	return metadata.Shape{Key: key, Properties: props}
}

// cluster returns a resource that has one of each kind of property, and the given facts.
func cluster(facts ...metadata.Fact) *lc.Resource {
	tags := holding("tags", metadata.KindObject, str(""))
	subnets := holding("subnets", metadata.KindArray, nested("", "Subnet"))
	ports := holding("ports", metadata.KindArray, nested("", "Port"))
	ports.Keys = []string{"port", "protocol"}
	source := shape("Source", str("kind"), str("url"))
	source.Discriminator, source.Variants = "kind", []metadata.Variant{{Value: "Blob", Shape: "SourceBlob"}, {Value: "Git", Shape: "SourceGit"}}
	shapes := []metadata.Shape{
		shape("Cluster", readOnly(str("id")), str("etag"), str("location"), tags, holding("zones", metadata.KindArray, str("")),
			nested("sku", "Sku"), nested("properties", "Properties"), holding("identities", metadata.KindObject, nested("", "Identity"))),
		shape("Identity", readOnly(str("principalId"))),
		shape("Network", str("subnetId"), str("plugin"), readOnly(str("state")), subnets),
		shape("Node", str("name"), str("image"), typed("cpu", metadata.KindInteger), secret(str("key")), readOnly(str("state"))),
		shape("Patch", tags, nested("sku", "Sku"), nested("properties", "PatchProperties")),
		shape("PatchProperties", typed("size", metadata.KindInteger), str("tier"), readOnly(str("version")), str("note"), subnets,
			nested("network", "Network"), nested("source", "Source"), holding("labels", metadata.KindObject, str(""))),
		shape("Port", typed("port", metadata.KindInteger), str("protocol"), str("note")),
		shape("Properties",
			limited(str("os"), metadata.Constraints{Enum: []string{"Linux", "Windows"}}),
			metadata.Property{Name: "tier", Kind: metadata.KindString, Default: `"Basic"`},
			metadata.Property{Name: "script", Kind: metadata.KindString, WriteOnly: true},
			limited(typed("size", metadata.KindInteger), metadata.Constraints{Minimum: "0"}),
			typed("locked", metadata.KindBoolean), typed("free", metadata.KindObject), str("version"), str("note"), str("createMode"),
			secret(str("login")), secret(holding("vault", metadata.KindObject, str(""))), readOnly(str("state")),
			nested("network", "Network"), nested("source", "Source"), holding("labels", metadata.KindObject, str("")),
			holding("nodes", metadata.KindArray, nested("", "Node")), holding("pools", metadata.KindObject, nested("", "Node")), ports, subnets),
		shape("Sku", required(str("name")), typed("capacity", metadata.KindInteger)),
		source,
		shape("SourceBlob", str("kind"), str("url"), str("ref"), secret(str("sas")), readOnly(str("digest"))),
		shape("SourceGit", str("kind"), str("url"), str("ref"), typed("depth", metadata.KindInteger)),
		shape("Subnet", readOnly(str("name")), str("id"), str("prefix"), str("owner"), readOnly(str("state")), subnets),
	}
	slices.SortStableFunc(facts, func(a, b metadata.Fact) int { return strings.Compare(a.Path, b.Path) })
	return &lc.Resource{
		Type: "Contoso.Fleet/clusters", APIVersion: "2024-01-01",
		Template: "/subscriptions/{subscription}/resourceGroups/{group}/providers/Contoso.Fleet/clusters/{name}",
		Put:      &metadata.Operation{Body: new(nested("", "Cluster")), LongRunning: true},
		Patch:    &metadata.Operation{Body: new(nested("", "Patch"))},
		Get:      &metadata.Operation{}, Delete: &metadata.Operation{},
		Behavior: metadata.Behavior{Update: metadata.Updating{Verb: metadata.VerbPut}, Delete: metadata.Deleting{Strategy: metadata.StrategyDelete}, Facts: facts},
		Shapes:   shapes,
	}
}

func patched(unpatchable metadata.Unpatchable, facts ...metadata.Fact) *lc.Resource {
	r := cluster(facts...)
	r.Behavior.Update = metadata.Updating{Verb: metadata.VerbPatch, Unpatchable: unpatchable, Source: metadata.SourceOverride}
	return r
}

func changed(r *lc.Resource, change func(*lc.Resource)) *lc.Resource {
	change(r)
	return r
}

// fact returns an override's fact about a path inside properties or, after a slash, from the top.
func fact(kind metadata.FactKind, path string) metadata.Fact {
	path, top := strings.CutPrefix(path, "/")
	if !top {
		path = "properties." + path
	}
	return metadata.Fact{Path: path, Kind: kind, Source: metadata.SourceOverride}
}

func forceNew(path string) metadata.Fact { return fact(metadata.FactForceNew, path) }
func preserve(path string) metadata.Fact { return fact(metadata.FactPreserve, path) }

func createOnly(path string) metadata.Fact {
	f := forceNew(path)
	f.Source, f.KeptIfDropped = metadata.SourceSpec, true
	return f
}

func when(f metadata.Fact, c metadata.Condition) metadata.Fact     { f.When = c; return f }
func fromTo(f metadata.Fact, from, to metadata.JSON) metadata.Fact { f.From, f.To = from, to; return f }
func inGit(f metadata.Fact) metadata.Fact                          { f.Variants = []string{"Git"}; return f }

func only(f metadata.Fact, condition metadata.JSON) metadata.Fact { f.If = condition; return f }

// whole returns a fact about the whole resource.
func whole(kind metadata.FactKind, value metadata.JSON) metadata.Fact {
	return valued(kind, "/", value)
}

func valued(kind metadata.FactKind, path string, value metadata.JSON) metadata.Fact {
	f := fact(kind, path)
	f.Value = value
	return f
}

var locationRule = metadata.Fact{Path: "location", Kind: metadata.FactForceNew, When: metadata.WhenValueChanges, KeptIfDropped: true, Source: metadata.SourceRule}

// none stands for a body that is not given.
const none = "none"

// body reads a body in YAML's flow style. Text without braces around it is the inside of properties,
// and the string UNKNOWN is the marker.
func body(t testing.TB, text string) map[string]any {
	t.Helper()
	if text == none {
		return nil
	}
	if !strings.HasPrefix(text, "{") {
		text = "{properties: {" + text + "}}"
	}
	var parsed map[string]any
	if err := yaml.Unmarshal([]byte(text), &parsed); err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	marked(parsed)
	return parsed
}

func marked(value any) any {
	switch value := value.(type) {
	case map[string]any:
		for name, member := range value {
			value[name] = marked(member)
		}
	case []any:
		for i, item := range value {
			value[i] = marked(item)
		}
	}
	if value == "UNKNOWN" {
		return lc.Unknown
	}
	return value
}

func encode(t testing.TB, value any) string {
	t.Helper()
	text, err := json.Marshal(value)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func inputs(t testing.TB, old, next, live string) lc.Inputs {
	t.Helper()
	return lc.Inputs{ID: clusterID, Old: body(t, old), New: body(t, next), Live: body(t, live)}
}

func mustPlan(t testing.TB, r *lc.Resource, in lc.Inputs) *lc.Plan {
	t.Helper()
	plan, err := r.Plan(in)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func mustRequests(t testing.TB, plan *lc.Plan, live map[string]any) []lc.Request {
	t.Helper()
	requests, err := plan.Preview()
	if live != nil {
		requests, err = plan.Requests(live)
	}
	if err != nil {
		t.Fatal(err)
	}
	return requests
}

func wantError(t testing.TB, err error, words ...string) {
	t.Helper()
	for _, word := range words {
		if err == nil || !strings.Contains(err.Error(), word) {
			t.Errorf("got the error %v, want one with %q", err, word)
		}
	}
}

// created returns the state after a create of some inputs, and the GET that followed.
func created(t testing.TB, r *lc.Resource, declared, applied string) *lc.State {
	t.Helper()
	return must(r.Written(lc.Inputs{ID: clusterID, New: body(t, declared)}, body(t, applied)))
}

// drifted returns the inputs of a create as a refresh has them.
func drifted(t testing.TB, r *lc.Resource, declared, applied, live string) map[string]any {
	t.Helper()
	return must(r.Refreshed(created(t, r, declared, applied), body(t, live))).Body()
}
