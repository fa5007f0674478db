package replay

import (
	"reflect"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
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
			t.ballot.skip(t.write, skipUnlisted, t.Type)
			continue
		case slices.ContainsFunc(t.edits, func(e edit) bool { return overlap(e.at.Path, c.Path) && t.ignores(e) }):
			continue
		case !exact:
			v.rule, v.variant = findings.IgnoredValue, freeForm
		case c.New != nil && !slices.ContainsFunc(first, func(early lifecycle.Change) bool { return early.Where == c.Where }):
			v.rule = findings.OwnedValue
		case c.Secret && c.Old != nil && c.New != nil:
			if !t.classifySecret(&v) {
				t.ballot.skip(t.write, skipStandIn, t.Type)
			}
		default:
			classify(&v, c, drift, len(valuesAt(t.latest.body, c.Path)) > 0)
		}
		if v.rule == findings.IgnoredValue && isStandIn(c.Old, c.New) {
			t.ballot.skip(t.write, skipStandIn, t.Type)
		} else if v.rule != nil {
			t.cast(v)
		}
	}
	shown := map[string]bool{}
	visit(specs.Root(t.Body()), t.latest.body, func(at *specs.Place, _ any) { shown[at.Path] = true })
	visit(specs.Root(t.Body()), t.sent, func(at *specs.Place, value any) {
		if shown[at.Path] && !slices.ContainsFunc(drift, func(c lifecycle.Change) bool { return c.Path == at.Path }) {
			t.deny(readAsSent, at.Path, "")
			if vacant(value) {
				t.deny(readAsSent, at.Path, youChoose)
			}
		}
	})
}

// drift returns the changes that unchanged inputs plan after a refresh. A refresh holds back the drift that would
// replace or refuse, so that is taken from the first plan after an import.
func (t *trial) drift(live object) ([]lifecycle.Change, bool) {
	drift, ok := t.plan(lifecycle.Inputs{Old: t.meta.Refresh(t.id, t.sent, live), New: t.sent, Live: live})
	if !ok {
		return nil, false
	}
	imported, _ := t.plan(lifecycle.Inputs{Old: t.inputs(live), New: t.sent, Live: live, Imported: true})
	for _, c := range imported {
		if c.Effect != lifecycle.EffectUpdate && !slices.ContainsFunc(drift, func(known lifecycle.Change) bool { return known.Where == c.Where }) {
			drift = append(drift, c)
		}
	}
	return drift, true
}
