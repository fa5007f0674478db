package explain

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/generator/internal/resolve/shapes"
	"github.com/azmend/azmend/internal/namerule"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

type property struct {
	Path     string `json:"path"`
	OnChange string `json:"onChange"`
	// Warning is what a plan warns of when the change is an update.
	Warning string `json:"warning,omitempty"`
	origin
	// Conditions word the changes that are no plain update, when only some are.
	Conditions []string        `json:"conditions,omitempty"`
	Default    json.RawMessage `json:"default,omitempty"`
	Preserve   bool            `json:"preserve,omitempty"`
	// Notes word the other facts, and the rules that go by the property's name.
	Notes       []string      `json:"notes,omitempty"`
	Kind        metadata.Kind `json:"kind,omitempty"`
	Enum        []string      `json:"enum,omitempty"`
	InPatch     bool          `json:"inPatch,omitempty"`
	Description string        `json:"description,omitempty"`
}

func factOrigin(f resolve.Fact) origin {
	if f.Claim != nil {
		return claimOrigin(f.Claim)
	}
	return origin{Source: f.Source, Reason: f.Reason, File: f.Place.Pos.File, Line: f.Place.Pos.Line}
}

// describe explains one path, at which variants may have several places.
func describe(r *resolve.Resource, b *resolve.Behavior, verb update, places []*specs.Place) property {
	at := places[max(slices.IndexFunc(places, b.Writable), 0)]
	p := property{
		Path: at.Path, OnChange: onReadOnly, Kind: at.Kind, Description: at.Description, InPatch: r.InPatch(at.Path),
		origin:  origin{Source: metadata.SourceSpec, File: at.Pos.File, Line: at.Pos.Line},
		Default: json.RawMessage(shapes.Default(at.Property)),
	}
	if at.Constraints != nil {
		p.Enum = at.Constraints.Enum
	}
	if !b.Writable(at) {
		return p
	}
	if at.Default != "" && len(p.Default) == 0 {
		p.note(fmt.Sprintf("The spec's default %s is dropped, because it is not valid.", at.Default))
	}
	for _, s := range r.Suspects {
		if s.InPatch == nil && wirepath.Covers(s.Place.Path, at.Path) {
			p.Source, p.Reason = metadata.SourceRule, "The spec marks all of "+s.Place.Path+" create-only, which is ignored."
		}
	}
	respelled := false
	for _, f := range b.Facts {
		if f.Path == at.Path || f.Path != "" && f.Kind.Traits().Inherited && wirepath.Covers(f.Path, at.Path) {
			respelled = respelled || f.Kind == metadata.FactCompare && !f.HasAliases()
			p.take(f)
		}
	}
	p.noteRules(r.Subject(b, at), at, respelled)
	p.decide(r, b, verb, slices.DeleteFunc(slices.Clone(places), func(at *specs.Place) bool { return !b.Writable(at) }))
	if p.OnChange == onUpdate && p.Reason == "" {
		p.noteObserved(r)
	}
	return p
}

func (p *property) note(text string) {
	if text != "" && !slices.Contains(p.Notes, text) {
		p.Notes = append(p.Notes, text)
	}
}

func sentence(clause string) string {
	if clause == "" {
		return ""
	}
	return strings.ToUpper(clause[:1]) + clause[1:] + "."
}

// take takes in a fact that does not decide the effect of a change.
func (p *property) take(f resolve.Fact) {
	switch words := f.Words(); {
	case f.Kind == metadata.FactPreserve:
		p.Preserve = true
	case f.Kind == metadata.FactDefault:
		if p.Default = json.RawMessage(f.Value); f.Value == "" {
			p.note("The spec's default is dropped.")
		}
	case words == "":
		return
	default:
		p.Preserve = p.Preserve || f.Kind == metadata.FactKeep
		p.note(sentence(words))
	}
	if f.Source != metadata.SourceSpec && p.Source != metadata.SourceOverride {
		p.origin = factOrigin(f)
	}
}

// noteRules words the rules that go by the property's name, unless an override has cancelled them.
func (p *property) noteRules(s effect.Subject, at *specs.Place, respelled bool) {
	for at.Step == wirepath.Items {
		at = at.Parent
	}
	name := namerule.Name{Own: at.Name, IsKey: at.Step == wirepath.Values}
	for owner := at.Parent; owner != nil && name.Owner == ""; owner = owner.Parent {
		name.Owner = owner.Name
	}
	if rule := namerule.SpellingRule(name); rule != nil && !respelled {
		p.note(rule.Says + " (rule; compare cancels it)")
	}
	if !s.Hidden() || at.Constraints != nil && at.Constraints.Enum != nil && !at.Secret {
		return
	}
	for _, rule := range []*namerule.Rule{namerule.WholeSecretRule(name), namerule.SecretRule(name)} {
		if rule != nil && !at.Secret && !slices.Contains(p.Notes, isSecret) {
			p.note(rule.Says + " (rule; secret with enabled: false cancels it)")
			return
		}
	}
	p.note(isSecret)
}

const isSecret = "It is a secret."

// noteObserved tells an update that recorded traffic shows from one that nothing speaks against.
func (p *property) noteObserved(r *resolve.Resource) {
	p.Reason = metadata.NothingKnown
	if !slices.ContainsFunc(r.Baseline.Facts, func(f resolve.Fact) bool { return f.Kind == metadata.FactObserved && f.Path == p.Path }) {
		return
	}
	for _, c := range observed.Of(r.Type) {
		if c.Path == p.Path {
			p.Source, p.Reason, p.Links, p.Evidence = metadata.SourceRecording, metadata.SeenInPlace, strings.Fields(c.Link), "recording"
		}
	}
}
