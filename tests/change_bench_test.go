//go:build unix

package tests

import (
	"path/filepath"
	"testing"
	"time"

	"github.com/azmend/azmend/tests/needs"
)

// BenchmarkChange holds the cost of a small change against a whole generate of the newest versions with a warm index.
func BenchmarkChange(b *testing.B) {
	repo, snapshots := needs.Env(b, "AZMEND_SPECS_REPO"), needs.Env(b, "AZMEND_SNAPSHOTS")
	const day, nextDay = "2025-04-28", "2025-04-29"
	// The index is kept only for files that have rested.
	warmIndex := func(dir string, args ...string) {
		time.Sleep(2100 * time.Millisecond)
		measure(b, dir, append([]string{"list"}, args...)...)
	}
	dir := providerModule(b)
	measure(b, dir, "init", "--repository", "file://"+repo, "--ref", day)
	warmIndex(dir)
	whole := measure(b, dir, "generate")
	b.Run("generate", func(b *testing.B) { whole.report(b) })
	ratio := func(name string, args ...string) {
		b.Run(name, func(b *testing.B) {
			c := measure(b, dir, args...)
			c.report(b)
			b.ReportMetric(c.cpu/whole.cpu, "this/generate")
		})
	}

	// Microsoft.Network is the largest namespace.
	for name, entry := range map[string]string{
		"storage": "Microsoft.Storage/storageAccounts, warn: [properties.accessTier]",
		"network": "Microsoft.Network/virtualNetworks, warn: [properties.flowTimeoutInMinutes]",
	} {
		writeFile(b, filepath.Join(dir, "new.yaml"), "overrides: [{reason: New., resource: "+entry+"}]")
		ratio("override-"+name, "generate", "--overrides", "new.yaml")
	}
	measure(b, dir, "generate")

	lock := readFile(b, filepath.Join(dir, "azmend.lock"))
	ratio("sync-with-its-fetch", "sync", "--ref", nextDay)
	warmIndex(dir)
	writeFile(b, filepath.Join(dir, "azmend.lock"), lock)
	measure(b, dir, "generate")
	ratio("sync-fetched", "sync", "--ref", nextDay)

	// With no config, diff compares all versions.
	dir = b.TempDir()
	from, to := filepath.Join(snapshots, day), filepath.Join(snapshots, nextDay)
	warmIndex(dir, "--specs", from)
	ratio("diff-new-tree", "diff", "--from", from, "--to", to)
	ratio("diff", "diff", "--from", from, "--to", to)
}
