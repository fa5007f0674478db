package findings

import (
	"slices"
	"sync"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

var obsoleteOverride = &Rule{
	Name:          "obsolete-override",
	Doc:           "Upstream now says what the override says. Remove it, or narrow its versions.",
	Harm:          Harmless,
	AboutOverride: true,
	Run: func(p *Pass) {
		others := sync.OnceValue(p.distinctUses)
		for use := range p.inForce() {
			if why := p.obsolete(use, others); why != "" {
				at := p.writePos()
				if use.Facts != nil {
					at = use.Facts[0].Place.Pos
				}
				p.confirm(at, use.Claim, Finding{Path: use.Claim.Path, Summary: why})
			}
		}
	},
}

// obsolete says why a use adds nothing to the spec and the rules, or returns "". Others is distinctUses, computed once.
func (p *Pass) obsolete(use resolve.Use, others func() []resolve.Use) (why string) {
	switch c := use.Claim; {
	case c.Disabled:
	case c.Key == override.KeyUnpatchable && p.Behavior.Update.Verb != metadata.VerbPatch &&
		!slices.ContainsFunc(p.Cases, func(c resolve.Case) bool {
			return c.Behavior.Update.Verb == metadata.VerbPatch
		}):
		return "Updates do not go by PATCH, so unpatchable does nothing. Add update: PATCH, or remove it."
	case c.Key == override.KeyDelete && p.Delete != nil && !c.Entry.DeleteFails && c.Entry.Scope == "":
		why = "The spec has a DELETE. If that does not work, say so with deleteFails: true."
	case c.Key == override.KeyUpdate && c.Setting == string(metadata.VerbPatch) && p.Put == nil:
		why = "The spec has no PUT, so updates go by PATCH anyway."
	default:
		for _, f := range use.Facts {
			if why = p.redundant(f); why == "" {
				break
			}
		}
	}
	if why == "" || cancelsAnother(use, others()) {
		return ""
	}
	return why
}

// distinctUses returns the uses that apply. Of those that cancelsAnother would treat alike it keeps one,
// so that a file with thousands of entries does not take quadratic time.
func (p *Pass) distinctUses() (uses []resolve.Use) {
	type group struct {
		key, setting, path   string
		kind                 metadata.FactKind
		layer                override.Layer
		decides, conditional bool
	}
	seen := map[group]bool{}
	for _, use := range p.Uses {
		c := use.Claim
		g := group{c.Key, c.Setting, c.Path, c.Kind, c.Entry.Layer, decides(use), conditional(use)}
		if use.Miss == nil && !seen[g] {
			seen[g], uses = true, append(uses, use)
		}
	}
	return uses
}

func decides(use resolve.Use) bool { return len(use.Facts) > 0 && use.Facts[0].Decides(true) }

func conditional(use resolve.Use) bool { return len(use.Facts) > 0 && use.Facts[0].Conditional() }

// cancelsAnother reports whether a use cancels part of another override, and so matters whatever the spec says.
func cancelsAnother(use resolve.Use, others []resolve.Use) bool {
	c := use.Claim
	return slices.ContainsFunc(others, func(other resolve.Use) bool {
		o := other.Claim
		if o.Kind == "" || c.Kind == "" {
			return o.Key == c.Key && o.Setting != c.Setting
		}
		if !decides(other) || !decides(use) {
			return o.Kind == c.Kind && o.Path == c.Path && o.Entry.Layer < c.Entry.Layer && o.Key != c.Key
		}
		if conditional(other) && o.Path != c.Path && use.Facts[0].Place.Mutability != 0 {
			return false // A condition around the path leaves the annotation on it in force.
		}
		return o.Kind != c.Kind && wirepath.Covers(o.Path, c.Path) &&
			(o.Path != c.Path || o.Entry.Layer < c.Entry.Layer)
	})
}

func (p *Pass) redundant(f resolve.Fact) string {
	said := func(base resolve.Fact) bool { return base.Same(&f.Fact) }
	switch {
	case f.Guards() && p.specForbidsUpdate(f) && p.changesNoPlan(f):
		return "The spec marks it create-only."
	case f.Kind == metadata.FactUpdatable && f.Place.Mutability&specs.Update != 0 && p.changesNoPlan(f):
		return "The spec marks it updatable."
	case f.Kind == metadata.FactDefault && f.Value == "" && f.Place.Default == "":
		return "The spec has no default to drop."
	case f.Kind == metadata.FactDefault && f.Value == f.Place.Default:
		return "The spec has the same default."
	case f.Kind == metadata.FactPreserve && f.Key == nil && p.rulePreserves(f.Path):
		return "The inline-children rule preserves it."
	case f.Kind == metadata.FactNotReturned && (slices.ContainsFunc(p.Baseline.Facts, said) ||
		p.everywhere(f, func(at *specs.Place) bool { return at.Secret || at.Mutability.Unreadable() })):
		return "The spec says that a GET does not return it."
	}
	return ""
}

// everywhere reports whether a test passes in each variant that has a fact's path. An override holds in them all.
func (p *Pass) everywhere(f resolve.Fact, test func(*specs.Place) bool) bool {
	return test(f.Place) && !slices.ContainsFunc(specs.Root(p.Body()).Find(f.Path), func(at *specs.Place) bool {
		return at.Writable() && !test(at)
	})
}

// changesNoPlan reports whether every change is planned alike with a fact and with the spec and the rules alone.
func (p *Pass) changesNoPlan(f resolve.Fact) bool {
	base := p.Baseline
	base.Update, base.Delete = p.Behavior.Update, p.Behavior.Delete
	return p.everywhere(f, func(at *specs.Place) bool {
		return effect.SameActions(p.Subject(&base, at), p.Subject(base.With(f), at))
	})
}
