package body

import (
	"encoding/json"
	"regexp"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/namerule"
	"github.com/azmend/azmend/metadata"
)

// spelling says how the strings at a node compare.
type spelling struct {
	// form is the way in which they may be respelled. Unless it is sure, two spellings are alike and not the same.
	form metadata.Form
	sure bool
	// stated is set when a fact gives the form, which then holds inside too, and aliased when one lists aliases.
	stated, aliased bool
	// ordered is set on an array whose order counts.
	ordered bool
}

func (n *Node) settleSpelling() {
	if n.Parent != nil && (n.Parent.stated || n.Role == Item) {
		n.spelling = n.Parent.spelling
		n.aliased, n.ordered = false, false
	} else if n.Name == "name" && n.Parent.IsChild() {
		n.form, n.sure = metadata.FormCaseless, true
	} else if rule := namerule.SpellingRule(n.Named()); rule != nil {
		n.form, n.sure = rule.Form, rule.Sure
	}
	n.ordered = n.Role == Member && n.Kind == metadata.KindArray && namerule.OrderRule(n.Named()) != nil
	for _, f := range n.here {
		switch form := f.Form(); {
		case f.HasAliases():
			n.aliased = true
		case form == metadata.FormOrdered:
			n.ordered = true
		case form == metadata.FormCaseless && n.form == metadata.FormLocation: // A location is caseless already.
		case form != "":
			n.form, n.sure, n.stated = form, true, true
			n.ordered = n.ordered && form != metadata.FormUnordered
		}
	}
}

// Respelled reports whether a value at the node may equal one with other parts, or none.
func (n *Node) Respelled() bool { return n.aliased }

// Exact reports whether an override has cancelled the rules on spelling for the node.
func (n *Node) Exact() bool { return n.form == metadata.FormExact }

// Form returns the way in which a GET may respell the strings at the node, whatever they say, or "".
func (n *Node) Form() metadata.Form {
	switch format := n.format(); {
	case n.form != "":
		return n.form
	case n.Enum, n.IsDiscriminator(), format == "uuid", format == "arm-id":
		return metadata.FormCaseless
	case format == "duration":
		return metadata.FormDuration
	case format == "date-time":
		return metadata.FormTime
	}
	return ""
}

// Ordered reports whether the order of the array's items counts.
func (n *Node) Ordered() bool { return n.ordered }

// IsLocation reports whether the strings at the node name regions.
func (n *Node) IsLocation() bool { return n.form == metadata.FormLocation && n.sure }

// canonical returns the value that stands for all the spellings of a text that are equal at a tolerance.
func (n *Node) canonical(text string, l Tolerance) any {
	if n.form == metadata.FormExact {
		return text
	}
	if l == Similar {
		text = strings.ToLower(strings.TrimSpace(strings.ReplaceAll(text, "\r\n", "\n")))
	}
	if read := forms[n.form]; read != nil && (n.sure || l >= Alike) {
		value := read(text)
		var ok bool
		if text, ok = value.(string); !ok {
			return value
		}
	}
	if l == Same {
		return foldID(text)
	}
	if IsResourceID(text) {
		return unscoped(foldID(text))
	}
	if value := Spelled(text); value != nil &&
		(l == Similar || n.Kind != "string" || !jsonvalue.Is[json.Number](value) || isPlainInteger(text)) {
		return value
	}
	switch format := n.format(); {
	case n.Enum, n.IsDiscriminator():
		return strings.ToLower(strings.ReplaceAll(text, ", ", ","))
	case format == "uuid" || isUUID(text):
		return strings.ToLower(text)
	case format == "duration" || len(text) < len("00.00:00:00.") && strings.Count(text, ":") == 2:
		return duration(text)
	case format == "date-time" || looksLikeTime(text):
		return instant(fraction.ReplaceAllString(text, "$1"))
	case strings.HasPrefix(text, "https://") && strings.Count(text, "/") == 3:
		return strings.TrimSuffix(text, "/")
	}
	return text
}

// fraction matches the parts of a second, which many services do not keep.
var fraction = regexp.MustCompile(`(:\d\d)\.\d+`)

// Spelled returns the number or the boolean that a text spells, or nil.
func Spelled(text string) any {
	if jsonvalue.IsNumber(text) {
		return json.Number(text)
	}
	if isTrue := strings.EqualFold(text, "true"); isTrue || strings.EqualFold(text, "false") {
		return isTrue
	}
	return nil
}

// isPlainInteger tells a count from a version, in which 1.10 is not 1.1.
func isPlainInteger(text string) bool { return !strings.ContainsAny(text, ".eE") }

func isUUID(text string) bool {
	return len(text) == 36 && strings.Count(text, "-") == 4 && strings.Trim(text, "0123456789abcdefABCDEF-") == ""
}

// IsResourceID reports whether a text is the id of an ARM resource.
func IsResourceID(text string) bool {
	rest, rooted := strings.CutPrefix(text, "/")
	if !rooted {
		return false
	}
	first, _, more := strings.Cut(rest, "/")
	return more && (strings.EqualFold(first, "subscriptions") || strings.EqualFold(first, "providers"))
}

// foldID returns a resource id in lower case and without a slash at its end, and leaves any other text alone.
func foldID(text string) string {
	if IsResourceID(text) {
		return strings.ToLower(strings.TrimRight(text, "/"))
	}
	return text
}

// unscoped returns the folded id of a role definition without its scope. ARM finds one by its GUID
// from any scope, and answers with the id at the scope that was asked about.
func unscoped(id string) string {
	if at := strings.Index(id, "/providers/microsoft.authorization/roledefinitions/"); at >= 0 {
		return id[at:]
	}
	return id
}
