package lifecycle_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// single returns a resource whose body has one property, named v.
func single(prop metadata.Property) *lc.Resource {
	prop.Name = "v"
	return &lc.Resource{Put: &metadata.Operation{Body: new(nested("", "Body"))}, Shapes: []metadata.Shape{shape("Body", prop)}}
}

func TestValidate(t *testing.T) {
	type values = []any
	type n = json.Number
	number, list := typed("", metadata.KindNumber), holding("", metadata.KindArray, str(""))
	for _, c := range []struct {
		prop           metadata.Property
		valid, invalid values
	}{
		{str(""), values{"", nil, lc.Unknown}, values{1, true, values{}, map[string]any{}, lc.Hidden}},
		{typed("", metadata.KindBoolean), values{false, "False"}, values{"no", 0}},
		{typed("", metadata.KindInteger), values{uint8(1), 2.0, n("1.50e1"), n("1e999"), "1"}, values{1.5, n("1e-999"), n("1e999999999"), "1.5", "one"}},
		{typed("", metadata.KindObject), values{1, "a", values{}, map[string]any{}}, nil},
		{nested("", "Body"), values{map[string]any{}}, values{1, values{}}},
		{typed("", ""), values{1, "a"}, values{math.NaN(), n("0x1"), n(""), n("01"), func() {}}},
		{limited(number, metadata.Constraints{Minimum: "0", Maximum: "9223372036854775807"}), values{0, math.MaxInt64}, values{n("9223372036854775808"), n("-1e-999")}},
		{limited(number, metadata.Constraints{Minimum: "-1", Maximum: "1", ExclusiveMinimum: true, ExclusiveMaximum: true}), values{0, -0.99}, values{-1, 1, 2}},
		{limited(number, metadata.Constraints{MultipleOf: "0.2"}), values{0, 0.6, n("1e999")}, values{0.3, 0.02}},
		{limited(number, metadata.Constraints{Enum: []string{"1", "2"}}), values{n("1.0")}, values{3}},
		{limited(str(""), metadata.Constraints{Enum: []string{"On"}}), values{"ON"}, values{"Off"}},
		{limited(str(""), metadata.Constraints{Enum: []string{"On"}, OpenEnum: true}), values{"Off"}, values{1}},
		{limited(str(""), metadata.Constraints{MinLength: "1", MaxLength: "2"}), values{"éé"}, values{"", "abc"}},
		{limited(str(""), metadata.Constraints{Pattern: "^a+$"}), values{"aa"}, values{"ab"}},
		{limited(list, metadata.Constraints{MinItems: "1", MaxItems: "2", UniqueItems: true}),
			values{[]string{"a", "A"}, values{lc.Unknown, lc.Unknown}}, values{values{}, values{"a", "a"}, values{"a", "b", "c"}, values{1}}},
	} {
		for i, value := range append(c.valid, c.invalid...) {
			_, err := single(c.prop).Validate("", map[string]any{"v": value})
			if invalid, ok := errors.AsType[*lc.ValueError](err); ok != (i >= len(c.valid)) || ok && !strings.HasPrefix(invalid.Path, "v") {
				t.Errorf("%#v against %s: got %v", value, encode(t, c.prop), err)
			}
		}
	}
}

func TestValidateNamesEveryPath(t *testing.T) {
	_, err := cluster().Plan(inputs(t, "size: -1", "size: -2, nodes: [{name: a, cpu: x}], source: {kind: git, depth: x}", none))
	wantError(t, err, "properties.size: must be at least 0", `properties.nodes["a"].cpu: must be of type integer`, "properties.source.depth")
	if warnings, err := cluster().Validate("", body(t, "source: {kind: Other, depth: x}")); err != nil || len(warnings) > 0 {
		t.Errorf("without a variant: got %v, %v", warnings, err)
	}
}

func TestNumbersStayExact(t *testing.T) {
	r := single(typed("", metadata.KindNumber))
	for _, c := range []struct {
		old, new any
		want     lc.Action
	}{
		{1, json.Number("1e0"), lc.ActionNoop},
		{0.1, json.Number("0.10"), lc.ActionNoop},
		{json.Number("-0"), int64(0), lc.ActionNoop},
		{json.Number("10e998"), json.Number("1e999"), lc.ActionNoop},
		{json.Number("9007199254740992"), json.Number("9007199254740993"), lc.ActionUpdate},
	} {
		plan := mustPlan(t, r, lc.Inputs{Old: map[string]any{"v": c.old}, New: map[string]any{"v": c.new}})
		if requests := mustRequests(t, plan, nil); plan.Action != c.want || len(requests) > 0 && requests[0].Body["v"] != c.new {
			t.Errorf("%v to %v: got %s with %v", c.old, c.new, plan.Action, requests)
		}
	}
}

func TestSecretsAreHidden(t *testing.T) {
	keyed := preserve("nodes")
	keyed.Key = []string{"key"}
	r := cluster(keyed)
	for _, text := range []string{
		"login: X", "login: [X]", "vault: {X: X}", "vault: {X: 1}", "nodes: [{key: X, cpu: 1}]", "nodes: [{key: X, cpu: bad}]",
		"source: {kind: Blob, sas: X}", "source: {sas: X}", "source: {kind: Git, sas: X}",
		"adminPassword: X", "free: {a: [{storage_account_key: X}]}", "labels: {SAS-TOKEN: X}", "primaryKey: X", "password2: X",
		"free: {env: [{name: DB_PASSWORD, value: X}]}", "free: {secrets: [{name: a, value: X}]}", "free: {protectedSettings: {X: X}}",
		"configurationProtectedSettings: {a: X}", "storageAccount: {key: X}", "storageaccounts: [{name: a, key: X}]", "sharedAccessPolicyKey: X",
		"pfxBlob: X", "osProfile: {customData: X}", `note: '{"clientSecret": "X"}'`, "note: '-----BEGIN RSA PRIVATE KEY----- X'",
	} {
		old, next := body(t, strings.ReplaceAll(text, "X", "hush1")), body(t, strings.ReplaceAll(text, "X", "hush2"))
		for _, in := range []lc.Inputs{{Old: old, New: next}, {Old: old, New: body(t, "")}, {Old: body(t, ""), New: next}} {
			plan, err := r.Plan(in)
			if shown := fmt.Sprintf("%+v %v %v", plan, err, r.Redact(next)); strings.Contains(shown, "hush") {
				t.Errorf("%s: %s", text, shown)
			}
		}
	}
	if c := mustPlan(t, r, inputs(t, "login: a", "login: b", none)).Changes[0]; !c.Secret || c.Old != lc.Hidden || c.New != lc.Hidden {
		t.Errorf("got %+v", c)
	}
}

func TestOtherValuesAreShown(t *testing.T) {
	plain := body(t, "partitionKey: /a, taints: [{key: a}], free: {name: a, port: 8080, on: true, off: null}, usePassword: true, secretName: a, keyVaultSecret: /subscriptions/s/x")
	if got, want := encode(t, cluster().Redact(plain)), encode(t, plain); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
