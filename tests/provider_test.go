//go:build unix && e2e

package tests

import (
	"encoding/json"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

// These build typed providers, which takes minutes, so `make e2e` runs them. Go takes every module from its cache.

// stayOffline also keeps git to a configuration of the test's own.
func stayOffline(t testing.TB) {
	needs.Program(t, "tofu")
	for name, value := range gitEnv {
		t.Setenv(name, value)
	}
	cache := strings.TrimSpace(succeed(t, moduleRoot, "go", "env", "GOMODCACHE"))
	t.Setenv("GIT_CONFIG_GLOBAL", filepath.Join(t.TempDir(), "gitconfig"))
	t.Setenv("GOPROXY", "file://"+filepath.Join(cache, "cache", "download"))
	t.Setenv("GOSUMDB", "off")
}

func TestTypedFirstScreenOfTheREADME(t *testing.T) {
	stayOffline(t)
	work := t.TempDir()
	succeed(t, work, "git", "clone", "--quiet", publish(t), "azmend")
	out := succeed(t, filepath.Join(work, "azmend"), "bash", "-ec", blocks(t, "../README.md", "sh")[0])
	if !regexp.MustCompile(`(?s)acme_network_virtual_network.main.* will be created.*10\.0\.0\.0/16.*1 to add`).
		MatchString(out) {
		t.Errorf("the commands print:\n%s", out)
	}
}

// Every command on the page runs as it stands, in one shell. Git takes azmend and the specs from local repositories.
func TestTypedGettingStarted(t *testing.T) {
	u, work := newUpstream(t), t.TempDir()
	stayOffline(t)
	succeed(t, filepath.Join(moduleRoot, "tests", "e2e"), "go", "build", "-o", work+"/",
		"github.com/hashicorp/terraform-plugin-docs/cmd/tfplugindocs")
	succeed(t, work, "git", "config", "--global", "url.file://"+u.dir+".insteadOf",
		"https://github.com/Azure/azure-rest-api-specs")
	// The commit is a new one each time, so it goes into a module cache of the test's own.
	setenv(t, map[string]string{
		"AZMEND_URL":  publish(t),
		"GOBIN":       work,
		"PATH":        work + string(os.PathListSeparator) + os.Getenv("PATH"),
		"GOMODCACHE":  filepath.Join(work, "modules"),
		"GOFLAGS":     "-modcacherw -trimpath " + os.Getenv("GOFLAGS"),
		"CGO_ENABLED": "0",
	})
	out := succeed(t, work, "bash", "-ec", strings.Join(blocks(t, "getting-started.md", "sh"), ""))
	if !regexp.MustCompile(`(?s)pins 2 resource types.*1 to add.*→ refuse.*overrides.yaml:\d+.*\nNo changes.\n`).
		MatchString(out) {
		t.Errorf("the page promises other output than:\n%s", out)
	}
	page := readFile(t, filepath.Join(work, "terraform-provider-acme", "docs", "resources",
		"network_virtual_network_subnet.md"))
	if !regexp.MustCompile("(?s)### Required.*`parent_id`.*### Optional.*`address_prefix` \\(String\\) \\w").
		MatchString(page) {
		t.Errorf("tfplugindocs writes:\n%s", page)
	}
}

// The module is there already, has a path of its own, and names the clone.
func TestTypedPulumiProviderBuilds(t *testing.T) {
	stayOffline(t)
	dir := t.TempDir()
	root, _ := filepath.Abs(moduleRoot)
	succeed(t, dir, "go", "mod", "init", "example.com/pulumi-acme/v2")
	succeed(t, dir, "go", "mod", "edit", "-replace", "github.com/azmend/azmend="+root)
	if out := succeed(t, dir, binary, "init", "--provider", "pulumi", "--sample"); !strings.Contains(out,
		"go build -o pulumi-resource-acme\n") {
		t.Errorf("init prints:\n%s", out)
	}
	succeed(t, dir, "bash", "-ec", "go generate ./... && go build -o pulumi-resource-acme")
	// A plugin starts by printing its port.
	port := succeed(t, dir, "bash", "-ec", `coproc ./pulumi-resource-acme; read -r port <&"${COPROC[0]}"; `+
		`kill $COPROC_PID; echo $port`)
	if !regexp.MustCompile(`^\d+\n$`).MatchString(port) {
		t.Errorf("the provider prints %q", port)
	}
}

// storageProvider makes a provider of some types, and a configuration with the manual's storage account.
func storageProvider(t testing.TB, selector string) (dir string) {
	dir = filepath.Join(t.TempDir(), "terraform-provider-acme")
	example, _, _ := strings.Cut(blocks(t, "typed.md", "hcl")[0], "\ndata ")
	writeFile(t, filepath.Join(dir, "main.tf"), example)
	succeed(t, dir, binary, "init", "--provider", "terraform", "--specs", needs.Corpus(t), "--select", selector)
	succeed(t, dir, binary, "generate")
	t.Setenv("TF_CLI_CONFIG_FILE", "dev.tfrc")
	return dir
}

func TestTypedProviderOfAllAzure(t *testing.T) {
	stayOffline(t)
	dir := storageProvider(t, "*")
	writeFile(t, filepath.Join(dir, "overrides.yaml"), blocks(t, "typed.md", "yaml")[0])
	writeFile(t, filepath.Join(dir, "main.tf"), blocks(t, "typed.md", "hcl")[0])
	succeed(t, dir, binary, "generate")
	succeed(t, dir, "go", "build")
	if out := succeed(t, dir, "tofu", "plan", "-no-color"); !strings.Contains(out, "1 to add") ||
		strings.Count(out, "Warning") != 1 {
		t.Errorf("the plan is:\n%s", out)
	}
	var schema struct {
		Providers map[string]struct {
			Resources map[string]struct {
				Block struct{ Attributes map[string]json.RawMessage }
			} `json:"resource_schemas"`
		} `json:"provider_schemas"`
	}
	var listing struct{ Resources []struct{ Name string } }
	if json.Unmarshal([]byte(succeed(t, dir, "tofu", "providers", "schema", "-json")), &schema) != nil ||
		json.Unmarshal([]byte(succeed(t, dir, binary, "list", "--format", "json")), &listing) != nil {
		t.Fatal("the schema or the list is no JSON")
	}
	resources := schema.Providers["registry.opentofu.org/hashicorp/acme"].Resources
	for _, r := range listing.Resources {
		if resources["acme_"+r.Name].Block.Attributes == nil {
			t.Errorf("the provider lacks %s", r.Name)
		}
	}
	if len(resources) != len(listing.Resources)+1 || len(resources) < 2200 ||
		resources["acme_vault"].Block.Attributes["firewall"] == nil {
		t.Errorf("the provider has %d resources of %d, or not the names of the override", len(resources),
			len(listing.Resources))
	}
}

// BenchmarkProvider measures what a provider pays for all of Azure at the newest versions, beside one that has a
// single type. Run it with -benchtime 1x.
func BenchmarkProvider(b *testing.B) {
	stayOffline(b)
	for _, size := range [][2]string{{"one-type", "Microsoft.Storage/storageAccounts"}, {"all-types", "*"}} {
		b.Run(size[0], func(b *testing.B) {
			dir := storageProvider(b, size[1])
			// With this in Go's cache, the build compiles only the provider, which no cache has under this folder's
			// name.
			succeed(b, dir, "go", "build", "github.com/azmend/azmend/providers/terraform")
			build := measureProgram(b, dir, "go", "build")
			info, err := os.Stat(filepath.Join(dir, "terraform-provider-acme"))
			if err != nil {
				b.Fatal(err)
			}
			plan := measureProgram(b, dir, "tofu", "plan")
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(goMegabytes(b, dir), "Go-MB")
			b.ReportMetric(build.cpu, "build-cpu-s")
			b.ReportMetric(build.mebibytes, "build-peak-MiB")
			b.ReportMetric(float64(info.Size())/1e6, "binary-MB")
			b.ReportMetric(float64(len(succeed(b, dir, "tofu", "providers", "schema", "-json")))/1e6, "schema-MB")
			b.ReportMetric(plan.cpu, "plan-cpu-s")
			b.ReportMetric(plan.wall, "plan-wall-s")
			b.ReportMetric(plan.mebibytes, "plan-peak-MiB")
		})
	}
}
