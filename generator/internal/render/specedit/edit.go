// Package specedit makes a finding's fix in the text of a JSON spec, in the file's own formatting.
// The error of a fix is a clause that says why it cannot be made.
package specedit

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"

	"github.com/aymanbagabas/go-udiff"
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/tailscale/hujson"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
)

// A Document is the syntax tree of a spec file. Its methods take offsets in the text that was parsed.
type Document struct {
	hujson.Value
	original []byte
	// spread is set if the file gives each item of an array its own line, as upstream's formatter does.
	spread bool
}

var stringArray = regexp.MustCompile(`": *\[(\s*)"`)

// Parse reads the text of a spec file.
func Parse(text []byte) (*Document, error) {
	root, err := hujson.Parse(text)
	m := stringArray.FindSubmatch(text)
	return &Document{root, text, m == nil || bytes.Contains(m[1], []byte("\n"))}, err
}

// Changes returns what leads from the original text to the present one. It compares only the stretches between
// the literals that both have, since a diff of whole files with many changes is far from the shortest.
func (d *Document) Changes() (all []udiff.Edit) {
	moved := d.Clone()
	moved.UpdateOffsets()
	text, now, from, to := moved.Pack(), slices.Collect(moved.All()), 0, 0
	compare := func(end, newEnd int) {
		if before, after := d.original[from:end], text[to:newEnd]; !bytes.Equal(before, after) {
			for _, e := range udiff.Lines(string(before), string(after)) {
				all = append(all, udiff.Edit{Start: from + e.Start, End: from + e.End, New: e.New})
			}
		}
		from, to = end, newEnd
	}
	for i, v := range slices.Collect(d.All()) {
		if _, ok := v.Value.(hujson.Literal); ok && v.EndOffset > 0 {
			compare(v.StartOffset, now[i].StartOffset)
		}
	}
	compare(len(d.original), len(text))
	return all
}

// An Edit is a change to one schema.
type Edit struct {
	schema *hujson.Object
	was    hujson.Object
}

// Undo takes the edit back. Later edits must be undone first.
func (e Edit) Undo() { *e.schema = e.was }

// Schema returns the text that the schema has now.
func (e Edit) Schema() []byte { return hujson.Value{Value: e.schema}.Pack() }

// Fix makes the least change that applies a fix to the schema whose key ends at an offset.
func (d *Document) Fix(offset int, fix findings.Fix) (Edit, error) {
	trail := trailTo(hujson.ObjectMember{Value: d.Value}, offset)
	if fix.Key == findings.KeyRequired {
		return d.require(trail, fix.Value == "true")
	}
	if trail == nil || trail[0].Value.Value.Kind() != '{' {
		return Edit{}, errors.New("its schema is not a JSON object")
	}
	o := trail[0].Value.Value.(*hujson.Object)
	e := Edit{o, *o}
	return e, apply(o, fix, d.spread)
}

// trailTo returns the member whose key ends at an offset, and then those around it up to m. It is nil if there is none.
// The root and the items of arrays count as members without a name.
func trailTo(m hujson.ObjectMember, offset int) []hujson.ObjectMember {
	if m.Name.EndOffset == offset {
		return []hujson.ObjectMember{m}
	}
	var inner []hujson.ObjectMember
	switch v := m.Value.Value.(type) {
	case *hujson.Object:
		inner = v.Members
	case *hujson.Array:
		for _, item := range v.Elements {
			inner = append(inner, hujson.ObjectMember{Value: item})
		}
	}
	for _, next := range inner {
		if offset < next.Value.EndOffset {
			if trail := trailTo(next, offset); trail != nil {
				return append(trail, m)
			}
			break
		}
	}
	return nil
}

// Name returns the key of a member.
func Name(m hujson.ObjectMember) string {
	name, _ := m.Name.Value.(hujson.Literal)
	return name.String()
}

// Text returns the value of a key of an object, or nil.
func Text(o *hujson.Object, key string) []byte {
	for _, m := range o.Members {
		if Name(m) == key {
			return hujson.Value{Value: m.Value.Value}.Pack()
		}
	}
	return nil
}

// dependents holds the key that goes with a schema's old type, and the one that goes with its enum.
var dependents = map[string]string{findings.KeyType: "format", findings.KeyEnum: "x-ms-enum"}

// apply makes a fix in a schema, unless that would leave the schema at odds with itself.
func apply(o *hujson.Object, fix findings.Fix, spread bool) error {
	has := func(key string) bool { return Text(o, key) != nil }
	typed := []string{"items", "properties", "additionalProperties", findings.KeyEnum, findings.KeyDefault}
	switch i := slices.IndexFunc(typed, has); {
	case fix.Corrects() && (has("$ref") || has("allOf")) && (fix.Value == "" || dependents[fix.Key] != ""):
		return fmt.Errorf("the key %s belongs in a definition that it refers to", fix.Key)
	case fix.Key == findings.KeyEnum && fix.Value != "" && bytes.Contains(Text(o, "x-ms-enum"), []byte(`"values"`)):
		return errors.New("its x-ms-enum lists the values too, with a name for each")
	case fix.Key == findings.KeyType && fix.Value == `"array"` && !has("items"):
		return errors.New("an array needs a schema for its items")
	case fix.Key == findings.KeyType && i >= 0:
		return fmt.Errorf("its key %s is written for the present type", typed[i])
	}
	err := set(o, fix.Key, []byte(fix.Value), spread)
	if stale := dependents[fix.Key]; err == nil && stale != "" && has(stale) &&
		(fix.Key == findings.KeyType || fix.Value == "") {
		return set(o, stale, nil, spread)
	}
	return err
}

// require changes the list of the schema that declares a property.
func (d *Document) require(trail []hujson.ObjectMember, required bool) (Edit, error) {
	if len(trail) < 3 || Name(trail[1]) != "properties" {
		return Edit{}, errors.New("it is no named property")
	}
	parent, name := trail[2].Value.Value.(*hujson.Object), Name(trail[0]) // It has a named member.
	e := Edit{parent, *parent}
	var names []string
	if list := Text(parent, findings.KeyRequired); list != nil && json.Unmarshal(list, &names) != nil {
		return e, errors.New("the key required of the schema around it is no list of names")
	}
	switch listed := slices.Contains(names, name); {
	case required && listed:
		return e, nil
	case required:
		names = append(names, name)
	case !listed:
		return e, errors.New("another schema than the one that declares it calls it required")
	default:
		names = slices.DeleteFunc(names, func(other string) bool { return other == name })
	}
	var list []byte
	if len(names) > 0 { // Swagger allows no empty list.
		list, _ = json.Marshal(names) // They were just decoded.
	}
	return e, set(parent, findings.KeyRequired, list, d.spread)
}

// set gives a key a value, or removes the key if the value is empty. It leaves the old list of members as it was.
func set(o *hujson.Object, key string, value jsontext.Value, spread bool) (err error) {
	named := func(m hujson.ObjectMember) bool { return Name(m) == key }
	members := slices.Clone(o.Members)
	i := slices.IndexFunc(members, named)
	switch {
	case i >= 0 && slices.ContainsFunc(members[i+1:], named):
		return fmt.Errorf("its schema has the key %s twice", key)
	case i < 0 && len(value) == 0:
		return fmt.Errorf("the key %s stands in a definition that it refers to", key)
	case len(value) == 0:
		switch {
		case i+1 < len(members):
			members[i+1].Name.BeforeExtra = members[i].Name.BeforeExtra
		case i > 0:
			members[i-1].Value.AfterExtra = nil // On the last member, it would stand for a trailing comma.
		default:
			o.AfterExtra = nil
		}
		o.Members = slices.Delete(members, i, i+1)
		return nil
	case len(members) == 0:
		i, members = 0, []hujson.ObjectMember{{Value: hujson.Value{BeforeExtra: hujson.Extra(" ")}}}
	case i < 0:
		// A new member goes before another, so that no line needs a new comma: the first that spans lines, or the last.
		if i = slices.IndexFunc(members, spansLines); i < 0 {
			i = len(members) - 1
		}
		if members = slices.Insert(members, i, members[i]); len(members[i].Name.BeforeExtra) == 0 {
			members[i+1].Name.BeforeExtra = members[i].Value.BeforeExtra
		}
	}
	m := &members[i]
	parsed, err := hujson.Parse(layOut(value, *m, o.AfterExtra, spread))
	m.Name.Value, m.Value.Value, m.Name.EndOffset = hujson.String(key), parsed.Value, 0
	for v := range m.Value.All() {
		v.EndOffset = 0 // It stands nowhere in the original text.
	}
	if err == nil {
		o.Members = members
	}
	return err
}

func spansLines(m hujson.ObjectMember) bool { return bytes.Contains(m.Value.Pack(), []byte("\n")) }

// layOut formats a value for a member, given the white space before the object's closing brace.
func layOut(value jsontext.Value, m hujson.ObjectMember, closing []byte, spread bool) []byte {
	before, spaced := m.Name.BeforeExtra, len(m.Value.BeforeExtra) > 0
	start := bytes.LastIndexByte(before, '\n') + 1
	if start == 0 || !spread {
		_ = value.Format(jsontext.SpaceAfterComma(spaced), jsontext.SpaceAfterColon(spaced)) // The caller parses it.
		return value
	}
	indent := bytes.ReplaceAll(before[start:], []byte("\r"), nil)
	step := bytes.TrimPrefix(indent, closing[bytes.LastIndexAny(closing, "\r\n")+1:])
	_ = value.Format(jsontext.WithIndentPrefix(string(indent)), jsontext.WithIndent(string(step)))
	if bytes.Contains(before, []byte("\r\n")) {
		return bytes.ReplaceAll(value, []byte("\n"), []byte("\r\n"))
	}
	return value
}
