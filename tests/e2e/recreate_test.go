package e2e

import "testing"

func TestRefusalThenConsentThenReplace(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		copper := tank.with("steel", "copper")
		w.given(tank)
		w.refuses(w.spell("properties.material", "material", "material")+": the change is refused", copper)
		w.shows("What is in a tank goes with it.")
		w.shows(w.either(`give it opt_in = ["replace"]`, `give it optIn: ["replace"]`))
		w.omits("hunter2")
		w.refuses("would destroy its data", tank.named("other"))

		// The provider's own opt-ins are for all resources, and this one cannot be.
		w.settings.optIn = "replace"
		w.refuses("would destroy its data", copper)
		w.settings.optIn = ""

		w.plans("replace tank", copper.optedIn("replace"))
		w.omits("does not need the opt-in")
		w.applies("DELETE tank, PUT tank")
		w.omits("does not need the opt-in")
		w.has(tank, "copper")

		w.settles(copper.optedIn("replace"))
		w.shows("does not need the opt-in")
		w.plans("update tank", copper)
		w.applies("")
		w.settles(copper)
	})
}

func TestConsentToAnUpdate(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.given(tank)
		w.plans("update tank", tank.with("steel", "copper").optedIn("update"))
		w.fails("PropertyChangeNotAllowed", "PUT tank 400")
		w.settles(tank)
	})
}

// A delete gets the stored opt-ins, so a purge that a replace needs has to be applied first.
func TestPurgeCountsOnceItIsStored(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		oil := pump.with("water", "oil").optedIn("replace", "purge")
		w.given(pump)
		w.refuses("Apply that opt-in on its own first", oil)
		w.plans("update pump", pump.optedIn("purge"))
		w.applies("")
		w.plans("replace pump", oil)
		w.applies("DELETE pump, POST purge, PUT pump")
		w.has(pump, "oil")
	})
}

// A create adopts a rule, and so takes over the very resource that the engine deletes next.
func TestReplaceThatAdoptsFirst(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.somebodyPuts(parameter.with("8192", "4096"))
		w.given(rule, parameter)
		for _, d := range []declaration{rule, parameter} {
			program := map[string][]declaration{
				"rule":      {rule.recreated(), parameter},
				"parameter": {rule, parameter.recreated()},
			}
			w.given(program[d.name]...)
			w.shows("is not deleted, because the resource that replaces it has the same id")
			w.has(rule, `"filter":"fine"`)
			w.has(parameter, `"value":"8192"`)
			w.settles(rule, parameter)
		}
		w.given()
		w.lacks(rule)
		w.has(parameter, `"value":"4096"`)
	})
}

func TestTaintKeepsTheOriginal(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.somebodyPuts(valve.with("open", "factory"))
		w.given(valve)
		halfOpen := valve.with("open", "half")
		w.given(halfOpen)
		w.taint(valve)
		w.given(halfOpen)
		w.has(valve, `"position":"half"`)
		w.settles(halfOpen)
		w.plans("delete valve")
		w.applies("PUT valve")
		w.has(valve, `"position":"factory"`)
	})
}

func TestReplaceStartsWhatWasRunning(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.given(timer)
		daily := timer.with("1h", "24h")
		w.plans("replace timer", daily)
		w.applies("DELETE timer, PUT timer")

		w.arm.Act(timer.id, "start")
		w.plans("replace timer", timer)
		w.applies("POST stop, DELETE timer, PUT timer, POST start")

		w.plans("replace timer", timer.recreated().deletedFirst())
		w.applies("POST stop, DELETE timer, PUT timer, POST start")

		renamed := timer.named("other")
		w.given(renamed)
		w.lacks(timer)
		w.has(renamed, `"state":"Running"`)
	})
}
