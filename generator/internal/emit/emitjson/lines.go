package emitjson

import (
	"strings"

	"github.com/go-json-experiment/json/jsontext"
)

// tall holds the keys whose objects get a line for each member, and tables those whose lists get one for each item.
// The file has the empty key. A fact or a property so takes one line, and a change reads well in a pull request.
var (
	tall   = map[string]bool{"": true, "resources": true, "cases": true, "behavior": true}
	tables = map[string]bool{
		"resources": true, "parameters": true, "cases": true, "facts": true,
		"shapes": true, "properties": true, "variants": true, "rows": true, "unsupported": true, "attributes": true,
	}
)

// breakLines appends the next value of sound JSON, which stands under a key, on a line that opens with newline.
func breakLines(dec *jsontext.Decoder, out []byte, key, newline string) []byte {
	open := dec.PeekKind()
	if strings.Contains(key, "@") { // The export for azapi has each resource under its type and version.
		key = "resources"
	}
	if open != '[' && open != '{' || open == '[' && !tables[key] || open == '{' && !tall[key] && key != "shapes" {
		value, _ := dec.ReadValue()
		return append(out, value...)
	}
	_, _ = dec.ReadToken()
	out = append(out, byte(open))
	inner, before, between, after := newline, "", ", ", ""
	if open == '{' && tall[key] || open == '[' && dec.PeekKind() == '{' {
		inner = newline + "  "
		before, between, after = inner, ","+inner, newline
	}
	for ; dec.PeekKind() != ']' && dec.PeekKind() != '}'; before = between {
		out = append(out, before...)
		if open == '{' {
			name, _ := dec.ReadValue()
			out, key = append(append(out, name...), ": "...), string(name[1:len(name)-1])
		}
		out = breakLines(dec, out, key, inner)
	}
	end, _ := dec.ReadToken()
	return append(append(out, after...), byte(end.Kind()))
}
