package pipeline

import (
	"cmp"
	"encoding/binary"
	"fmt"
	"reflect"
	"slices"

	"github.com/zeebo/xxh3"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

// Key stands for all that the stages are given for one namespace, but for the choice of entries.
// With equal keys and equal entries, one build of azmend gives equal results.
func (d Driver) Key(namespace string) string {
	d = d.narrow(namespace)
	digest := d.Index.Sources(namespace).Digest
	d.Tree, d.Index = nil, nil
	return digest + hashOf(d)
}

// KeyOf is Key for some entries of one namespace.
func (d Driver) KeyOf(entries []specs.Entry) string {
	return d.Key(entries[0].Namespace()) + hashOf(entries)
}

// hashOf covers every field of a value, so that a new field of an override or a driver cannot be forgotten.
// Functions are left out.
func hashOf[T any](value T) string {
	h := hasher{seen: map[pointer]int{}}
	h.add(reflect.ValueOf(value))
	return fmt.Sprint(xxh3.Hash128(h.text))
}

type hasher struct {
	text []byte
	// seen numbers the pointers, which may form cycles.
	seen map[pointer]int
}

type pointer struct {
	to      reflect.Type
	address uintptr
}

func (h *hasher) number(n int) { h.text = binary.AppendVarint(h.text, int64(n)) }

func (h *hasher) add(v reflect.Value) {
	switch v.Kind() {
	case reflect.Func:
	case reflect.String:
		h.number(v.Len())
		h.text = append(h.text, v.String()...)
	case reflect.Pointer:
		p := pointer{v.Type(), v.Pointer()}
		if h.number(h.seen[p]); h.seen[p] == 0 {
			h.seen[p] = len(h.seen) + 1
			h.add(v.Elem())
		}
	case reflect.Interface:
		h.add(v.Elem())
	case reflect.Struct:
		for i := range v.NumField() {
			h.add(v.Field(i))
		}
	case reflect.Slice, reflect.Array:
		h.number(v.Len())
		for i := range v.Len() {
			h.add(v.Index(i))
		}
	case reflect.Map:
		h.number(v.Len())
		keys := v.MapKeys()
		slices.SortFunc(keys, func(a, b reflect.Value) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		for _, key := range keys {
			h.add(key)
			h.add(v.MapIndex(key))
		}
	default:
		h.text = fmt.Appendln(h.text, v)
	}
}
