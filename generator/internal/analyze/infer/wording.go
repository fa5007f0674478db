package infer

import (
	"math"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
)

// A wording is all that is read from a field's name and description. It is the costly part of a guess.
type wording struct {
	description string
	value       bool

	statement statement
	sentence  string

	// The rest is filled for a value alone.
	topic             *Outcome
	namesake, namesID bool
	// odds is the sum over the terms, once weighed is set. precedent is worded on demand.
	odds      float64
	weighed   bool
	precedent string
}

var idPhrases = []string{"resource id", "arm id", "/subscriptions/", "resource identifier"}

func (f *Field) worded() *wording {
	if w := f.wording; w != nil && w.description == f.Description && w.value == f.isValue() {
		return w
	}
	w := &wording{description: f.Description, value: f.isValue()}
	w.statement, w.sentence = statementOf(f.Description)
	if w.value {
		name, around := f.names()
		w.topic, w.namesake = topicOf(f, name, around), isNamesake(f, name)
		w.namesID = strings.HasSuffix(f.Name, "ResourceId") || prose.HasStem(f.Description, idPhrases...)
	}
	f.wording = w
	return w
}

// names returns the words of the field's name, and of each name around it. A bare name
// has the name around it in front.
func (f *Field) names() (name []string, around [][]string) {
	for outer := range f.outward {
		around = append(around, outer.nameWords(outer.Name))
	}
	name, around = around[0], around[1:]
	if len(around) > 0 && isBare(f.Name) {
		name, around = slices.Concat(around[0], name), around[1:]
	}
	return name, around
}

// nameWords is prose.NameWords for the slot's own name. Nothing may change the result.
func (s *slot) nameWords(name string) []string {
	if s.words == nil {
		s.words = prose.NameWords(name)
	}
	return s.words
}

// isBare reports whether a name means nothing alone.
func isBare(name string) bool {
	return name == "id" || name == "resourceId" || name == "enabled" || name == "value"
}

// A Term is a word or a name in one role.
type Term struct {
	Role Role
	Text string
}

// A Role says where a term stands.
type Role string

// The roles.
const (
	WholeName   Role = "name"
	NameWord    Role = "word"
	LastWord    Role = "last"
	WordAround  Role = "around"
	Description Role = "text"
)

// maxText bounds the bytes of a description that give terms. What a property is comes first.
const maxText = 300

// Terms yields a value's terms, each once and with how much it counts.
func (f *Field) Terms(yield func(Term, float64) bool) {
	if name, around := f.names(); len(name) > 0 && nameTerms(name, around, yield) {
		textTerms(f.Description, yield)
	}
}

func nameTerms(name []string, around [][]string, yield func(Term, float64) bool) bool {
	return yield(Term{WholeName, strings.Join(name, " ")}, 1) && yield(Term{LastWord, name[len(name)-1]}, 1) &&
		yieldEach(NameWord, distinct(slices.Clone(name)), 1, yield) &&
		yieldEach(WordAround, distinct(slices.Concat(around...)), 0.7, yield)
}

func textTerms(description string, yield func(Term, float64) bool) {
	words := distinct(prose.NameWords(description[:min(len(description), maxText)]))
	yieldEach(Description, words, min(0.5, 1.3/math.Sqrt(float64(len(words)))), yield)
}

func distinct(words []string) []string {
	slices.Sort(words)
	return slices.Compact(words)
}

func yieldEach(role Role, words []string, share float64, yield func(Term, float64) bool) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !yield(Term{role, word}, share) })
}

// A Verdict is what a spec itself shows about a value. Verdicts are the weak labels that the terms are fitted to.
type Verdict int

// The verdicts. Copied is the weakest: the PATCH body has the value, but it has all the others too.
const (
	Silent Verdict = iota
	Fixed
	Changeable
	Copied
)

// Verdict returns what the value's own spec shows.
func (f *Field) Verdict() Verdict {
	patch := patchBody.Read(f)
	switch {
	case f.marked || description.Read(f) == saysFixed:
		return Fixed
	case f.Mutability != 0 && !f.Mutability.CreateOnly() || patch == picked:
		return Changeable
	case f.settled || patch == omittedWithMost:
		return Silent
	case patch == omitted || patch == omittedAround:
		return Fixed
	case slices.ContainsFunc(f.body.spoken, isMark):
		return Changeable // Its authors do annotate, and passed it over.
	case patch == copied:
		return Copied
	}
	return Silent
}
