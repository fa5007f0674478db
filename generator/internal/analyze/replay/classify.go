package replay

import (
	"regexp"
	"slices"

	"github.com/azmend/azmend/lifecycle"
)

// classifySecret is classify for a secret, whose values only the bodies have. It gives the vote no value.
// It returns false if a recorder has replaced the secret.
func (t *trial) classifySecret(v *vote) bool {
	sent, live := valuesAt(t.sent, v.at.Path), valuesAt(t.latest.body, v.at.Path)
	switch {
	case slices.ContainsFunc(live, isMask):
		v.check = maskedValue
	case standIn.MatchString(encode(sent) + encode(live)):
		return false
	case len(sent) == 1 && len(live) == 1 && formOf(sent[0], live[0]) != "":
		v.check, v.kind = respelledValue, formOf(sent[0], live[0])
	default:
		v.check, v.values = ignoredValue, []string{hiddenValue}
	}
	return true
}

// classify names the rule for a change, whose Old is the live value and whose New is the sent one, both redacted.
// It names none for half of a pair. Shown says that the GET has some value at the path.
func classify(v *vote, c lifecycle.Change, all []lifecycle.Change, shown bool) {
	isItem := isItemChange(c)
	// An item that comes back so changed that it pairs with none shows as one gained and one lost.
	others := slices.DeleteFunc(slices.Clone(all), func(other lifecycle.Change) bool {
		return !isItem || other.Path != c.Path || (other.Old == nil) == (c.Old == nil)
	})
	for _, other := range others {
		if at, form := respelledName(v.at, c.New, other.Old); at != nil {
			v.check, v.at, v.kind = respelledValue, at, form
			return
		}
	}
	sentItems, _ := c.New.([]any)
	liveItems, _ := c.Old.([]any)
	switch {
	case len(others) > 0 && c.New == nil:
	case c.New == nil:
		v.check, v.values = addedItems, []string{itemPattern(v.at, c.Where, c.Old)}
	case c.Old == nil && (!isItem || !shown):
		v.check = notReturned
	case isMask(c.Old):
		v.check = maskedValue
	case len(liveItems) > len(sentItems) && !slices.ContainsFunc(sentItems, func(item any) bool { return partner(item, liveItems, 0) == nil }):
		v.check = addedItems
		for _, item := range liveItems {
			if partner(item, sentItems, 0) == nil {
				v.values = append(v.values, itemPattern(v.at, "", item))
			}
		}
	case formOf(c.New, c.Old) != "":
		v.check, v.kind = respelledValue, formOf(c.New, c.Old)
	case areAliases(v.at, c.New, c.Old):
		v.check, v.variant, v.values = respelledValue, aliases, []string{encode([]any{c.New, c.Old})}
	default:
		if v.check, v.values = ignoredValue, []string{show(v.at, c.New)}; c.New == "" || v.values[0] == "0" {
			v.variant = youChoose
		}
	}
}

var (
	// subscript matches the index or the key of an item in a change's Where, and collection its step in a wire path.
	subscript  = regexp.MustCompile(`\[("(?:[^"\\]|\\.)*"|[^]]*)]$`)
	collection = regexp.MustCompile(`(\[]|\{})$`)
	// standIn matches what recorders put in place of names, ids and secrets, not always in request and response alike.
	standIn = regexp.MustCompile(`(?i)0{5}|sanitized|fake|placeholder`)
)

// isItemChange reports whether a change is that of an array or a map which gains or loses an item.
func isItemChange(c lifecycle.Change) bool {
	return subscript.MatchString(c.Where) && !collection.MatchString(c.Path)
}

// isStandIn reports whether two values may differ only because a recorder replaced one of them.
func isStandIn(a, b any) bool {
	x, isText := a.(string)
	y, _ := b.(string)
	return isText && x != "" && y != "" && len(standIn.FindAllString(x, -1)) != len(standIn.FindAllString(y, -1))
}
