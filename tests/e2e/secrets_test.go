package e2e

import (
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/backend/display"
	pulumiengine "github.com/pulumi/pulumi/pkg/v3/engine"
	"github.com/pulumi/pulumi/sdk/v3/go/common/diag/colors"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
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
	for _, f := range []form{typedForm, untypedForm} {
		testPulumiSecretsStaySecret(newWorld(t, "pulumi", f))
	}
}

func testPulumiSecretsStaySecret(w world) {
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
	for _, f := range []form{typedForm, untypedForm} {
		w := newWorld(t, "pulumi", f)
		w.somebodyPuts(pump.with(`"size"`, `"adminPassword": "hunter2", "size"`))
		w.given(pump.adopted())
		w.hides(pump, "hunter2")
		w.settles(pump)
		w.hides(pump, "hunter2")
	}
}

// printed returns what the engine prints of the last preview.
func (w world) printed() string {
	if e, ok := w.engine.(*tofu); ok {
		return e.text("show", "plan") + w.shown()
	}
	var text strings.Builder
	seen := map[resource.URN]pulumiengine.StepEventMetadata{}
	for _, event := range w.engine.(*pulumi).events {
		text.WriteString(display.RenderDiffEvent(event, 0, 0, seen, display.Options{Color: colors.Never}))
	}
	return text.String() + w.shown()
}

// Nothing here is marked by the user.
func TestPreviewsShowChangesAndNoSecret(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		shows := func(visible string) {
			w.Helper()
			if text := w.printed(); !strings.Contains(text, visible) || strings.Contains(text, "hunter") {
				w.Fatalf("want %q and no secret in\n%s", visible, text)
			}
		}
		w.plans("create tank", tank)
		shows("steel")
		w.applies("PUT tank")
		w.somebodyPuts(tank.with(`"capacity"`, `"callback": "https://me:hunter4@example.com/", "capacity"`))
		rotated := tank.with("hunter2", "hunter3").with("test", "production")
		w.plans("update tank", rotated)
		shows("production")
		w.applies("PUT tank")
		w.refuses("must be at least 1", rotated.with("5", "0"))
		w.omits("hunter")
		w.plans("delete tank")
		shows("tank")
	})
}

func TestPulumiHidesWhatTheProgramMarksInWarnings(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "pulumi", typedForm)
	w.given(group)
	w.refuses("is not a known region", group.with("westus", secretMark))
	w.omits(secretMark)
}
