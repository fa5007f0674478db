package lifecycle

import (
	"encoding/json"
	"fmt"
	"math/big"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/nearest"
	"github.com/azmend/azmend/metadata"
)

// constraintsAt returns those of the spec with the corrections of the facts, or nil.
func constraintsAt(n *body.Node) *metadata.Constraints {
	var c *metadata.Constraints
	if p := n.Property(); p != nil {
		c = p.Constraints
	}
	for _, f := range n.Facts() {
		if f.Kind == metadata.FactSchema {
			c = metadata.Corrected(c, f.Value)
		}
	}
	return c
}

// constrain checks a value of the right type.
func (v *validator) constrain(s *body.Slot, value any) {
	c := constraintsAt(s.Node)
	if c == nil {
		return
	}
	switch value := value.(type) {
	case object:
		return
	case []any:
		v.count(s, len(value), c.MinItems, c.MaxItems, "items")
		if c.UniqueItems && repeats(s.Item(), value) {
			v.fail(s, "must not have the same item twice")
		}
		return
	case string:
		v.count(s, utf8.RuneCountInString(value), c.MinLength, c.MaxLength, "characters")
		if !matches(c.Pattern, value) && (!s.IsLocation() || !matches(c.Pattern, body.Region(value))) {
			v.fail(s, "must match the pattern %s", c.Pattern)
		}
	case json.Number:
		n := jsonvalue.Number(value)
		v.bound(s, n, c.Minimum, -1, c.ExclusiveMinimum, "at least", "more than")
		v.bound(s, n, c.Maximum, +1, c.ExclusiveMaximum, "at most", "less than")
		if step := jsonvalue.Number(c.MultipleOf); step != nil && step.Sign() != 0 && !step.Quo(n, step).IsInt() {
			v.fail(s, "must be a multiple of %s", c.MultipleOf)
		}
	}
	// A discriminator may name a variant that its enum lacks.
	switch {
	case inEnum(s.Node, c, value), s.IsDiscriminator() && s.Parent.IsVariant():
	case !c.OpenEnum:
		v.fail(s, "must be one of %s", abridge(c.Enum, ", "))
	default:
		problem := "the spec does not list " + v.show(s, value)
		if meant := nearest.Typo(fmt.Sprint(value), c.Enum); meant != "" && !v.screen.Hides(s, value) {
			problem += fmt.Sprintf(" (did you mean %q?)", meant)
		}
		v.doubt(s, problem, true)
	}
}

// bound checks that a number does not lie on one side of a limit.
func (v *validator) bound(s *body.Slot, n *big.Rat, limit metadata.JSON, side int, exclusive bool, inclusiveWords,
	exclusiveWords string) {
	switch l := jsonvalue.Number(limit); {
	case l == nil:
	case exclusive && n.Cmp(l) != -side:
		v.fail(s, "must be %s %s", exclusiveWords, limit)
	case n.Cmp(l) == side:
		v.fail(s, "must be %s %s", inclusiveWords, limit)
	}
}

func (v *validator) count(s *body.Slot, n int, least, most metadata.JSON, unit string) {
	if limit, err := json.Number(least).Int64(); least != "" && err == nil && int64(n) < limit {
		v.fail(s, "must have at least %s %s", least, unit)
	}
	if limit, err := json.Number(most).Int64(); most != "" && err == nil && int64(n) > limit {
		v.fail(s, "must have at most %s %s", most, unit)
	}
}

// inEnum reports whether the constraints have no enum, or one that has a value in some spelling.
func inEnum(n *body.Node, c *metadata.Constraints, value any) bool {
	text, _ := value.(string)
	return c == nil || len(c.Enum) == 0 ||
		slices.ContainsFunc(c.Enum, func(entry string) bool { return strings.EqualFold(text, entry) }) ||
		slices.ContainsFunc(c.Enum, func(entry string) bool { return n.Equal(value, entry, body.Alike) })
}

// invalidInThisVersion reports whether the old value of a slot is none that this API version has.
func invalidInThisVersion(s *body.Slot) bool {
	return s.Old != nil && (!hasKind(s.Old, s.Kind) || !inEnum(s.Node, constraintsAt(s.Node), s.Old))
}

func repeats(at *body.Node, items []any) bool {
	seen := make(map[string]bool, len(items))
	for _, item := range items {
		id := at.Fingerprint(item, body.Same)
		if seen[id] && !jsonvalue.HoldsUnknown(item) {
			return true
		}
		seen[id] = true
	}
	return false
}

// patterns holds the compiled form of each pattern that has been used, or nil for one that does not compile.
var patterns sync.Map

func matches(pattern, text string) bool {
	if pattern == "" {
		return true
	}
	compiled, ok := patterns.Load(pattern)
	if !ok {
		compiled, _ = regexp.Compile(pattern)
		patterns.Store(pattern, compiled)
	}
	re, _ := compiled.(*regexp.Regexp)
	return re == nil || re.MatchString(text)
}
