package replay

import (
	"reflect"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

const (
	ignoreCase = "ignoreCase"
	// aliases is the variant for two words that are one value.
	aliases = "aliases"
)

// A value that is sent in the service's own spelling comes back as sent, so no recording speaks against this check.
var respelledValue = &check{
	rule: findings.RespelledValue, mild: true,
	conclude: func(t *tally, _ *subject) (string, string, any) {
		if t.variant == aliases {
			return "The GET has another word for it.", "compare", []object{{"path": t.path, aliases: raw(t.values)}}
		}
		form := ignoreCase
		for _, one := range forms {
			if t.kinds.has(one) {
				form = one
			}
		}
		if form == ignoreCase {
			return "The GET has it in another letter case.", ignoreCase, []string{t.path}
		}
		return "The GET spells it otherwise, and the two are equal when compared as " + form + ".", "compare", []object{{"path": t.path, "as": form}}
	},
}

// forms lists the values of compare's "as". Those that make fewer texts equal come first.
var forms = []string{"json", "xml", "addressRange", "duration", "time", "version", "urlPath", "spaceless", "location", "unordered"}

// formOf returns the first way of comparing under which a sent and a live value are the same, or "".
func formOf(sent, live any) string {
	if sent == nil || live == nil {
		return ""
	}
	if strings.EqualFold(encode(sent), encode(live)) {
		return ignoreCase
	}
	for _, form := range forms {
		// Any text is XML with no tags, which would make this the form of every text that is merely trimmed.
		if markup, _ := live.(string); (form != "xml" || strings.Contains(markup, "<")) && sameAs(form, sent, live) {
			return form
		}
	}
	return ""
}

// sameAs asks package lifecycle whether a form, and nothing else, keeps a live value from being drift.
func sameAs(form string, sent, live any) bool {
	drifts := func(facts ...metadata.Fact) bool {
		r := lifecycle.Resource{Put: &metadata.Operation{Body: &metadata.Property{}}, Behavior: metadata.Behavior{Facts: facts}}
		return !reflect.DeepEqual(refreshed(&r, "", object{"v": sent}, object{"v": live})["v"], sent)
	}
	return !drifts(metadata.Fact{Path: "v", Kind: metadata.FactCompare, Value: metadata.JSON(encode(form))}) && drifts()
}

// areAliases reports whether two words of an enum's property look like one value. Two that the enum lists are not.
func areAliases(at *specs.Place, sent, live any) bool {
	listed := func(value any) bool {
		return slices.ContainsFunc(at.Constraints.Enum, func(known string) bool { return spelling(known) == spelling(value) })
	}
	isWord := func(value any) bool {
		text, _ := value.(string)
		return text != "" && show(at, text) != hiddenValue
	}
	return isWord(sent) && isWord(live) && (!listed(sent) || !listed(live))
}

// respelledName returns the place of the name, and its form, if two items of an array differ in how they spell it.
func respelledName(array *specs.Place, sent, live any) (*specs.Place, string) {
	a, _ := sent.(object)
	b, _ := live.(object)
	if items := itemsOf(array); items != nil && text(a, "name") != text(b, "name") {
		if form := formOf(member(a, "name"), member(b, "name")); form != "" {
			return inside(items, "name", a), form
		}
	}
	return nil, ""
}
