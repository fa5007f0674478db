package explain

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/generator/internal/resolve/shapes"
	"github.com/azmend/azmend/internal/namerule"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// readOnly is the OnChange of a path that no request can set.
const readOnly = "readOnly"

// A Property is what is known of one path.
type Property struct {
	Path string `json:"path"`
	// OnChange is what a plan without opt-ins does: update, replace, refuse, conditional or readOnly.
	OnChange effect.Effect `json:"onChange"`
	// NeedsConsent is set for a replace that is refused only for want of the opt-ins in Replace.
	NeedsConsent bool `json:"needsConsent,omitzero"`
	// Warning is what a plan warns of when the change is an update.
	Warning string `json:"warning,omitzero"`
	// Origin is that of the first rule, or else of whatever makes the change an update.
	Origin
	Rules    []Rule        `json:"rules,omitzero"`
	Default  metadata.JSON `json:"default,omitzero"`
	Preserve bool          `json:"preserve,omitzero"`
	Facts    []Fact        `json:"facts,omitzero"`
	// Notes word what follows from the property's name or schema.
	Notes       []string      `json:"notes,omitzero"`
	Dismissed   []Dismissal   `json:"dismissed,omitzero"`
	Kind        metadata.Kind `json:"kind,omitzero"`
	Enum        []string      `json:"enum,omitzero"`
	InPatch     bool          `json:"inPatch,omitzero"`
	Description string        `json:"description,omitzero"`
}

// A Rule says what becomes of the changes that meet its condition. The parts of the condition are a fact's.
type Rule struct {
	// Effect is warn, replace or refuse.
	Effect       effect.Effect `json:"effect"`
	NeedsConsent bool          `json:"needsConsent,omitzero"`
	Says         string        `json:"says"`
	// At is the object or array around the path that the rule is about, if it is not about the path itself.
	At       string             `json:"at,omitzero"`
	When     metadata.Condition `json:"when,omitzero"`
	From     []metadata.JSON    `json:"from,omitzero"`
	To       []metadata.JSON    `json:"to,omitzero"`
	Items    []metadata.JSON    `json:"items,omitzero"`
	If       metadata.JSON      `json:"if,omitzero"`
	Variants []string           `json:"variants,omitzero"`
	// KeptIfDropped is set when the resource keeps a value that the inputs drop, so that dropping it is no change.
	KeptIfDropped bool `json:"keptIfDropped,omitzero"`
	// Set has the facts behind the rule.
	Set effect.Set `json:"-"`
	Origin
}

// Describe explains one path, at which variants may have several places. It leaves out the Notes.
func Describe(r *resolve.Resource, b *resolve.Behavior, places []*specs.Place) Property {
	at := places[max(slices.IndexFunc(places, b.Writable), 0)]
	p := Property{
		Path: at.Path, OnChange: readOnly, Kind: at.Kind, Description: at.Description, InPatch: r.InPatch(at.Path),
		Origin: originOf(nil, metadata.SourceSpec, at.Pos), Default: shapes.Default(at.Property),
		Enum: cmp.Or(at.Constraints, &metadata.Constraints{}).Enum, Dismissed: dismissals(r, at.Path),
	}
	if !b.Writable(at) {
		return p
	}
	for _, f := range b.Facts {
		if f.Path == at.Path || f.Path != "" && f.Kind.Traits().Inherited && wirepath.Covers(f.Path, at.Path) {
			p.addFact(f)
		}
	}
	deciding := b.Deciding(at.Path)
	var subjects []effect.Subject
	for _, at := range places {
		if b.Writable(at) && (deciding != nil || b.Update.Verb != metadata.VerbPut) {
			subjects = append(subjects, r.Subject(b, at))
		}
	}
	sum := effect.Summarize(subjects...)
	p.OnChange, p.NeedsConsent = sum.Effect.Planned(), sum.Effect == effect.Guarded
	for _, rule := range sum.Rules {
		if rule.Kind == metadata.FactWarn {
			p.Warning = cmp.Or(p.Warning, rule.Reason)
		}
		p.Rules = append(p.Rules, ruleOf(rule, r, b, at.Path))
	}
	switch {
	case p.Rules != nil:
		p.Origin = p.Rules[0].Origin
	case deciding != nil:
		p.Origin = factOrigin(deciding[0])
	default:
		p.explainUpdate(r)
	}
	return p
}

func ruleOf(rule effect.Rule, r *resolve.Resource, b *resolve.Behavior, path string) Rule {
	result := Rule{
		Effect: rule.Effect.Planned(), NeedsConsent: rule.Effect == effect.Guarded, Says: rule.Words(),
		When: rule.When, From: rule.Froms, To: rule.Tos, Items: rule.Items, If: rule.If,
		Variants: rule.Only, KeptIfDropped: rule.KeptIfDropped, Set: rule.Set,
	}
	if rule.Kind == "" {
		if result.Origin = updateOrigin(r, b); b.Update.Verb == metadata.VerbPatch {
			result.Reason = strings.TrimSpace("Updates go by PATCH, whose body lacks this property. " + result.Reason)
		}
		return result
	}
	result.Origin = factOrigin(b.Facts[slices.IndexFunc(b.Facts, func(f resolve.Fact) bool {
		f.Variants = nil
		return f.Same(&rule.Fact)
	})])
	if rule.Path != path {
		result.At = rule.Path
	}
	if rule.Kind == metadata.FactInstruction {
		result.When = metadata.WhenValueChanges
		result.Reason = "Only a create reads it, and no GET shows it. Adding or dropping it is no change."
	}
	result.Reason = cmp.Or(result.Reason, "The spec marks it create-only.")
	return result
}

func (p *Property) addFact(f resolve.Fact) {
	fact := factOf(f)
	if f.Kind == metadata.FactDefault {
		if p.Default, fact.Says = fact.Value, "An override sets the default."; f.Value == "" {
			fact.Says = "An override drops the spec's default."
		}
	}
	p.Preserve = p.Preserve || f.Kind == metadata.FactPreserve || f.Kind == metadata.FactKeep
	if fact.Says != "" && !slices.ContainsFunc(p.Facts, func(other Fact) bool { return other.Says == fact.Says }) {
		p.Facts = append(p.Facts, fact)
	}
}

// addNotes words what plans make of the property's schema and name, where no override has the last word.
func (p *Property) addNotes(s effect.Subject, at *specs.Place) {
	if at.Default != "" && shapes.Default(at.Property) == "" {
		p.Notes = append(p.Notes, fmt.Sprintf("The spec's default %s is dropped, because it is not valid.", at.Default))
	}
	has := func(kind metadata.FactKind) bool {
		return slices.ContainsFunc(p.Facts, func(f Fact) bool { return f.Kind == kind })
	}
	isArray := at.Kind == metadata.KindArray
	for at.Step == wirepath.Items {
		at = at.Parent
	}
	name := namerule.Name{Own: at.Name, IsKey: at.Step == wirepath.Values}
	for owner := at.Parent; owner != nil && name.Owner == ""; owner = owner.Parent {
		name.Owner = owner.Name
	}
	rule := namerule.SpellingRule(name)
	if isArray {
		rule = cmp.Or(namerule.OrderRule(name), rule)
	}
	if rule != nil && !has(metadata.FactCompare) {
		p.Notes = append(p.Notes, rule.Says+" To change that, write a compare override.")
	}
	switch {
	case has(metadata.FactSecret):
	case slices.ContainsFunc(s.Along, func(p metadata.Property) bool { return p.Secret }):
		p.Notes = append(p.Notes, "The spec marks it secret.")
	case p.Enum == nil && s.Hidden():
		p.Notes = append(p.Notes,
			"Plans hide it, since it may be a secret. To show it, write secret with enabled: false.")
	}
}

// explainUpdate gives the reason for an update that no fact decides.
func (p *Property) explainUpdate(r *resolve.Resource) {
	p.Reason = metadata.NothingKnown
	for _, seen := range observed.Altered(r.Type, r.Version) {
		if seen.Path == p.Path {
			p.Source, p.Reason, p.Links = metadata.SourceRecording, metadata.SeenInPlace, strings.Fields(seen.Link)
			p.Evidence = override.Recording
		}
	}
	for _, s := range r.Suspects {
		if s.InPatch == nil && wirepath.Covers(s.Place.Path, p.Path) {
			p.Source = metadata.SourceRule
			p.Reason = "The spec marks all of " + s.Place.Path + " create-only, which azmend takes for a mistake."
		}
	}
}
