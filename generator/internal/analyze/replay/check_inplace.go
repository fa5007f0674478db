package replay

import (
	"net/http"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

var changedInPlace = &check{
	rule: findings.ChangedInPlace, against: changeDenied, winsTies: true,
	run: func(t *trial) {
		made := slices.DeleteFunc(slices.Clone(t.edits), func(e edit) bool { return !e.made })
		if len(made) == 0 {
			return
		}
		changes := t.planEdit(func(object) object { return t.imported(t.latest.body).Body() })
		for _, e := range made {
			if t.object(changeMade, e.at.Path, direction(e)); e.kind == observed.Alter {
				t.object(changeMade, e.at.Path, "")
			}
			for _, c := range changes {
				covers := wirepath.Covers(c.Path, e.at.Path) || c.Path == wirepath.Append(e.at.Path, wirepath.Items)
				if !isNoUpdate(c) || c.Path == "" || !covers {
					continue
				} else if verb := t.verbAtFault(c.Path); verb != "" {
					t.vote(vote{variant: verb})
				} else {
					t.vote(vote{at: e.at, kind: string(e.kind)})
				}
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

// verbAtFault returns the variant for a change that only the update verb keeps from being an update, or else "".
func (t *trial) verbAtFault(path string) string {
	isPut, isPatch := t.method == http.MethodPut && t.Put != nil, t.method == http.MethodPatch && t.Patch != nil
	switch verb := t.meta.BehaviorAt(t.id).Update.Verb; {
	case t.guarded(path):
	case verb == metadata.VerbNone && (isPut || isPatch):
		return t.method
	case verb == metadata.VerbPatch && isPut:
		return "unpatchable"
	}
	return ""
}
