package specs

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/metadata"
)

// An Action is a POST to the URL of a resource followed by a name.
type Action struct {
	Name string
	*Operation
}

// readingName matches the names that Azure gives to the actions which change nothing, in lower case.
var readingName = regexp.MustCompile(`^(list|get|retrieve|fetch)[a-z\d]+$|^readonlykeys$`)

// LoadActions finds the resource's actions that only read, and that a single request answers with an object.
// One whose spec is faulty is left out, since the resource does not depend on it.
func (r *Resource) LoadActions() {
	own := Outline(r.Template)
	var names []string
	for doc := range r.neighbours {
		for item := range doc.allPaths {
			if item.post && path.Dir(item.outline) == own && readingName.MatchString(path.Base(item.outline)) {
				names = append(names, path.Base(item.name))
			}
		}
	}
	slices.Sort(names)
	for _, name := range slices.CompactFunc(names, strings.EqualFold) {
		op, err := r.Operation("POST", r.Template+"/"+name)
		if err == nil && !op.LongRunning && op.Answer != nil && op.Answer.Kind == metadata.KindObject &&
			op.Query == "" && op.Needs("query") == nil && op.Needs("header") == nil {
			r.Actions = append(r.Actions, Action{name, op})
		}
	}
}
