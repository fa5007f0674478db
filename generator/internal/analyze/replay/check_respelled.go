package replay

import (
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// Keys of an override. Aliases is also the variant for two words that are one value.
const ignoreCase, aliases = "ignoreCase", "aliases"

// A value that is sent in the service's own spelling comes back as sent, so no recording speaks against this check.
var respelledValue = &check{
	rule: findings.RespelledValue, mild: true,
	conclude: func(t *tally, _ *subject) (string, string, any) {
		if t.variant == aliases {
			return "The GET has another word for it.", "compare", []object{{"path": t.path, aliases: t.values.raw()}}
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
		summary := "The GET spells it otherwise, and the two are equal when compared as " + form + "."
		return summary, "compare", []object{{"path": t.path, "as": form}}
	},
}

// forms lists the values of compare's "as". Those that make fewer texts equal come first.
var forms = strings.Fields("json xml addressRange duration time version urlPath spaceless location unordered")

// formOf returns the first way of comparing under which a sent and a live value are the same, or "".
func formOf(sent, live any) string {
	if sent == nil || live == nil || encode(sent) == encode(live) { // Two secrets look the same.
		return ""
	} else if strings.EqualFold(encode(sent), encode(live)) {
		return ignoreCase
	}
	for _, form := range forms {
		fact := &metadata.Fact{Path: "v", Kind: metadata.FactCompare, Value: metadata.JSON(encode(form))}
		// Any text is XML with no tags, which would make this the form of every text that is merely trimmed.
		if (form != "xml" || strings.Contains(encode(live), "<")) && equalAs(sent, live, fact) && !equalAs(sent, live) {
			return form
		}
	}
	return ""
}

// equalAs reports whether two values are no drift under some facts about them.
func equalAs(sent, live any, facts ...*metadata.Fact) bool {
	return body.Root(nil, &metadata.Property{}, facts).Member("v").Equal(sent, live, body.Alike)
}

// areAliases reports whether two words of an enum's property look like one value. Two that the enum lists are not.
func areAliases(at *specs.Place, sent, live any) bool {
	isWord := func(value any) bool {
		return jsonvalue.Is[string](value) && value != "" && show(at, value) != hiddenValue
	}
	return isWord(sent) && isWord(live) && (!inEnum(at.Constraints.Enum, sent) || !inEnum(at.Constraints.Enum, live))
}

// respelledName returns the place of the name, and its form, if two items of an array differ in how they spell it.
func respelledName(array *specs.Place, sent, live any) (*specs.Place, string) {
	form := formOf(member(sent, "name"), member(live, "name"))
	if items := itemsOf(array); items != nil && form != "" && text(sent, "name") != text(live, "name") {
		return inside(items, "name", sent), form
	}
	return nil, ""
}
