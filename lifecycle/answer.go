package lifecycle

import (
	"encoding/json"
	"slices"
	"strings"
	"unicode"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/namerule"
	"github.com/azmend/azmend/metadata"
)

// usualAnswers are the ways in which services, in recorded traffic, answer for a declared value with another.
// They matter only where there is no earlier GET to compare with. An override cancels them with the form exact.
var usualAnswers = []func(*body.Slot) bool{isReference, isChosenByService, isOtherCase, isSKUAlias, isOwnID}

// isUsualAnswer reports whether the live value of a slot is likely to be what the service has made of the new one.
func isUsualAnswer(s *body.Slot) bool {
	return s.Up != nil && s.Live != nil && !s.Exact() &&
		slices.ContainsFunc(usualAnswers, func(applies func(*body.Slot) bool) bool { return applies(s) })
}

// isReference is for a bare id, where the inputs have the same id with more beside it.
// The specs often give a reference the whole schema of its target, of which the service reads only the id.
func isReference(s *body.Slot) bool {
	return isBareID(s.Live) && s.Member("properties").Listed() &&
		s.Member("id").Equal(jsonvalue.Get(s.New, "id"), jsonvalue.Get(s.Live, "id"), body.Alike)
}

func isBareID(value any) bool {
	id, _ := jsonvalue.Get(value, "id").(string)
	return len(jsonvalue.AsObject(value)) == 1 && body.IsResourceID(id)
}

// isChosenByService is for a 0, "" or [] that the service has filled in. Many clients write those for "you choose".
// It leaves alone the values for which none is a real choice, such as a least count or a list of rules.
func isChosenByService(s *body.Slot) bool {
	if !isEmpty(s.New) && s.New != "0" || s.Role != body.Member || s.Default() != nil && s.Implied(s.New) {
		return false
	}
	live := s.Live
	if text, ok := live.(string); ok && s.New == "0" {
		live = body.Spelled(text)
	}
	switch live := live.(type) {
	case json.Number:
		c := constraintsAt(s.Node)
		allowsZero := c != nil && c.Minimum != "" && jsonvalue.Growth(json.Number(c.Minimum), json.Number("0")) >= 0
		return !allowsZero && !namerule.ZeroIsAValue(s.Name)
	case string:
		isList := strings.Contains(live, ",")
		return !namerule.IsFreeText(s.Name) && !isList && (s.Name == "id" && s.InItem() || !body.IsResourceID(live))
	case []any:
		return len(live) > 0 && !slices.ContainsFunc(live, func(item any) bool {
			text, _ := item.(string)
			isBackReference := isBareID(item) && s.InItem()
			return !isBackReference && (!s.IsLocation() || text != "*" && !namerule.IsRegion(body.Region(text)))
		})
	}
	return false
}

// isOtherCase is for words that are an enum in all but name.
func isOtherCase(s *body.Slot) bool {
	declared, _ := s.New.(string)
	live, _ := s.Live.(string)
	other := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) && r != ' ' && r != '_' }
	return declared != "" && strings.EqualFold(declared, live) && !strings.ContainsFunc(declared, other) &&
		!s.Named().IsKey && !namerule.IsFreeText(s.Name) && !namerule.MayBeSecret(s.Name)
}

// isSKUAlias is for the name of a SKU with more or fewer parts, as Standard_D13_v2 is for D13_v2.
// A version at the end makes another SKU, and so does being listed beside the other name.
func isSKUAlias(s *body.Slot) bool {
	declared, _ := s.New.(string)
	live, _ := s.Live.(string)
	if s.Name != "name" || s.Parent.Name != "sku" || declared == "" || live == "" {
		return false
	}
	short, long := strings.ToLower(declared), strings.ToLower(live)
	if len(short) > len(long) {
		short, long = long, short
	}
	before, after, found := strings.Cut("_"+long+"_", "_"+short+"_")
	if c := constraintsAt(s.Node); before == "" && c != nil && len(c.Enum) > 0 && inEnum(s.Node, c, declared) &&
		inEnum(s.Node, c, live) {
		return false
	}
	return found && !strings.HasPrefix(after, "v")
}

// isOwnID is for the id of an item that has a name, from which the service makes the id whatever was sent.
func isOwnID(s *body.Slot) bool {
	id, _ := s.Live.(string)
	name, _ := jsonvalue.Get(s.Up.New, "name").(string)
	return s.Name == "id" && s.Up.Role == body.Item && body.IsResourceID(id) &&
		s.Parent.Member("properties").Listed() &&
		strings.HasSuffix(strings.ToLower(id), "/"+strings.ToLower(name))
}

// isWithheld reports whether a GET that lacks a value is likely to have left it out for being secret.
func isWithheld(s *body.Slot) bool {
	isSecret := namerule.MayBeSecret(s.Name) || strings.HasSuffix(strings.ToLower(s.Name), "secrets")
	return s.Role != body.Entry && !s.Exact() && s.Kind != metadata.KindBoolean && isSecret
}
