package findings

import (
	"cmp"
	"iter"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/infer"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
)

// A Rule finds one kind of gap in the specs.
type Rule struct {
	// Name is stable, since fingerprints and baselines hold it.
	Name string
	// Doc says what the rule finds and what to do about it. Reports and help show it.
	Doc string
	// Harm is what a provider's user suffers while nobody acts on a true finding.
	Harm Harm
	// Contradicts is set when the metadata says one thing, and Azure did another.
	Contradicts bool
	// AboutOverride is set when the subject of a finding is an override, and not the spec.
	AboutOverride bool
	// Wants picks the properties of a body that Pass.wanted yields. One walk serves all the rules.
	Wants func(*specs.Property) bool
	// Run is nil for a rule that is not about one resource.
	Run func(*Pass)
}

// A Harm is graver the higher it is.
type Harm int

// The harms. That of most rules, and the zero Harm, is a request that fails.
const (
	Harmless Harm = iota - 2
	Drifts
	Fails
	LosesData
)

// A Pass is one rule's look at one resource.
type Pass struct {
	*resolve.Resource
	Index *specs.Index
	// Fields is the body, as inference reads it.
	Fields *infer.Field

	// known holds the type's resources, as Of takes them.
	known []*resolve.Resource
	// shared is set when the type has other templates at this version.
	shared bool
	// places are those that some rule wants, and uses those that are in force.
	places []*specs.Place
	uses   []resolve.Use
	rule   *Rule
	found  []Finding
}

// Of runs every rule on the selected resources of one type. Known holds the type's resources, selected
// or not and oldest first, at least from infer.Since the oldest selected one.
func Of(selected, known []*resolve.Resource, index *specs.Index) []Finding {
	if len(selected) == 0 {
		return nil
	}
	pass, reader := &Pass{Index: index, known: known}, infer.NewReader(index.Type(selected[0].Type).Versions(), known)
	wanting := slices.DeleteFunc(slices.Clone(Rules), func(rule *Rule) bool { return rule.Wants == nil })
	wanted := func(p *specs.Property) bool {
		return slices.ContainsFunc(wanting, func(rule *Rule) bool { return rule.Wants(p) })
	}
	for i, r := range selected {
		if i == 1 {
			pass.found = slices.Grow(pass.found, len(pass.found)*len(selected)) // Versions mostly repeat them.
		}
		pass.Resource, pass.Fields = r, reader.Read(r)
		pass.places = slices.AppendSeq(pass.places[:0], specs.Root(r.Body()).ReachWhere(wanted))
		pass.uses = appendInForce(pass.uses[:0], r)
		pass.shared = i > 0 && selected[i-1].Version == r.Version ||
			i+1 < len(selected) && selected[i+1].Version == r.Version
		for _, pass.rule = range Rules {
			if pass.rule.Run != nil {
				pass.rule.Run(pass)
			}
		}
	}
	return pass.found
}

// Report records a finding that shows at a place in the spec. It fills in the rule, the type and the site.
// A rule that names no origin has read nothing but the spec, which either confirms the finding or leaves it a guess.
func (p *Pass) Report(at specs.Pos, f Finding) {
	if f.Origin == "" && f.Confidence == Confirmed {
		f.Origin = FromSpec
	}
	f.Origin = cmp.Or(f.Origin, FromInference)
	f.Rule, f.Type, f.Sites = p.rule, p.Type, []Site{{Version: p.Version, Template: p.Template, Pos: at}}
	p.found = append(p.found, f)
}

// confirm reports a finding that an override has mended, with the entry's reason and links.
// A guess stays as sure as it was.
func (p *Pass) confirm(at specs.Pos, c *override.Claim, f Finding) {
	f.Confidence, f.Cancel = Confirmed, p.cancel(c)
	if name := c.Entry.Name; name != "" && len(p.Names) != 1 { // The entries for other names show at the same site.
		f.Summary += " That is for the name " + name + "."
	}
	if e := c.Entry; !p.rule.AboutOverride {
		if e.IsGuess() {
			f.Confidence = Medium
		}
		if e.Review != nil && e.Review.Decision == override.Accepted {
			if was := Confidence(e.Review.Confidence); e.IsGuess() && was.Rank() > Recorded.Rank() {
				f.Confidence = was
			}
			f.AcceptedBy = e.Pos
		}
	}
	p.Report(at, f.from(c))
}

// from returns the finding with all that a claim's entry says of itself.
func (f Finding) from(c *override.Claim) Finding {
	e := c.Entry
	f.Origin, f.Reason, f.Evidence, f.Links = FromOverride, e.Reason, append(f.Evidence, e.Reason), e.Links
	if f.Grade, f.Checked = e.Evidence, e.Checked; e.Evidence != "" {
		f.Evidence = append(f.Evidence,
			"That rests on "+grades[e.Evidence]+strings.TrimSuffix(", read on "+e.Checked, ", read on ")+".")
	}
	f.Override = OverridePos{File: c.Pos.File, Line: c.Pos.Line, InCatalog: e.Layer == override.Catalog}
	return f
}

var grades = map[override.Grade]string{
	override.Recording: "recorded traffic", override.ServiceError: "a service error",
	override.Statement: "Microsoft's statement", override.Spec: "the spec's structure",
	override.Provider: "another provider", override.Inference: "inference",
}

// wanted yields the writable places of the body that the rule wants, as specs.Place.Reach does.
func (p *Pass) wanted(yield func(*specs.Place) bool) {
	for _, at := range p.places {
		if p.rule.Wants(at.Property) && !yield(at) {
			return
		}
	}
}

// inForce yields the uses that apply and that no stronger claim has overruled for every id.
func (p *Pass) inForce() iter.Seq[resolve.Use] { return slices.Values(p.uses) }

func appendInForce(uses []resolve.Use, r *resolve.Resource) []resolve.Use {
	live := make(map[*override.Claim]bool, len(r.Uses))
	for _, c := range append([]resolve.Case{{Behavior: r.Behavior}}, r.Cases...) {
		for _, claim := range c.Behavior.Settings {
			live[claim] = true
		}
		for i := range c.Behavior.Facts {
			live[c.Behavior.Facts[i].Claim] = true
		}
	}
	for _, use := range r.Uses {
		if live[use.Claim] {
			uses = append(uses, use)
		}
	}
	return uses
}

// writePos returns the place of the operation that creates the resource.
func (p *Pass) writePos() specs.Pos {
	return cmp.Or(p.Put, p.Patch).Pos
}
