package e2e

import "testing"

// source is a resource whose tags the others refer to. While it has a change planned, they are unknown.
func source(tags string) declaration {
	return network.with(`"stage": "test"`, tags)
}

func TestUnknownUpdatableValue(t *testing.T) {
	t.Parallel()
	runIn(t, untypedForm, func(w world) {
		app := group.with("app:1", "${network.tags.image}")
		w.plans("create group, create network", source(`"image": "app:1"`), app)
		w.applies("PUT network, PUT group")

		w.plans("update group, update network", source(`"image": "app:2"`), app)
		w.applies("PUT network, PUT group")
		w.has(group, `"image":"app:2"`)

		sameImage := source(`"image": "app:2", "owner": "me"`)
		w.plans("update group, update network", sameImage, app)
		w.applies("PUT network")
		w.settles(sameImage, app)
	})
}

func TestUnknownImmutableValue(t *testing.T) {
	t.Parallel()
	runIn(t, untypedForm, func(w world) {
		app := group.with("Linux", "${network.tags.os}")
		w.given(source(`"os": "Linux"`), app)
		w.plans("replace group, update network", source(`"os": "Windows"`), app)
		w.shows(w.osType() + " forces a replacement: It is not known yet")
		w.applies(w.either("DELETE group, PUT network, PUT group", "PUT network, DELETE group, PUT group"))
		w.has(group, `"osType":"Windows"`)
		w.settles(source(`"os": "Windows"`), app)

		// If the value turns out unchanged, Pulumi thinks again. OpenTofu has deleted the resource by then.
		w.plans("replace group, update network", source(`"os": "Windows", "owner": "me"`), app)
		w.applies(w.either("DELETE group, PUT network, PUT group", "PUT network"))
	})
}

// Whatever the value turns out to be, no engine may delete what its preview showed as an update.
func TestUnknownThatTurnsOutToReplace(t *testing.T) {
	t.Parallel()
	runIn(t, untypedForm, func(w world) {
		old := group
		old.version = "2021-03-01"
		joined, profile := old.with(
			`"osType"`,
			`"networkProfile": "${network.tags}", "osType"`,
		), source(
			`"id": "profile"`,
		)
		w.given(old)
		if w.engineName == "opentofu" {
			w.plans("update group, create network", profile, joined)
			w.shows("properties.networkProfile: this is not known yet")
			w.fails("inconsistent final plan", "PUT network")
			w.plans("replace group", profile, joined)
			w.applies("DELETE group, PUT group")
		} else {
			w.plans("replace group, create network", profile, joined)
			w.applies("PUT network, DELETE group, PUT group")
		}
		w.settles(profile, joined)
	})
}

func TestUnknownIDAndBody(t *testing.T) {
	t.Parallel()
	runIn(t, untypedForm, func(w world) {
		twin := declaration{name: "twin", version: group.version, id: "${group.tags.stage}", body: `"${group}"`}
		original := group.with("test", group.named("twin").id)
		w.plans("create group, create twin", original, twin)
		w.applies("PUT group, PUT twin")
		w.has(group.named("twin"), `"image":"app:1"`)
		w.settles(original, twin)
		w.plans("update group, replace twin", original.with("app:1", "app:2"), twin)
	})
}
