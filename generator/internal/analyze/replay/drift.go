package replay

import (
	"reflect"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/lifecycle"
)

// readBack plans the body of a write against the GETs that followed it. Any change is drift that nobody caused.
func (t *trial) readBack() {
	if !t.took() || t.settled == nil {
		return
	}
	drift, ok := t.drift(t.latest.body)
	if !ok {
		return
	}
	first := drift
	if len(drift) > 0 && !reflect.DeepEqual(t.settled.body, t.latest.body) {
		first, _ = t.drift(t.settled.body)
	}
	for _, c := range drift {
		at, exact := t.place(c.Path)
		v := vote{at: at, entry: t.latest.entry}
		switch {
		case !exact && (at.Object != nil || at.Parent == nil), at.Parent == nil:
			t.skip(skipUnlisted)
			continue
		case slices.ContainsFunc(t.edits, func(e edit) bool { return overlap(e.at.Path, c.Path) && t.ignores(e) }):
			continue
		case !exact:
			v.check, v.variant = ignoredValue, freeForm
		case c.New != nil && !changesAt(first, c.Where):
			v.check = ownedValue
		case c.Secret && c.Old != nil && c.New != nil:
			if !t.classifySecret(&v) {
				t.skip(skipStandIn)
			}
		default:
			classify(&v, c, drift, len(valuesAt(t.latest.body, c.Path)) > 0)
		}
		if v.check == ignoredValue && isStandIn(c.Old, c.New) {
			t.skip(skipStandIn)
		} else if v.check != nil {
			t.vote(v)
		}
	}
	shown := map[string]bool{}
	visit(t.root, t.latest.body, func(at *specs.Place, _ any) bool {
		shown[at.Path] = true
		return true
	})
	visit(t.root, t.sent, func(at *specs.Place, value any) bool {
		if shown[at.Path] && !slices.ContainsFunc(drift, func(c lifecycle.Change) bool { return c.Path == at.Path }) {
			t.object(readAsSent, at.Path, "")
			if vacant(value) {
				t.object(readAsSent, at.Path, youChoose)
			}
		}
		return true
	})
}
