package lifecycle_test

import (
	"encoding/json"
	"fmt"
	"strings"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
)

// stored passes a state through JSON, as an engine does.
func stored(t testing.TB, state *lc.State) (back *lc.State) {
	t.Helper()
	if err := json.Unmarshal([]byte(encode(t, state)), &back); err != nil {
		t.Fatal(err)
	}
	return back
}

func TestAStateSurvivesJSONAndPrintsNoSecret(t *testing.T) {
	wanted := map[string]any{"properties": map[string]any{"login": "hush", "size": json.Number("12345678901234567890")}}
	state := must(cluster().Written(lc.Inputs{ID: clusterID, New: wanted}, wanted))
	if back := stored(t, state); encode(t, back) != encode(t, state) || encode(t, back.Body()) != encode(t, wanted) || back.ID() != clusterID {
		t.Errorf("got %s, want %s", encode(t, back), encode(t, state))
	}
	type provider struct {
		Exported, hidden *lc.State
		value            lc.State
	}
	for _, verb := range []string{"%v", "%+v", "%#v", "%s", "%q", "%d"} {
		if shown := fmt.Sprintf(verb+verb+verb, state, *state, provider{state, state, *state}); strings.Contains(shown, "hush") {
			t.Errorf("%s shows %s", verb, shown)
		}
	}
}

func TestStatesOfOtherReleases(t *testing.T) {
	const id, first, second = `"ID": "` + clusterID + `"`, `{"properties": {"size": 1}}`, `{"properties": {"size": 1, "tier": "Gold"}}`
	for _, text := range []string{
		`{` + id + `, "Body": ` + first + `, "Live": ` + second + `}`,
		`{` + id + `, "Body": ` + first + `, "Live": ` + second + `, "Written": ` + first + `, "Applied": ` + second + `, "Original": null}`,
	} {
		var state lc.State
		if err := json.Unmarshal([]byte(text), &state); err != nil {
			t.Fatal(err)
		}
		// Nobody knows who set the tier, so it stays.
		plan := mustPlan(t, cluster(), lc.Inputs{State: &state, New: body(t, "size: 2")})
		if got := encode(t, mustRequests(t, plan, state.Live())[0].Body); got != encode(t, body(t, "size: 2, tier: Gold")) {
			t.Errorf("%s: the PUT has %s", text, got)
		}
	}
	for text, want := range map[string]string{`{"format": 2, "written": 1}`: "newer provider", `{}`: "no body", `{"format": 1, "written": 1}`: "damaged"} {
		wantError(t, json.Unmarshal([]byte(text), new(lc.State)), want)
	}
}
