package export

import (
	"bytes"
	"encoding/json"
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/constants"
	"github.com/azmend/azmend/internal/exportformat"
	"github.com/azmend/azmend/internal/fileerr"
	"github.com/azmend/azmend/metadata"
)

// A decoder reads one file into lifecycle's types. It goes token by token, because json.Unmarshal
// takes a key in any case or twice, and gives no place for a fault.
type decoder struct {
	name   string
	text   []byte
	tokens *json.Decoder
}

func newDecoder(name string, text []byte) *decoder {
	return &decoder{name, text, json.NewDecoder(bytes.NewReader(text))}
}

// errorAt returns a fault at the first token from an offset on.
func (d *decoder) errorAt(offset int64, format string, args ...any) error {
	rest := bytes.TrimLeft(d.text[max(offset, 0):], " \t\r\n:,")
	before := d.text[:len(d.text)-len(rest)]
	return &fileerr.Error{
		File: d.name, Line: 1 + bytes.Count(before, []byte("\n")), Column: len(before) - bytes.LastIndexByte(before, '\n'),
		Err: fmt.Errorf(format, args...),
	}
}

// value gives v, which holds its zero value, the next value of the text.
func (d *decoder) value(v reflect.Value) error {
	at := d.tokens.InputOffset()
	switch {
	case v.Type() == reflect.TypeFor[metadata.JSON]():
		text, err := d.compact()
		v.SetString(string(text))
		return err
	case v.Kind() == reflect.Pointer:
		v.Set(reflect.New(v.Type().Elem()))
		return d.value(v.Elem())
	case v.Kind() == reflect.Int:
		return d.tokens.Decode(v.Addr().Interface())
	}
	token, err := d.tokens.Token()
	if err != nil {
		return err
	}
	text, isText := token.(string)
	flag, isFlag := token.(bool)
	switch kind := v.Kind(); {
	case kind == reflect.String && isText && !constants.Known(v.Type(), text):
		return d.errorAt(at, "%q is no %s that this release knows; %s", text, v.Type(), upgrade)
	case kind == reflect.String && isText:
		v.SetString(text)
	case kind == reflect.Bool && isFlag:
		v.SetBool(flag)
	case kind == reflect.Slice && token == json.Delim('['):
		return d.items(v)
	case kind == reflect.Struct && token == json.Delim('{'):
		return d.members(v)
	default:
		return d.errorAt(at, "this is not a %s as azmend export writes one", v.Type())
	}
	return nil
}

// compact returns the next value as it is spelled, so that no number is rounded.
func (d *decoder) compact() ([]byte, error) {
	var raw json.RawMessage
	if err := d.tokens.Decode(&raw); err != nil {
		return nil, err
	}
	var text bytes.Buffer
	err := json.Compact(&text, raw)
	return text.Bytes(), err
}

func (d *decoder) items(v reflect.Value) error {
	v.Set(reflect.MakeSlice(v.Type(), 0, 0))
	for i := 0; d.tokens.More(); i++ {
		v.Grow(1)
		v.SetLen(i + 1)
		if err := d.value(v.Index(i)); err != nil {
			return err
		}
	}
	_, err := d.tokens.Token()
	return err
}

func (d *decoder) members(v reflect.Value) error {
	fields := exportformat.Fields(v.Type())
	seen := make([]string, 0, 16)
	for d.tokens.More() {
		at := d.tokens.InputOffset()
		token, err := d.tokens.Token()
		if err != nil {
			return err
		}
		key, _ := token.(string)
		named := func(f exportformat.Field) bool { return f.Key == key }
		c, isConstraints := reflect.TypeAssert[*metadata.Constraints](v.Addr())
		switch i := slices.IndexFunc(fields, named); {
		case slices.Contains(seen, key):
			err = d.errorAt(at, "%q is given twice", key)
		case isConstraints && key == "enum":
			c.Enum, err = d.enum()
		case isConstraints && i >= 0 && v.FieldByIndex(fields[i].Index).Type() == reflect.TypeFor[metadata.JSON]():
			bound := v.FieldByIndex(fields[i].Index)
			if err = d.value(bound); err == nil && !strings.ContainsAny(bound.String()[:1], "-0123456789") {
				err = d.errorAt(at, "%s must be a number", key)
			}
		case i >= 0:
			err = d.value(v.FieldByIndex(fields[i].Index))
		case key == "$comment" || key == "$schema" || slices.ContainsFunc(exportformat.Fields(reflect.TypeFor[exportformat.Note]()), named):
			err = d.tokens.Decode(new(json.RawMessage))
		default:
			err = d.errorAt(at, "this release knows no key %q here; %s", key, upgrade)
		}
		if err != nil {
			return err
		}
		seen = append(seen, key)
	}
	_, err := d.tokens.Token()
	return err
}

// enum returns the values as lifecycle holds them: strings as they are, and anything else as JSON text.
func (d *decoder) enum() ([]string, error) {
	var values []metadata.JSON
	if err := d.value(reflect.ValueOf(&values).Elem()); err != nil {
		return nil, err
	}
	texts := make([]string, len(values))
	for i, value := range values {
		if texts[i] = string(value); value[0] == '"' {
			if err := json.Unmarshal([]byte(value), &texts[i]); err != nil {
				return nil, err
			}
		}
	}
	return texts, nil
}
