package replay

import (
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/specs"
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
	var after object
	if w.latest != nil {
		after = w.latest.body
	}
	e.object(root, w.before.body, w.sent, after, w.method == http.MethodPut)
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
	switch value.(type) {
	case object:
		if at.Object != nil || at.Elem != nil {
			b, _ := before.(object)
			s, _ := sent.(object)
			a, _ := after.(object)
			e.object(at, b, s, a, whole || sent == nil)
			return
		}
	case []any:
		b, _ := before.([]any)
		s, _ := sent.([]any)
		a, _ := after.([]any)
		e.array(at, b, s, a)
		return
	}
	if sent == nil {
		e.add(at, before, nil, after == nil, holds(after, before))
	} else if !holds(before, sent) {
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

func (e *editor) object(at *specs.Place, before, sent, after object, whole bool) {
	names := slices.Sorted(maps.Keys(sent))
	for _, name := range slices.Sorted(maps.Keys(before)) {
		if _, named := keyOf(sent, name); !named && whole {
			names = append(names, name)
		}
	}
	asked, made := false, true
	for _, name := range names {
		inner, b, s, a := inside(at, name, sent, before), member(before, name), member(sent, name), member(after, name)
		switch {
		case inner == nil, inner.Path == "tags", inner.Path == "properties.provisioningState", at.Parent == nil && isEnvelope(name):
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

// isEnvelope reports whether a member of a body describes the resource, and does not set it up.
func isEnvelope(name string) bool {
	return slices.Contains([]string{"id", "name", "type", "etag", "systemdata"}, strings.ToLower(name))
}

// array pairs items by name or id, or else the only item with the only item. Any other difference is the array's own.
func (e *editor) array(at *specs.Place, before, sent, after []any) {
	items, paired := itemsOf(at), 0
	for _, item := range sent {
		old := partner(item, before, len(sent))
		if _, isObject := item.(object); old != nil && isObject && items != nil {
			e.value(items, old, item, partner(item, after, len(sent)), true)
		}
		if old != nil {
			paired++
		}
	}
	if paired < max(len(sent), len(before)) {
		made := len(after) == len(sent) && !slices.ContainsFunc(sent, func(item any) bool { return partner(item, after, len(sent)) == nil })
		ignored := holds(after, before)
		e.add(at, before, sent, made && !ignored, ignored && len(before) > 0)
	}
}

// partner finds an item, which is one of some number, in another state of its array.
func partner(item any, among []any, of int) any {
	id := identity(item)
	for _, other := range among {
		if id != "" && identity(other) == id || holds(other, item) {
			return other
		}
	}
	if _, isObject := item.(object); isObject && id == "" && of == 1 && len(among) == 1 {
		return among[0]
	}
	return nil
}
