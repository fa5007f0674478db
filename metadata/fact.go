package metadata

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/wirepath"
)

// A Source says where a fact comes from.
type Source string

// The sources, weakest first.
const (
	SourceSpec     Source = "spec"
	SourceRule     Source = "rule"
	SourceOverride Source = "override"
	// SourceRecording stands apart: recorded traffic explains an update, and decides nothing.
	SourceRecording Source = "recording"
)

// A Fact is one thing known about a path of a resource's body or, with an empty path, about the whole resource.
//
// The generator has already removed what a stronger source overrules. Of the facts that
// decide the effect of a change (force-new, refuse, warn, instruction, updatable and by-patch),
// those on the longest path that covers the change apply. A fact with WhenMembershipChanges
// and no Item speaks of its own array or map alone and covers nothing inside the items.
type Fact struct {
	// Path is the JSON path in the request body, with [] for an array's items,
	// {} for a map's values and a backslash before any of . [ { * \ in a name.
	Path string   `json:"path,omitzero"`
	Kind FactKind `json:"kind,omitzero"`
	// Variants limits the fact to bodies in which the objects around Path have all these discriminator values.
	Variants []string `json:"variants,omitzero"`

	// When, From and To limit a FactForceNew, FactRefuse or FactWarn to some changes. All that are set must hold.
	When Condition `json:"when,omitzero"`
	From JSON      `json:"from,omitzero"`
	To   JSON      `json:"to,omitzero"`
	// Item limits WhenAdded, WhenRemoved or WhenMembershipChanges to one item of an array:
	// a scalar, or an object with the members that tell the item from the others.
	Item JSON `json:"item,omitzero"`
	// If limits the fact by other values of the body or the live state. It is an object that maps each path to the
	// list of values that it may have, or to {"not": LIST}. In a list, null stands for no value.
	If JSON `json:"if,omitzero"`

	// Value belongs to the kinds that speak of it.
	Value JSON `json:"value,omitzero"`
	// Key lists the paths, inside an item, that pair the items of a FactPreserve array.
	Key []string `json:"key,omitzero"`
	// KeptIfDropped is set on a FactForceNew that says what the spec's create-only annotation says. When the inputs
	// drop such a value, the resource keeps it. Under any other FactForceNew, dropping the value is a change.
	KeptIfDropped bool `json:"keptIfDropped,omitzero"`

	Source Source `json:"source,omitzero"`
	// Reason is fit to show to a provider's user. It may be empty when the source is the spec.
	Reason string `json:"reason,omitzero"`
	*Citation
}

// A Citation is the evidence that an override gives. Only the export has it, and no plan depends on it.
type Citation struct {
	Links []string `json:"links,omitzero"`
	// Evidence is the strongest kind that the links give, such as "recording", and Checked the day they were read.
	Evidence string `json:"evidence,omitzero"`
	Checked  string `json:"checked,omitzero"`
}

// Is returns a test for the facts of some kinds.
func Is(kinds ...FactKind) func(*Fact) bool {
	return func(f *Fact) bool { return slices.Contains(kinds, f.Kind) }
}

// Decides reports whether the fact has a say in the effect of a change at its own path, or else inside it.
func (f *Fact) Decides(own bool) bool {
	return f.Kind.Traits().Decides && (own || f.When != WhenMembershipChanges || f.Item != "")
}

// Guards reports whether the fact can keep a change from being an update.
func (f *Fact) Guards() bool {
	return f.Kind == FactForceNew || f.Kind == FactRefuse || f.Kind == FactInstruction
}

// Immutable reports whether the fact lets no value become another by an update.
func (f *Fact) Immutable() bool { return f.Guards() && !f.Directional() && f.If == "" }

// HasAliases reports whether the fact lists aliases, rather than name a form.
func (f *Fact) HasAliases() bool {
	return f.Kind == FactCompare && strings.HasPrefix(string(f.Value), "[")
}

// Form returns the form that a FactCompare names, or "" for any other fact.
func (f *Fact) Form() Form {
	if f.Kind != FactCompare || !strings.HasPrefix(string(f.Value), `"`) {
		return ""
	}
	return Payload[Form](f.Value)
}

// Same reports whether two facts say the same, whatever their source and reason.
func (f *Fact) Same(g *Fact) bool {
	return f.Path == g.Path && f.Kind == g.Kind && f.SameCondition(g) && f.Value == g.Value &&
		slices.Equal(f.Variants, g.Variants) && slices.Equal(f.Key, g.Key)
}

// Contradicts reports whether two facts about one path cannot both stand in one layer of overrides.
func (f *Fact) Contradicts(g *Fact) bool {
	switch traits := f.Kind.Traits(); {
	case f.Kind == FactCompare && g.Kind == FactCompare:
		return f.Value != g.Value && !f.HasAliases() && !g.HasAliases()
	case !traits.Decides || !g.Kind.Traits().Decides:
		return f.Kind == g.Kind && !traits.Several && !f.Same(g)
	case f.Kind == g.Kind:
		return f.Kind != FactWarn && f.Conditional() != g.Conditional()
	}
	return f.Kind == FactUpdatable || g.Kind == FactUpdatable || f.SameCondition(g)
}

// Overrules reports whether the fact removes one of a weaker layer.
func (f *Fact) Overrules(weak *Fact) bool {
	switch traits := f.Kind.Traits(); {
	case f.Kind == FactSecret && weak.Kind == FactPublic:
		return f.Path == weak.Path
	case !traits.Decides || !weak.Kind.Traits().Decides:
		return f.Kind == weak.Kind && f.Path == weak.Path && (!traits.Accrues || f.Same(weak))
	case weak.Kind == FactByPatch && (!f.Guards() || f.Conditional()):
		return false // It still tells how the update is sent.
	case f.Conditional():
		return f.Path == weak.Path
	}
	return wirepath.Covers(f.Path, weak.Path)
}

// Cancels reports whether the fact, which an override has disabled, removes one of a weaker layer.
// Without a condition or a value, it stands for every fact of its kind on its path.
func (f *Fact) Cancels(weak *Fact) bool {
	return f.Kind == weak.Kind && f.Path == weak.Path && (!f.Conditional() || f.SameCondition(weak)) &&
		(f.Value == "" || f.Value == weak.Value)
}

// Deciding picks, among some facts, those that decide the effect of a change at a path: the ones on the longest path
// that covers it. Where all of those are limited to variants, the facts that hold for the other variants follow them.
func Deciding[F interface{ fact() Fact }](all []F, path string) (facts []F) {
	for _, one := range all {
		if f := one.fact(); wirepath.Covers(f.Path, path) && f.Decides(f.Path == path) {
			facts = append(facts, one)
		}
	}
	depth := func(f F) int { return len(f.fact().Path) }
	slices.SortStableFunc(facts, func(a, b F) int { return depth(b) - depth(a) })
	if i := slices.IndexFunc(facts, func(f F) bool { return len(f.fact().Variants) == 0 }); i >= 0 {
		shortest := depth(facts[i])
		facts = slices.DeleteFunc(facts, func(f F) bool { return depth(f) < shortest })
	}
	return facts
}

// fact lets Deciding take a Fact, or any type that embeds one.
func (f Fact) fact() Fact { return f }

// The reasons for an update that no fact decides, without and with a recording of such a change.
const (
	NothingKnown = "Nothing is known against changing the value in place."
	SeenInPlace  = "The value was seen to change in place, in recorded traffic."
)
