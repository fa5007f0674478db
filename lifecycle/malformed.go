package lifecycle

import (
	"errors"
	"fmt"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
)

// maxNesting bounds how deep objects and arrays may nest in a body.
const maxNesting = 200

// ErrMalformed is wrapped by the errors for a body that is not of the resource at all, such as an error answer.
// Taken for a resource, it would say that there are no values and no children.
var ErrMalformed = errors.New("the body has the wrong shape")

type malformedError string

func (e malformedError) Error() string { return string(e) }
func (e malformedError) Unwrap() error { return ErrMalformed }

// malformed returns the error for a body, given a clause that says what is wrong with it, or nil for no clause.
func malformed(what, why string) error {
	if why == "" {
		return nil
	}
	return malformedError(what + " " + why)
}

func tooDeep(o object) string {
	if jsonvalue.Deeper(o, maxNesting) {
		return fmt.Sprintf("is nested deeper than the limit of %d levels", maxNesting)
	}
	return ""
}

// misshapen says why a body is something other than one resource as the service writes it, or returns "".
func (m *model) misshapen(o object) string {
	var answer *body.Node
	unlisted := func(name string) bool {
		if o[name] == nil || !m.root.Variant(o).Member(name).Unlisted() {
			return false
		}
		if answer == nil {
			answer = m.rootOf(m.Get, nil).Variant(o)
		}
		return !answer.Member(name).Listed()
	}
	const advice = ": give the service's own form, as `az rest` prints it"
	switch properties := m.root.Member("properties"); {
	case unlisted("resources") && (o["$schema"] != nil || o["contentVersion"] != nil):
		return "is an ARM template, not the body of one resource"
	case o["type"] != nil && (unlisted("dependsOn") || unlisted("apiVersion")) && o["id"] == nil:
		return "is a resource of an ARM template: leave out its type, apiVersion and dependsOn, " +
			"and write out its expressions"
	case o["properties"] != nil && properties.Kind == "object" &&
		!jsonvalue.Is[object](jsonvalue.Plain(o["properties"])) &&
		jsonvalue.Plain(o["properties"]) != jsonvalue.Unknown:
		return "has properties that are no object"
	case o["properties"] != nil:
	case o["id"] == nil && (unlisted("error") || unlisted("Error") || unlisted("code") && unlisted("message")):
		return "is an error answer, not a resource"
	case unlisted("value") && jsonvalue.Is[[]any](jsonvalue.Plain(o["value"])):
		return "is a list of resources: give one item of its value"
	case unlisted("Properties") || unlisted("ResourceId"):
		return "has its names in capitals, as PowerShell prints them" + advice
	default:
		for _, name := range jsonvalue.Names(o) {
			if unlisted(name) && !m.root.Member(name).InEnvelope() && name != "location" && name != "tags" &&
				name != "kind" &&
				(properties.Member(name).Listed() || answer.Member("properties").Member(name).Listed()) {
				return fmt.Sprintf("has %s outside of properties, as `az ... show` prints it%s", name, advice)
			}
		}
	}
	return ""
}

// checkAnswer rejects a body that is not the answer to a successful GET. Nil passes.
func (m *model) checkAnswer(what string, answer object) error {
	if answer == nil {
		return nil
	}
	why := tooDeep(answer)
	if why == "" {
		why = m.misshapen(answer)
	}
	if why == "" && len(answer) == 0 {
		why = "is empty, which no GET of a resource is"
	}
	return malformed(what, why)
}
