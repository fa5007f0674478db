//go:build unix

package tests

import (
	"maps"
	"path/filepath"
	"strings"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

// A provider goes from init through go generate and sync over the corpus's tags.
func TestLongProviderFollowsTheCorpus(t *testing.T) {
	repo, snapshots := needs.Env(t, "AZMEND_SPECS_REPO"), needs.Env(t, "AZMEND_SNAPSHOTS")
	setenv(t, gitEnv)
	setenv(t, map[string]string{"AZMEND_CACHE": t.TempDir(), "GOPROXY": "off"})
	dir := providerModule(t)
	_, requirements, _ := strings.Cut(readFile(t, filepath.Join(moduleRoot, "go.mod")), "\nrequire ")
	writeFile(t, filepath.Join(dir, "go.mod"), readFile(t, filepath.Join(dir, "go.mod"))+"\ntool github.com/azmend/azmend/cmd/azmend\n\nrequire "+requirements)
	writeFile(t, filepath.Join(dir, "go.sum"), readFile(t, filepath.Join(moduleRoot, "go.sum")))

	succeed(t, dir, "go", "tool", "azmend", "init", "--repository", "file://"+repo, "--ref", "2024-04-29", "--out", "internal/azure",
		"--select", "Microsoft.ScVmm/*", "--select", "Microsoft.Insights/scheduledQueryRules", "--select", "Microsoft.Sql/servers/securityAlertPolicies",
		"--select", "Microsoft.NetworkAnalytics/*", "--select", "Microsoft.Synapse/workspaces*")
	// This file imports a package that is not generated yet.
	writeFile(t, filepath.Join(dir, "provider.go"), "package provider\n\nimport _ \"example.com/provider/internal/azure\"\n")
	succeed(t, dir, "go", "generate", "./...")
	succeed(t, dir, "go", "vet", "./...")

	expect(t, dir, "sync --ref 2025-01-29 --fail-on destructive", 1, "properties.infrastructureProfile.templateId  (2023-10-07)", "renamed to resolveConfiguration")
	requireLock(t, dir, "virtualMachineInstances: [2023-10-07]", "securityAlertPolicies: [2021-11-01]")
	before := folderFiles(t, dir)
	succeed(t, dir, "go", "generate", "./...")
	expect(t, dir, "sync --ref 2025-03-29", 2, "Microsoft.NetworkAnalytics/dataProducts@2023-11-15 is pinned but has gone")
	requireUnchanged(t, dir, before)

	writeFile(t, filepath.Join(dir, "azmend.yaml"), strings.Replace(before["azmend.yaml"], "  - Microsoft.NetworkAnalytics/*\n", "", 1))
	expect(t, dir, "sync --ref 2025-03-29 --upgrade --fail-on breaking", 1, "resource type removed", "properties.storageAccountAccessKey  (2023-08-01 after 2021-11-01)")
	expect(t, dir, "sync --ref 2025-04-28", 0)
	expect(t, dir, "sync --ref 2025-04-29 --fail-on info", 0, "No changes.")
	succeed(t, dir, "go", "vet", "./...")

	// What the sparse fetch leaves out makes no difference to any resource or finding.
	var outputs []map[string]string
	for _, flags := range [][]string{nil, {"--specs", filepath.Join(snapshots, "2025-04-29")}} {
		out := t.TempDir()
		succeed(t, dir, binary, append([]string{"generate", "--select", "*", "--out", out, "--package", "example.com/all"}, flags...)...)
		outputs = append(outputs, folderFiles(t, out))
	}
	if !maps.Equal(outputs[0], outputs[1]) {
		t.Error("the fetched specs give other output than a whole checkout")
	}
}
