package pulumi

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/explain"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/generator/internal/resolve/shapes"
	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// An audit is of one resource of the provider.
type audit struct {
	pairing
	*resolve.Resource
	token string
	known map[*input]explain.Property
	found []findings.Finding
}

// Audit returns the findings of the provider's resource that a token names, given the resource that it stands for.
// If their bodies show the match to be wrong, it says so instead.
func (s *Schema) Audit(token string, r *resolve.Resource) ([]findings.Finding, *Unmatched) {
	a := &audit{pairing: pairing{Schema: s, visits: map[string]int{}}, Resource: r, token: token}
	a.known = map[*input]explain.Property{}
	a.object(specs.Root(r.Body()), token, s.Resources[token].Inputs, nil, "")
	unpaired := 0
	for name, p := range s.Resources[token].Inputs {
		if slices.ContainsFunc(a.inputs, func(in *input) bool { return in.name == name }) {
			unpaired--
		} else if !p.Replaces {
			unpaired++
		}
	}
	if unpaired > 0 {
		why := fmt.Sprintf("Most of its inputs are not in the body of %s at %s.", r.Type, r.Version)
		return nil, &Unmatched{token, r.Type, why}
	}
	for _, in := range a.inputs {
		a.missingReplace(in)
		a.needlessReplace(in)
		a.badDefault(in)
		a.missingSecret(in)
	}
	return a.found, nil
}

// explain is asked only where it must be, since planning takes most of an audit's time.
func (a *audit) explain(in *input) explain.Property {
	if _, ok := a.known[in]; !ok {
		a.known[in] = explain.Describe(a.Resource, &a.Behavior, []*specs.Place{in.at})
	}
	return a.known[in]
}

// reported reports whether a rule has a finding at an input's path, or one with an entry that mends it too.
func (a *audit) reported(rule *findings.Rule, in *input) bool {
	return slices.ContainsFunc(a.found, func(f findings.Finding) bool {
		return f.Rule == rule && (f.Path == in.at.Path || f.Provider.Entry != "" && wirepath.Covers(f.Path, in.at.Path))
	})
}

// fact returns the fact of a kind at an input that holds under no condition, or nil.
func (a *audit) fact(kind metadata.FactKind, in *input) *explain.Fact {
	if slices.ContainsFunc(a.Behavior.Facts,
		func(f resolve.Fact) bool { return f.Kind == kind && f.Path == in.at.Path }) {
		for _, f := range a.explain(in).Facts {
			if f.Kind == kind && f.If == "" {
				return &f
			}
		}
	}
	return nil
}

func (a *audit) report(in *input, why explain.Origin, f findings.Finding, advice ...string) {
	if a.reported(f.Rule, in) {
		return
	}
	f.Type, f.Path, f.Origin, f.Links, f.Grade = a.Type, in.at.Path, findings.FromProvider, why.Links, why.Evidence
	f.Sites = []findings.Site{{Version: a.Version, Template: a.Template, Pos: in.at.Pos}}
	if f.Confidence = cmp.Or(f.Confidence, findings.Confirmed); why.Evidence == override.Inference {
		f.Confidence = findings.Medium
	}
	f.Provider.Token, f.Provider.Property = a.token, in.name
	f.Summary = fmt.Sprintf("%s: %s %s.", a.token, in.name, f.Summary)
	f.Evidence = append(append(f.Evidence, why.Reason), advice...)
	if f.Provider.Entry != "" {
		f.Evidence = append(f.Evidence, fmt.Sprintf("In %s: %s", f.Provider.Table, f.Provider.Entry))
	}
	f.Evidence = slices.DeleteFunc(f.Evidence, func(text string) bool { return text == "" })
	a.found = append(a.found, f)
}

// inTable returns the entry of one of the provider's Go maps, which go by module, resource and bare name on the wire.
func (a *audit) inTable(table string, in *input) findings.ProviderFix {
	module, name := names(a.token)
	spelled := a.Namespace()[strings.LastIndex(a.Namespace(), ".")+1:]
	if !strings.EqualFold(spelled, module) {
		spelled = module
	}
	entry := fmt.Sprintf("%q: {%q: codegen.NewStringSet(%q)},", strings.ToUpper(spelled[:1])+spelled[1:], name,
		in.at.Name)
	return findings.ProviderFix{Table: table, Entry: entry}
}

func inSchema(in *input, edit string) findings.ProviderFix {
	return findings.ProviderFix{Table: "the schema of " + in.owner, Entry: edit}
}

func alsoCatches(names []string) string {
	if names == nil {
		return ""
	}
	return "The table goes by bare names, so the entry would also catch " + strings.Join(names, ", ") + "."
}

// fixed reports whether no value of an input, or of one inside it, can become another by an update.
func (a *audit) fixed(in *input) bool {
	change := a.explain(in).OnChange
	return (change == effect.Replace || change == effect.Refuse) &&
		!slices.ContainsFunc(a.Behavior.Facts, func(f resolve.Fact) bool {
			return f.Path != in.at.Path && wirepath.Covers(in.at.Path, f.Path) && f.Decides(true) && !f.Immutable()
		})
}

func replaces(in *input) bool { return in.Replaces }

func (a *audit) missingReplace(in *input) {
	if in.any(replaces) || a.reported(findings.ProviderMissingReplace, in) {
		return
	}
	// The service may well ignore a change of what only a create reads.
	i := slices.IndexFunc(a.explain(in).Rules, func(r explain.Rule) bool {
		return r.Effect != effect.Warn && r.Set.Kind != metadata.FactInstruction
	})
	if i < 0 {
		return
	}
	rule, f := a.explain(in).Rules[i], findings.Finding{Rule: findings.ProviderMissingReplace}
	switch partly := slices.ContainsFunc(a.inputs, func(x *input) bool { return x.outer == in && x.Replaces }); {
	case a.fixed(in) && !partly:
		f.Summary, f.Provider = "is planned as an update, and cannot change in place", a.inTable("forceNewMap", in)
		caution := ""
		if slices.ContainsFunc(a.Behavior.Metadata().Facts, effect.IsGuard) {
			caution = "Take care: the entry makes the change destroy the resource's data, where azmend refuses it."
		} else if rule.Effect == effect.Refuse {
			caution = "Take care: the entry makes the change replace the resource, where azmend refuses it."
		}
		a.report(in, rule.Origin, f, caution, alsoCatches(a.namesakes(in, func(x *input) bool { return !a.fixed(x) })))
	case rule.At == "" && rule.Set.Conditional() && a.explain(in).OnChange == effect.Conditional:
		f.Summary = "is planned as an update, and cannot change in place " + rule.Set.Worded(3).ConditionWords()
		a.report(in, rule.Origin, f, "forceNewMap has no conditions, so an entry would also replace for the changes "+
			"that work. It takes a check in a custom resource.")
	}
}

func (a *audit) needlessReplace(in *input) {
	_, inID := armid.Parameters(a.Template, a.Template)[strings.ToLower(in.name)]
	if !in.Replaces || inID || in.outer.any(replaces) || a.fixed(in) {
		return
	}
	f := findings.Finding{Rule: findings.ProviderNeedlessReplace,
		Summary: "replaces the resource, and can change in place"}
	f.Provider = a.inTable("noForceNewMap", in)
	also := alsoCatches(a.namesakes(in, func(x *input) bool { return x.Replaces && a.fixed(x) }))
	for _, inner := range a.inputs {
		if !inner.any(func(x *input) bool { return x == in }) {
			continue
		}
		p := a.explain(inner)
		switch {
		case p.OnChange != effect.Update || p.Rules != nil:
			continue
		case p.Source == metadata.SourceOverride:
		case p.Source == metadata.SourceRecording:
			f.Confidence = findings.Recorded
		case p.Source == metadata.SourceRule:
			f.Confidence = findings.High
		default:
			continue
		}
		if inner != in {
			f.Evidence = []string{"That holds for " + inner.name + ". Other parts of it may still need a replace."}
		}
		a.report(in, p.Origin, f, also)
		return
	}
}

func (a *audit) badDefault(in *input) {
	if in.Default == "" {
		return
	}
	f := findings.Finding{Rule: findings.ProviderBadDefault,
		Provider: inSchema(in, `remove "default": `+string(in.Default))}
	if fact := a.fact(metadata.FactDefault, in); fact != nil && fact.Value != in.Default {
		if f.Summary = fmt.Sprintf("has the default %s, which must not be sent", in.Default); fact.Value != "" {
			f.Provider.Entry = `"default": ` + string(fact.Value)
		}
		a.report(in, fact.Origin, f)
	}
	if err := shapes.Check(in.at.Property, in.Default); err != nil && jsonvalue.IsScalar(jsonvalue.Decode(in.Default)) {
		f.Summary = fmt.Sprintf("has the default %s, which is not valid", in.Default)
		a.report(in, explain.Origin{Reason: "The value " + err.Error() + "."}, f)
	}
}

func (a *audit) missingSecret(in *input) {
	if in.any(func(x *input) bool { return x.Secret }) || a.fact(metadata.FactPublic, in) != nil {
		return
	}
	f := findings.Finding{Rule: findings.ProviderMissingSecret, Summary: "is a secret, and is not marked"}
	f.Provider = inSchema(in, `"secret": true`)
	if fact := a.fact(metadata.FactSecret, in); fact != nil {
		a.report(in, fact.Origin, f)
	} else if in.at.Secret && in.at.Kind != metadata.KindBoolean {
		a.report(in, explain.Origin{Reason: "The spec marks it secret."}, f)
	} else if f.Confidence, f.Evidence = findings.Secrecy(in.at); f.Confidence == findings.High {
		f.Summary = "looks like a secret, and is not marked"
		a.report(in, explain.Origin{}, f)
	}
}
