package e2e

import "testing"

func TestImport(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		// The service respells the location and fills in a restart policy, whose removal would replace.
		app := group.with("westus", "West US").named("me@home")
		net := network.with(
			`"addressSpace"`,
			`"subnets": [{"name": "inline", "properties": {"addressPrefix": "10.0.2.0/24"}}], "addressSpace"`,
		)
		w.somebodyPuts(app)
		w.somebodyPuts(net)
		w.somebodyPuts(subnet)
		w.plans("create group", app)
		w.fails("exists already", "")

		// The network has more subnets than are declared, which the first plan records.
		w.plans(w.recording("update group, ")+"update network", app.adopted(), net.adopted())
		w.applies("")
		w.settles(app, net)

		app = app.with("app:1", "app:2")
		w.plans("update group", app, net)
		w.applies("PUT me@home")
		net = net.with("test", "production")
		w.plans("update network", app, net)
		w.applies("PUT network")
		w.has(subnet, "10.0.1.0/24")
		w.settles(app, net)
		w.plans("update group", app.with(`"tags": {"stage": "test"},`, ""), net)
	})
}

func TestImportRefusesInPlaceOfAReplace(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		windows := group.with("Linux", "Windows")
		w.somebodyPuts(group)
		w.refuses("The first plan after an import never replaces", windows.adopted())
		w.shows(w.osType())

		// A typed resource plans nothing, so it takes an edit to end the import.
		w.plans("update group", group.adopted().optedIn("reset"))
		w.applies("")
		w.plans("replace group", windows)
		w.applies("DELETE group, PUT group")
	})
}

// Here the engine finds no difference of its own, for which it would store the state.
func TestImportMarkGoesWhenTheBodyIsTheImportedOne(t *testing.T) {
	t.Parallel()
	runIn(t, untypedForm, func(w world) {
		w.somebodyPuts(timer)
		w.plans("update timer", timer.adopted())
		w.applies("")
		w.settles(timer.adopted())
		w.plans("replace timer", timer.with("1h", "2h"))
	})
}

// Recording an import must not make a value unknown whose change would replace another resource.
func TestImportLeavesDependentsAlone(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.given(group)
		w.somebodyPuts(source(`"os": "Linux"`))
		// OpenTofu updates the dependent, since its value has become a sensitive one.
		want := map[string]string{"opentofu": "update group, update network", "pulumi": "update network"}[w.engineName]
		w.plans(w.recording(want), source(`"os": "Linux"`).adopted(), group.with("Linux", "${network.tags.os}"))
		w.applies("")
	})
}
