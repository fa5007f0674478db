// Package plantest checks, on random bodies, the promises that package lifecycle makes for every resource.
package plantest

import (
	"cmp"
	"encoding/json"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"testing"

	jsonpatch "github.com/evanphx/json-patch/v5"
	"pgregory.net/rapid"

	"github.com/azmend/azmend/internal/namerule"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// properties lists what must hold for each scenario.
var properties = []struct {
	name  string
	check func(scenario)
}{
	{"an update never deletes", updateNeverDeletes},
	{"equal inputs are a noop", equalInputsAreNoop},
	{"the live state never causes a replace", liveNeverReplaces},
	{"order never causes a replace", orderNeverReplaces},
	{"the patch leads from the old body to the new", patchGivesNew},
	{"a preserved child goes only with its parent, and with a warning", childrenSurvive},
	{"no secret is shown", secretsStayHidden},
	{"a refresh finds no false drift", refreshFindsNoDrift},
	{"no live state makes unchanged inputs replace or refuse", refreshIsHarmless},
	{"data is never replaced without consent", dataNeedsConsent},
	{"an import never replaces", importNeverReplaces},
	{"equal applied and live states give no drift", nothingSinceIsNoDrift},
	{"a change since the applied state shows", changeSinceShows},
}

// userFlags holds the names of the flags that the command line set.
var userFlags = sync.OnceValue(func() map[string]bool {
	set := map[string]bool{}
	flag.Visit(func(f *flag.Flag) { set[f.Name] = true })
	return set
})

// Seed has rapid try a number of cases that are the same in each run. The flags -rapid.checks and -rapid.seed ask for
// more, or for others. Since rapid takes its settings from flags alone, the test must not run beside another that uses
// rapid.
func Seed(t *testing.T, cases int) {
	t.Helper()
	for name, value := range map[string]string{"rapid.checks": strconv.Itoa(cases), "rapid.seed": "1",
		"rapid.nofailfile": "true"} {
		if userFlags()[name] {
			continue
		}
		if err := flag.Set(name, value); err != nil {
			t.Fatal(err)
		}
	}
}

// Check tests every property on a resource, with a number of scenarios as Seed picks them.
func Check(t *testing.T, r *lifecycle.Resource, scenarios int) {
	t.Helper()
	Seed(t, scenarios)
	rapid.Check(t, func(t *rapid.T) {
		s := scenario{drawer: drawer{t: t, r: r, serial: new(int)}}
		s.old = s.vary(nil)
		s.new = s.vary(s.old)
		service := s.drawer
		service.readOnly = true
		s.live = service.vary(s.old)
		for _, body := range []object{s.old, s.new, s.live} {
			if len(body) == 0 {
				body["properties"] = object{} // An empty body is an error.
			}
		}
		before := s.String()
		for _, property := range properties {
			s.property = property.name
			property.check(s)
			if s.String() != before {
				s.fail("the inputs were changed from\n%s", before)
			}
		}
	})
}

// A scenario is a change of inputs, with a live state that has drifted.
type scenario struct {
	drawer
	property       string
	old, new, live object
}

func (s scenario) String() string {
	return fmt.Sprintf("old:  %s\nnew:  %s\nlive: %s", text(s.old), text(s.new), text(s.live))
}

func (s scenario) fail(format string, args ...any) {
	s.t.Fatalf("%s: %s@%s: %s\n%s", s.property, s.r.Type, s.r.APIVersion, fmt.Sprintf(format, args...), s)
}

func (s scenario) plan(old, next, live object) *lifecycle.Plan {
	plan, err := s.r.Plan(lifecycle.Inputs{Old: old, New: next, Live: live})
	if err != nil {
		s.fail("valid values are rejected: %v", err)
	}
	return plan
}

func (s scenario) requests(plan *lifecycle.Plan, live object) []lifecycle.Request {
	requests, err := plan.Requests(live)
	if err != nil {
		s.fail("no requests: %v", err)
	}
	return requests
}

func updateNeverDeletes(s scenario) {
	plan := s.plan(s.old, s.new, s.new)
	if plan.Action != lifecycle.ActionUpdate {
		return
	}
	plan.Action, plan.DeleteFirst = lifecycle.ActionReplace, true
	requests := s.requests(plan, s.live)
	if len(requests) == 0 || slices.ContainsFunc(requests,
		func(r lifecycle.Request) bool { return r.Method == "DELETE" }) {
		s.fail("the requests are %s", text(requests))
	}
}

func equalInputsAreNoop(s scenario) {
	respelled := rewriteBody(s.old, func(value any) any {
		if n, ok := value.(json.Number); ok {
			return n + ".0e0"
		}
		return value
	})
	if plan := s.plan(s.old, respelled, s.live); plan.Action != lifecycle.ActionNoop ||
		len(s.requests(plan, s.live)) > 0 {
		s.fail("the plan is %s", text(plan))
	}
}

func liveNeverReplaces(s scenario) {
	if blind := s.plan(s.old, s.new, nil).Action; blind != lifecycle.ActionNoop && blind != lifecycle.ActionUpdate {
		return
	}
	if plan := s.plan(s.old, s.new, s.live); plan.Action == lifecycle.ActionReplace {
		s.fail("the plan is %s", text(plan))
	}
}

func orderNeverReplaces(s scenario) {
	s.new = s.shuffled(s.old)
	for _, c := range s.plan(s.old, s.new, s.live).Changes {
		if c.Effect != lifecycle.EffectUpdate && !s.ordered(c.Path) {
			s.fail("the change is %s", text(c))
		}
	}
}

// ordered reports whether a path is, or is inside, an array whose order counts.
func (s scenario) ordered(path string) bool {
	names := strings.FieldsFunc(path, func(r rune) bool { return strings.ContainsRune(".[]{}", r) })
	for i := 1; i < len(names); i++ {
		if namerule.OrderRule(namerule.Name{Own: names[i], Owner: names[i-1]}) != nil {
			return true
		}
	}
	return slices.ContainsFunc(s.r.Behavior.Facts, func(f metadata.Fact) bool {
		return f.Form() == metadata.FormOrdered && wirepath.Covers(f.Path, path)
	})
}

// dataNeedsConsent tries any old body, new body, id and live state on a resource that holds data.
func dataNeedsConsent(s scenario) {
	holdsData := func(f metadata.Fact) bool { return f.Kind == metadata.FactHoldsData }
	if !slices.ContainsFunc(s.r.Behavior.Facts, holdsData) {
		return
	}
	id := parameter.ReplaceAllString(s.r.Template, "abc")
	for _, in := range []lifecycle.Inputs{
		{Old: s.old, New: s.new}, {Old: s.old, New: s.new, Live: s.live},
		{Old: s.new, New: s.old, Live: s.garbled(s.live)},
		{Old: s.garbled(s.old), New: s.new, Live: s.live}, {Old: s.old, New: s.garbled(s.new), Live: s.old},
		{State: s.refreshed(s.old, s.live), New: s.new}, {Old: s.old, NewUnknown: true, Live: s.live},
		{Old: s.old, New: s.new, OldAPIVersion: "2000-01-01"}, {Old: s.old, New: s.old, OldID: id, IDUnknown: true},
		{Old: s.old, New: s.old, OldID: id, ID: strings.Replace(id, "abc", "abd", 1)},
	} {
		if plan, err := s.r.Plan(in); err == nil && (plan.Action == lifecycle.ActionReplace || plan.MayReplace) {
			s.fail("from %s to %s the plan is %s", text(in.Old), text(in.New), text(plan))
		}
	}
}

var parameter = regexp.MustCompile(`\{[^}]*\}`)

// patchGivesNew takes the resource's shapes without its facts and its clients' defaults, which are there to make a
// request differ from the inputs.
func patchGivesNew(s scenario) {
	bare := *s.r
	bare.Patch, bare.Cases = cmp.Or(s.r.Put, s.r.Patch), nil
	bare.Behavior = metadata.Behavior{Update: metadata.Updating{Verb: metadata.VerbPatch,
		Unpatchable: metadata.UnpatchablePut}}
	bare.Shapes = slices.Clone(bare.Shapes)
	for i, shape := range bare.Shapes {
		bare.Shapes[i].Properties = slices.Clone(shape.Properties)
		for j := range shape.Properties {
			bare.Shapes[i].Properties[j].ClientDefault = ""
		}
	}
	s.r = &bare
	state := []byte(text(s.old))
	requests := s.requests(s.plan(s.old, s.new, nil), s.old)
	for _, request := range requests {
		if request.Method != "PATCH" {
			return
		}
		var err error
		if _, whole := request.Body["tags"]; whole {
			state, err = jsonpatch.MergePatch(state, []byte(`{"tags": null}`))
		}
		if err == nil {
			state, err = jsonpatch.MergePatch(state, []byte(text(request.Body)))
		}
		if err != nil {
			s.fail("%v", err)
		}
	}
	if got, want := settled(state), settled([]byte(text(s.new))); !jsonpatch.Equal(got, want) {
		s.fail("the requests %s give\n      %s", text(requests), got)
	}
}

// settled drops the empty tags, properties and identity of a body, which are the same as none.
// An identity of the type None is none, whatever else it lists.
func settled(body []byte) []byte {
	var members map[string]json.RawMessage
	if err := json.Unmarshal(body, &members); err != nil {
		panic(err)
	}
	for _, name := range []string{"tags", "properties"} {
		if string(members[name]) == "{}" {
			delete(members, name)
		}
	}
	var identity object
	if json.Unmarshal(members["identity"], &identity) == nil && (len(identity) == 0 || identity["type"] == "None") {
		delete(members, "identity")
	}
	return []byte(text(members))
}

func childrenSurvive(s scenario) {
	for _, f := range s.r.Behavior.Facts {
		if f.Kind != metadata.FactPreserve || len(f.Variants) > 0 || strings.ContainsAny(f.Path, "[{") {
			continue
		}
		const name = "managed-elsewhere"
		child := object{"name": name}
		for _, path := range f.Key {
			parent, last := reach(child, path)
			parent[last] = name
		}
		live := rewriteBody(s.live, func(value any) any { return value })
		parent, last := reach(live, f.Path)
		siblings, _ := parent[last].([]any)
		parent[last] = append(siblings, child)
		plan := s.plan(s.old, s.new, s.live)
		if plan.Action != lifecycle.ActionUpdate {
			return
		}
		if s.dropsAround(f.Path) && strings.Contains(text(s.plan(s.old, s.new, live).Warnings), name) {
			continue
		}
		for _, request := range s.requests(plan, live) {
			if (request.Method == "PUT" || overwrites(request.Body, f.Path)) &&
				!strings.Contains(text(request.Body), name) {
				s.fail("the child in %s is not in %s", f.Path, text(request))
			}
		}
	}
}

// dropsAround reports whether the new body lacks an object that the old one has on the way to a path.
func (s scenario) dropsAround(path string) bool {
	steps, _ := wirepath.Split(path)
	old, next := s.old, s.new
	for _, step := range steps {
		old, _ = old[wirepath.Unescape(step)].(object)
		next, _ = next[wirepath.Unescape(step)].(object)
		if old != nil && len(next) == 0 {
			return true
		}
	}
	return false
}

// reach returns the object that holds the last name of a path, and makes the objects on the way.
func reach(body object, path string) (parent object, last string) {
	steps, _ := wirepath.Split(path)
	for _, step := range steps[:len(steps)-1] {
		inner, ok := body[wirepath.Unescape(step)].(object)
		if !ok {
			inner = object{}
			body[wirepath.Unescape(step)] = inner
		}
		body = inner
	}
	return body, wirepath.Unescape(steps[len(steps)-1])
}

// overwrites reports whether a merge patch sets or removes the value at a path.
func overwrites(patch object, path string) bool {
	steps, _ := wirepath.Split(path)
	for _, step := range steps {
		value, sent := patch[wirepath.Unescape(step)]
		inner, merged := value.(object)
		if !merged {
			return sent
		}
		patch = inner
	}
	return true
}

func secretsStayHidden(s scenario) {
	misplaced := rewriteBody(s.new, func(value any) any {
		if secret, ok := value.(string); ok && strings.Contains(secret, secretMark) {
			return object{secret: []any{secret}}
		}
		return value
	})
	for _, next := range []object{s.new, misplaced} {
		plan, err := s.r.Plan(lifecycle.Inputs{State: s.refreshed(s.old, s.old), New: next, Live: s.live})
		if err == nil {
			err = plan.Err()
		}
		if shown := fmt.Sprint(text(plan), plan, err, text(s.r.Redact(next))); strings.Contains(shown, secretMark) {
			s.fail("a secret is in %s", shown)
		}
	}
}
