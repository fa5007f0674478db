package tests

import (
	"path/filepath"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/azmend/azmend/tests/needs"
)

// go tool azmend is built with the provider's GOEXPERIMENT, and jsonv2 swaps both JSON libraries for the toolchain's.
func TestLongJSONV2ExperimentGivesTheSameResults(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles the standard library a second time")
	}
	experimental := filepath.Join(t.TempDir(), filepath.Base(binary))
	t.Setenv("GOEXPERIMENT", "jsonv2")
	succeed(t, moduleRoot, "go", "build", "-o", experimental, "./cmd/azmend")

	// same runs commands with each build, and compares what they print and the files that they leave.
	same := func(t *testing.T, files map[string]string, commands ...[]string) {
		results := func(program string) map[string]string {
			dir, printed := t.TempDir(), ""
			for name, content := range files {
				writeFile(t, filepath.Join(dir, name), content)
			}
			for _, args := range commands {
				printed += succeed(t, dir, program, args...)
			}
			writeFile(t, filepath.Join(dir, "stdout"), printed)
			return folderFiles(t, dir)
		}
		if difference := cmp.Diff(results(binary), results(experimental)); difference != "" {
			t.Errorf("-usual +jsonv2:\n%.3000s", difference)
		}
	}
	t.Run("sample", func(t *testing.T) {
		const groups = "Microsoft.ContainerInstance/containerGroups"
		same(t, map[string]string{
			"old.json": `{"location": "westus", "tags": {"a": "<b>"}, "properties": {"osType": "Linux", "containers": []}}`,
			"new.json": `{"location": "westus", "tags": {"a": "é"}, "properties": {"osType": "Windows", "containers": []}}`,
		},
			[]string{"generate", "--versions", "all"},
			[]string{"explain", groups, "--all", "--format", "json"},
			[]string{"plan", groups, "--old", "old.json", "--new", "new.json", "--live", "old.json", "--format", "json"},
			[]string{"report", "--write-baseline", "baseline.json", "--format", "sarif"},
			[]string{"report", "--baseline", "baseline.json", "--format", "json"},
			[]string{"report", "--format", "html"},
			[]string{"report", "--format", "patch"},
			[]string{"suggest"},
		)
	})
	t.Run("corpus", func(t *testing.T) {
		same(t, nil, []string{"generate", "--specs", filepath.Join(needs.Corpus(t), "specification", "sql"), "--select", "Microsoft.Sql/servers*"})
	})
}
