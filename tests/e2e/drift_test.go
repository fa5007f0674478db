package e2e

import "testing"

func TestDrift(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		// No GET shows the secret, and that is no drift.
		app := group.with(`"image"`, `"environmentVariables": [{"name": "KEY", "secureValue": "hunter2"}], "image"`)
		w.given(app)
		w.settles(app)

		w.somebodyPuts(app.with("app:1", "app:rogue"))
		w.plans("update group", app)
		w.applies("PUT group")
		w.has(group, `"image":"app:1"`)
		w.settles(app)

		w.arm.Delete(group.id)
		w.plans("create group", app)
	})
}

func TestDriftAndItsReversal(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.given(group)
		w.somebodyPuts(group.with("app:1", "app:rogue").with(`"test"`, `"test", "rogue": "tag"`))
		w.refreshes()
		w.refreshes()
		w.plans("update group", group)
		w.somebodyPuts(group)
		w.settles(group)

		// Once the program has taken the drift over, the reversal is the change.
		accepted := group.with("app:1", "app:2")
		w.somebodyPuts(accepted)
		w.settles(accepted)
		w.applies("")
		w.somebodyPuts(group)
		w.plans("update group", accepted)
		w.applies("PUT group")
	})
}

func TestDriftNeverReplacesOrRefuses(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.given(pump)
		w.arm.Delete(pump.id)
		w.somebodyPuts(pump.with("north", "south").with("water", "oil"))
		w.refreshes()
		w.settles(pump)
		w.shows("properties.zone")
		w.shows("properties.fluid")
		w.applies("")
		w.settles(pump)
		w.shows("properties.zone")
	})
}

// No override says that the service drops a note and respells a label.
func TestWhatTheServiceMadeOfAValueIsNoDrift(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		noted := pump.with(`"size"`, `"note": "oil weekly", "label": "main", "size"`)
		w.plans("create pump", noted)
		w.applies("PUT pump")
		w.shows("properties.note: the service accepted this value, but does not show it")
		w.settles(noted)
		w.somebodyPuts(noted.with("main", "spare"))
		w.plans("update pump", noted)
	})
}

func TestUpdateKeepsWhatOthersHaveSet(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.given(network)
		w.somebodyPuts(network.with(`"addressSpace"`, `"enableDdosProtection": true, "addressSpace"`))
		w.settles(network)
		for _, stage := range []string{"production", "retired"} {
			w.plans("update network", network.with("test", stage))
			w.shows(" " + w.spell("properties.enableDdosProtection", "enable_ddos_protection", "enableDdosProtection"))
			w.applies("PUT network")
			w.has(network, `"enableDdosProtection":true`)
		}
	})
}

// Its index would name the item that has taken its place.
func TestWarningNamesARemovedChildByItsKey(t *testing.T) {
	t.Parallel()
	const first, second = `{"name": "a", "properties": {"addressPrefix": "10.0.1.0/24"}}`,
		`{"name": "b", "properties": {"addressPrefix": "10.0.2.0/24"}}`
	run(t, func(w world) {
		w.given(network.with(`"addressSpace"`, `"subnets": [`+first+`, `+second+`], "addressSpace"`))
		w.plans("update network", network.with(`"addressSpace"`, `"subnets": [`+second+`], "addressSpace"`))
		w.shows(`subnets["a"]: the update deletes this child`)
	})
}

// Pulumi refreshes only when it is asked to, and a PATCH leaves alone what it does not know of.
func TestPulumiFindsDriftBeforeAnUpdate(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "pulumi", untypedForm)
	w.given(pump.with(`"size"`, `"label": "MAIN", "size"`))
	w.somebodyPuts(pump.with(`"size"`, `"label": "SPARE", "size"`))
	w.engine.(*pulumi).program[0] = pump.with(`"size"`, `"label": "MAIN", "size"`).with("test", "production")
	w.applies("PATCH pump")
	w.has(pump, `"label":"MAIN"`)
}
