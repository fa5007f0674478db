package resolve

import (
	"errors"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// layered lays some uses over the baseline, from the weakest rank to the strongest.
func (r *Resource) layered(uses []*Use) (Behavior, error) {
	b := r.Baseline
	b.Facts, b.Settings = slices.Clone(b.Facts), map[string]*override.Claim{}
	uses = slices.DeleteFunc(uses, func(use *Use) bool { return use.Miss != nil || use.Claim.AboutReport() })
	slices.SortStableFunc(uses, func(a, b *Use) int { return rank(a) - rank(b) })
	var errs []error
	for len(uses) > 0 {
		end := slices.IndexFunc(uses, func(use *Use) bool { return rank(use) > rank(uses[0]) })
		if end < 0 {
			end = len(uses)
		}
		errs, uses = append(errs, b.lay(uses[:end])...), uses[end:]
	}
	return b, errors.Join(append(errs, defaultsThatAreSentinels(b.Facts)...)...)
}

// rank orders uses by strength. The user's layer wins over the catalog and, within a layer, an entry with a name or
// a scope wins over one without.
func rank(use *Use) int {
	e := use.Claim.Entry
	return 3*int(e.Layer) + min(len(e.Name), 1) + min(len(e.Scope), 1)
}

// lay applies the uses of one rank.
func (b *Behavior) lay(uses []*Use) (errs []error) {
	settings := map[string]*Use{}
	l := layer{byPath: map[string][]*Fact{}, byCondition: map[[3]string][]*Fact{}, examples: map[string][]*Fact{}}
	for _, use := range uses {
		c := use.Claim
		if first, ok := settings[c.Key]; ok && !sameSetting(first, use) {
			errs = append(errs, conflict(first.Claim, c, c.Key))
		} else if !ok && c.Kind == "" {
			settings[c.Key] = use
			b.set(*use)
		}
		for i := range use.Facts {
			errs = append(errs, l.add(&use.Facts[i]))
		}
	}
	b.Facts = slices.Grow(slices.DeleteFunc(b.Facts, l.removes), len(l.facts))
	for _, f := range l.facts {
		b.Facts = append(b.Facts, *f)
	}
	return errs
}

// A layer holds the facts of one rank.
type layer struct {
	facts  []*Fact
	byPath map[string][]*Fact
	// Comparing a new fact with all on its path would take quadratic time, so these hold the few that it may repeat or
	// contradict: those with its path, condition and value, and one example of each kind of fact on its path.
	byCondition map[[3]string][]*Fact
	examples    map[string][]*Fact
}

// add takes in a fact, unless the layer has it already or one that disagrees.
func (l *layer) add(f *Fact) error {
	key := [3]string{f.Path, f.ConditionWords(), string(f.Value)}
	for _, other := range slices.Concat(l.byCondition[key], l.examples[f.Path]) {
		switch same, enabled := other.Same(&f.Fact), !f.Claim.Disabled && !other.Claim.Disabled; {
		case same && other.Claim.Disabled == f.Claim.Disabled:
			return nil
		case same, enabled && other.Contradicts(&f.Fact):
			return conflict(other.Claim, f.Claim, f.Path)
		}
	}
	l.byCondition[key], l.byPath[f.Path] = append(l.byCondition[key], f), append(l.byPath[f.Path], f)
	if !slices.ContainsFunc(l.examples[f.Path], func(other *Fact) bool {
		return other.Kind == f.Kind && other.Claim.Disabled == f.Claim.Disabled &&
			other.Conditional() == f.Conditional() && other.HasAliases() == f.HasAliases()
	}) {
		l.examples[f.Path] = append(l.examples[f.Path], f)
	}
	if off := f.Claim.Of.Off; f.Claim.Disabled && off.Kind != "" && f.If == "" {
		f = new(*f)
		f.Kind, f.Value = off.Kind, off.Value
	} else if f.Claim.Disabled {
		return nil
	}
	l.facts = append(l.facts, f)
	return nil
}

// removes reports whether the layer takes away a fact of a weaker one.
func (l *layer) removes(weak Fact) bool {
	if len(l.byPath) == 0 {
		return false
	}
	path := ""
	steps, _ := wirepath.Split(weak.Path)
	for _, step := range append([]string{""}, steps...) {
		path = wirepath.Append(path, step)
		if slices.ContainsFunc(l.byPath[path], func(f *Fact) bool {
			if f.Claim.Disabled {
				return f.Cancels(&weak.Fact)
			}
			// Within one layer, facts about different changes to a path add up.
			sameLayer := weak.Claim != nil && weak.Claim.Entry.Layer == f.Claim.Entry.Layer
			return f.Overrules(&weak.Fact) &&
				(!sameLayer || !f.Conditional() || !weak.Conditional() || f.SameCondition(&weak.Fact))
		}) {
			return true
		}
	}
	return false
}

func conflict(first, second *override.Claim, subject string) error {
	if subject == "" {
		subject = "the resource"
	}
	return second.Pos.Errorf("%s disagrees about %s with %s at %s", second.Key, subject, first.Key, first.Pos)
}

func sameSetting(a, b *Use) bool {
	return a.Claim.Setting == b.Claim.Setting && a.Delete.Request == b.Delete.Request &&
		a.Delete.OptIn == b.Delete.OptIn
}

func defaultsThatAreSentinels(facts []Fact) (errs []error) {
	sentinels := map[[2]string]*override.Claim{}
	for _, f := range facts {
		if f.Kind == metadata.FactSentinel {
			sentinels[[2]string{f.Path, string(f.Value)}] = f.Claim
		}
	}
	for _, d := range facts {
		if s := sentinels[[2]string{d.Path, string(d.Value)}]; s != nil && d.Kind == metadata.FactDefault {
			errs = append(errs, d.Claim.Pos.Errorf(
				"%s cannot be the default of %s, because %s makes it mean \"not set\"", d.Value, d.Path, s.Pos))
		}
	}
	return errs
}
