package e2e

import "testing"

// The service refuses some changes to a container group, and the spec marks none of them.
func TestImmutableProperty(t *testing.T) {
	t.Parallel()
	windows := group.with("Linux", "Windows")
	runIn(t, naiveForm, func(w world) {
		w.given(group)
		w.plans("update group", windows)
		w.fails("InvalidContainerGroupUpdate", "PUT group 400")
	})
	run(t, func(w world) {
		w.given(group)
		w.plans("replace group", windows)
		w.shows(w.osType() + " forces a replacement")
		w.applies("DELETE group, PUT group")
		w.has(group, `"osType":"Windows"`)
		w.settles(windows)

		newImage := windows.with("app:1", "app:2")
		w.plans("update group", newImage)
		w.applies("PUT group")
		w.plans("replace group", newImage.with(`"cpu": 1`, `"cpu": 2`))
	})
}

// A PostgreSQL parameter has no DELETE, and the obvious reset gets a 500.
func TestNoDelete(t *testing.T) {
	t.Parallel()
	factorySetting := parameter.with("8192", "4096").with("user-override", "system-default")
	runIn(t, naiveForm, func(w world) {
		w.somebodyPuts(factorySetting)
		w.given(parameter)
		w.plans("delete parameter")
		w.fails("InternalServerError", "PUT work_mem 500")
		w.has(parameter, `"value":"8192"`)
	})
	run(t, func(w world) {
		w.somebodyPuts(factorySetting)
		w.given(parameter)
		w.has(parameter, `"value":"8192"`)
		w.plans("delete parameter")
		w.applies("PUT work_mem")
		w.has(parameter, `"value":"4096"`)
		w.settles()
	})
}

// A PUT of a virtual network deletes the subnets that it omits, even to change a tag.
func TestInlineChildren(t *testing.T) {
	t.Parallel()
	retagged := network.with("test", "production")
	retag := func(w world) {
		w.given(network)
		w.given(network, subnet)
		w.plans("update network", retagged, subnet)
		w.applies("PUT network")
		w.has(network, `"stage":"production"`)
	}
	runIn(t, naiveForm, func(w world) {
		retag(w)
		w.lacks(subnet)
	})
	run(t, func(w world) {
		retag(w)
		w.has(subnet, "10.0.1.0/24")
		w.settles(retagged, subnet)
	})
}

// Providers fill a management policy's unset day counts with -1, which the service rejects.
func TestInvalidDefault(t *testing.T) {
	t.Parallel()
	runIn(t, naiveForm, func(w world) {
		w.plans("create policy", policy)
		w.fails("must not be -1", "PUT default 400")
	})
	run(t, func(w world) {
		migrated := policy.with(": 0", `: 0, "daysAfterCreationGreaterThan": -1`)
		w.plans("create policy", migrated)
		w.applies("PUT default")
		w.has(policy, `"delete":{"daysAfterModificationGreaterThan":0}`)
		w.settles(migrated)
		w.refuses("must be at least 0", migrated.with("-1", "-2"))
	})
}

// The preview compares one version of the old state and the apply another, so an update deletes the resource.
// Here the two differ in the spelling of the location.
func TestUpdateThatDeletes(t *testing.T) {
	t.Parallel()
	declared := group.with("westus", "West US")
	retagged := declared.with("test", "production")
	runIn(t, naiveForm, func(w world) {
		w.given(declared)
		w.plans("update group", retagged)
		w.applies("DELETE group, PUT group")
	})
	run(t, func(w world) {
		w.given(declared)
		w.plans("update group", retagged)
		w.applies("PUT group")
		w.settles(retagged)

		// Even a real difference that appears after the preview deletes nothing.
		w.plans("update group", declared)
		w.arm.Delete(group.id)
		w.somebodyPuts(retagged.with("Linux", "Windows"))
		w.applies("PUT group")
		w.has(group, `"osType":"Windows"`)
		// The next plan takes it for drift, which never replaces.
		w.settles(declared)
		w.shows(w.osType())
	})
}
