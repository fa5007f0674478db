// Package infer guesses which properties cannot change after creation, where the spec does not say.
//
// A signal is a plain value in a file of its own, named in Signals. A logistic model adds up what the
// signals see and the words of a property's name and description. Its weights are fitted ahead by
// the program in ./fit, so a guess depends on nothing but its own type. docs/inference.md has the method.
package infer

import (
	"cmp"
	"slices"

	"github.com/azmend/azmend/generator/internal/resolve"
)

// A Level says how likely a guess is.
type Level int

// The levels, least likely first.
const (
	Unlikely Level = iota
	Low
	Medium
	High
)

// A Guess says that a field, and all that is inside it, is create-only.
type Guess struct {
	*Field
	Level Level
	// Evidence holds sentences, the weightiest first.
	Evidence []string
}

// CreateOnly returns the guesses about a body that Reader.Read returned.
// Where all the values inside an object are equally likely, one guess about the object stands for them.
func CreateOnly(body *Field) []Guess {
	m := fitted()
	var guesses []Guess
	var collect func(*Field)
	collect = func(f *Field) {
		for _, inner := range f.inside {
			switch {
			case inner.least == nil || inner.least.level != inner.most || inner.isWrapper():
				if inner.most > Unlikely {
					collect(inner)
				}
			case inner.most > Unlikely:
				guesses = append(guesses, Guess{inner, inner.most, m.evidence(inner)})
			}
		}
	}
	m.rate(body)
	collect(body)
	return guesses
}

// A rating is what the model makes of a field.
type rating struct {
	// odds and level belong to a value. The odds are logarithmic.
	odds  float64
	level Level
	// least is the least likely value at or inside the field, or nil when no guess may cover all of it.
	least *Field
	// most is the level of the likeliest.
	most Level
}

func (m *Model) rate(f *Field) {
	if f.isValue() {
		if f.Open() && !f.seen {
			f.odds = m.odds(f)
			f.level = m.Level(f.odds)
			f.least, f.most = f, f.level
		}
		return
	}
	whole := f.Open() && !f.seen
	for _, inner := range f.inside {
		m.rate(inner)
		f.most, whole = max(f.most, inner.most), whole && inner.least != nil
	}
	if whole {
		f.least = slices.MinFunc(f.inside, func(a,
			b *Field) int {
			return cmp.Compare(a.least.odds, b.least.odds)
		}).least
	}
}

// A Reader reads the bodies of one type. It keeps what the next version will need again,
// and is not safe for concurrent use.
type Reader struct {
	root slot
	// marks lists for each path the versions in which the spec makes it create-only, oldest first.
	marks    map[string][]string
	versions []string
}

// NewReader returns a reader for a type with the given versions. Known holds its resources, oldest first:
// at least those from Since the oldest one that will be read.
func NewReader(versions []string, known []*resolve.Resource) *Reader {
	return &Reader{marks: marksOf(known), versions: versions}
}
