package e2e

import "testing"

func TestUpdateByPatch(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		labelled := pump.with(`"size"`, `"label": "MAIN", "size"`).with("test", "production")
		w.given(pump)
		w.plans("update pump", labelled)
		w.applies("PATCH pump")
		w.has(pump, `"label":"MAIN"`)
		w.has(pump, `"stage":"production"`)
		w.settles(labelled)

		w.plans("update pump", pump)
		w.applies("PATCH pump")
		w.has(pump, `{"fluid":"water","provisioningState"`)
		w.settles(pump)
	})
}

func TestStopAndStart(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		bigger := pump.with(`"size": 1`, `"size": 2`)
		w.given(pump)
		w.plans("update pump", bigger)
		w.shows("That stops the service until POST start starts it again")
		w.arm.Refuse("PATCH", "QuotaExceeded", 1)
		w.fails("QuotaExceeded", "POST stop, PATCH pump 400, POST start")
		w.has(pump, `"size":1,"state":"Running"`)

		w.plans("update pump", bigger)
		w.applies("POST stop, PATCH pump, POST start")
		w.has(pump, `"size":2,"state":"Running"`)
		w.settles(bigger)
	})
}

func TestRetry(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.plans("create pump", pump)
		w.arm.Refuse("PUT", "QuotaExceeded", 1)
		w.fails("QuotaExceeded", "PUT pump 400")

		w.plans("create pump", pump)
		w.arm.Refuse("PUT", "PrincipalNotFound", 3)
		w.applies("PUT pump 400, PUT pump")
		w.settles(pump)
	})
}

func TestAdoption(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.somebodyPuts(rule.with("fine", "coarse"))
		w.plans("create rule", rule)
		w.applies("PUT default")
		w.has(rule, `"filter":"fine"`)
		w.settles(rule)
		w.plans("delete rule")
		w.applies("DELETE default")
	})
}

func TestReadByPost(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.given(dial)
		w.settles(dial)
		w.somebodyPuts(dial.with("right", "up"))
		w.plans("update dial", dial)
		w.arm.Delete(dial.id)
		w.plans("create dial", dial)
	})
}

func TestOptIn(t *testing.T) {
	t.Parallel()
	for optIn, writes := range map[string]string{"": "DELETE pump", "purge": "DELETE pump, POST purge"} {
		t.Run("with "+optIn, func(t *testing.T) {
			t.Parallel()
			run(t, func(w world) {
				w.settings.optIn = optIn
				w.given(pump)
				w.plans("delete pump")
				w.applies(writes)
			})
		})
	}
}
