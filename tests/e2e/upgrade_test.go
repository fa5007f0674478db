package e2e

import (
	"os"
	"strings"
	"testing"
)

// oldPump has a create-only value that the version of pump renames, and one that it lacks.
var oldPump = pump.at("2023-01-01").with(`"zone"`, `"legacyMode": "on", "zoneName"`)

func TestChangeOfVersionAlone(t *testing.T) {
	t.Parallel()
	runIn(t, untypedForm, func(w world) {
		w.given(group.at("2021-03-01"))
		w.plans("update group", group)
		w.applies("")
		w.settles(group)
		w.plans("replace group", group.with("Linux", "Windows"))
	})
}

func TestVersionThatRenamesAndDrops(t *testing.T) {
	t.Parallel()
	runIn(t, untypedForm, func(w world) {
		w.given(oldPump)
		w.settles(oldPump)
		w.plans("update pump", pump)
		w.shows(
			"properties.legacyMode: API version 2024-01-01 has no such property",
		)
		w.applies("PATCH pump")
		w.has(pump, `"zone":"north"`)
		w.settles(pump)
		w.omits("API version")
	})
}

// A new release of a provider has a newer API version in the place of the one in the state.
func TestRetiredVersion(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.settings.version = oldPump.version
		w.given(oldPump)
		state := w.save()
		w.settings.version = pump.version
		if w.form == untypedForm {
			w.refuses("it has 2024-01-01", oldPump)
		}
		w.given(pump)
		w.has(pump, `"zone":"north"`)
		w.settles(pump)
		w.somebodyPuts(pump.with("test", "rogue"))
		w.plans("update pump", pump)

		w.open(state)
		w.plans("delete pump")
		w.applies("DELETE pump")
	})
}

func TestNewerVersionAlonePlansNothing(t *testing.T) {
	t.Parallel()
	runIn(t, typedForm, func(w world) {
		w.settings.version = "2021-03-01"
		w.given(group.at(w.settings.version))
		w.settings.version = group.version
		w.settles(group)
		w.somebodyPuts(group.with("app:1", "app:rogue"))
		w.plans("update group", group)
		w.applies("PUT group")
		w.settles(group)
	})
}

// The providers of two releases wrote the files in testdata, each in the folder of its commit. They created two groups,
// one with a secret, and
// imported a network. Then the second group drifted, and they refreshed. ENDPOINT stands for the stand-in's address.
func TestReleasedState(t *testing.T) {
	t.Parallel()
	for _, release := range []string{"57aee58", "71f5ed7"} {
		t.Run(release, func(t *testing.T) { testReleasedState(t, release) })
	}
}

func testReleasedState(t *testing.T, release string) {
	t.Parallel()
	runIn(t, untypedForm, func(w world) {
		state, err := os.ReadFile("testdata/" + release + "/" + w.engineName + ".json")
		if err != nil {
			w.Fatal(err)
		}
		w.open(strings.ReplaceAll(string(state), "ENDPOINT", w.arm.URL))
		app, drifted := group.with("test", secretMark), group.named("drifted")
		drifted.name = "drifted"
		w.somebodyPuts(app)
		w.somebodyPuts(drifted.with("app:1", "app:rogue"))
		w.somebodyPuts(network)

		w.refuses("The first plan after an import never replaces", app, drifted, network.with("westus", "eastus"))
		w.plans("update drifted, update network", app, drifted, network)
		w.refreshes()
		w.somebodyPuts(drifted)
		w.somebodyPuts(app.with("app:1", "app:rogue"))
		w.plans("update group, update network", app, drifted, network)
		w.applies("PUT group")
		w.settles(app, drifted, network)
		if w.engineName == "pulumi" {
			w.hides(app, secretMark)
		}
		w.plans("replace group", app.with("Linux", "Windows"), drifted, network)
	})
}
