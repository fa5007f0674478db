package lifecycle_test

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
	"github.com/azmend/azmend/tests/plantest"
)

// The model service holds a resource as a flat map, from where a value is to the value.
// An item of nodes is there if it has a name, and one of zones is its own name.
type values map[string]string

var (
	ourPlaces = []string{"properties.note", "properties.tier", "properties.network.plugin", `tags["a"]`, `tags["b"]`,
		`properties.labels["a"]`, `properties.nodes["a"].image`, `properties.nodes["b"].image`, "zones a", "zones b"}
	theirPlaces = []string{"properties.version", "properties.network.subnetId", `tags["x"]`, `properties.labels["x"]`,
		`properties.nodes["x"].image`, "zones x", "sku.name"}
	filledIn = values{"properties.tier": "Basic", "properties.os": "Linux"}
)

func (v values) body() map[string]any {
	root := map[string]any{"location": "westus"}
	at := func(o map[string]any, names ...string) map[string]any {
		for _, name := range names {
			if o[name] == nil {
				o[name] = map[string]any{}
			}
			o = o[name].(map[string]any)
		}
		return o
	}
	for _, place := range slices.Sorted(maps.Keys(v)) {
		names := strings.FieldsFunc(place, func(r rune) bool { return strings.ContainsRune(`.[]" `, r) })
		switch last := len(names) - 1; {
		case names[0] == "zones":
			zones, _ := root["zones"].([]any)
			root["zones"] = append(zones, names[1])
		case names[1] == "nodes":
			nodes, _ := at(root, "properties")["nodes"].([]any)
			at(root, "properties")["nodes"] = append(nodes, map[string]any{"name": names[2], "image": v[place]})
		default:
			at(root, names[:last]...)[names[last]] = v[place]
		}
	}
	return root
}

// write lays a body over the values. Arrays and maps are replaced whole, except that a PATCH merges labels.
func (v values) write(place string, value any, patch bool) {
	if _, isObject := value.(map[string]any); !isObject || place == "tags" || place == "properties.labels" && !patch {
		maps.DeleteFunc(v, func(known, _ string) bool { return strings.HasPrefix(known, place) })
	}
	switch value := value.(type) {
	case string:
		if place != "location" && place != "etag" {
			v[place] = value
		}
	case []any:
		for _, item := range value {
			if node, ok := item.(map[string]any); ok {
				v[fmt.Sprintf("%s[%q].image", place, node["name"])] = node["image"].(string)
			} else {
				v[fmt.Sprint("zones ", item)] = "in"
			}
		}
	case map[string]any:
		for name, member := range value {
			if place == "tags" || place == "properties.labels" {
				v.write(fmt.Sprintf("%s[%q]", place, name), member, patch)
			} else {
				v.write(strings.TrimPrefix(place+"."+name, "."), member, patch)
			}
		}
	}
}

type modelService struct {
	t      *rapid.T
	merges bool
	has    values
	etag   int
	// theirs is what the other writer has done during an apply, and meddles how many more times it may.
	theirs  values
	meddles int
}

func draw(t *rapid.T, places []string, into values) {
	for _, place := range rapid.SliceOfN(rapid.SampledFrom(places), 0, 3).Draw(t, "places") {
		if into[place] = rapid.SampledFrom([]string{"", "one", "two"}).Draw(t, "value"); into[place] == "" {
			delete(into, place)
		} else if strings.HasPrefix(place, "zones") {
			into[place] = "in"
		}
	}
}

func (s *modelService) meddle(places []string) {
	changed := values{}
	draw(s.t, places, changed)
	if len(changed) > 0 {
		maps.Copy(s.has, changed)
		maps.Copy(s.theirs, changed)
		s.etag++
	}
}

func (s *modelService) send(_ context.Context, request lc.Request) (int, map[string]any, error) {
	if s.has != nil && s.meddles > 0 && request.Method != "GET" {
		s.meddles--
		s.meddle(theirPlaces)
	}
	switch tag := request.Headers["If-Match"]; {
	case request.Method == "GET" && s.has == nil:
		return 404, nil, errors.New("not found")
	case request.Method == "GET":
		live := s.has.body()
		live["etag"] = fmt.Sprint(s.etag)
		return 200, live, nil
	case s.has != nil && tag != fmt.Sprint(s.etag):
		return 412, nil, errors.New("stale")
	case request.Method == "PUT" && (s.has == nil || !s.merges):
		s.has = values{}
	}
	s.has.write("", request.Body, request.Method == "PATCH")
	for place, value := range filledIn {
		if s.has[place] == "" {
			s.has[place] = value
		}
	}
	s.etag++
	return 200, nil, nil
}

// shown reports whether a plan has a change at a place, or around it.
func shown(plan *lc.Plan, place string) bool {
	return slices.ContainsFunc(plan.Changes, func(c lc.Change) bool {
		if zone, ok := strings.CutPrefix(place, "zones "); ok && c.Path == "zones" {
			return strings.Contains(fmt.Sprint(c.Old), zone) != strings.Contains(fmt.Sprint(c.New), zone)
		}
		return strings.HasPrefix(place, c.Where) || strings.HasPrefix(place, strings.TrimSuffix(c.Where, ".name")+".")
	})
}

// Another writer sets values of its own at any time, and changes ours between an apply and the next refresh.
func TestAnApplyChangesJustWhatItsPlanShowed(t *testing.T) {
	byPatch := fact(metadata.FactByPatch, "note")
	for name, r := range map[string]*lc.Resource{
		"a PUT that resets":  cluster(),
		"a PUT that merges":  cluster(whole(metadata.FactMerges, "")),
		"PATCH, or else PUT": patched(metadata.UnpatchablePut),
		"PATCH and then PUT": cluster(byPatch),
	} {
		t.Run(name, func(t *testing.T) {
			plantest.Seed(t, 150)
			rapid.Check(t, func(t *rapid.T) { checkAgainstTheModel(t, r, strings.Contains(name, "merges")) })
		})
	}
}

func checkAgainstTheModel(t *rapid.T, r *lc.Resource, merges bool) {
	ctx, s, declared := context.Background(), &modelService{t: t, merges: merges, theirs: values{}}, values{}
	draw(t, ourPlaces, declared)
	state := must(r.Apply(ctx, s.send, lc.ActionCreate, lc.Inputs{ID: clusterID, New: declared.body()})).State
	if rapid.Bool().Draw(t, "imported") {
		s.meddle(theirPlaces)
		state = must(r.Imported(clusterID, must(r.Read(ctx, s.send, clusterID))))
	}
	refresh := func() { state = must(r.Refreshed(state, must(r.Read(ctx, s.send, clusterID)))) }
	for range 4 {
		s.meddle(slices.Concat(theirPlaces, ourPlaces))
		if refresh(); rapid.Bool().Draw(t, "edit") {
			draw(t, ourPlaces, declared)
		}
		in := lc.Inputs{State: state, New: declared.body()}
		plan, before := must(r.Plan(in)), maps.Clone(s.has)
		s.theirs, s.meddles = values{}, 3
		s.meddle(theirPlaces)
		result, err := r.Apply(ctx, s.send, lc.ActionUpdate, in)
		if err != nil {
			t.Fatal(err)
		}
		maps.Copy(before, s.theirs)
		for _, place := range slices.Concat(ourPlaces, theirPlaces) {
			if changed := before[place] != s.has[place]; changed && !shown(plan, place) {
				t.Fatalf("%s went from %q to %q, but the plan showed %+v", place, before[place], s.has[place], plan.Changes)
			} else if !changed && s.theirs[place] == "" && before[place] != filledIn[place] && declared[place] == "" && shown(plan, place) {
				t.Fatalf("%s is still %q, but the plan showed %+v", place, s.has[place], plan.Changes)
			} else if declared[place] != "" && declared[place] != s.has[place] {
				t.Fatalf("%s is %q, and not as declared", place, s.has[place])
			}
		}
		s.meddles, state = 0, result.State
		refresh()
		// An update that writes nothing leaves what others have just added to a declared map or array for the next plan.
		if next := must(r.Plan(lc.Inputs{State: state, New: declared.body()})); next.Action != lc.ActionNoop &&
			(plan.Action != lc.ActionNoop || len(s.theirs) == 0) {
			t.Fatalf("after %+v the next plan has %+v", plan.Changes, next.Changes)
		}
	}
}
