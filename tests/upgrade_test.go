package tests

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
)

const groupsType = "Microsoft.ContainerInstance/containerGroups"

// publish commits a version of container groups in which image has become create-only.
func (u fakeUpstream) publish(version string) (file string) {
	u.t.Helper()
	file = groupsFolder + version + "/containerInstance.json"
	u.replace(groupsFile, file, "2023-05-01", version)
	u.replace(file, file, `"image": {`, `"image": {"x-ms-mutability": ["create", "read"],`)
	return file
}

func TestSyncSaysWhatAnUpgradeWouldChange(t *testing.T) {
	const image = "properties.containers[].properties.image"
	u := newUpstream(t)
	dir := u.provider("--no-catalog")
	before := folderFiles(t, dir)
	file := u.publish("2025-01-01")
	for format, line := range map[string]string{"text": "destructive: update → replace  " + image, "markdown": "**destructive: update → replace** `" + image + "`"} {
		out := expect(t, dir, "sync --fail-on info --format "+format, 0).stdout
		for _, want := range []string{"could move", groupsType, "2023-05-01 → 2025-01-01: 1 destructive", line, "No changes."} {
			if !strings.Contains(out, want) {
				t.Errorf("%s lacks %q:\n%s", format, want, out)
			}
		}
	}
	type change struct{ Kind, Severity, Path, APIVersion, PreviousVersion string }
	type answer struct {
		Changes  []change
		Upgrades []struct {
			Type     string
			From, To []string
			Changes  []change
			Unknown  bool
		}
	}
	foretold := decode[answer](t, expect(t, dir, "sync --format json", 0).stdout).Upgrades
	if len(foretold) != 1 || foretold[0].Type != groupsType || !slices.Equal(slices.Concat(foretold[0].From, foretold[0].To), []string{"2023-05-01", "2025-01-01"}) {
		t.Fatalf("got %+v", foretold)
	}

	// A fault in a version that is not in use stops no sync, and is not passed off as no change.
	u.replace(file, file, `"#/definitions/Container"`, `"#/definitions/Gone"`)
	expect(t, dir, "sync --format markdown", 0, "changes unknown", "an upgrade would fail", "Gone")
	requireUnchanged(t, dir, before)
	u.git("reset", "--quiet", "--hard", "HEAD~")

	made := decode[answer](t, expect(t, dir, "sync --upgrade --format json", 0).stdout)
	want := slices.Concat(foretold[0].Changes, []change{{"version-added", "info", "", "2025-01-01", "2023-05-01"}})
	if !slices.Equal(made.Changes, want) || made.Upgrades != nil {
		t.Errorf("the upgrade gives %+v, but %+v was foretold", made, want)
	}
}

func TestOldVersionsStayUntilTheyAreRetired(t *testing.T) {
	u := newUpstream(t)
	dir := u.provider("--no-catalog")
	u.publish("2025-01-01")
	expect(t, dir, "sync --retire "+groupsType+"@2023-05-01", 2, "no newer version is pinned")
	expect(t, dir, "sync --upgrade", 0)
	u.publish("2026-01-01")
	expect(t, dir, "sync --upgrade --fail-on breaking", 0, "2026-01-01 after 2025-01-01")
	requireLock(t, dir, "format: 1", "[2023-05-01, 2025-01-01, 2026-01-01]")
	expect(t, dir, "sync --fail-on info", 0)
	expect(t, dir, "generate --check", 0)
	expect(t, dir, "explain "+groupsType, 0, "2026-01-01")

	writeFile(t, filepath.Join(dir, "main.go"), `package main

import (
	"fmt"

	"example.com/provider/out"
)

func main() {
	for _, version := range []string{"", "2023-05-01"} {
		if r, err := out.Lookup("`+groupsType+`", version); err == nil {
			fmt.Print(r.APIVersion, " ")
		}
	}
}
`)
	if got := succeed(t, dir, "go", "run", "."); got != "2026-01-01 2023-05-01 " {
		t.Errorf("the generated code looks up %q", got)
	}

	before := folderFiles(t, dir)
	for selector, message := range map[string]string{
		groupsType + "@2026-01-01": "the config picks it",
		groupsType + "@2021-03-01": "matches no version in the lock; " + groupsType + " has 2023-05-01, ",
		groupsType + "z":           "did you mean",
		"@2023-05-01":              "must have the form",
	} {
		expect(t, dir, "sync --retire *@2023-05-01 --retire "+selector, 2, message)
		requireUnchanged(t, dir, before)
	}
	expect(t, dir, "sync --fail-on breaking --retire "+strings.ToLower(groupsType)+"@2023-05-01", 1, "version retired", "(2023-05-01)", "1 breaking change")
	expect(t, dir, "sync --upgrade --fail-on info", 0)
	requireLock(t, dir, "[2025-01-01, 2026-01-01]")

	// A retirement is breaking also when a new version comes with it.
	u.publish("2027-01-01")
	expect(t, dir, "sync --upgrade --retire * --fail-on breaking", 1, "(2025-01-01, 2026-01-01)", "2 breaking changes")
	requireLock(t, dir, "[2027-01-01]")
	expect(t, dir, "sync --upgrade --retire * --fail-on info", 0)
}

func TestAKeptVersionThatLeavesUpstreamIsNotDroppedUnasked(t *testing.T) {
	for _, flags := range []string{"--retire " + groupsType + "@2023-05-01", "--upgrade"} {
		u := newUpstream(t)
		dir := u.provider("--no-catalog")
		u.publish("2025-01-01")
		expect(t, dir, "sync --upgrade", 0)
		u.git("rm", "--quiet", groupsFile)
		u.commit()
		expect(t, dir, "sync", 2, "azmend sync --retire "+groupsType+"@2023-05-01")
		expect(t, dir, "sync --fail-on breaking "+flags, 1, "version removed")
		requireLock(t, dir, "[2025-01-01]")
	}
}

func TestAnUpgradeFromAPreviewIsComparedWithIt(t *testing.T) {
	u := newUpstream(t)
	u.replace(groupsFile, groupsFolder+"2024-01-01-preview/containerInstance.json", "2023-05-01", "2024-01-01-preview")
	dir := u.provider("--no-catalog")
	lock := filepath.Join(dir, "azmend.lock")
	writeFile(t, lock, strings.Replace(readFile(t, lock), "[2023-05-01]", "[2024-01-01-preview]", 1))
	expect(t, dir, "sync --fail-on breaking", 1, "version retired")
	u.publish("2025-01-01")
	expect(t, dir, "sync --upgrade --fail-on destructive", 1, "image  (2025-01-01 after 2024-01-01-preview)")
}
