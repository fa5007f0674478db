package lifecycle_test

import (
	"strings"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
)

func TestAMistakeDoesNotReplace(t *testing.T) {
	const old = "{location: westus, properties: {network: {plugin: a}}}"
	r := cluster(locationRule, forceNew("network.plugin"))
	for next, want := range map[string]string{
		"{location: westus., properties: {network: {plugin: a}}}":  "not a known region",
		"{location: ' ', properties: {network: {plugin: a}}}":      "not a known region",
		"{location: westus, properties: {network: {plguin: a}}}":   `did you mean "plugin"`,
		"{location: westus, propertes: {network: {plugin: a}}}":    `did you mean "properties"`,
		"{location: westus, network: {plugin: a}, properties: {}}": "does it belong in properties",
	} {
		wantError(t, mustPlan(t, r, inputs(t, old, next, old)).Err(), want)
	}
	if plan := mustPlan(t, r, inputs(t, old, "{location: westus, properties: {network: {Plugin: a}}}", old)); plan.Action != lc.ActionUpdate {
		t.Errorf("a name in another case: got %s", plan.Action)
	}
	if plan := mustPlan(t, r, inputs(t, old, "{location: westus}", old)); plan.Action != lc.ActionReplace {
		t.Errorf("a value that is really dropped: got %s", plan.Action)
	}
}

func TestHints(t *testing.T) {
	for text, want := range map[string]string{
		"OS: a": `(did you mean "os"?)`, "creatMode: a": `(did you mean "createMode"?)`,
		"{size: 1}": "(does it belong in properties?)", "colour: a": "all the same",
	} {
		if warnings, err := cluster().Validate("", body(t, text)); err != nil || len(warnings) != 1 || !strings.HasSuffix(warnings[0], want) {
			t.Errorf("%s: got %q and %v, want %s", text, warnings, err, want)
		}
	}
}

func TestLiveMustBeAResource(t *testing.T) {
	r := cluster(preserve("subnets"))
	for live, want := range map[string]string{"{error: {code: Throttled}}": "error answer", "{name: c, subnets: [{name: x}]}": "subnets outside of properties"} {
		in := inputs(t, "size: 1", "size: 2", live)
		_, err := r.Plan(in)
		wantError(t, err, want)
		_, err = mustPlan(t, r, inputs(t, "size: 1", "size: 2", none)).Requests(in.Live)
		wantError(t, err, want)
	}
	_, err := r.Plan(lc.Inputs{ID: clusterID + "?api-version=2024-01-01", New: body(t, "")})
	wantError(t, err, "leave out its query")
}

func TestUnmarkedSecrets(t *testing.T) {
	for text, hidden := range map[string]bool{
		"Server=s; Password = p": true, "AccountName=a;AccountKey=k==": true, "Endpoint=sb://s/;SharedAccessKey=k": true,
		"https://example.com/c?sv=1&sig=s": true, "postgres://user:p@example.com/db": true, "redis://:p@example.com": true,
		"https://example.com:8080/a@b?design=1": false, "user@example.com": false, "Server=s;Password=;": false, "key=value": false,
	} {
		shown := cluster().Redact(map[string]any{"tags": map[string]any{"a": text}})
		if strings.Contains(encode(t, shown), string(lc.Hidden)) != hidden {
			t.Errorf("%s is shown as %v", text, shown)
		}
	}
	vaulted := changed(cluster(), func(r *lc.Resource) { r.Type += "/secrets" })
	server := changed(cluster(), func(r *lc.Resource) { r.Type += "/configurations" })
	for r, want := range map[*lc.Resource]bool{vaulted: true, server: false} {
		if plan := mustPlan(t, r, inputs(t, "value: a", "value: b", none)); plan.Changes[0].Secret != want {
			t.Errorf("%s: got %s", r.Type, encode(t, plan))
		}
	}
}
