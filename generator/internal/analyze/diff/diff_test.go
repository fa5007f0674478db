package diff

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"github.com/azmend/azmend/generator/internal/render/markdown"
	"github.com/azmend/azmend/internal/typed"
	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

func drawResource(t *rapid.T, label string) lc.Resource {
	r := lc.Resource{
		Type: "Contoso.Shop/widgets", APIVersion: "2024-01-01", Template: "/providers/Contoso.Shop/widgets/{name}",
		Put: &metadata.Operation{Body: &metadata.Property{Kind: metadata.KindObject, Shape: "Body"}}, Delete: &metadata.Operation{},
		Behavior: metadata.Behavior{Update: metadata.Updating{Verb: metadata.VerbPut}, Delete: metadata.Deleting{Strategy: metadata.StrategyDelete}},
		Shapes: []metadata.Shape{
			{Key: "Body", Properties: []metadata.Property{{Name: "o", Kind: metadata.KindObject, Shape: "Inner"}}},
			{Key: "Inner", Properties: []metadata.Property{{Name: "a", Kind: metadata.KindInteger}, {Name: "b", Kind: metadata.KindInteger}}},
		},
	}
	whole := []metadata.Fact{{}, {Kind: metadata.FactUpdatable}, {Kind: metadata.FactRefuse}, {Kind: metadata.FactInstruction}, {Kind: metadata.FactForceNew, Source: metadata.SourceSpec}, {Kind: metadata.FactForceNew}}
	conditional := []metadata.Fact{
		{Kind: metadata.FactForceNew, When: metadata.WhenDecreases}, {Kind: metadata.FactForceNew, When: metadata.WhenValueChanges}, {Kind: metadata.FactForceNew, When: metadata.WhenRemoved},
		{Kind: metadata.FactForceNew, From: "1"}, {Kind: metadata.FactRefuse, When: metadata.WhenDecreases},
	}
	for _, path := range []string{"o", "o.a", "o.b"} {
		choices := whole
		if path != "o" {
			choices = slices.Concat(whole, conditional)
		}
		if f := rapid.SampledFrom(choices).Draw(t, label+" "+path); f.Kind != "" {
			if f.Path = path; f.Source == "" {
				f.Source = metadata.SourceOverride
			}
			r.Behavior.Facts = append(r.Behavior.Facts, f)
		}
	}
	return r
}

// The planner is the judge: whenever it replaces where it did not before, the diff must have a destructive change.
func TestNoNewReplaceGoesUnreported(t *testing.T) {
	states := []map[string]any{{"a": 1, "b": 1}, {"a": 2, "b": 1}, {"a": 1, "b": 2}, {"b": 1}, {"a": 1}}
	rapid.Check(t, func(t *rapid.T) {
		before, after := drawResource(t, "before"), drawResource(t, "after")
		changes := Namespace([]Step{{Type: after.Type, Version: after.APIVersion, Base: after.APIVersion}}, []lc.Resource{before}, []lc.Resource{after}, typed.Terraform)
		destructive := slices.ContainsFunc(changes, func(c Change) bool { return c.Severity == Destructive })
		for _, old := range states {
			for _, next := range states {
				action := func(r lc.Resource) lc.Action {
					body := func(o map[string]any) map[string]any { return map[string]any{"o": maps.Clone(o)} }
					plan, err := r.Plan(lc.Inputs{ID: "/providers/Contoso.Shop/widgets/w", Old: body(old), New: body(next), Live: body(old)})
					if err != nil {
						t.Fatal(err)
					}
					return plan.Action
				}
				was, is := action(before), action(after)
				// A refusal at one path can hide a replace at another, which is no change to that path.
				hidden := was == lc.ActionRefuse && old["a"] != next["a"] && old["b"] != next["b"]
				if was != is && len(changes) == 0 || is == lc.ActionReplace && was != is && !hidden && !destructive {
					t.Fatalf("%v to %v went from %s to %s, but the changes are %+v", old, next, was, is, changes)
				}
			}
		}
	})
}

func written(t *testing.T, changes []Change, format string) string {
	t.Helper()
	var out strings.Builder
	if err := (&Result{From: "a", To: "b", Changes: Arrange(changes)}).Write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestOneCauseIsOneGroup(t *testing.T) {
	changes := []Change{{Kind: becomesReplace, Severity: Destructive, Type: "Z.Z/last", APIVersion: "1", Path: "size", Detail: "update → replace", Cause: "Disk.size"}}
	for i := range 122 {
		changes = append(changes, Change{Kind: becomesOptional, Severity: Info, Type: fmt.Sprintf("A.N%d/things", i), APIVersion: "1",
			Path: "location", Detail: "no longer required", Cause: "TrackedResource.location"})
	}
	for _, format := range []string{"text", "markdown"} {
		got := written(t, changes, format)
		if strings.Count(got, "no longer required") != 1 || !strings.Contains(got, "TrackedResource.location") || !strings.Contains(got, "and 114 more") ||
			strings.Index(got, "Z.Z/last") > strings.Index(got, "A.N0") {
			t.Errorf("%s:\n%s", format, got)
		}
	}
}

func TestMarkdownFitsAComment(t *testing.T) {
	for _, c := range []struct {
		destructive int
		allShown    bool
	}{{700, true}, {9000, false}} {
		var changes []Change
		for i := range c.destructive {
			changes = append(changes, Change{Kind: becomesReplace, Severity: Destructive, Type: "A.B/things", APIVersion: "2024-01-01", Path: fmt.Sprint("properties.fixed", i), Detail: "update → replace"})
		}
		for i := range 9000 {
			changes = append(changes, Change{Kind: propertyRemoved, Severity: Breaking, Type: fmt.Sprintf("A.N%d/things", i), APIVersion: "2024-01-01", Path: "gone", Detail: "property removed", Cause: fmt.Sprint(i)})
		}
		got := written(t, changes, "markdown")
		shown := strings.Count(got, "properties.fixed")
		if len(got) > markdown.CommentLimit || (shown == c.destructive) != c.allShown ||
			!c.allShown && !strings.Contains(got, fmt.Sprintf("No room for %d more changes", c.destructive-shown)) ||
			!strings.Contains(got, fmt.Sprintf("No room for %d more changes", 9000-strings.Count(got, "`gone`"))) {
			t.Errorf("%d bytes show %d of %d destructive changes, and end:\n%s", len(got), shown, c.destructive, got[len(got)-200:])
		}
	}
}

func TestSpecTextStaysText(t *testing.T) {
	const text = "x\n# `y` <img> @team \x1b[2J"
	change := Change{Kind: defaultChanged, Severity: Breaking, Type: "A.B/" + text, APIVersion: text, Path: text, Detail: text, Only: []string{text}, Cause: overridePrefix + text}
	for _, format := range []string{"text", "markdown"} {
		if got := written(t, []Change{change}, format); strings.Contains(got, "\x1b") || strings.Contains(got, "\n# `y") {
			t.Errorf("%s: %q", format, got)
		}
	}
	// The type and the path are inline code, and all else is escaped.
	if got := written(t, []Change{change}, "markdown"); strings.Count(got, "<img> @team") != 2 || strings.Count(got, "`` ") != 4 {
		t.Errorf("%q", got)
	}
}
