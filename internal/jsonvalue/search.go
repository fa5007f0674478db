package jsonvalue

import (
	"reflect"
	"slices"
)

// Contains reports whether a plain value, or one inside it, passes a test.
func Contains(value any, test func(any) bool) bool {
	return test(value) || anyPart(value, func(part any) bool { return Contains(part, test) })
}

// anyPart reports whether a member of an object, or an item of an array, passes a test.
func anyPart(value any, test func(any) bool) bool {
	switch value := value.(type) {
	case Object:
		for _, member := range value {
			if test(member) {
				return true
			}
		}
	case []any:
		return slices.ContainsFunc(value, test)
	}
	return false
}

// HoldsUnknown reports whether any part of a plain value is not known yet.
func HoldsUnknown(value any) bool {
	return Contains(value, func(v any) bool { return v == Unknown })
}

// Unsendable reports whether a value is a marker that no request can carry.
func Unsendable(value any) bool { return Is[Marker](value) && value != Null }

// Identical reports whether two plain values are written the same, and known. An object is identical to itself,
// whatever it holds.
func Identical(a, b any) bool {
	switch a := a.(type) {
	case Object:
		b, ok := b.(Object)
		if !ok || len(a) != len(b) {
			return false
		}
		if reflect.ValueOf(a).UnsafePointer() == reflect.ValueOf(b).UnsafePointer() {
			return true
		}
		for name, member := range a {
			if !Identical(member, b[name]) {
				return false
			}
		}
		return true
	case []any:
		b, ok := b.([]any)
		return ok && slices.EqualFunc(a, b, Identical)
	}
	return a == b && a != Unknown
}

// Deeper reports whether objects and arrays nest in a value beyond a number of levels. It looks no deeper than that.
func Deeper(value any, levels int) bool {
	return IsComposite(value) && (levels == 0 || anyPart(value, func(part any) bool { return Deeper(part, levels-1) }))
}
