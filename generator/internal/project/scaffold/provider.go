package scaffold

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"path"
	"path/filepath"
	"regexp"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"

	"golang.org/x/mod/modfile"
	"golang.org/x/mod/module"
)

// azmendModule is the main module. Each engine's adapter is a module of its own below it.
const azmendModule = "github.com/azmend/azmend"

// A Provider is the main package of a typed provider.
type Provider struct {
	// Engine is terraform or pulumi. Name is what the engine's users call the provider.
	Engine, Name string
}

var (
	enginePrefix      = regexp.MustCompile(`^(terraform-provider|pulumi-resource|pulumi)-`)
	notInProviderName = regexp.MustCompile(`^[^a-z]+|[^a-z0-9-]|-+$`)
)

// NewProvider names a provider after the import path of its folder: terraform-provider-acme gives acme.
func NewProvider(engine, importPath string) Provider {
	importPath, _, _ = module.SplitPathVersion(importPath)
	name := enginePrefix.ReplaceAllString(strings.ToLower(path.Base(importPath)), "")
	return Provider{engine, cmp.Or(notInProviderName.ReplaceAllString(name, ""), "azure")}
}

// IsProviderFolder reports whether a folder is named as the repository of a provider is.
func IsProviderFolder(dir string) bool { return enginePrefix.MatchString(filepath.Base(dir)) }

// Program returns the name under which the engine looks for the provider.
func (p Provider) Program() string {
	return map[string]string{"terraform": "terraform-provider-", "pulumi": "pulumi-resource-"}[p.Engine] + p.Name
}

func (p Provider) adapter() string { return azmendModule + "/providers/" + p.Engine }

// Files returns the provider's files in a folder, given the import path of the generated code.
func (p Provider) Files(dir, generated string) []File {
	arguments := fmt.Sprintf("%q", p.Name)
	if p.Engine == "pulumi" {
		arguments += `, "0.1.0"`
	}
	all := []File{{filepath.Join(dir, "main.go"), fmt.Appendf(nil,
		`// This program is the provider %s. Its resources are generated, as azmend.yaml says.
package main

import (
	%q

	azure %q
)

func main() { %s.Main(%s, azure.Namespaces) }
`, p.Name, p.adapter(), generated, p.Engine, arguments)}}
	if p.Engine != "terraform" {
		return all
	}
	absolute, _ := filepath.Abs(dir) // The working folder has been found before.
	return append(all, File{filepath.Join(dir, "dev.tfrc"), fmt.Appendf(nil,
		`# With TF_CLI_CONFIG_FILE=dev.tfrc, the engine runs the provider that is built in this folder.
# The address is the one that it assumes where a configuration names none.
provider_installation {
  dev_overrides { "hashicorp/%s" = %s }
  direct {}
}
`, p.Name, strings.NewReplacer("${", "$${", "%{", "%%{").Replace(strconv.Quote(absolute)))})
}

// Require adds the azmend command and the engine's adapter to the module in a folder, both from one commit. That is
// the one that the module has already or, if it has none, the one that this program was built from.
func (p Provider) Require(ctx context.Context, dir string) error {
	goCommand := func(args ...string) (string, error) {
		cmd := exec.CommandContext(ctx, "go", args...)
		var stderr strings.Builder
		cmd.Dir, cmd.Stderr = dir, &stderr
		output, err := cmd.Output()
		if err != nil {
			err = fmt.Errorf("go %s: %w\n%s", strings.Join(args, " "), err, strings.TrimSpace(stderr.String()))
		}
		return strings.TrimSpace(string(output)), err
	}
	clone, version, err := source(dir)
	commit := ""
	switch {
	case err != nil:
		return err
	case clone != "":
		// Go get would ask a proxy about the modules, although they are replaced.
		_, err = goCommand("mod", "edit",
			"-require", azmendModule+"@"+version, "-replace", azmendModule+"="+clone,
			"-require", p.adapter()+"@"+module.ZeroPseudoVersion(""),
			"-replace", p.adapter()+"="+strings.TrimRight(clone, `/\`)+"/providers/"+p.Engine)
	case module.IsPseudoVersion(version):
		commit, err = module.PseudoVersionRev(version)
	default:
		// A tag of the main module is no version of the adapter's, so that goes by the commit.
		commit, err = goCommand("list", "-m", "-f", "{{.Origin.Hash}}", azmendModule+"@"+version)
	}
	if err == nil && clone == "" {
		_, err = goCommand("get", azmendModule+"@"+version, p.adapter()+"@"+commit)
	}
	// Go mod tidy fails while the generated package is missing. To list tools adds all that they import just as well.
	for _, args := range [][]string{
		{"mod", "edit", "-tool", Tool, "-tool", p.adapter()},
		{"list", "-mod=mod", "-deps", "tool"},
		{"mod", "edit", "-droptool", p.adapter()},
	} {
		if err == nil {
			_, err = goCommand(args...)
		}
	}
	return err
}

// source returns the version of azmend for the module in a folder, and the clone that stands in for it, if one does.
func source(dir string) (clone, version string, err error) {
	name := filepath.Join(dir, "go.mod")
	text, err := os.ReadFile(name)
	if err != nil {
		return "", "", err
	}
	file, err := modfile.Parse(name, text, nil)
	if err != nil {
		return "", "", err
	}
	for _, r := range file.Require {
		if r.Mod.Path == azmendModule {
			version = r.Mod.Version
		}
	}
	for _, r := range file.Replace {
		if r.Old.Path == azmendModule && r.New.Version == "" {
			clone = r.New.Path
		}
	}
	if info, ok := debug.ReadBuildInfo(); clone == "" && version == "" && ok && info.Main.Sum != "" {
		version = info.Main.Version
	}
	if clone == "" && version == "" {
		if clone = ownClone(); clone == "" {
			return "", "", fmt.Errorf("cannot find azmend's source; run go mod edit -replace %s=CLONE, "+
				"with the folder of a clone of azmend, and then init again", azmendModule)
		}
	}
	return clone, cmp.Or(version, module.ZeroPseudoVersion("")), nil
}

// ownClone returns the clone that this program was built in or stands in, or "".
func ownClone() string {
	_, sourceFile, _, _ := runtime.Caller(0)
	program, _ := os.Executable()
	for _, dir := range []string{sourceFile, program} {
		for ; filepath.IsAbs(dir) && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
			if text, _ := os.ReadFile(filepath.Join(dir, "go.mod")); modfile.ModulePath(text) == azmendModule {
				return dir
			}
		}
	}
	return ""
}
