package lifecycle

import (
	"cmp"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// Redact returns a copy of a body with [Hidden] in the place of each value that may be a secret: what the specs or the
// overrides mark so, what has a name such as adminPassword, text of the user's own such as an environment variable or
// a script, and a connection string or URL with a credential in it. Names, structure and nulls stay. A value that is
// secret under a condition is hidden unless the body rules that out.
func (r *Resource) Redact(o map[string]any) map[string]any {
	if o == nil {
		return nil
	}
	// The body does not say which id it is for, so what is secret under any is hidden.
	behaviors := []*metadata.Behavior{&r.Behavior}
	for i := range r.Cases {
		behaviors = append(behaviors, &r.Cases[i].Behavior)
	}
	var shown any = o
	for _, b := range behaviors {
		m := r.model(b)
		m.screen.Partial = true
		for i, op := range []*metadata.Operation{cmp.Or(r.Put, r.Patch, r.Get), r.Patch, r.Get} {
			if m.screen.MarkedOnly = i > 0; op != nil || i == 0 {
				shown = m.screen.Redact(&body.Slot{Node: r.rootOf(op, m.facts), New: o}, shown)
			}
		}
	}
	return exportBody(jsonvalue.AsObject(shown))
}
