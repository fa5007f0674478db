package compat

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// manual returns all of a release's pages for users.
func manual(t *testing.T, release version) string {
	t.Helper()
	pages, _ := filepath.Glob(filepath.Join(release.root, "docs", "*.md"))
	text := read(t, release.root, "README.md")
	for _, page := range pages {
		if name := filepath.Base(page); name != "architecture.md" && name != "development.md" {
			text += read(t, page)
		}
	}
	return text
}

// preamble declares what the manual's programs take for granted.
const preamble = `package manual

import (
	"context"
	"fmt"
	"os"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/out"
	azure "github.com/azmend/azmend/out"
	%s
)

type State struct {
	ID, APIVersion                         string
	Body, Written, Live, Applied, Original map[string]any
	Imported                               bool
}

var (
	ctx                              context.Context
	id, apiVersion                   string
	old, wanted, live, fresh, config map[string]any
	state                            State
	settings                         struct{ OptIn []string }
	resource                         *lifecycle.Resource
	plan                             *lifecycle.Plan
	in                               lifecycle.Inputs
	%s
)
`

// These are for a release that has the packages sender and export.
const (
	laterImports = `"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/arm"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/cloud"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"
	"github.com/azmend/azmend/export"
	"github.com/azmend/azmend/sender"`
	laterVariables = `result *lifecycle.Result
	send lifecycle.Sender
	credential azcore.TokenCredential
	options arm.ClientOptions`
)

var (
	goBlock = regexp.MustCompile("(?s)```go\n(.*?)```")
	goName  = regexp.MustCompile("`\\*?((?:lifecycle|generator|sender|export|resource|plan|result)\\.[A-Z]\\w*)")
	// missing finds the name in the compiler's words for one that has gone.
	missing = regexp.MustCompile(`undefined: \w+\.(\w+)|no field or method (\w+)|unknown field (\w+)`)
)

// complaints returns the compiler's errors for a file, as if it stood in a version's module.
func complaints(t *testing.T, v version, source string) []string {
	t.Helper()
	dir := t.TempDir()
	overlay, err := json.Marshal(map[string]map[string]string{
		"Replace": {filepath.Join(v.root, "manual", "manual.go"): filepath.Join(dir, "manual.go")},
	})
	check(t, err)
	write(t, filepath.Join(dir, "manual.go"), source)
	write(t, filepath.Join(dir, "overlay.json"), string(overlay))
	said, _ := try(v.root, "go", "build", "-gcflags=-e", "-overlay", filepath.Join(dir, "overlay.json"), "./manual")
	if !strings.Contains(said, "undefined: lastLine") {
		t.Fatalf("the compiler did not get to the end:\n%s", said)
	}
	return regexp.MustCompile(`manual\.go:\d+:\d+: .*`).FindAllString(said, -1)
}

// The programs are fragments, so only an error that the release does not give counts.
func TestWhatTheManualsProgramsUseRemainsOrHasAnUpgradeStep(t *testing.T) {
	eachRelease(t, func(t *testing.T, release, current version) {
		source, text := fmt.Sprintf(preamble, "", ""), manual(t, release)
		if _, err := os.Stat(filepath.Join(release.root, "sender")); err == nil {
			source = fmt.Sprintf(preamble, laterImports, laterVariables)
		}
		for _, block := range goBlock.FindAllStringSubmatch(text, -1) {
			source += "func _() error {\n" + block[1] + "return nil\n}\n"
		}
		for _, name := range goName.FindAllStringSubmatch(text, -1) {
			source += "var _ = " + name[1] + "\n"
		}
		source += "var _ = lastLine\n"
		before, lines, steps := complaints(t, release, source), strings.Split(source, "\n"),
			read(t, current.root, "CHANGELOG.md")
		for _, complaint := range complaints(t, current, source) {
			name := missing.FindStringSubmatch(complaint)
			switch {
			case slices.Contains(before, complaint), strings.Contains(complaint, "is not an expression"):
			case name != nil && regexp.MustCompile("[.`]"+strings.Join(name[1:], "")+"`").MatchString(steps):
			default:
				var line int
				_, _ = fmt.Sscanf(complaint, "manual.go:%d", &line)
				t.Errorf("%s\n\t%s", complaint, lines[line-1])
			}
		}
	})
}

func TestCommandsKeepTheirFlags(t *testing.T) {
	commands, flags := regexp.MustCompile(`(?m)^  ([a-z]+) {2,}[A-Z]`),
		regexp.MustCompile(`(?m)^ +(?:-\w, )?(--[\w-]+)`)
	eachRelease(t, func(t *testing.T, release, current version) {
		dir, found := t.TempDir(), 0
		for _, command := range commands.FindAllStringSubmatch(run(t, dir, release.binary, "--help"), -1) {
			var have []string
			for _, flag := range flags.FindAllStringSubmatch(run(t, dir, current.binary, command[1], "--help"), -1) {
				have = append(have, flag[1])
			}
			for _, flag := range flags.FindAllStringSubmatch(run(t, dir, release.binary, command[1], "--help"), -1) {
				if found++; !slices.Contains(have, flag[1]) {
					t.Errorf("%s has lost %s", command[1], flag[1])
				}
			}
		}
		if found < 50 {
			t.Errorf("only %d flags were found", found)
		}
	})
}

// fields adds the path of each member of a JSON value, with its type. It does not look inside a resource's body.
func fields(into map[string]string, path string, value any) {
	switch value := value.(type) {
	case map[string]any:
		for key, member := range value {
			if into[path+"."+key] = fmt.Sprintf("%T", member); !slices.Contains([]string{"body", "old", "new"}, key) {
				fields(into, path+"."+key, member)
			}
		}
	case []any:
		for _, item := range value {
			fields(into, path+"[]", item)
		}
	}
}

func TestJSONKeepsTheFieldsThatTheManualNames(t *testing.T) {
	eachRelease(t, func(t *testing.T, release, current version) {
		dir, text := t.TempDir(), manual(t, release)
		write(t, filepath.Join(dir, "mine.yaml"), userOverrides)
		write(t, filepath.Join(dir, "old.json"), `{"location": "westus", "properties": {"osType": "Linux"}}`)
		write(t, filepath.Join(dir, "new.json"), `{"location": "westus", "properties": {"osType": "Windows"}}`)
		specs := filepath.Join(release.root, "specs")
		const group = "Microsoft.ContainerInstance/containerGroups"
		for _, command := range [][]string{
			{"list"}, {"report"}, {"explain", group, "--all"},
			{"plan", group, "--old", "old.json", "--new", "new.json", "--live", "old.json"},
			{"generate", "--package", "example.com/out"},
			{"diff", "--from", filepath.Join(specs, "specification", "storage"), "--to", specs},
		} {
			if command[0] != "diff" {
				command = append(command, "--overrides", "mine.yaml", "--specs", specs)
			}
			var want, got map[string]string
			for v, into := range map[version]*map[string]string{release: &want, current: &got} {
				var value any
				check(t, json.Unmarshal([]byte(run(t, dir, v.binary,
					append(command, "--no-catalog", "--format", "json")...)), &value))
				*into = map[string]string{}
				fields(*into, "", value)
			}
			for _, path := range slices.Sorted(maps.Keys(want)) {
				key := path[strings.LastIndexByte(path, '.')+1:]
				if named := strings.Contains(text, `"`+key+`"`) ||
					strings.Contains(text, "`"+key+"`"); named && got[path] != want[path] {
					t.Errorf("%s had %s as %s, and has it as %q", command[0], path, want[path], got[path])
				}
			}
		}
	})
}
