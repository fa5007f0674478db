package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/typed"
)

// installProviders builds the providers, and returns a CLI configuration under which tofu finds them and no other.
var installProviders = sync.OnceValues(func() (string, error) {
	build := exec.Command("go", "build", "-o", scratch+string(filepath.Separator),
		"./internal/sample/terraform-provider-azmend", "./internal/naive/terraform-provider-naive")
	if output, err := build.CombinedOutput(); err != nil {
		return "", fmt.Errorf("%w: %s", err, output)
	}
	file := filepath.Join(scratch, "tofurc")
	return file, os.WriteFile(file, fmt.Appendf(nil, `provider_installation {
  dev_overrides {
    "example.com/azmend/azmend" = %[1]q
    "example.com/azmend/naive"  = %[1]q
  }
}`, scratch), 0o600)
})

// A tofu runs the program of that name in a folder of its own.
type tofu struct {
	*settings
	t                       *testing.T
	program, cliConfig, dir string
	form                    form
	diagnostics             string
	// export, if set, is the folder of the export that the provider serves.
	export  string
	running atomic.Pointer[os.Process]
	// messages are those of the last command.
	messages []message
}

func startTofu(t *testing.T, f form, s *settings) engine {
	program, err := exec.LookPath("tofu")
	if err != nil {
		t.Fatalf("%v; `make e2e` installs OpenTofu, or says how to", err)
	}
	cliConfig, err := installProviders()
	if err != nil {
		t.Fatal(err)
	}
	return &tofu{t: t, program: program, cliConfig: cliConfig, dir: t.TempDir(), form: f, settings: s}
}

// write sets the configuration, after the provider's own blocks.
func (e *tofu) write(config string) {
	block := fmt.Sprintf("endpoint = %q\n", e.endpoint)
	if e.optIn != "" {
		block += fmt.Sprintf("opt_in = [%q]\n", e.optIn)
	}
	if e.recording != "" {
		block += fmt.Sprintf("recording = %q\n", e.recording)
	}
	e.writeFile("main.tf", fmt.Sprintf(`terraform {
  required_providers { %[1]s = { source = "example.com/azmend/%[1]s" } }
}
provider %[1]q {
%[2]s}
`, e.form.provider(), block)+config)
}

func (e *tofu) writeFile(name, text string) {
	if err := os.WriteFile(filepath.Join(e.dir, name), []byte(text), 0o600); err != nil {
		e.t.Fatal(err)
	}
}

func (e *tofu) readFile(name string) string {
	text, err := os.ReadFile(filepath.Join(e.dir, name))
	if err != nil {
		e.t.Fatal(err, e.diagnostics)
	}
	return string(text)
}

// declare returns the type of a declaration, its arguments and its id for an import.
func (e *tofu) declare(d declaration) (kind, arguments, importID string) {
	if e.form == naiveForm {
		d.body = "jsonencode(" + d.body + ")"
	}
	if e.form != typedForm {
		arguments = fmt.Sprintf("id = %q\napi_version = %q\nbody = %s\n", d.id, d.version, d.body)
		return e.form.provider() + "_resource", arguments, d.id + "@" + d.version
	}
	r, values := d.typedValues(typed.Terraform)
	for name, value := range values {
		arguments += name + " = " + jsonvalue.Encode(value) + "\n"
	}
	return "azmend_" + r.Name, arguments, d.id
}

func (e *tofu) preview(program []declaration) (map[string]string, error) {
	config, args := "", []string{"plan", "-json", "-out=plan"}
	var references []string
	for _, d := range program {
		kind, arguments, importID := e.declare(d)
		address := kind + "." + d.name
		if d.optIn != nil {
			arguments += "opt_in = " + jsonvalue.Encode(d.optIn) + "\n"
		}
		if d.timeout != 0 {
			arguments += fmt.Sprintf("timeouts { create = %q }\n", d.timeout)
		}
		config += fmt.Sprintf("resource %q %q {\n%slifecycle { create_before_destroy = %t }\n}\n",
			kind, d.name, arguments, d.recreate && !d.deleteFirst)
		if d.adopt {
			config += fmt.Sprintf("import {\nto = %s\nid = %q\n}\n", address, importID)
		}
		if d.recreate {
			args = append(args, "-replace="+address)
		}
		if e.form != typedForm {
			address += ".output"
		}
		references = append(references, "${"+d.name, "${"+address)
	}
	e.write(strings.NewReplacer(references...).Replace(config))
	return e.run(args...)
}

func (e *tofu) interrupt() { _ = e.running.Load().Signal(os.Interrupt) } // It may have ended.

func (e *tofu) taint(d declaration) {
	kind, _, _ := e.declare(d)
	e.text("taint", kind+"."+d.name)
}

// text returns what a command prints for a person.
func (e *tofu) text(args ...string) string {
	e.t.Helper()
	output, err := e.command(slices.Insert(args, 1, "-no-color")...).CombinedOutput()
	if err != nil {
		e.t.Fatalf("tofu %s: %v\n%s", args[0], err, output)
	}
	return string(output)
}

func (e *tofu) apply() error {
	_, err := e.run("apply", "-json", "plan")
	return err
}

func (e *tofu) refresh() error {
	_, err := e.run("apply", "-json", "-refresh-only", "-auto-approve")
	return err
}

func (e *tofu) save() string      { return e.readFile("terraform.tfstate") }
func (e *tofu) open(state string) { e.writeFile("terraform.tfstate", state) }
func (e *tofu) shown() string     { return e.diagnostics }

func (e *tofu) command(args ...string) *exec.Cmd {
	cmd := exec.CommandContext(e.t.Context(), e.program, args...)
	cmd.Dir, cmd.Env = e.dir, []string{
		"HOME=" + e.dir,
		"TF_CLI_CONFIG_FILE=" + e.cliConfig,
		"TF_INPUT=0",
		"CHECKPOINT_DISABLE=1",
	}
	cmd.Env = append(cmd.Env, "AZMEND_VERSION="+e.version, "AZMEND_EXPORT="+e.export)
	return cmd
}

// A message is one line of what a command prints with -json.
type message struct {
	Type       string
	Diagnostic struct {
		Severity, Summary, Detail, Address string
		Snippet                            struct{ Context, Code string }
	}
	Change struct {
		Action   string
		Resource struct {
			Name string `json:"resource_name"`
		}
	}
}

// run reads the planned changes and the diagnostics from a command's stream of JSON messages.
func (e *tofu) run(args ...string) (map[string]string, error) {
	var output, shown bytes.Buffer
	cmd := e.command(args...)
	cmd.Stdout, cmd.Stderr = &output, &shown
	err := cmd.Start()
	if e.running.Store(cmd.Process); err == nil {
		err = cmd.Wait()
	}
	actions := map[string]string{}
	e.messages = nil
	for line := range bytes.Lines(output.Bytes()) {
		var m message
		switch {
		case json.Unmarshal(line, &m) != nil:
			shown.Write(line)
		case m.Type == "planned_change" && m.Change.Action != "import" && m.Change.Action != "noop":
			actions[m.Change.Resource.Name] = m.Change.Action
		case m.Type == "diagnostic" && !strings.Contains(m.Diagnostic.Summary, "development overrides"):
			e.messages = append(e.messages, m)
			fmt.Fprintln(&shown, m.Diagnostic.Summary, m.Diagnostic.Detail, m.Diagnostic.Snippet.Code)
		}
	}
	e.diagnostics = shown.String()
	return actions, err
}

// What a configuration builds with functions has other types than JSON has.
func TestOpenTofuValues(t *testing.T) {
	t.Parallel()
	w := newWorld(t, "opentofu", untypedForm)
	typed := network.with(`{"stage": "test"}`, `tomap({stage = "test", none = null})`).
		with(`["10.0.0.0/16"]}`, `toset(["10.1.0.0/16", "10.0.0.0/16"])},
			"enableDdosProtection": tobool(null), "subnets": tolist([])`)
	w.given(typed)
	w.settles(typed)
	w.somebodyPuts(
		network.with(`"test"`, `"test", "rogue": "tag"`).
			with(`"addressSpace"`, `"unlisted": [null, 0.1], "addressSpace"`),
	)
	w.plans("update network", typed)
	w.applies("PUT network")
	w.settles(typed)

	// Drift that has been stored and then undone leaves a body with the types of JSON.
	live := w.arm.Get(network.id)
	w.somebodyPuts(network.with("test", "rogue"))
	w.refreshes()
	w.arm.Put(network.id, live)
	w.settles(typed)
}
