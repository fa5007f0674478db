package replay

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
)

// An edit is a change that a write asked for at one path. Edits rest on the spec and the recording alone.
type edit struct {
	at       *specs.Place
	kind     observed.Kind
	from, to any
	// made is set when the settled GET shows the change, and ignored when it still shows the old value.
	made, ignored bool
}

// edits compares what a write sent with the state before it. It leaves out the tags, which every resource can change.
func edits(root *specs.Place, w *write) []edit {
	if w.before == nil || w.sent == nil {
		return nil
	}
	e := editor{write: w}
	e.object(root, w.before.body, w.sent, cmp.Or(w.latest, &state{}).body, w.method == http.MethodPut)
	return e.found
}

type editor struct {
	*write
	found []edit
}

// value compares one value. With whole, what the write leaves out is dropped.
func (e *editor) value(at *specs.Place, before, sent, after any, whole bool) {
	value := sent
	if value == nil {
		value = before
	}
	switch {
	case jsonvalue.Is[object](value) && (at.Object != nil || at.Elem != nil):
		e.object(at, jsonvalue.AsObject(before), jsonvalue.AsObject(sent), after, whole || sent == nil)
	case jsonvalue.Is[[]any](value):
		e.array(at, jsonvalue.AsArray(before), jsonvalue.AsArray(sent), jsonvalue.AsArray(after))
	case sent == nil:
		e.add(at, before, nil, after == nil, holds(after, before))
	case !holds(before, sent):
		e.add(at, before, sent, after != nil && holds(after, sent), before != nil && holds(after, before))
	}
}

func (e *editor) add(at *specs.Place, from, to any, made, ignored bool) {
	kind := observed.Alter
	switch absent := func(v any) bool { return spelling(v) == "" && vacant(v) }; {
	case absent(from) && vacant(to), absent(to) && vacant(from):
		return
	case absent(from):
		kind = observed.Set
	case absent(to):
		kind = observed.Drop
	}
	// The response to a write may lack what a GET has, and have what a GET lacks.
	believed := e.latest != nil && (kind == observed.Alter || !e.before.echoed)
	e.found = append(e.found, edit{at, kind, from, to, made && believed, ignored && believed && !e.before.echoed})
}

func (e *editor) object(at *specs.Place, before, sent object, after any, whole bool) {
	names := jsonvalue.Names(sent)
	for _, name := range jsonvalue.Names(before) {
		if _, named := keyOf(sent, name); !named && whole {
			names = append(names, name)
		}
	}
	asked, made := false, true
	for _, name := range names {
		b, s, a := member(before, name), member(sent, name), member(after, name)
		switch inner := inside(at, name, sent, before); {
		case inner == nil, inner.Path == "tags", isEnvelope(inner):
		case inner.Step == wirepath.Values && (b == nil) != (s == nil):
			asked, made = true, made && (a == nil) == (s == nil)
		case b != nil || s != nil:
			e.value(inner, b, s, a, whole)
		}
	}
	if asked && at.Parent != nil {
		e.add(at, keysOf(before), keysOf(sent), made, false)
	}
}

// keysOf stands for a map's membership, which is not vacant even if all of its values are.
func keysOf(o object) (keys []any) {
	for key, value := range o {
		if value != nil {
			keys = append(keys, key)
		}
	}
	return keys
}

// isEnvelope reports whether a place describes the resource, and does not set it up.
func isEnvelope(at *specs.Place) bool {
	envelope := []string{"id", "name", "type", "etag", "systemdata", "properties.provisioningstate"}
	return slices.Contains(envelope, strings.ToLower(at.Path))
}

// array pairs items by name or id, or else the only item with the only item. Any other difference is the array's own.
func (e *editor) array(at *specs.Place, before, sent, after []any) {
	items, paired := itemsOf(at), 0
	for _, item := range sent {
		if old := partner(item, before, len(sent)); old != nil {
			if paired++; jsonvalue.Is[object](item) && items != nil {
				e.value(items, old, item, partner(item, after, len(sent)), true)
			}
		}
	}
	if paired < max(len(sent), len(before)) {
		isMissing := func(item any) bool { return partner(item, after, len(sent)) == nil }
		made, ignored := len(after) == len(sent) && !slices.ContainsFunc(sent, isMissing), holds(after, before)
		e.add(at, before, sent, made && !ignored, ignored && len(before) > 0)
	}
}
