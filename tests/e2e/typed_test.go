package e2e

import (
	"encoding/json"
	"fmt"
	"regexp"
	"strings"
	"testing"

	"github.com/pulumi/pulumi/pkg/v3/resource/deploy/deploytest"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
)

// handwritten is a configuration as a user would write it, with each kind of attribute.
const handwritten = `
resource "azmend_contoso_depot_tank" "tank" {
  name             = "tank"
  parent_id        = "/subscriptions/s/resourceGroups/g"
  location         = "West US"
  tags             = { stage = "test", none = null }
  material         = "steel"
  volume_in_gib    = 5
  properties_count = 2
  admin_password   = "hunter2"
  sku              = { name = "premium" }
  feeder           = "/subscriptions/s/feeder"
  keepers          = ["/subscriptions/s/b", "/subscriptions/s/a"]
  lining           = { thickness = 0.5, glass = { tint = "green" } }
  recipe           = { step = "stir", then = jsonencode({ step = "wait" }) }
  extras           = "{ \"b\": [1, null], \"a\": true }"
}

resource "azmend_contoso_depot_timer" "timer" {
  name      = "timer"
  parent_id = azmend_contoso_depot_tank.tank.parent_id
  period    = azmend_contoso_depot_tank.tank.endpoint
}

output "address" { value = azmend_contoso_depot_tank.tank.outbound_ips[0] }
`

// planLines returns the lines of a printed plan that add, change or remove an attribute.
func planLines(plan string) string {
	_, plan, _ = strings.Cut(plan, "will perform the following actions")
	lines := regexp.MustCompile(`(?m)^ {6,}[-+~] .*$`).FindAllString(plan, -1)
	return strings.Join(strings.Fields(strings.Join(lines, ";")), " ")
}

func TestOpenTofuHandwritten(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "opentofu", typedForm)
	e, config := w.engine.(*tofu), handwritten
	edit := func(old, next string) string {
		t.Helper()
		if !strings.Contains(config, old) {
			t.Fatal("the configuration lacks", old)
		}
		config = strings.Replace(config, old, next, 1)
		e.write(config)
		return e.text("plan", "-out=plan")
	}
	applies := func(writes string) {
		t.Helper()
		w.applies(writes)
		e.text("plan", "-detailed-exitcode")
	}
	edit("", "")
	applies("PUT tank, PUT timer")
	for _, part := range []string{
		`"capacity":5,"count":2`, `"extras":{"a":true,"b":[1,null]}`, `"feeder":{"id":"/subscriptions/s/feeder"}`,
		`"lining":{"kind":"Glass","thickness":0.5,"tint":"green"}`, `"recipe":{"step":"stir","then":{"step":"wait"}}`,
		`"keepers":{"/subscriptions/s/a":{},"/subscriptions/s/b":{}}`, `"sku":{"family":"A","name":"premium"}`,
	} {
		w.has(tank, part)
	}
	if got := e.text("output", "-raw", "address"); got != "10.0.0.1" {
		t.Errorf("the output is %q", got)
	}

	if got := planLines(edit(`"test"`, `"production"`)); got != `~ tags = {; ~ "stage" = "test" -> "production"` {
		t.Errorf("an edit of a tag plans %s", got)
	}
	applies("PUT tank")

	plan := edit("= 5", "= 6")
	if strings.Contains(plan, "timer.timer ") ||
		!regexp.MustCompile(`last_filled += "5" -> \(known after apply\)`).MatchString(plan) {
		t.Errorf("want the endpoint to stay known, and the last fill not, in\n%s", plan)
	}
	applies("PUT tank")

	edit(`glass = { tint = "green" }`, "rubber = { hardness = 3 }")
	applies("PUT tank")
	w.has(tank, `"lining":{"hardness":3,"kind":"Rubber","thickness":0.5}`)

	edit(`feeder           = "/subscriptions/s/feeder"`, "")
	applies("PUT tank")
	if text := fmt.Sprint(w.arm.Get(tank.id)); strings.Contains(text, "feeder") {
		t.Errorf("the feeder is still in %s", text)
	}

	plan = edit("azmend_contoso_depot_tank.tank.endpoint", `"1h"`)
	if !regexp.MustCompile(`period += .* -> "1h" # forces replacement`).MatchString(plan) ||
		strings.Count(plan, "# forces") != 1 {
		t.Errorf("want the period alone to force a replacement in\n%s", plan)
	}
}

func TestOpenTofuNamesEachMistake(t *testing.T) {
	t.Parallel()
	e := newWorld(t, "opentofu", typedForm).engine.(*tofu)
	for _, one := range [][3]string{
		{"= 5", "= 0", "volume_in_gib: must be at least 1 "},
		{"= 5", "= 1.5", "volume_in_gib: must be of type integer"},
		{`admin_password   = "hunter2"`, "", "admin_password: is required"},
		{`material         = "steel"`, "", `The argument "material" is required`},
		{"thickness = 0.5", `kind = "Rubber"`, "lining.glass: cannot go with another variant"},
		{`"{ \"b`, `"{{ \"b`, "extras: must be JSON text"},
		{"/resourceGroups/g", "", "parent_id: must be an id of the form /subscriptions/{subscriptionId}/"},
		{`= "tank"`, `= "a/b"`, "name: is one segment of an id"},
		{"properties_count = 2", `timeouts { create = "soon" }`, "timeouts.create: must be a duration"},
	} {
		e.write(strings.Replace(handwritten, one[0], one[1], 1))
		if _, err := e.run("plan", "-json"); err == nil || !strings.Contains(e.shown(), one[2]) ||
			strings.Contains(e.shown(), "hunter2") {
			t.Errorf("with %s, want %q in\n%s", one[1], one[2], e.shown())
		}
	}
}

// An import cannot read a password, so a configuration that is generated has none, and keeps it.
func TestOpenTofuSecretAfterAnImport(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "opentofu", typedForm)
	w.somebodyPuts(tank)
	without := tank.with(`, "adminPassword": "hunter2"`, "")
	w.settles(without.adopted())
	w.applies("")
	w.plans("update tank", tank)
	w.given(tank)
	w.plans("update tank", tank.with("hunter2", "hunter3"))
	w.applies("PUT tank")
}

func TestOutputsThatAreNotKnownYet(t *testing.T) {
	t.Parallel()
	runIn(t, typedForm, func(w world) {
		app := group.with("app:1", "${tank."+w.either("last_filled", "lastFilled")+"}")
		w.plans("create group, create tank", tank, app)
		w.applies("PUT tank, PUT group")
		w.plans("update tank", tank.with("test", "production"), app)
		w.plans("update group, update tank", tank.with("5", "6"), app)
		w.applies("PUT tank, PUT group")
		w.has(group, `"image":"6"`)
		w.settles(tank.with("5", "6"), app)
	})
}

func TestOpenTofuDataSources(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "opentofu", typedForm)
	w.somebodyPuts(tank)
	e := w.engine.(*tofu)
	config := `
data "azmend_contoso_depot_tank" "tank" {
  name      = "tank"
  parent_id = "/subscriptions/s/resourceGroups/g"
}
data "azmend_contoso_depot_tank_list_keys" "keys" { resource_id = data.azmend_contoso_depot_tank.tank.id }
output "found" {
  value = join(" ", [
    data.azmend_contoso_depot_tank.tank.material, data.azmend_contoso_depot_tank_list_keys.keys.keys[0].key_name,
  ])
}
output "key" {
  value     = data.azmend_contoso_depot_tank_list_keys.keys.keys[0].value
  sensitive = true
}`
	e.write(config)
	e.text("apply", "-auto-approve")
	if got := e.text("output", "-raw", "found") + " " + e.text(
		"output",
		"-raw",
		"key",
	); got != "steel first k3y-of-the-tank" {
		t.Errorf("the outputs are %s", got)
	}
	for want, edit := range map[string][2]string{
		"sensitive values": {"sensitive = true", ""}, "does not exist": {`= "tank"`, `= "none"`},
	} {
		e.write(strings.Replace(config, edit[0], edit[1], 1))
		if _, err := e.run("plan", "-json"); err == nil || !strings.Contains(e.shown(), want) {
			t.Errorf("want %q in\n%s", want, e.shown())
		}
	}
}

func TestPulumiFunctions(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "pulumi", typedForm)
	w.somebodyPuts(tank)
	var found []property.Map
	w.engine.(*pulumi).script = func(monitor *deploytest.ResourceMonitor) error {
		for _, call := range [][2]string{
			{"getTank", `{"subscriptionId": "s", "resourceGroupName": "g", "tankName": "tank"}`},
			{"getTankListKeys", `{"resourceId": "` + tank.id + `"}`},
		} {
			token := tokens.ModuleMember("azmend:contosodepot:" + call[0])
			result, _, err := monitor.Invoke(token, resolve(decode(call[1]), nil).AsMap(), "", "", "")
			if found = append(found, result); err != nil {
				return err
			}
		}
		return nil
	}
	w.settles()
	key := found[1].Get("keys").AsArray().Get(0).AsMap()
	if found[0].Get("volumeInGiB").AsNumber() != 5 || key.Get("keyName").Secret() || !key.Get("value").Secret() {
		t.Errorf("the functions return %v", found)
	}
}

// What an earlier schema has left in the state may be of any type.
func TestOpenTofuStateOfAnotherSchema(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "opentofu", typedForm)
	w.given(tank)
	var state struct {
		Resources []struct {
			Instances []struct{ Attributes json.RawMessage }
		}
	}
	if err := json.Unmarshal([]byte(w.save()), &state); err != nil {
		t.Fatal(err)
	}
	earlier := `{"name": "tank", "parent_id": "/subscriptions/s/resourceGroups/g",
		"sku": "basic", "tags": [1], "gone": {}}`
	w.open(strings.Replace(w.save(), string(state.Resources[0].Instances[0].Attributes), earlier, 1))
	w.settles(tank)
}
