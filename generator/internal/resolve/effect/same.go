package effect

import (
	"fmt"
	"slices"
	"sync"

	"github.com/zeebo/xxh3"
)

// compared holds what SameActions found, by a hash of the subjects. The versions of a type mostly ask the same.
var compared sync.Map

// SameActions reports whether two subjects plan the same action for every sample change, consent aside.
func SameActions(a, b Subject) bool {
	key := xxh3.Hash128(b.describe(a.describe(nil, b), a))
	if same, ok := compared.Load(key); ok {
		return same.(bool)
	}
	changes := Changes(a, b)
	same := slices.EqualFunc(a.Try(changes), b.Try(changes), func(a, b Outcome) bool { return a.Action == b.Action })
	compared.Store(key, same)
	return same
}

// describe appends all that can bear on the actions of a subject, for its own samples and those of another.
func (s Subject) describe(text []byte, other Subject) []byte {
	s.Behavior.Facts = s.Facts()
	text = fmt.Appendf(text, "%q %q %v %#v", s.Type, s.Path, s.Operations, s.Behavior)
	for _, p := range s.Along {
		if p.Elem != nil {
			text = fmt.Appendf(text, "%q", p.Elem.Kind)
		}
		p.Elem, p.Constraints = nil, nil
		text = fmt.Appendf(text, "%#v", p)
	}
	for _, f := range slices.Concat(s.Behavior.Facts, other.Facts()) {
		for _, t := range f.Tests() {
			text = fmt.Append(text, s.Writable == nil || s.Writable(t.Path))
		}
	}
	return text
}
