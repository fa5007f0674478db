package emitjson

import (
	"bytes"
	"encoding/json"
	"reflect"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/azmend/azmend/internal/exportformat"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A printer writes lifecycle's values as JSON, and leaves zero fields out. A fact or a property takes one line,
// so that a change to the export reads well in a pull request.
type printer struct {
	bytes.Buffer
	notes notes
	// kind is that of the property whose constraints are written next.
	kind metadata.Kind
}

// tall holds the structs that get a line for each field. Any other has one line, but for its lists of structs.
var tall = map[reflect.Type]bool{
	reflect.TypeFor[lifecycle.Resource](): true, reflect.TypeFor[metadata.Behavior](): true, reflect.TypeFor[metadata.Case](): true,
}

func (p *printer) newline(depth int) {
	p.WriteByte('\n')
	for range depth {
		p.WriteString("  ")
	}
}

// value takes an addressable value, since its address is the key of its note.
func (p *printer) value(v reflect.Value, depth int) {
	switch v.Kind() {
	case reflect.String:
		if v.Type() == reflect.TypeFor[metadata.JSON]() {
			p.WriteString(v.String())
		} else {
			p.text(v.String())
		}
	case reflect.Bool:
		p.WriteString(strconv.FormatBool(v.Bool()))
	case reflect.Int:
		p.WriteString(strconv.FormatInt(v.Int(), 10))
	case reflect.Pointer:
		p.value(v.Elem(), depth)
	case reflect.Slice:
		p.list(v, depth)
	case reflect.Struct:
		p.object(v, depth)
	default:
		panic("emitjson: metadata cannot hold a " + v.Type().String())
	}
}

func (p *printer) text(s string) {
	// The only error is for invalid UTF-8, which is then replaced.
	quoted, _ := jsontext.AppendQuote(p.AvailableBuffer(), s)
	p.Write(quoted)
}

func (p *printer) list(v reflect.Value, depth int) {
	table := v.Len() > 0 && v.Type().Elem().Kind() == reflect.Struct
	p.WriteByte('[')
	separator := ""
	for i := range v.Len() {
		p.separate(separator, table, depth+1)
		p.value(v.Index(i), depth+1)
		separator = ","
	}
	if table {
		p.newline(depth)
	}
	p.WriteByte(']')
}

func (p *printer) separate(separator string, onNewLine bool, depth int) {
	if p.WriteString(separator); onNewLine {
		p.newline(depth)
	} else if separator != "" {
		p.WriteByte(' ')
	}
}

func (p *printer) object(v reflect.Value, depth int) {
	address, isTall := v.Addr().Interface(), tall[v.Type()]
	if property, ok := address.(*metadata.Property); ok {
		p.kind = property.Kind
	}
	p.WriteByte('{')
	separator := p.members(v, depth, isTall, "")
	if note := p.notes[address]; note != nil {
		p.members(reflect.ValueOf(note).Elem(), depth, isTall, separator)
	}
	if isTall {
		p.newline(depth)
	}
	p.WriteByte('}')
}

// members writes the fields of a struct after a separator, and returns the one that a further member needs.
func (p *printer) members(v reflect.Value, depth int, isTall bool, separator string) string {
	if isTall {
		depth++
	}
	for _, f := range exportformat.Fields(v.Type()) {
		field := v.FieldByIndex(f.Index)
		if field.IsZero() {
			continue
		}
		p.separate(separator, isTall, depth)
		p.text(f.Key)
		p.WriteString(": ")
		if c, ok := reflect.TypeAssert[*metadata.Constraints](v.Addr()); ok && f.Key == "enum" {
			p.enum(c.Enum)
		} else {
			p.value(field, depth)
		}
		separator = ","
	}
	return separator
}

// enum gives each value its JSON type back, which lifecycle's list of texts leaves to the property's kind.
func (p *printer) enum(values []string) {
	p.WriteByte('[')
	separator := ""
	for _, value := range values {
		p.separate(separator, false, 0)
		var compact bytes.Buffer
		if p.kind != metadata.KindString && json.Compact(&compact, []byte(value)) == nil && compact.String() == value && value[0] != '"' {
			p.WriteString(value)
		} else {
			p.text(value)
		}
		separator = ","
	}
	p.WriteByte(']')
}
