package infer

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/read/prose"
)

// A statement is what a sentence says about changing a value.
type statement int

// The statements, weakest first.
const (
	nothing statement = iota
	// ofCreation ties the value to creation, and limited forbids only some changes.
	ofCreation
	limited
	changeable
	fixed
)

var (
	denials = prose.Phrases("cannot, can not, can t, not, never, no longer, isn t")
	// changes follow a denial.
	changes = prose.Phrases("be changed, be updated, be modified, be altered, be edited, change, modify, update, " +
		"changeable, updatable, updateable, " +
		"modifiable, editable, mutable, allowed to change, allowed to update, allowed to modify, " +
		"allowed to be changed, allowed to be updated, " +
		"allow to be changed, be set after, be enabled after, be changed after")
	immutable = prose.Phrases("is immutable, are immutable, an immutable property, immutable after, immutable once, " +
		"immutable field, " +
		"create only, creation only, creation time only, write once, read only after, requires replacement, " +
		"requires recreation, forces a new")
	only     = prose.Phrases("only")
	occasion = prose.Phrases("at, during, on, upon, when, while, in, for")
	creation = prose.Phrases("creation, creating, create, being created, is created, first created")
	updating = prose.Phrases("update, updating, updates, patch")
	// conditions limit a statement to some changes, or turn it to something else.
	conditions = prose.Phrases("if, unless, back, from, while there, when there, some, to other, to false, to true, " +
		"except, until, for, otherwise, does not, do not, will not")
	updatable = prose.Phrases("is updatable, is updateable, is mutable, are mutable, can be changed, " +
		"can be updated, can be modified, may be changed, may be modified")
)

// statementOf returns the strongest statement of a description, and the sentence that makes it.
func statementOf(text string) (strongest statement, sentence string) {
	if !prose.HasStem(text, "creat", "chang", "updat", "modif", "mutab", "alter", "edit", "once", "after", "replac") {
		return nothing, ""
	}
	for s := range prose.Sentences(text) {
		if said := statementIn(prose.Words(s)); said > strongest {
			strongest, sentence = said, s
		}
	}
	return strongest, sentence
}

func statementIn(words []string) statement {
	atCreation := prose.InOrder(words, 5, occasion, creation) && !updating.In(words)
	denied := prose.InOrder(words, 0, denials, changes) || immutable.In(words) ||
		slices.Equal(words, []string{"immutable"})
	switch {
	case denied && conditions.In(words) && !creation.In(words):
		return limited
	case denied, atCreation && prose.InOrder(words, 5, only, occasion, creation):
		return fixed
	case updatable.In(words):
		return changeable
	case atCreation:
		return ofCreation
	}
	return nothing
}

// SaysChangeable returns the sentence of a description that says that the value can be changed, or "".
func SaysChangeable(description string) string {
	if said, sentence := statementOf(description); said == changeable {
		return sentence
	}
	return ""
}
