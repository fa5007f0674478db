package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

// The page's commands run on the sample. Its resource block is evaluated as an output, since azapi is not at hand.
func TestThePageForOtherRuntimes(t *testing.T) {
	dir, tofu := t.TempDir(), needs.Program(t, "tofu")
	if err := os.CopyFS(filepath.Join(dir, "specs"), os.DirFS(filepath.Join(moduleRoot, "specs"))); err != nil {
		t.Fatal(err)
	}
	writeFile(t, filepath.Join(dir, "schema.json"), `{"name": "azure-native", "resources": {
		"azure-native:containerinstance:ContainerGroup": {"inputProperties": {"osType": {}}, "description":
		"API Version: 2023-05-01.\npulumi import x x /providers/Microsoft.ContainerInstance/containerGroups/g"}}}`)
	var printed string
	for line := range strings.Lines(strings.Join(blocks(t, "own-runtime.md", "sh"), "")) {
		if args := strings.Fields(line); args[0] == "azmend" {
			printed += strings.ReplaceAll(succeed(t, dir, binary, args[1:]...), "`", "")
		}
	}
	for line := range strings.Lines(blocks(t, "own-runtime.md", "text")[0]) {
		if !strings.Contains(printed, strings.TrimSpace(line)) {
			t.Errorf("the report lacks %q:\n%.3000s", line, printed)
		}
	}

	asOutput := strings.NewReplacer(`resource "azapi_resource" "group" {`, "output \"group\" {\nvalue = {",
		"timeouts {", "timeouts = {")
	module := regexp.MustCompile(`var\.\w+`).ReplaceAllString(asOutput.Replace(blocks(t, "own-runtime.md", "hcl")[0]),
		`"given"`)
	writeFile(t, filepath.Join(dir, "main.tf"), module+"}\n")
	succeed(t, dir, tofu, "apply", "-auto-approve")
	got := decode[struct {
		Triggers []string `json:"replace_triggers_refs"`
		Timeouts struct{ Create string }
	}](t, succeed(t, dir, tofu, "output", "-json", "group"))
	if !slices.Contains(got.Triggers, "properties.osType") || got.Timeouts.Create == "" {
		t.Errorf("OpenTofu makes %+v of the example", got)
	}
}
