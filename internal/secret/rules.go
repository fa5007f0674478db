package secret

import (
	"encoding/json"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/namerule"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// MayHold reports, without a value, whether a secret may stand at a node of a body. A typed schema marks such an
// attribute as sensitive, and need not look inside it.
//
// It is true for a secret under any condition. An array, a map or a free-form value answers for its contents, and an
// object whose members the schema lists does not: ask for each of those. It does not foresee a text that gives itself
// away, such as a URL with a password, since that can stand anywhere.
func (sc Screen) MayHold(n *body.Node) bool {
	for at := n; at != nil; at = at.Parent {
		if at.Fact(metadata.FactPublic) != nil {
			return false
		}
		if at.Secret || at.Fact(metadata.FactSecret) != nil || namerule.IsWholeSecret(at.Name) {
			return true
		}
	}
	switch p := n.Property(); {
	case p == nil, n.Kind == metadata.KindString:
		return sc.byRule(n)
	case n.Kind == metadata.KindArray:
		return sc.MayHold(n.Item())
	}
	isOpen := n.Property().Shape == "" && (n.Kind == "" || n.Kind == metadata.KindObject)
	return isOpen && sc.MayHold(n.Member(wirepath.Values))
}

// valueName matches the name of a value that goes by another name, and captures any part that says of what.
var valueName = regexp.MustCompile(`^(?:default|(.*))[vV]alues?$`)

// structure lists the members that say what a part of a free-form value is.
var structure = []string{"name", "type", "kind", "location", "apiVersion", "$schema", "contentVersion", "method"}

// byRule reports whether a rule hides the texts at a node for where they stand.
func (sc Screen) byRule(n *body.Node) bool {
	for n.Role == body.Item {
		n = n.Parent
	}
	if n.Parent == nil || n.Enum {
		return false
	}
	name := n.Named()
	if n.Parent.IsTop("properties") || n.Parent.Parent == nil {
		name.Owner = path.Base(sc.Type)
	}
	holder, isFree := freeFormAround(n)
	switch {
	case strings.EqualFold(name.Owner, "tags"):
		return namerule.SoundsSecret(name.Own)
	case namerule.HidesText(name):
		return true
	case isFree && slices.Contains(structure, name.Own):
		return false
	case isFree:
		return name.Own == "value" || !namerule.HoldsPlainValues(holder)
	case name.IsKey:
		return !namerule.HoldsPlainValues(name.Owner)
	}
	of := valueName.FindStringSubmatch(name.Own)
	if of == nil || namerule.HoldsPlainValues(name.Owner) || namerule.HoldsPlainValues(of[1]) {
		return false
	}
	// A server's configurations are resources whose names the service fixes, such as max_connections.
	return name.Owner == n.Parent.Name || !strings.HasSuffix(strings.ToLower(sc.Type), "configurations")
}

// freeFormAround returns the name of the outermost value around a node of whose parts the schema says nothing.
func freeFormAround(n *body.Node) (name string, found bool) {
	for at := n.Parent; at != nil; at = at.Parent {
		if p := at.Property(); p != nil && (at.Kind != "" || p.Shape != "") {
			break
		}
		name, found = at.Name, true
	}
	return name, found
}

// textOf returns a value that is a text, or a number that may stand for one, as a PIN does.
func textOf(n *body.Node, value any) string {
	const shortestPIN = 6
	number, _ := value.(json.Number)
	if n.Kind == metadata.KindString && number != "" || n.Kind == "" && len(number) >= shortestPIN {
		return string(number)
	}
	text, _ := value.(string)
	return text
}
