package e2e

import (
	"strings"
	"testing"
)

func TestSubnetCreatedAfterThePlan(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		retagged, latecomer := network.with("test", "production"), subnet.named("latecomer")
		w.given(network)
		w.plans("update network", retagged)
		w.somebodyPuts(subnet)
		// This one comes even after the provider's own GET, so only the etag can save it.
		w.arm.BeforeNextWrite(func() { w.somebodyPuts(latecomer) })
		w.applies("PUT network 412, PUT network")
		w.has(subnet, `"name":"subnet"`)
		w.has(latecomer, `"name":"latecomer"`)
		w.settles(retagged)
	})
}

// Under one id, the create is an upsert, and the delete that follows removes it.
func TestReplaceThatCreatesFirst(t *testing.T) {
	t.Parallel()
	runIn(t, naiveForm, func(w world) {
		w.given(group)
		w.plans("replace group", group.recreated())
		w.applies("PUT group, DELETE group")
		w.lacks(group)
	})
	run(t, func(w world) {
		w.given(group)
		w.plans("replace group", group.recreated())
		w.fails("exists already", "")
		w.settles(group)
	})
}

func TestRename(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.given(group)
		w.plans("replace group", group.named("other"))
		w.applies(
			map[string]string{"opentofu": "DELETE group, PUT other", "pulumi": "PUT other, DELETE group"}[w.engineName],
		)
		w.settles(group.named("other"))
	})
}

// A body that is only spelled otherwise gets an update that stores it, and writes nothing.
func TestRespelling(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		respelled := group.with("westus", "West US").with(`"osType"`, `"restartPolicy": null, "osType"`)
		w.given(group)
		w.plans(w.recording("update group"), respelled)
		w.applies("")
		w.settles(respelled)
	})
}

func TestCreateThatFailsHalfway(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		w.plans("create group", group.with("app:1", "app:missing"))
		w.fails("InaccessibleImage", "PUT group")
		// OpenTofu replaces what is tainted, and Pulumi updates it: the create is sent again, and then the edit.
		w.plans(w.either("replace group", "update group"), group)
		w.applies(w.either("DELETE group, PUT group", "PUT group, PUT group"))
		w.settles(group)
	})
}

func TestMistakesAreNamed(t *testing.T) {
	t.Parallel()
	runIn(t, untypedForm, func(w world) {
		text, dated, misspelled := group, group, group
		text.body, dated.version, misspelled.id = `"{}"`, "2001-01-01", strings.Replace(
			group.id,
			"Groups/group",
			"Group/group",
			1,
		)
		w.refuses("body: must be an object", text)
		w.refuses("it has 2023-05-01", dated)
		w.refuses("the nearest are Microsoft.ContainerInstance/containerGroups", misspelled)
		w.refuses(
			`properties.containers["app"].properties.resources.requests.cpu: must be of type number`,
			group.with(`"cpu": 1`, `"cpu": "one"`),
		)
	})
}
