package e2e

import (
	"encoding/json"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	gosdk "github.com/pulumi/pulumi/pkg/v3/codegen/go"
	"github.com/pulumi/pulumi/pkg/v3/codegen/schema"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"

	"github.com/azmend/azmend/export"
	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/lifecycle"
	adapter "github.com/azmend/azmend/providers/pulumi"
	"github.com/azmend/azmend/tests/e2e/internal/sample"
	"github.com/azmend/azmend/tests/needs"
)

func packageSchema(t *testing.T, namespaces []*lifecycle.Namespace) (spec schema.PackageSpec) {
	resp, err := adapter.NewServer("azmend", "1.0.0", namespaces, nil).
		GetSchema(t.Context(), &pulumirpc.GetSchemaRequest{})
	if err == nil {
		err = json.Unmarshal([]byte(resp.GetSchema()), &spec)
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Logf("the schema has %d resources and %.1f MB", len(spec.Resources), float64(len(resp.GetSchema()))/1e6)
	return spec
}

var describedType = regexp.MustCompile(`It is (\S+) at API version (\S+)\.$`)

// tokensOf returns the token of each resource by its name.
func tokensOf(t *testing.T, namespaces []*lifecycle.Namespace) map[string]tokens.Type {
	byType := map[string][]string{}
	for token, r := range packageSchema(t, namespaces).Resources {
		if parts := describedType.FindStringSubmatch(r.Description); parts != nil {
			byType[parts[1]] = append(byType[parts[1]], token)
		}
	}
	all := map[string]tokens.Type{}
	for _, ns := range namespaces {
		for _, r := range ns.Resources {
			for _, token := range byType[r.Type] {
				if strings.HasSuffix(
					strings.ReplaceAll(r.Name, "_", ""),
					strings.ToLower(tokens.Type(token).Name().String()),
				) {
					all[r.Name] = tokens.Type(token)
				}
			}
		}
	}
	return all
}

// plainValue returns properties as JSON, with their secrets in the clear.
func plainValue(m property.Map) any {
	var reveal func(v resource.PropertyValue) (any, bool)
	reveal = func(v resource.PropertyValue) (any, bool) {
		if !v.IsSecret() {
			return nil, false
		}
		return v.SecretValue().Element.MapRepl(nil, reveal), true
	}
	return resource.ToResourcePropertyMap(m).MapRepl(nil, reveal)
}

// exported returns the metadata of the corpus that some arguments of azmend export select.
func exported(t *testing.T, args ...string) []*lifecycle.Namespace {
	dir := t.TempDir()
	azmend(t, append([]string{"export", "--specs", needs.Corpus(t), "--out", dir, "--config", noConfig(t)}, args...)...)
	namespaces, err := export.Load(os.DirFS(dir))
	if err != nil {
		t.Fatal(err)
	}
	return namespaces
}

func bind(t *testing.T, namespaces []*lifecycle.Namespace) *schema.Package {
	pkg, diags, err := schema.BindSpec(packageSchema(t, namespaces), schema.NewNullLoader(), schema.ValidationOptions{})
	if err != nil || len(diags) > 0 {
		t.Fatal(err, len(diags), diags[:min(len(diags), 1)], diags[len(diags)/2:])
	}
	return pkg
}

func TestPulumiBindsAllOfAzure(t *testing.T) {
	t.Parallel()
	namespaces, names := exported(t), map[string]bool{"resource": true}
	for _, ns := range namespaces {
		for _, r := range ns.Resources {
			if names[r.Name] {
				t.Errorf("two resources are named %s", r.Name)
			}
			names[r.Name] = true
		}
	}
	if got := len(bind(t, namespaces).Resources); got != len(names) || got < 2200 {
		t.Errorf("the package has %d resources of %d", got, len(names))
	}
}

// With $AZMEND_ALL_TYPES set, it compiles the SDK of all Azure.
func TestPulumiGeneratesAnSDKThatCompiles(t *testing.T) {
	t.Parallel()
	var selectors []string
	for _, namespace := range []string{"Storage", "KeyVault", "Resources", "StreamAnalytics"} {
		if os.Getenv("AZMEND_ALL_TYPES") == "" {
			selectors = append(selectors, "--select", "Microsoft."+namespace+"/*")
		}
	}
	pkg := bind(t, append(exported(t, selectors...), sample.Namespaces[len(sample.Namespaces)-1]))
	// The folder is in this module, whose go.mod has Pulumi's SDK.
	dir, err := os.MkdirTemp(".", "_sdk")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { os.RemoveAll(dir) })
	pkg.Language["go"] = gosdk.GoPackageInfo{
		ImportBasePath: "github.com/azmend/azmend/tests/e2e/" + filepath.Base(dir) + "/azmend",
	}
	files, err := gosdk.GeneratePackage("test", pkg, nil)
	if err != nil {
		t.Fatal(err)
	}
	for name, content := range files {
		name = filepath.Join(dir, name)
		if err := os.MkdirAll(filepath.Dir(name), 0o700); err != nil || os.WriteFile(name, content, 0o600) != nil {
			t.Fatal("cannot write", name)
		}
	}
	build := exec.CommandContext(t.Context(), "go", "build", "-gcflags=-N -l -dwarf=false", "./...")
	build.Dir = filepath.Join(dir, "azmend")
	if output, err := build.CombinedOutput(); err != nil || len(output) > 0 || len(files) < 100 {
		t.Errorf("%d files: %v\n%.6000s", len(files), err, output)
	}
}

// $AZMEND_PULUMI_SCHEMA names the package schema of pulumi-azure-native.
func TestInputsAreNamedAsInAzureNative(t *testing.T) {
	t.Parallel()
	var peer struct {
		Resources map[string]struct {
			Description     string
			InputProperties map[string]json.RawMessage
		}
	}
	text, err := os.ReadFile(needs.Env(t, "AZMEND_PULUMI_SCHEMA"))
	if err != nil || json.Unmarshal(text, &peer) != nil {
		t.Fatal("the schema cannot be read:", err)
	}
	all := exported(t, "--versions", "all")
	version, sampleID := regexp.MustCompile(
		`API [Vv]ersion: (\d[\w-]*)`,
	), regexp.MustCompile(
		`pulumi import \S+ .*?(/\S+)`,
	)
	var picked []*lifecycle.Namespace
	theirs := map[string][]string{}
	for _, r := range peer.Resources {
		v, id := version.FindStringSubmatch(r.Description), sampleID.FindStringSubmatch(r.Description)
		if v == nil || id == nil {
			continue
		}
		if _, ok := armid.Parse(id[1]); !ok {
			continue
		}
		if ours, err := lifecycle.Lookup(all, id[1], v[1]); err == nil && theirs[ours.Name] == nil {
			picked = append(picked, &lifecycle.Namespace{Resources: []lifecycle.Resource{*ours}})
			for name := range r.InputProperties {
				theirs[ours.Name] = append(theirs[ours.Name], name)
			}
		}
	}
	spec, total := packageSchema(t, picked), 0
	var missing []string
	for name, token := range tokensOf(t, picked) {
		for _, input := range theirs[name] {
			if _, ok := spec.Resources[string(token)].InputProperties[input]; !ok {
				missing = append(missing, input)
			}
			total++
		}
	}
	slices.Sort(missing)
	t.Logf(
		"%d of the %d inputs of %d resources have our name, but not %s",
		total-len(missing),
		total,
		len(picked),
		missing,
	)
	if len(missing)*100 > total*5 || len(picked) < 1000 {
		t.Fail()
	}
}
