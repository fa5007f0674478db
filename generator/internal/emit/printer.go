package emit

import (
	"bytes"
	"reflect"
	"strconv"
	"strings"
	"sync"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A printer writes the metadata as composite literals. It goes by reflection, so a new field
// needs no change here. Zero fields are left out, and all text is quoted but for some constants.
type printer struct {
	bytes.Buffer
	// names gives the source that stands for some fields of a resource.
	names map[string]string
	// shared gives the variables that stand for some constraints.
	shared map[*metadata.Constraints]string
}

var (
	resourceType = reflect.TypeFor[lifecycle.Resource]()
	// tall holds the structs that get a line for each field. Any other has one line, but for its lists of structs.
	tall = map[reflect.Type]bool{reflect.TypeFor[metadata.Behavior](): true, reflect.TypeFor[metadata.Case](): true}
)

// literal returns the source of a value.
func literal[T any](value *T) string { return literalOf(reflect.ValueOf(value).Elem()) }

func literalOf(v reflect.Value) string {
	p := scratch.Get().(*printer)
	defer p.release()
	p.value(v, 0, true)
	return p.String()
}

var scratch = sync.Pool{New: func() any { return new(printer) }}

// release empties a printer, and hands it back to scratch.
func (p *printer) release() {
	p.Reset()
	p.names, p.shared = nil, nil
	scratch.Put(p)
}

// item prints an element of a list on lines of its own.
func (p *printer) item(v reflect.Value, depth int) {
	p.indent(depth)
	p.value(v, depth, false)
	p.WriteString(",\n")
}

func (p *printer) indent(depth int) {
	for range depth {
		p.WriteByte('\t')
	}
}

func (p *printer) value(v reflect.Value, depth int, typed bool) {
	switch v.Kind() {
	case reflect.String:
		s := v.String()
		switch name := constantName(v.Type(), s); {
		case name != "":
			p.WriteString(qualifier(v.Type()))
			p.WriteString(name)
		case jsonvalue.IsPlainText(s):
			p.Write(append(append(append(p.AvailableBuffer(), '"'), s...), '"'))
		case strings.ContainsAny(s, `"\`) && strconv.CanBackquote(s):
			p.WriteString("`" + s + "`")
		default:
			p.Write(strconv.AppendQuote(p.AvailableBuffer(), s))
		}
	case reflect.Bool:
		p.WriteString(strconv.FormatBool(v.Bool()))
	case reflect.Pointer:
		p.WriteByte('&')
		if c, ok := reflect.TypeAssert[*metadata.Constraints](v); ok && p.shared[c] != "" {
			p.WriteString(p.shared[c])
		} else {
			p.value(v.Elem(), depth, true)
		}
	case reflect.Slice:
		p.list(v, depth)
	case reflect.Struct:
		if typed {
			p.WriteString(qualifier(v.Type()))
			p.WriteString(v.Type().Name())
		}
		if tall[v.Type()] {
			p.tallFields(v, depth)
		} else {
			p.fields(v, depth)
		}
	default:
		panic("emit: metadata cannot hold a " + v.Type().String())
	}
}

func (p *printer) list(v reflect.Value, depth int) {
	elem := v.Type().Elem()
	if elem.PkgPath() != "" {
		p.WriteString("[]" + qualifier(elem) + elem.Name() + "{")
	} else {
		p.WriteString("[]" + elem.Name() + "{")
	}
	if isTable(v) {
		p.WriteByte('\n')
		for i := range v.Len() {
			p.item(v.Index(i), depth+1)
		}
		p.indent(depth)
	} else {
		for i := range v.Len() {
			if i > 0 {
				p.WriteString(", ")
			}
			p.value(v.Index(i), depth, false)
		}
	}
	p.WriteByte('}')
}

// isTable reports whether a value is a list that gets a line for each element.
func isTable(v reflect.Value) bool {
	return v.Kind() == reflect.Slice && v.Len() > 0 && v.Type().Elem().Kind() == reflect.Struct
}

func (p *printer) fields(v reflect.Value, depth int) {
	p.WriteByte('{')
	separator := ""
	for i, name := range fieldNames(v.Type()) {
		if field := v.Field(i); !field.IsZero() {
			p.WriteString(separator)
			p.WriteString(name)
			p.WriteString(": ")
			if v.Type() == resourceType && p.names[name] != "" {
				p.WriteString(p.names[name])
			} else {
				p.value(field, depth, true)
			}
			separator = ", "
		}
	}
	p.WriteByte('}')
}

// tallFields aligns the values of each run of one-line fields, as gofmt does.
func (p *printer) tallFields(v reflect.Value, depth int) {
	type line struct {
		name   string
		value  reflect.Value
		single bool
	}
	lines := make([]line, 0, 16)
	for i, name := range fieldNames(v.Type()) {
		l := line{name: name, value: v.Field(i)}
		if l.single = !isTable(l.value) && !tall[l.value.Type()]; !l.value.IsZero() {
			lines = append(lines, l)
		}
	}
	p.WriteString("{\n")
	width := 0
	for i, l := range lines {
		if i == 0 || !l.single || !lines[i-1].single {
			width = len(l.name)
			for j := i; j < len(lines) && lines[j].single; j++ {
				width = max(width, len(lines[j].name))
			}
		}
		p.indent(depth + 1)
		p.WriteString(l.name)
		p.WriteString(": ")
		p.WriteString(strings.Repeat(" ", width-len(l.name)))
		p.value(l.value, depth+1, true)
		p.WriteString(",\n")
	}
	p.indent(depth)
	p.WriteByte('}')
}

var fieldCache sync.Map // reflect.Type to its fields' names

func fieldNames(t reflect.Type) []string {
	if names, ok := fieldCache.Load(t); ok {
		return names.([]string)
	}
	names := make([]string, t.NumField())
	for i := range names {
		names[i] = t.Field(i).Name
	}
	fieldCache.Store(t, names)
	return names
}

// qualifier returns what stands before the name of a type, or of its constants.
func qualifier(t reflect.Type) string {
	if t == resourceType {
		return runtimeName + "."
	}
	return modelName + "."
}
