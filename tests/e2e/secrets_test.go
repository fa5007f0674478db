package e2e

import (
	"strings"
	"testing"
)

// hides checks that Pulumi's state has a resource, and none of it in the clear that is secret.
func (w world) hides(d declaration, secret string) {
	w.Helper()
	if state := w.save(); !strings.Contains(state, d.id) || strings.Contains(state, secret) {
		w.Fatalf("the state lacks %s, or has %q in the clear:\n%s", d.name, secret, state)
	}
}

func TestPulumiSecretsStaySecret(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "pulumi", untypedForm)
	app := group.with(`"test"`, `"`+secretMark+`"`)
	w.given(app)
	w.has(app, secretMark)
	w.hides(app, secretMark)
	w.settles(app)
	w.hides(app, secretMark)

	w.somebodyPuts(app.with("app:1", "app:rogue"))
	w.plans("update group", app)
	w.hides(app, secretMark)
	w.applies("PUT group")
	w.hides(app, secretMark)
}

// The program marks nothing here: the secret comes from the service.
func TestPulumiMarksTheSecretsOfAGet(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "pulumi", untypedForm)
	w.somebodyPuts(pump.with(`"size"`, `"adminPassword": "hunter2", "size"`))
	w.given(pump.adopted())
	w.hides(pump, "hunter2")
	w.settles(pump)
	w.hides(pump, "hunter2")
}

func TestOpenTofuHidesTheOutput(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "opentofu", untypedForm)
	w.given(pump)
	w.somebodyPuts(pump.with(`"size"`, `"adminPassword": "hunter2", "size"`))
	w.plans("update pump", pump.with("test", "production"))
	w.omits("hunter2")
	show := w.engine.(*tofu).command("show", "-no-color", "plan")
	if plan, err := show.CombinedOutput(); err != nil || !strings.Contains(string(plan), "production") || strings.Contains(string(plan), "hunter2") {
		t.Errorf("%v: the plan is\n%s", err, plan)
	}
}
