package replay

import (
	"strconv"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/metadata"
)

var addedItems = &check{
	rule: findings.AddedItems, against: readAsSent, mild: true,
	conclude: func(t *tally, _ *subject) (string, string, any) {
		const summary = "The service adds items of its own."
		if !t.values.showable() {
			return summary, "", nil // A draft for any item would hide those that people add.
		}
		return summary, "adds", []object{{"path": t.path, "item": raw(t.values)}}
	},
}

// itemPattern returns, as JSON, the item of an override that matches a redacted item of the array or the map at a
// place: its key, its name, or its values that can be shown. It returns hiddenValue if there is none.
func itemPattern(at *specs.Place, where string, item any) string {
	if at.Kind != metadata.KindArray {
		var key string
		if m := subscript.FindStringSubmatch(where); m != nil {
			key, _ = strconv.Unquote(m[1])
		}
		// The key of a tag that a service adds often ends in an id, after a colon.
		if prefix, _, cut := strings.Cut(key, ":"); word.MatchString(prefix) && cut {
			return encode(prefix + ":*")
		} else if word.MatchString(key) {
			return encode(key)
		}
		return hiddenValue
	}
	items := itemsOf(at)
	o, isObject := item.(object)
	if items == nil {
		return hiddenValue
	} else if !isObject {
		return show(items, item)
	}
	members := object{}
	for name, value := range o {
		switch inner := inside(items, name, o); {
		case inner == nil || inner.Step != name:
		case name == "name" && word.MatchString(text(o, name)):
			return encode(object{name: value})
		case show(inner, value) != hiddenValue && !vacant(value) || value == false:
			members[name] = value
		}
	}
	if len(members) == 0 {
		return hiddenValue
	}
	return encode(members)
}
