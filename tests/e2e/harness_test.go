// Package e2e runs scenarios on the real OpenTofu and Pulumi engines, against a stand-in for Azure Resource Manager.
package e2e

import (
	"encoding/json"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/tests/e2e/internal/sample"
	"github.com/azmend/azmend/tests/e2e/internal/standin"
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "azmend-e2e-")
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	defer os.RemoveAll(dir)
	scratch = dir
	os.Setenv("PULUMI_HOME", dir)
	os.Setenv("PULUMI_DISABLE_AUTOMATIC_PLUGIN_ACQUISITION", "true")
	m.Run()
}

// scratch is a folder that lasts as long as the test process.
var scratch string

// A form is a way to declare resources: to the naive provider, or to azmend's by a body or by typed attributes.
type form string

const (
	naiveForm   form = "naive"
	untypedForm form = "untyped"
	typedForm   form = "typed"
)

// provider returns the name of the provider that has a form.
func (f form) provider() string {
	if f == naiveForm {
		return "naive"
	}
	return "azmend"
}

// A declaration is one resource of a program.
type declaration struct {
	name, version string
	// A string "${name.a.b}" in id or body, or as the whole body, is that path in an earlier resource's output.
	id, body string
	// adopt imports the resource. recreate has the engine replace it, and create the new one first.
	adopt, recreate bool
	// deleteFirst has the replace of recreate delete the old one first.
	deleteFirst bool
	// optIn and timeout are the resource's own. The timeout is that of a create.
	optIn   []any
	timeout time.Duration
}

// typedValues returns the typed resource that a declaration is of, and its inputs.
func (d declaration) typedValues(style typed.Style) (*lifecycle.Resource, map[string]any) {
	r, err := lifecycle.Lookup(sample.Namespaces, d.id, d.version)
	if err != nil {
		panic(err)
	}
	s := typed.Of(r, style)
	values := s.Values(decode(d.body).(map[string]any))
	for name, part := range s.Split(d.id) {
		if s.Member(name).InID {
			values[name] = part
		}
	}
	return r, values
}

// settings configure a provider. All but the endpoint may be empty.
type settings struct {
	endpoint, optIn, recording string
	// version, if set, is the only API version that the provider has.
	version string
}

// An engine runs programs with one provider, and keeps their state.
type engine interface {
	// preview refreshes the state and plans. It returns the action, by resource name, of each resource that has one.
	preview(program []declaration) (map[string]string, error)
	// apply carries out the last preview.
	apply() error
	// interrupt has the apply that is under way stop, as Ctrl-C does.
	interrupt()
	// taint has the next plan replace a resource.
	taint(d declaration)
	// refresh stores what the service has now, and changes nothing else.
	refresh() error
	// shown returns the warnings and errors of the last preview, apply or refresh.
	shown() string
	// save returns the state as the engine writes it to a file, and open takes such a file in its place.
	save() string
	open(state string)
}

// A world is one engine and one provider, with a service of their own.
type world struct {
	*testing.T
	engine
	engineName string
	form       form
	arm        *standin.Server
	settings   *settings
}

var engines = map[string]func(*testing.T, form, *settings) engine{"opentofu": startTofu, "pulumi": startPulumi}

func newWorld(t *testing.T, engineName string, f form) world {
	arm := standin.Start(t)
	s := &settings{endpoint: arm.URL}
	return world{t, engines[engineName](t, f, s), engineName, f, arm, s}
}

// run runs a scenario on each engine, with azmend's typed resources and with its untyped one.
func run(t *testing.T, scenario func(world)) {
	runIn(t, typedForm, scenario)
	runIn(t, untypedForm, scenario)
}

// runIn runs a scenario in one form on each engine.
func runIn(t *testing.T, f form, scenario func(world)) {
	for name := range engines {
		t.Run(name+"/"+string(f), func(t *testing.T) {
			t.Parallel()
			scenario(newWorld(t, name, f))
		})
	}
}

// spell returns a wire path as the world's user reads it, given the names that a typed resource has for it.
func (w world) spell(wire, inOpenTofu, inPulumi string) string {
	if w.form != typedForm {
		return wire
	}
	return w.either(inOpenTofu, inPulumi)
}

func (w world) either(inOpenTofu, inPulumi string) string {
	return map[string]string{"opentofu": inOpenTofu, "pulumi": inPulumi}[w.engineName]
}

// recording returns some actions that only store inputs, or none for a typed resource, which can do without them.
func (w world) recording(actions string) string {
	if w.form == typedForm {
		return ""
	}
	return actions
}

// plans checks a preview, written as "update a, replace b" in order of name, and that it writes nothing.
func (w world) plans(want string, program ...declaration) {
	w.Helper()
	actions, err := w.preview(program)
	if err != nil {
		w.Fatalf("the preview failed: %v\n%s", err, w.shown())
	}
	var got []string
	for _, name := range slices.Sorted(maps.Keys(actions)) {
		got = append(got, actions[name]+" "+name)
	}
	if got := strings.Join(got, ", "); got != want {
		w.Fatalf("the preview is %q, want %q\n%s", got, want, w.shown())
	}
	w.wrote("")
}

// refuses checks that a preview fails with a message, and writes nothing.
func (w world) refuses(message string, program ...declaration) {
	w.Helper()
	if actions, err := w.preview(program); err == nil {
		w.Fatalf("the preview is %v, want an error", actions)
	}
	w.shows(message)
	w.wrote("")
}

// applies checks that the apply succeeds with exactly some writes.
func (w world) applies(writes string) {
	w.Helper()
	if err := w.apply(); err != nil {
		w.Fatalf("the apply failed: %v\n%s", err, w.shown())
	}
	w.wrote(writes)
}

// fails checks that the apply fails with a message, after exactly some writes.
func (w world) fails(message, writes string) {
	w.Helper()
	if w.apply() == nil {
		w.Fatalf("the apply succeeded with the writes %q", w.arm.Writes())
	}
	w.shows(message)
	w.wrote(writes)
}

// given applies a program without looking at how.
func (w world) given(program ...declaration) {
	w.Helper()
	_, err := w.preview(program)
	if err == nil {
		err = w.apply()
	}
	if err != nil {
		w.Fatalf("%v\n%s", err, w.shown())
	}
	w.arm.Writes()
}

// refreshes checks that a refresh succeeds, and writes nothing.
func (w world) refreshes() {
	w.Helper()
	if err := w.refresh(); err != nil {
		w.Fatalf("the refresh failed: %v\n%s", err, w.shown())
	}
	w.wrote("")
}

// settles checks that a program plans no change.
func (w world) settles(program ...declaration) {
	w.Helper()
	w.plans("", program...)
}

func (w world) wrote(want string) {
	w.Helper()
	if got := strings.Join(w.arm.Writes(), ", "); got != want {
		w.Fatalf("the service got the writes %q, want %q", got, want)
	}
}

func (w world) shows(message string) {
	w.Helper()
	if !strings.Contains(w.shown(), message) {
		w.Fatalf("the engine does not show %q:\n%s", message, w.shown())
	}
}

func (w world) omits(message string) {
	w.Helper()
	if strings.Contains(w.shown(), message) {
		w.Fatalf("the engine shows %q:\n%s", message, w.shown())
	}
}

// has checks that the service has a resource, with some JSON text in its body.
func (w world) has(d declaration, part string) {
	w.Helper()
	body := w.arm.Get(d.id)
	if text, _ := json.Marshal(body); body == nil || !strings.Contains(string(text), part) {
		w.Fatalf("the service has %s for %s, want %s in it", text, d.name, part)
	}
}

func (w world) lacks(d declaration) {
	w.Helper()
	if body := w.arm.Get(d.id); body != nil {
		w.Fatalf("the service still has %s: %v", d.name, body)
	}
}

// somebodyPuts writes a resource behind the engine's back.
func (w world) somebodyPuts(d declaration) {
	w.arm.Put(d.id, decode(d.body).(map[string]any))
}

func decode(text string) (value any) {
	if err := json.Unmarshal([]byte(text), &value); err != nil {
		panic(fmt.Sprintf("%s: %v", text, err))
	}
	return value
}

// reference returns the names in a string of the form "${name.a.b}", or nil.
func reference(text string) []string {
	if inner, ok := strings.CutPrefix(text, "${"); ok {
		return strings.Split(strings.TrimSuffix(inner, "}"), ".")
	}
	return nil
}
