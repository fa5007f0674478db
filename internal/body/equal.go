package body

import (
	"bytes"
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// A Tolerance says how close two values must be to count as equal. The order of items counts
// only in an array that is ordered.
type Tolerance uint8

// The tolerances, each of which takes in those before it.
const (
	// Same values differ only in spelling that is known not to count. Going from one to the other is no change.
	Same Tolerance = iota
	// Alike values differ as a service is likely to respell them. One is no drift from the other, but the edit is an
	// update.
	Alike
	// Similar values differ in letter case, white space or type alone. They may be two values, but the edit never
	// replaces.
	Similar
)

// Equal reports whether two cleaned values are equal at a tolerance.
func (n *Node) Equal(a, b any, l Tolerance) bool {
	if jsonvalue.Identical(a, b) {
		return true
	}
	if x, ok := a.(string); ok && l >= Alike && n.form != metadata.FormExact {
		if y, ok := b.(string); ok && (n.completes(x, y) || n.completes(y, x)) {
			return true
		}
	}
	first := n.appendFingerprint(make([]byte, 0, 64), a, l, math.MaxInt)
	return bytes.Equal(first, n.appendFingerprint(first[len(first):], b, l, math.MaxInt))
}

// completes reports whether a service may answer with the long text for the short one:
// a version with its patch, or the id of what a name or a relative path stands for.
func (n *Node) completes(long, short string) bool {
	if n.form == metadata.FormVersion {
		return strings.HasPrefix(long, short+".")
	}
	return IsResourceID(long) && !IsResourceID(short) &&
		strings.HasSuffix(foldID(long), "/"+strings.ToLower(strings.Trim(short, "/")))
}

// Fingerprint returns a text that is equal for the values that are equal at a tolerance.
func (n *Node) Fingerprint(value any, l Tolerance) string {
	return string(n.appendFingerprint(nil, value, l, math.MaxInt))
}

// appendFingerprint looks no more than some levels into the value.
func (n *Node) appendFingerprint(out []byte, value any, l Tolerance, levels int) []byte {
	value = jsonvalue.Plain(value)
	if n.aliased {
		value = n.usualAlias(value)
	}
	if text, ok := value.(string); ok {
		value = n.canonical(text, l)
	}
	switch value := value.(type) {
	case string:
		return appendText(append(out, 's'), value)
	case json.Number:
		if strings.ContainsAny(string(value), "-.eE") {
			value = json.Number(jsonvalue.Number(value).RatString())
		}
		return appendText(append(out, 'd'), string(value))
	case bool:
		return strconv.AppendBool(out, value)
	case nil:
		return append(out, 'n')
	case jsonvalue.Marker:
		return appendText(append(out, '?'), string(value))
	}
	if levels == 0 {
		return append(out, '.')
	}
	if items, ok := value.([]any); ok {
		at, parts := n.Item(), make([]string, len(items))
		for i, item := range items {
			parts[i] = string(at.appendFingerprint(nil, item, l, levels-1))
		}
		if n.ordered {
			return append(append(append(out, '['), strings.Join(parts, "")...), ';')
		}
		return appendSorted(append(out, '['), parts)
	}
	o := jsonvalue.AsObject(value)
	n, parts := n.Variant(o), make([]string, 0, len(o))
	for name, member := range o {
		if at := n.Member(name); !jsonvalue.Vacant(member) || at.Role == Entry {
			if l == Similar {
				name = strings.ToLower(name)
			}
			parts = append(parts, string(at.appendFingerprint(appendText(nil, foldID(name)), member, l, levels-1)))
		}
	}
	return appendSorted(append(out, '{'), parts)
}

func appendText(out []byte, text string) []byte {
	return append(append(strconv.AppendInt(append(out, '#'), int64(len(text)), 10), ':'), text...)
}

func appendSorted(out []byte, parts []string) []byte {
	slices.Sort(parts)
	for _, part := range parts {
		out = append(out, part...)
	}
	return append(out, ';')
}

// usualAlias returns the first of the aliases that a value is among, or else the value.
func (n *Node) usualAlias(value any) any {
	literal := Root(nil, nil, nil)
	literal.form, literal.sure = metadata.FormCaseless, true
	for _, f := range n.here {
		if f.Kind != metadata.FactCompare {
			continue
		}
		for _, group := range jsonvalue.AsArray(jsonvalue.Decode(f.Value)) {
			aliases := jsonvalue.AsArray(group)
			if slices.ContainsFunc(aliases, func(alias any) bool { return literal.Equal(value, alias, Alike) }) {
				return aliases[0]
			}
		}
	}
	return value
}

// Respell returns o with the names that differ from those of the models only in case spelled as they are there.
// With idsOnly, that goes for the names that are resource ids alone.
func Respell(o jsonvalue.Object, idsOnly bool, models ...jsonvalue.Object) jsonvalue.Object {
	// strays holds the names that may be misspelled, by their folded form.
	var strays map[string]string
	for name := range o {
		if models[0][name] == nil && (!idsOnly || IsResourceID(name)) {
			if strays == nil {
				strays = map[string]string{}
			}
			if rival, taken := strays[foldName(name)]; !taken || name < rival {
				strays[foldName(name)] = name
			}
		}
	}
	out, copied := o, false
	for _, model := range models {
		var missing []string
		for name := range model {
			if len(strays) == 0 {
				return out
			} else if o[name] == nil {
				missing = append(missing, name)
			}
		}
		slices.Sort(missing)
		for _, name := range missing {
			if stray, ok := strays[foldName(name)]; ok && stray != name {
				if !copied {
					out, copied = maps.Clone(o), true
				}
				out[name] = o[stray]
				delete(out, stray)
				delete(strays, foldName(name))
			}
		}
	}
	return out
}

func foldName(name string) string { return strings.ToLower(foldID(name)) }
