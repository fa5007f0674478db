package typespec

import (
	"cmp"
	"fmt"
	"path"
	"regexp"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
)

// outputOf returns where a project's config has the Swagger emitter write, from the checkout's root.
// The variables that the config does not decide stay in their braces.
func outputOf(tree *specs.Tree, name string) (string, error) {
	text, err := tree.Text(name)
	if err != nil {
		return "", err
	}
	var config struct {
		Options struct {
			Swagger struct {
				Dir    string `yaml:"emitter-output-dir"`
				Folder string `yaml:"azure-resource-provider-folder"`
				File   string `yaml:"output-file"`
			} `yaml:"@azure-tools/typespec-autorest"`
		}
	}
	parsed := yamlfile.Parse(name, text)
	if len(parsed.Documents) == 0 {
		return "", parsed.Err()
	}
	if err := parsed.Documents[0].Decode(&config); err != nil {
		return "", fmt.Errorf("%s: %w", name, err)
	}
	o := config.Options.Swagger
	output := cmp.Or(o.File, "{azure-resource-provider-folder}/{service-name}/{version-status}/{version}/openapi.json")
	if o.Folder == "" { // The emitter then names a single service nowhere.
		output = strings.ReplaceAll(output, "{service-name}", ".")
	}
	output = strings.ReplaceAll(output, "{azure-resource-provider-folder}", cmp.Or(o.Folder, "."))
	output = strings.ReplaceAll(output, "{emitter-output-dir}", o.Dir)
	if !strings.HasPrefix(output, "{project-root}") {
		output = o.Dir + "/" + output
	}
	return path.Clean(strings.ReplaceAll(output, "{project-root}", path.Dir(name))), nil
}

var variable = regexp.MustCompile(`\{[^}]*\}`)

// pattern matches the files that the project compiles to for a service and a version, either of which may be *.
func (p *project) pattern(service, version string) string {
	named := strings.NewReplacer("{service-name}", service, "{version}", version).Replace(p.output)
	return variable.ReplaceAllString(named, "*")
}
