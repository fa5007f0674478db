package replay

import (
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// problem matches that of a lifecycle.ValueError. The group that matches is named for the key of the schema.
var problem = regexp.MustCompile(`^must (?:(?P<type>be of type)|(?P<enum>be one of)|(?P<pattern>match)|` +
	`(?P<minimum>be at least|be more than)|(?P<maximum>be at most|be less than)|` +
	`have at least \S+ (?:(?P<minLength>characters)|(?P<minItems>items))|` +
	`have at most \S+ (?:(?P<maxLength>characters)|(?P<maxItems>items)))`)

// otherConstraint is the kind of a vote that no key of a schema settles.
const otherConstraint = "schema"

var rejectedValue = &check{
	rule: findings.RejectedValue, against: "Azure refused a body with such a value", winsTies: true, mild: true,
	run: func(t *trial) {
		refused := t.failure.status == http.StatusBadRequest && t.method == http.MethodPut
		if !refused && !t.took() {
			return
		}
		_, err := t.meta.Validate(t.id, t.sent)
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			for _, err := range joined.Unwrap() {
				if fault, ok := errors.AsType[*lifecycle.ValueError](err); ok && refused {
					t.object(t.running.against, fault.Path, "")
				} else if ok && !slices.ContainsFunc(valuesAt(t.sent, fault.Path), mayBeReplaced) {
					t.voteRejected(fault)
				}
			}
		}
	},
	conclude: func(t *tally, s *subject) (string, string, any) {
		summary, schema := "Azure took a value that fails its "+strings.Join(t.kinds, " and ")+".", object{}
		if t.kinds.has(otherConstraint) || t.path == "" {
			return summary, "", nil
		}
		for _, key := range t.kinds {
			schema[key] = widened(key, t.places[s].Constraints, t.values)
		}
		return summary, "schema", object{t.path: schema}
	},
}

// mayBeReplaced reports whether a recorder may have written a text in the place of what Azure took.
func mayBeReplaced(value any) bool {
	return jsonvalue.Contains(value, func(part any) bool {
		return isMask(part) || jsonvalue.Is[string](part) && standIn.MatchString(encode(part))
	})
}

func (t *trial) voteRejected(fault *lifecycle.ValueError) {
	at, exact := t.place(fault.Path)
	v := vote{at: at, kind: otherConstraint}
	for i, group := range problem.FindStringSubmatch(fault.Problem) {
		if exact && group != "" {
			v.kind = problem.SubexpNames()[i]
		}
	}
	for _, value := range valuesAt(t.meta.Redact(t.sent), fault.Path) {
		v.values = append(v.values, show(at, value))
	}
	t.vote(v)
}

// widened returns the value for a key of a schema that admits what was seen. Nil removes the constraint.
func widened(key string, c *metadata.Constraints, seen few) any {
	byValue := func(a, b string) int { return jsonvalue.Growth(json.Number(b), json.Number(a)) }
	switch {
	case key == "type":
		return "any"
	case c == nil || len(seen) == 0 || !seen.showable():
	case key == "minimum" && !c.ExclusiveMinimum:
		return json.RawMessage(slices.MinFunc(seen, byValue))
	case key == "maximum" && !c.ExclusiveMaximum:
		return json.RawMessage(slices.MaxFunc(seen, byValue))
	case key == "enum":
		enum := slices.Clone(c.Enum)
		for _, value := range seen {
			if value = strings.Trim(value, `"`); !inEnum(enum, value) {
				enum = append(enum, value)
			}
		}
		return enum
	}
	return nil
}

func inEnum(enum []string, value any) bool {
	return slices.ContainsFunc(enum, func(known string) bool { return spelling(known) == spelling(value) })
}
