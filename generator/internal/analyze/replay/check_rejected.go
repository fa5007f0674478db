package replay

import (
	"cmp"
	"encoding/json"
	"errors"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/recording"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// constraints tells by the problem of a lifecycle.ValueError which key of a schema a value fails. The first match counts.
var constraints = []struct {
	key     string
	problem *regexp.Regexp
}{
	{"type", regexp.MustCompile(`^must be of type`)},
	{"enum", regexp.MustCompile(`^must be one of`)},
	{"pattern", regexp.MustCompile(`^must match`)},
	{"minimum", regexp.MustCompile(`^must be (at least|more than)`)},
	{"maximum", regexp.MustCompile(`^must be (at most|less than)`)},
	{"minLength", regexp.MustCompile(`^must have at least \S+ characters`)},
	{"maxLength", regexp.MustCompile(`^must have at most \S+ characters`)},
	{"minItems", regexp.MustCompile(`^must have at least \S+ items`)},
	{"maxItems", regexp.MustCompile(`^must have at most \S+ items`)},
}

// otherConstraint is the kind of a vote that no key of a schema settles.
const otherConstraint = "schema"

var rejectedValue = &check{
	rule: findings.RejectedValue, against: "Azure refused a body with such a value", winsTies: true, mild: true,
	run: func(t *trial) {
		if t.failure.status == http.StatusBadRequest && t.method == http.MethodPut {
			for _, fault := range t.faults(t.sent) {
				t.object(t.running.against, fault.Path, "")
			}
		}
		if t.took() {
			t.reject(t.sent, t.entry)
		}
		if t.settled != nil {
			t.reject(t.inputs(t.settled.body), t.settled.entry)
		}
	},
	conclude: func(t *tally, s *subject) (string, string, any) {
		summary, schema := "Azure took or returned a value that fails its "+strings.Join(t.kinds, " and ")+".", object{}
		if t.kinds.has(otherConstraint) || t.path == "" {
			return summary, "", nil
		}
		for _, key := range t.kinds {
			schema[key] = widened(key, t.places[s].Constraints, t.values)
		}
		return summary, "schema", object{t.path: schema}
	},
}

func (t *trial) faults(body object) (faults []*lifecycle.ValueError) {
	_, err := t.meta.Validate(t.id, body)
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, err := range joined.Unwrap() {
			if fault, ok := errors.AsType[*lifecycle.ValueError](err); ok {
				faults = append(faults, fault)
			}
		}
	}
	return faults
}

func (t *trial) reject(body object, entry int) {
	for _, fault := range t.faults(body) {
		if strings.Contains(encode(valuesAt(body, fault.Path)), recording.StandIn) {
			continue
		}
		at, exact := t.place(fault.Path)
		v := vote{at: at, entry: entry, kind: otherConstraint}
		for _, c := range constraints {
			if exact && v.kind == otherConstraint && c.problem.MatchString(fault.Problem) {
				v.kind = c.key
			}
		}
		if v.kind == "enum" || v.kind == "minimum" || v.kind == "maximum" {
			for _, value := range valuesAt(t.meta.Redact(body), fault.Path) {
				v.values = append(v.values, show(at, value))
			}
		}
		t.vote(v)
	}
}

// widened returns the value for a key of a schema that admits what was seen. Nil removes the constraint.
func widened(key string, c *metadata.Constraints, seen few) any {
	if key == "type" {
		return "any"
	}
	if c == nil || len(seen) == 0 || !seen.showable() {
		return nil
	}
	byValue := func(a, b string) int {
		x, _ := json.Number(a).Float64()
		y, _ := json.Number(b).Float64()
		return cmp.Compare(x, y)
	}
	switch {
	case key == "minimum" && !c.ExclusiveMinimum:
		return json.RawMessage(slices.MinFunc(seen, byValue))
	case key == "maximum" && !c.ExclusiveMaximum:
		return json.RawMessage(slices.MaxFunc(seen, byValue))
	case key == "enum":
		enum := slices.Clone(c.Enum)
		for _, value := range seen {
			if value = strings.Trim(value, `"`); !slices.ContainsFunc(enum, func(known string) bool { return strings.EqualFold(known, value) }) {
				enum = append(enum, value)
			}
		}
		return enum
	}
	return nil
}
