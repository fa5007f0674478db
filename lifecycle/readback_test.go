package lifecycle_test

import (
	"context"
	"strings"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

func TestRefreshSince(t *testing.T) {
	const same = "same"
	r := cluster(preserve("subnets"), fact(metadata.FactMasked, "version"))
	for _, c := range []struct{ name, inputs, applied, live, want string }{
		{"respelled", "note: GP_2", "note: GP", "note: GP", same},
		{"respelled, then changed", "note: GP_2", "note: GP", "note: BC", "note: BC"},
		{"left out", "note: a", "", "", same},
		{"left out, then set", "note: a", "", "note: b", "note: b"},
		{"gone since", "note: a, locked: false", "note: a, locked: false", "", ""},
		{"changed to what is declared", "note: a", "note: b", "note: a", same},
		{"a secret that the GET returns", "login: a", "login: a", "login: b", "login: b"},
		{"a mask that changes", "version: a", "version: x1", "version: x2", "version: x2"},
		{"items that the service added", "nodes: [{name: a}]", "nodes: [{name: a}, {name: sys}]", "nodes: [{name: sys, cpu: 1}, {name: a}]", same},
		{"an item added since", "nodes: [{name: a}]", "nodes: [{name: a}, {name: sys}]", "nodes: [{name: a}, {name: sys}, {name: x}]", "nodes: [{name: a}, {name: x}]"},
		{"respelled scalars, reordered", "{zones: [a, b]}", "{zones: [za, zb]}", "{zones: [zb, za]}", same},
		{"one of them gone", "{zones: [a, b]}", "{zones: [za, zb]}", "{zones: [zb]}", "{zones: [b]}"},
		{"keys", "{tags: {a: x, b: x}}", "{tags: {a: x, b: x, sys: x}}", "{tags: {a: x, sys: x, new: x}}", "{tags: {a: x, new: x}}"},
		{"foreign children", "subnets: [{name: a}]", "subnets: [{name: a}]", "subnets: [{name: a}, {name: x}]", same},
		{"no applied state", "note: GP_2", none, "note: GP", "note: GP"},
	} {
		if c.want == same {
			c.want = c.inputs
		}
		if got, want := encode(t, drifted(t, r, c.inputs, c.applied, c.live)), encode(t, body(t, c.want)); got != want {
			t.Errorf("%s:\n got %s\nwant %s", c.name, got, want)
		}
	}
}

func TestWhatIsNoDrift(t *testing.T) {
	as := func(form string) metadata.Fact {
		return valued(metadata.FactCompare, "note", metadata.JSON(`"`+form+`"`))
	}
	adds := func(path string, named metadata.JSON) metadata.Fact {
		return item(fact(metadata.FactAdds, path), "", named)
	}
	for _, c := range []struct {
		fact                   metadata.Fact
		declared, quiet, drift string
	}{
		{fact(metadata.FactNotReturned, "note"), "note: a", "", "note: b"},
		{fact(metadata.FactMasked, "note"), "note: a, size: 1", "note: hash, size: 1", "note: hash, size: 2"},
		{only(fact(metadata.FactOwned, "size"), `{"properties.locked":[true]}`), "size: 2, locked: true", "size: 14, locked: true", "size: 14, locked: false"},
		{as("xml"), `note: "<a x='1' y='2'>\n <b/>\n</a>"`, `note: '<a y="2" x="1"><b></b></a>'`, `note: '<a x="1" y="3"><b/></a>'`},
		{as("xml"), `note: "<a if=\"@(b[\"c\"])\">\n <d/></a>"`, `note: "<a if=\"@(b[\"c\"])\">\r\n\t<d />\r\n</a>"`, `note: "<a if=\"@(b[\"e\"])\"><d/></a>"`},
		{as("json"), `note: '{"a": 1, "b": [1, 2]}'`, `note: '{"b":[1,2],"a":1}'`, `note: '{"a":1,"b":[2,1]}'`},
		{as("addressRange"), "note: 10.0.0.1", "note: 10.0.0.1/32", "note: 10.0.0.1/31"},
		{as("duration"), "note: PT90M", "note: '01:30:00'", "note: P90D"},
		{as("time"), "note: '2025-01-01'", "note: '2025-01-01T01:00:00+01:00'", "note: '2025-01-02'"},
		{as("unordered"), "note: 'a, b'", "note: 'b;a'", "note: a"},
		{as("version"), "note: '1.29'", "note: 1.29.4", "note: 1.290.1"},
		{as("urlPath"), "note: /a/b", "note: a/b", "note: b"},
		{locationRule, "note: Plan", "note: /subscriptions/s/farms/plan", "note: /subscriptions/s/farms/myplan"},
		{locationRule, "note: /subscriptions/s", "note: /subscriptions/s/", "note: /providers/p/subscriptions/s"},
		{locationRule, "note: '2025-01-01T10:00:00.25Z'", "note: '2025-01-01T10:00:00Z'", "note: '2025-01-01T10:00:01Z'"},
		{locationRule, "{tags: {a: x}}", "{tags: {a: x, made: '2024-07-09T11:09:13.7911773Z'}}", "{tags: {a: x, made: '2024-07-09'}}"},
		{locationRule, "{tags: {made: x}}", "{tags: {made: x}}", "{tags: {made: '2024-07-09T11:09:13.7911773Z'}}"},
		{locationRule, "novel: {a: x, b: x}", "novel: {a: x}", "novel: {a: x, b: y}"},
		{as("spaceless"), "note: A b", "note: ab", "note: ba"},
		{valued(metadata.FactCompare, "note", `[["UTC","Etc/UTC"]]`), "note: UTC", "note: etc/utc", "note: CET"},
		{valued(metadata.FactCompare, "/zones", `[[null,["1","2"]]]`), "{zones: ['2', '1']}", "", "{zones: ['1']}"},
		{valued(metadata.FactCompare, "/location", `"exact"`), "{location: West US}", "{location: West US}", "{location: westus}"},
		{adds("ports", `{"note":"off"}`), "ports: [{note: on}]", "ports: [{note: off}, {note: on}]", "ports: [{note: on}, {note: other}]"},
		{adds("/tags", `"hidden-*"`), "{tags: {a: x}}", "{tags: {a: x, Hidden-link: x}}", "{tags: {a: x, b: x}}"},
		{fact(metadata.FactKeep, "labels"), "labels: {a: x}", "labels: {a: x, b: x}", "labels: {b: x}"},
		{locationRule, "{identity: {type: None}}", "", "{identity: {type: SystemAssigned}}"},
		{locationRule, "size: '30', locked: 'True'", "size: 30, locked: true", "size: 31, locked: true"},
		{locationRule, "note: '1.10'", "note: '1.10'", "note: '1.1'"},
		{locationRule, "{sku: {name: S1}, etag: a}", "{sku: {name: s1}, etag: b}", "{sku: {name: S2}}"},
		{locationRule, "{tags: {Team: a}}", "{tags: {team: a}}", "{tags: {team: A}}"},
	} {
		r := cluster(c.fact)
		if quiet, drift := refreshed(t, r, c.declared, none, c.quiet), refreshed(t, r, c.declared, none, c.drift); quiet.Action != lc.ActionNoop || drift.Action != lc.ActionUpdate {
			t.Errorf("%s under %s: %s gives %s, and %s gives %s", c.declared, c.fact.Kind, c.quiet, quiet.Action, c.drift, drift.Action)
		}
	}
}

func TestValuesThatOthersSet(t *testing.T) {
	scaled, chosen := only(fact(metadata.FactOwned, "size"), `{"properties.locked":[true]}`), only(fact(metadata.FactOwned, "size"), `{"properties.size":[0]}`)
	checkRequests(t, []requestCase{
		{"owned", cluster(scaled), "size: 2, locked: true", "size: 2, locked: true, note: a", "size: 14, locked: true", "PUT size: 14, locked: true, note: a"},
		{"no longer owned", cluster(scaled), "size: 2, locked: true", "size: 2, locked: false", "size: 14, locked: true", "PUT size: 2, locked: false"},
		{"owned, at creation", cluster(scaled), none, "size: 2, locked: true", none, "PUT size: 2, locked: true"},
		{"kept", cluster(fact(metadata.FactKeep, "network")), "size: 1", "size: 2", "network: {plugin: a, state: s}", "PUT size: 2, network: {plugin: a}"},
		{"kept, but declared", cluster(fact(metadata.FactKeep, "network")), "", "network: {plugin: b}", "network: {plugin: a, subnetId: s}", "PUT network: {plugin: b, subnetId: s}"},
		{"kept, but dropped", cluster(fact(metadata.FactKeep, "network")), "network: {plugin: a}", "size: 1", "network: {plugin: a}", "PUT size: 1"},
		{"kept keys", cluster(fact(metadata.FactKeep, "labels")), "labels: {a: x}", "labels: {b: x}", "labels: {a: x, c: x}", "PUT labels: {b: x, c: x}"},
	})
	checkActions(t, cluster(forceNew("size"), chosen), []actionCase{
		{"left to the service", "size: 128", "size: 0", "size: 128", "noop"},
		{"spelled out", "size: 0", "size: 128", "size: 128", "update"},
		{"dropped", "size: 0", "", "size: 128", "update"},
		{"another value", "size: 0", "size: 256", "size: 128", "replace"},
		{"which may be the chosen one", "size: 0", "size: 128", none, "refuse"},
	}...)
}

func TestApplyReportsWhatWasIgnored(t *testing.T) {
	for _, c := range []struct{ old, new, before, after, want string }{
		{"size: 1, note: a", "size: 2, note: b", "size: 1, note: a", "size: 1, note: b", "properties.size: the service accepted the request, but shows 1"},
		{"note: a", "note: GP_2", "note: a", "note: GP", ""},
		{"size: 1", "size: 1, note: a", "size: 1", "size: 1", "properties.note: the service accepted this value, but does not show it"},
		{"size: 1, note: a", "size: 1", "size: 1, note: a", "size: 1, note: a", `shows "a"`},
		{"login: a", "login: b", "", "", ""},
		{none, "free: {sasToken: a, accessKey: b}", none, "free: {accessKey: ''}", ""},
		{none, "size: 2, note: a", none, "size: 1, note: a, tier: Gold", "properties.size"},
	} {
		answers, action := []string{c.before, c.after}, lc.ActionUpdate
		if c.old == none {
			action = lc.ActionCreate
		}
		result, err := cluster().Apply(t.Context(), func(_ context.Context, request lc.Request) (int, map[string]any, error) {
			if request.Method != "GET" {
				return 200, nil, nil
			}
			answer := body(t, answers[0])
			if answers = answers[1:]; answer == nil {
				return 404, nil, nil
			}
			return 200, answer, nil
		}, action, inputs(t, c.old, c.new, none))
		if err != nil || len(result.Warnings) != min(len(c.want), 1) || !strings.Contains(strings.Join(result.Warnings, ""), c.want) {
			t.Errorf("%s to %s: got %+v, %v", c.old, c.new, result, err)
		}
	}
}

func TestCorrectedSchema(t *testing.T) {
	for _, c := range []struct {
		path           string
		schema         metadata.JSON
		valid, invalid string
	}{
		{"size", `{"minimum":-1,"maximum":5}`, "size: -1", "size: 6"},
		{"size", `{"type":"string"}`, "size: big", "size: [1]"},
		{"os", `{"enum":["BSD"]}`, "os: BSD", "os: Linux"},
		{"os", `{"enum":null,"pattern":"^B"}`, "os: BeOS", "os: Linux"},
		{"labels{}", `{"type":"any"}`, "labels: {a: {b: 1}}", "labels: a"},
		{"state", `{"readOnly":false}`, "state: s", "state: 1"},
	} {
		r := cluster(valued(metadata.FactSchema, c.path, c.schema))
		checkRequests(t, []requestCase{{string(c.schema), r, none, c.valid, none, "PUT " + c.valid}})
		if _, err := r.Validate("", body(t, c.invalid)); err == nil {
			t.Errorf("%s passes %s", c.invalid, c.schema)
		}
	}
	r := cluster(valued(metadata.FactSchema, "note", `{"required":true}`), valued(metadata.FactSchema, "size", `{"readOnly":true}`))
	wantWarning(t, mustPlan(t, r, inputs(t, "size: 1", "size: 2", none)), lc.ActionNoop, "properties.note: the spec requires", "properties.size: the spec calls")
}

func TestMarkedSecrets(t *testing.T) {
	r := cluster(only(fact(metadata.FactSecret, "note"), `{"properties.locked":[true]}`), fact(metadata.FactSecret, "labels{}"), fact(metadata.FactPublic, "/tags{}"), fact(metadata.FactPublic, "login"))
	for text, hidden := range map[string]bool{
		"note: X, locked: true": true, "note: X, locked: false": false, "labels: {a: X}": true, "{tags: {designToken: X}}": false, "login: X": false,
		"free: {a: {type: SecureString, value: X}}": true, "free: {a: {type: X}}": false, "free: {appSettings: [{name: A, value: X}]}": true,
	} {
		old, next := body(t, strings.ReplaceAll(text, "X", "hush1")), body(t, strings.ReplaceAll(text, "X", "hush2"))
		for _, shown := range []string{encode(t, mustPlan(t, r, lc.Inputs{Old: old, New: next})), encode(t, mustPlan(t, r, lc.Inputs{Old: body(t, ""), New: next})), encode(t, r.Redact(next))} {
			if strings.Contains(shown, "hush") == hidden {
				t.Errorf("%s is shown as %s", text, shown)
			}
		}
	}
	if shown := encode(t, r.Redact(body(t, "note: hush"))); strings.Contains(shown, "hush") {
		t.Errorf("a patch that does not say whether its value is secret is shown as %s", shown)
	}
	checkActions(t, cluster(forceNew("free")), actionCase{"a name decides no plan", "free: {a: 1}", "free: {a: 1, startToken: t}", "free: {a: 1}", "replace"})
}

func TestTheGETSaysWhetherItLeavesAValueOut(t *testing.T) {
	r := cluster(only(fact(metadata.FactNotReturned, "note"), `{"properties.version":["a"]}`))
	for live, want := range map[string]bool{"version: a": true, "version: b": false} {
		state := must(r.Refreshed(created(t, r, "version: a, note: n", none), body(t, live)))
		if kept := strings.Contains(encode(t, state.Body()), `"note"`); kept != want {
			t.Errorf("after a GET of %s the body is %s", live, encode(t, state.Body()))
		}
	}
}
