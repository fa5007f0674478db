package diff

import (
	"cmp"
	"reflect"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// constraints compares the values that a property takes. A change is breaking when it can refuse one that passed.
func constraints(before, after *metadata.Constraints) (all []verdict) {
	if before == after {
		return nil
	}
	was, is := cmp.Or(before, &metadata.Constraints{}), cmp.Or(after, &metadata.Constraints{})
	add := func(tighter bool, detail string) {
		if all = append(all, verdict{valuesChanged, Info, detail}); tighter {
			all[len(all)-1].severity = Breaking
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
	limit := func(name string, was, is metadata.JSON, side int) {
		if !sameValue(was, is) {
			growth := jsonvalue.Growth(jsonvalue.Decode(was), jsonvalue.Decode(is))
			add(is != "" && growth*side >= 0, transition(name, was, is))
		}
	}
	limit("minimum", was.Minimum, is.Minimum, 1)
	limit("maximum", was.Maximum, is.Maximum, -1)
	limit("minimum length", cmp.Or(was.MinLength, "0"), cmp.Or(is.MinLength, "0"), 1)
	limit("maximum length", was.MaxLength, is.MaxLength, -1)
	limit("fewest items", cmp.Or(was.MinItems, "0"), cmp.Or(is.MinItems, "0"), 1)
	limit("most items", was.MaxItems, is.MaxItems, -1)
	limit("multiple of", was.MultipleOf, is.MultipleOf, 0)
	flag := func(name string, was, is bool) {
		if was != is {
			add(is, transition(name, was, is))
		}
	}
	flag("exclusive minimum", was.ExclusiveMinimum && was.Minimum != "", is.ExclusiveMinimum && is.Minimum != "")
	flag("exclusive maximum", was.ExclusiveMaximum && was.Maximum != "", is.ExclusiveMaximum && is.Maximum != "")
	flag("unique items", was.UniqueItems, is.UniqueItems)
	if was.Pattern != is.Pattern {
		add(is.Pattern != "", transition("pattern", was.Pattern, is.Pattern))
	}
	// The format "password" is another way to say secret, which is compared on its own.
	if a, b := strings.TrimPrefix(was.Format, "password"), strings.TrimPrefix(is.Format, "password"); a != b {
		add(false, transition("format", a, b))
	}
	return all
}

// sameValue reports whether two texts spell one value, whatever the order of their keys and the form of their numbers.
func sameValue(a, b metadata.JSON) bool {
	if a == b {
		return true
	}
	value := metadata.Payload[any](a)
	return value != nil && reflect.DeepEqual(value, metadata.Payload[any](b))
}
