package replay

import (
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/lifecycle"
)

var addedItems = &check{
	rule: findings.AddedItems, against: readAsSent, mild: true,
	conclude: func(t *tally, _ *subject) (string, string, any) {
		const summary = "The service adds items of its own."
		if !t.values.showable() {
			return summary, "", nil // A draft for any item would hide those that people add.
		}
		return summary, "adds", []object{{"path": t.path, "item": t.values.raw()}}
	},
}

// itemPattern returns, as JSON, the item of an override that matches a redacted item of the array or the map at a
// place: its key, its name, or its values that can be shown. It returns hiddenValue if there is none.
func itemPattern(at *specs.Place, where lifecycle.Location, item any) string {
	items, members := itemsOf(at), object{}
	switch {
	case items == nil && len(where) > 0:
		// The key of a tag that a service adds often ends in an id, after a colon.
		if prefix, _, cut := strings.Cut(where[len(where)-1].Name, ":"); word.MatchString(prefix) && cut {
			return encode(prefix + ":*")
		} else if word.MatchString(prefix) {
			return encode(prefix)
		}
	case items == nil:
	case !jsonvalue.Is[object](item):
		return show(items, item)
	default:
		for name, value := range jsonvalue.AsObject(item) {
			switch inner := inside(items, name, item); {
			case inner == nil || inner.Step != name:
			case name == "name" && word.MatchString(text(item, name)):
				return encode(object{name: value})
			case show(inner, value) != hiddenValue && (!vacant(value) || value == false):
				members[name] = value
			}
		}
	}
	if len(members) == 0 {
		return hiddenValue
	}
	return encode(members)
}
