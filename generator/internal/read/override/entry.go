// Package override parses overrides files. It knows their format and nothing of the specs:
// whether an entry fits a resource is judged in package resolve.
package override

import (
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/read/yamlfile"
	"github.com/azmend/azmend/metadata"
)

// A Layer is a set of files of equal strength.
type Layer int

// The layers, weakest first.
const (
	Catalog Layer = iota
	User
)

// An Entry is one item of a file's overrides list, for one of the types that it names.
type Entry struct {
	Pos   yamlfile.Pos
	Layer Layer

	Resource    string
	ResourcePos yamlfile.Pos
	Versions    Range
	Name        string
	Scope       metadata.Scope

	Reason string
	Links  []string
	// Evidence is the best that the links give, and Checked the date on which they were read. Either may be empty.
	Evidence Grade
	Checked  string
	// DeleteFails says that the entry's delete strategy is meant although the spec has a DELETE.
	DeleteFails bool
	// Review is nil unless the entry is a decision on a finding.
	Review *Review
	Claims []*Claim
}

// Unverified begins the reason of a drafted guess. Older drafts have no other mark.
const Unverified = "Inferred and not verified."

// IsGuess reports whether the entry rests on inference alone. It decides plans as any other, but confirms nothing.
func (e *Entry) IsGuess() bool {
	return e.Evidence == Inference || e.Evidence == "" && strings.HasPrefix(e.Reason, Unverified)
}

// A Grade is a kind of evidence.
type Grade string

// The grades.
const (
	Recording    Grade = "recording"
	ServiceError Grade = "error"
	Statement    Grade = "statement"
	Spec         Grade = "spec"
	Provider     Grade = "provider"
	Inference    Grade = "inference"
)

// Grades lists the grades, strongest first.
var Grades = []Grade{Recording, ServiceError, Statement, Spec, Provider, Inference}

// A Claim is one thing that an entry says. Each must match in some version, on its own.
type Claim struct {
	Entry *Entry
	Pos   yamlfile.Pos
	// Of is the key that the claim stands under, Key its name and Kind its kind.
	Of   *Key
	Key  string
	Kind metadata.FactKind

	// Path is empty for a claim about the whole resource.
	Path string
	When metadata.Condition
	// From, To, Item and Value stay YAML until a property's schema types them. They are nil when absent.
	From, To, Item, Value *yaml.Node
	If                    []Test
	// Given is the value of the claim's facts, where no schema has a say in it.
	Given metadata.JSON
	// ItemKey belongs to preserve.
	ItemKey []string
	// Disabled is set when the claim cancels a fact rather than give it.
	Disabled bool

	// Setting is the value of update, unpatchable or lock, the strategy of delete, or the rule of dismiss or review.
	Setting    string
	Request    Request
	Parameters metadata.Parameters
}

// AboutReport reports whether the claim speaks of a finding, and so of no plan.
func (c *Claim) AboutReport() bool { return c.Key == KeyDismiss || c.Key == KeyReview }

// A Test is one part of an if.
type Test struct {
	Path   string
	Values []*yaml.Node
	Not    bool
}

// A Request is a step, a read, or what undoes a resource, before the spec has had its say.
type Request struct {
	// Call has no URL for a reset by one of the resource's own operations, which Verb may name.
	metadata.Call
	Verb metadata.Verb
	// Written is the body, or nil.
	Written *yaml.Node
	Undo    *Request
}
