package generator

import (
	"bytes"
	"cmp"
	"encoding/json"
	"maps"
	"math/rand/v2"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/jmespath/go-jmespath"
	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/azmend/azmend/generator/internal/read/recording"
	"github.com/azmend/azmend/generator/internal/render/flat"
	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
	"github.com/azmend/azmend/tests/needs"
)

// A flatResource is what a consumer reads of the flat export. Nothing here asks azmend what a rule means.
type flatResource struct {
	Type, APIVersion, Template, Name, Scope string
	Facts                                   []struct{ Kind string }
	Rows                                    []flatRow
}

type flatRow struct {
	Path     string
	Default  any
	Required bool
	Facts    []struct{ Kind string }
	Rules    []flatRule
}

type flatRule struct {
	Effect, When, At string
	From, To         []any
	KeptIfDropped    bool
	If               map[string]any
}

// rowFor returns the row of a path, or else of the nearest path around it.
func (r flatResource) rowFor(path string) (nearest flatRow) {
	for _, row := range r.Rows {
		if wirepath.Covers(row.Path, path) {
			nearest = row
		}
	}
	return nearest
}

// judge returns the action for a change of a scalar, which may be absent, in a body that has some other values.
func (row flatRow) judge(old, next any, beside map[string]any) lifecycle.Action {
	among := func(values any, value any) bool {
		return slices.ContainsFunc(jsonvalue.AsArray(values), func(v any) bool { return reflect.DeepEqual(v, value) })
	}
	action, set, dropped := lifecycle.ActionUpdate, old == nil, next == nil
	if (set || dropped) && cmp.Or(old, next) == cmp.Or(row.Default, any(false)) {
		return action
	}
	old, next = cmp.Or(old, row.Default), cmp.Or(next, row.Default)
	for _, rule := range row.Rules {
		growth := jsonvalue.Growth(old, next)
		meets := map[string]bool{
			"": true, "valueChanges": !set && !dropped, "added": set, "removed": dropped,
			"increases": growth > 0, "decreases": growth < 0,
		}[rule.When] && (!dropped || !rule.KeptIfDropped)
		meets = meets && (rule.From == nil || among(rule.From, old)) && (rule.To == nil || among(rule.To, next))
		for path, values := range rule.If {
			value := jsonvalue.Get(beside, wirepath.Route(path)...)
			meets = meets && (among(values, value) ||
				jsonvalue.AsObject(values) != nil && !among(jsonvalue.Get(values, "not"), value))
		}
		if meets && rule.Effect != "warn" && action != lifecycle.ActionRefuse {
			action = lifecycle.Action(rule.Effect)
		}
	}
	if action == lifecycle.ActionReplace && dropped && row.Required {
		return lifecycle.ActionRefuse
	}
	return action
}

// scalarsOf calls visit with each scalar of an object that is in no array and no variant, and values that it may have.
func scalarsOf(n *body.Node, path string, visit func(path string, values []any)) {
	for p := range n.Properties {
		member, inner := n.Member(p.Name), wirepath.Member(path, p.Name)
		values := map[metadata.Kind][]any{
			metadata.KindString:  {"westus", "uksouth"},
			metadata.KindBoolean: {true, false},
			metadata.KindInteger: {json.Number("2"), json.Number("64")},
		}[member.Kind]
		if p.Constraints != nil && p.Constraints.Enum != nil && member.Kind == metadata.KindString {
			values = nil
			for _, value := range p.Constraints.Enum {
				values = append(values, value)
			}
		}
		switch {
		case member.ReadOnly || member.Bookkeeping() || member.Discriminator() != "" || member.IsDiscriminator():
		case len(values) > 1:
			visit(inner, values)
		case p.Shape != "" && strings.Count(inner, ".") < 3:
			scalarsOf(member, inner, visit)
		}
	}
}

func exported(t *testing.T, p *Project, form string) map[string][]byte {
	t.Helper()
	o, err := p.Generate(t.Context(), Destination{Export: t.TempDir(), ExportAs: form})
	if err != nil {
		t.Fatal(err)
	}
	return o.Export.Files
}

func TestFlatRowsFitTheirSchemaAndAgreeWithPlans(t *testing.T) {
	p := openCorpus(t, Config{Select: []string{
		"Microsoft.Storage", "Microsoft.DBforPostgreSQL", "Microsoft.Container*", "Microsoft.Sql", "Microsoft.Compute",
		"Microsoft.KeyVault", "Microsoft.Cache", "Microsoft.Authorization", "Microsoft.Network/virtualNetwork*",
	}})
	files := exported(t, p, "flat")
	compiler := jsonschema.NewCompiler()
	if err := compiler.AddResource("flat.json", jsonvalue.Decode(string(files[flat.SchemaFile]))); err != nil {
		t.Fatal(err)
	}
	schema := compiler.MustCompile("flat.json")
	namespaces, err := p.Metadata(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	random, seen := rand.New(rand.NewPCG(1, 1)), map[lifecycle.Action]int{}
	for _, ns := range namespaces {
		text := files[strings.ToLower(ns.Name)+".json"]
		var file struct{ Resources []flatResource }
		dec := json.NewDecoder(bytes.NewReader(text))
		dec.UseNumber()
		if err := cmp.Or(schema.Validate(jsonvalue.Decode(string(text))), dec.Decode(&file)); err != nil {
			t.Fatalf("%s: %.2000v", ns.Name, err)
		}
		plain := slices.DeleteFunc(file.Resources, func(r flatResource) bool { return r.Name != "" || r.Scope != "" })
		for i, r := range plain {
			requireRowsAgree(t, r, &ns.Resources[i], random, seen)
		}
	}
	if t.Log(seen); seen[lifecycle.ActionUpdate] < 1000 || seen[lifecycle.ActionRefuse] < 300 ||
		seen[lifecycle.ActionReplace] < 50 {
		t.Errorf("too few changes could be planned: %v", seen)
	}
}

func requireRowsAgree(t *testing.T, r flatResource, meta *lifecycle.Resource, random *rand.Rand,
	seen map[lifecycle.Action]int) {
	scalarsOf(body.Root(meta.Shapes, cmp.Or(meta.Put, meta.Patch).Body, nil), "", func(path string, values []any) {
		row := r.rowFor(path)
		// These make two values one, which the row says in its facts and not in its rules.
		if slices.ContainsFunc(row.Facts,
			func(f struct{ Kind string }) bool { return metadata.FactKind(f.Kind).Traits().Equates }) {
			return
		}
		// A condition on the object around the value is met by what else that object holds, and here it holds nothing.
		if !slices.ContainsFunc(row.Rules, func(r flatRule) bool { return r.At != "" && r.When != "" }) {
			values = append(values, nil)
		}
		for range 1 + 5*len(row.Rules) {
			picked, beside := random.Perm(len(values)), map[string]any{}
			for _, rule := range row.Rules {
				for _, other := range slices.Sorted(maps.Keys(rule.If)) {
					if listed := jsonvalue.AsArray(rule.If[other]); listed != nil && other != path &&
						random.IntN(2) == 0 {
						jsonvalue.Set(beside, wirepath.Route(other), listed[random.IntN(len(listed))])
					}
				}
			}
			with := func(value any) map[string]any {
				o := jsonvalue.AsObject(jsonvalue.Clone(beside))
				o["tags"] = map[string]any{"a": "b"}
				jsonvalue.Set(o, wirepath.Route(path), value)
				return o
			}
			old, next := values[picked[0]], values[picked[1]]
			plan, err := meta.Plan(lifecycle.Inputs{Old: with(old), New: with(next), Live: with(old)})
			if err != nil || plan.Action == lifecycle.ActionNoop {
				continue // The value breaks a constraint, or is the same in another spelling.
			}
			if seen[plan.Action]++; row.judge(old, next, with(old)) != plan.Action {
				t.Errorf("%s %s from %v to %v beside %v plans %s, and its row is %+v", r.Type, path, old, next, beside,
					plan.Action, row)
			}
		}
	})
}

type azapiArguments struct {
	Triggers []string `json:"replace_triggers_refs"`
	Retry    struct {
		Patterns []string `json:"error_message_regex"`
	}
}

func TestLongAzapiTriggersPickRecordedValuesAndLoseNoData(t *testing.T) {
	recordings, err := recording.Find(filepath.Join(needs.Recordings(t), "har"))
	if err != nil {
		t.Fatal(err)
	}
	p := openCorpus(t, Config{})
	namespaces, err := p.Metadata(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	files, triggers := exported(t, p, "azapi"), map[string][]string{}
	for _, ns := range namespaces {
		var file struct{ Resources map[string]azapiArguments }
		if err := json.Unmarshal(files[strings.ToLower(ns.Name)+".json"], &file); err != nil {
			t.Fatal(ns.Name, err)
		}
		for _, r := range ns.Resources {
			a := file.Resources[r.Type+"@"+r.APIVersion]
			for _, pattern := range a.Retry.Patterns {
				regexp.MustCompile(pattern)
			}
			for _, trigger := range a.Triggers {
				jmespath.MustCompile(trigger)
			}
			triggers[strings.ToLower(r.Type)] = a.Triggers
			if len(a.Triggers) > 0 && slices.ContainsFunc(r.Behavior.Facts,
				func(f metadata.Fact) bool { return f.Kind == metadata.FactHoldsData }) {
				t.Errorf("%s holds data, and is replaced for %v", r.Type, a.Triggers)
			}
		}
	}
	picked := map[string]bool{}
	for _, name := range recordings {
		traffic, err := recording.Read(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, e := range traffic.Exchanges {
			var sent any
			id, ok := armid.Parse(e.URL.Path)
			if !ok || e.Method != "PUT" || json.Unmarshal(e.RequestBody, &sent) != nil {
				continue
			}
			for _, trigger := range triggers[strings.ToLower(id.Type())] {
				want := jsonvalue.Get(sent, strings.Split(strings.ReplaceAll(trigger, `"`, ""), ".")...)
				if got, err := jmespath.Search(trigger, sent); err != nil ||
					!reflect.DeepEqual(jsonvalue.Plain(got), want) {
					t.Errorf("%s: %s picks %v, not %v (%v)", name, trigger, got, want, err)
				} else if want != nil {
					picked[strings.ToLower(id.Type())+" "+trigger] = true
				}
			}
		}
	}
	if t.Log(len(picked), "triggers picked a recorded value"); len(picked) < 50 {
		t.Errorf("only %d triggers picked a recorded value", len(picked))
	}
}

func TestAuditMatchesMostOfPulumisResources(t *testing.T) {
	a, err := openCorpus(t, Config{PulumiSchema: needs.Env(t, "AZMEND_PULUMI_SCHEMA")}).audit(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	found := map[string]string{}
	for _, f := range a.findings {
		found[f.Rule.Name+" "+strings.TrimPrefix(f.Provider.Token, "azure-native:")+" "+f.Provider.Property] = f.Type
	}
	for finding, want := range map[string]string{
		"provider-missing-replace containerinstance:ContainerGroup osType":              "Microsoft.ContainerInstance/containerGroups",
		"provider-needless-replace servicebus:Namespace zoneRedundant":                  "Microsoft.ServiceBus/namespaces",
		"provider-missing-secret sql:ServerSecurityAlertPolicy storageAccountAccessKey": "Microsoft.Sql/servers/securityAlertPolicies",
		// Its sample id is no ARM id.
		"provider-missing-replace datalakestore:Account location": "Microsoft.DataLakeStore/accounts",
		// The provider has this one right.
		"provider-missing-replace storage:StorageAccount isHnsEnabled": "",
	} {
		if found[finding] != want {
			t.Errorf("%s is found on %q", finding, found[finding])
		}
	}
	if len(a.unmatched) > 140 || len(a.findings) < 200 {
		t.Errorf("%d resources are not matched, and there are %d findings", len(a.unmatched), len(a.findings))
	}
}
