package replay

import (
	"net/http"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

var changedInPlace = &check{
	rule: findings.ChangedInPlace, against: changeDenied, winsTies: true,
	run: func(t *trial) {
		made := slices.DeleteFunc(slices.Clone(t.edits), func(e edit) bool { return !e.made })
		if len(made) == 0 {
			return
		}
		changes, _ := t.plan(lifecycle.Inputs{Old: t.inputs(t.before.body), New: t.inputs(t.latest.body), Live: t.before.body})
		for _, e := range made {
			t.object(changeMade, e.at.Path, direction(e))
			if e.kind == observed.Alter {
				t.object(changeMade, e.at.Path, "")
			}
			for _, c := range changes {
				if c.Effect == lifecycle.EffectUpdate || c.Path == "" || !wirepath.Covers(c.Path, e.at.Path) && !isItemOf(c.Path, e.at.Path) {
					continue
				}
				v := vote{at: e.at, variant: t.obstacle(c), kind: string(e.kind)}
				if v.variant != "" {
					v.at = nil
				}
				t.vote(v)
			}
		}
	},
	conclude: func(t *tally, _ *subject) (string, string, any) {
		switch t.variant {
		case http.MethodPut, http.MethodPatch:
			return "Azure updated the resource by " + t.variant + ".", "update", t.variant
		case "unpatchable":
			return "A PUT changed a value that the PATCH body cannot carry.", "unpatchable", http.MethodPut
		}
		summary := "Azure dropped it in place."
		if t.kinds.has(string(observed.Alter)) {
			summary = "Azure changed it in place."
		} else if t.kinds.has(string(observed.Set)) {
			summary = "Azure set it in place, where it had no value."
		}
		return summary, "updatable", []string{t.path}
	},
}

func isItemOf(path, array string) bool { return path == wirepath.Append(array, wirepath.Items) }

// obstacle returns the variant for a change that only the update verb keeps from being an update, or else "".
func (t *trial) obstacle(c lifecycle.Change) string {
	behavior := t.meta.BehaviorAt(t.id)
	switch {
	case t.guarded(c.Path):
		return ""
	case behavior.Update.Verb == metadata.VerbNone && (t.method == http.MethodPut && t.Put != nil || t.method == http.MethodPatch && t.Patch != nil):
		return t.method
	case behavior.Update.Verb == metadata.VerbPatch && t.method == http.MethodPut && t.Put != nil:
		return "unpatchable"
	}
	return ""
}
