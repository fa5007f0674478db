package diff

import (
	"cmp"
	"encoding/json"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"github.com/azmend/azmend/metadata"
)

// constraints compares the values that a property takes. A change is breaking when it can refuse one that passed.
func constraints(before, after *metadata.Constraints) (all []verdict) {
	if before == after {
		return nil
	}
	was, is := cmp.Or(before, &metadata.Constraints{}), cmp.Or(after, &metadata.Constraints{})
	add := func(tighter bool, detail string) {
		if tighter {
			all = append(all, verdict{valuesChanged, Breaking, detail})
		} else {
			all = append(all, verdict{valuesChanged, Info, detail})
		}
	}
	wasClosed, isClosed := len(was.Enum) > 0 && !was.OpenEnum, len(is.Enum) > 0 && !is.OpenEnum
	lost, gained := without(was.Enum, is.Enum), without(is.Enum, was.Enum)
	switch {
	case isClosed && !wasClosed:
		add(true, "now only: "+abridge(is.Enum))
	case wasClosed && !isClosed:
		add(false, "no longer limited to a list of values")
	case len(lost) > 0:
		add(isClosed, "values removed: "+abridge(lost))
	}
	if len(gained) > 0 && isClosed == wasClosed {
		add(false, "new values: "+abridge(gained))
	}

	// Side is 1 when a greater limit is tighter, and -1 when a lesser one is.
	limit := func(name string, was, is metadata.JSON, wasExclusive, isExclusive bool, side int) {
		wasExclusive, isExclusive = wasExclusive && was != "", isExclusive && is != ""
		a, b := number(string(was)), number(string(is))
		order := strings.Compare(string(was), string(is))
		if a != nil && b != nil {
			order = b.Cmp(a)
		}
		if order != 0 || wasExclusive != isExclusive {
			add(is != "" && (was == "" || order == side || order == 0 && isExclusive), transition(name, bound(was, wasExclusive), bound(is, isExclusive)))
		}
	}
	limit("minimum", was.Minimum, is.Minimum, was.ExclusiveMinimum, is.ExclusiveMinimum, 1)
	limit("maximum", was.Maximum, is.Maximum, was.ExclusiveMaximum, is.ExclusiveMaximum, -1)
	limit("least length", positive(was.MinLength), positive(is.MinLength), false, false, 1)
	limit("greatest length", was.MaxLength, is.MaxLength, false, false, -1)
	limit("fewest items", positive(was.MinItems), positive(is.MinItems), false, false, 1)
	limit("most items", was.MaxItems, is.MaxItems, false, false, -1)
	if canonical(was.MultipleOf) != canonical(is.MultipleOf) {
		add(is.MultipleOf != "", transition("multiple of", was.MultipleOf, is.MultipleOf))
	}
	if was.Pattern != is.Pattern {
		add(is.Pattern != "", transition("pattern", was.Pattern, is.Pattern))
	}
	if was.UniqueItems != is.UniqueItems {
		add(is.UniqueItems, transition("unique items", strconv.FormatBool(was.UniqueItems), strconv.FormatBool(is.UniqueItems)))
	}
	// The format "password" is another way to say secret, which is compared on its own.
	if a, b := strings.TrimPrefix(was.Format, "password"), strings.TrimPrefix(is.Format, "password"); a != b {
		add(false, transition("format", a, b))
	}
	return all
}

func bound(limit metadata.JSON, exclusive bool) string {
	if exclusive {
		return string(limit) + " (exclusive)"
	}
	return string(limit)
}

// positive drops a least count of zero, which limits nothing.
func positive(count metadata.JSON) metadata.JSON {
	if count == "0" {
		return ""
	}
	return count
}

// number returns nil for text that is no number. The precision is ample for any bound in the specs.
func number(text string) *big.Float {
	n, _, _ := big.ParseFloat(text, 10, 256, big.ToNearestEven)
	return n
}

// canonical spells equal JSON values alike, whatever the order of their keys and the form of their numbers.
func canonical(value metadata.JSON) string {
	var decoded any
	dec := json.NewDecoder(strings.NewReader(string(value)))
	if dec.UseNumber(); dec.Decode(&decoded) != nil {
		return string(value)
	}
	text, err := json.Marshal(plainNumbers(decoded))
	if err != nil {
		return string(value)
	}
	return string(text)
}

func plainNumbers(value any) any {
	switch value := value.(type) {
	case json.Number:
		if n := number(string(value)); n != nil && max(n.MantExp(nil), -n.MantExp(nil)) < 2048 {
			return json.Number(n.Text('f', -1))
		}
	case []any:
		for i := range value {
			value[i] = plainNumbers(value[i])
		}
	case map[string]any:
		for key := range value {
			value[key] = plainNumbers(value[key])
		}
	}
	return value
}

// abridge joins the first few of some texts in sorted order, and counts the others.
func abridge(texts []string) string {
	const most = 6
	if texts = slices.Sorted(slices.Values(texts)); len(texts) > most+1 {
		return fmt.Sprintf("%s and %d more", strings.Join(texts[:most], ", "), len(texts)-most)
	}
	return strings.Join(texts, ", ")
}
