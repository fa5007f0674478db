package lifecycle

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/metadata"
)

// consent holds the changes against what a replace would cost, and against what the user has opted in to. It is the
// last word on their effects, so nothing replaces without passing here. It returns the advice for a refusal.
func (p *planner) consent(diff *differ) (advice Diagnostic) {
	d := p.decision
	if optedIn(d.optIn, OptInUpdate) && !d.moves() {
		p.sendInPlace(diff)
	}
	refused, consented := p.has(EffectRefuse), optedIn(d.optIn, OptInReplace)
	if !refused && !p.has(EffectReplace) && !diff.mayReplace && !diff.mayRefuse {
		p.warnOfUnusedConsent()
		return advice
	}
	impossible, cost := p.whyNoReplace(diff), p.costOfReplace(diff)
	if impossible == "" && (consented || !refused && cost == "") {
		p.MayReplace = !refused && !p.has(EffectReplace) && (diff.mayReplace || consented)
		if !refused && cost == "" && !diff.mayRefuse {
			p.warnOfUnusedConsent()
		}
		p.change(EffectRefuse, func(c *Change) { c.Effect = EffectReplace })
		return advice
	}
	advice = Diagnostic{Kind: DiagnosticRefusal,
		Message: cmp.Or(impossible, sentences(cost, "Undo the edit to keep the resource."))}
	if impossible == "" {
		advice.OptIns = append(advice.OptIns, OptInReplace)
	}
	if !d.moves() {
		advice.OptIns = append(advice.OptIns, OptInUpdate)
	}
	p.change(EffectReplace, func(c *Change) {
		// A refusal would keep a value that is not known yet from ever being computed. The apply plans again.
		if c.Effect = EffectRefuse; c.Uncertain {
			c.Effect = EffectUpdate
			text := sentences("not known yet, and the apply stops if it changes:", c.Reason, cmp.Or(impossible, cost))
			p.warn(Diagnostic{Kind: DiagnosticWarning, At: c.At, Where: c.Where, Message: text})
		}
	})
	return advice
}

func (p *Plan) change(effect Effect, edit func(*Change)) {
	for i := range p.Changes {
		if p.Changes[i].Effect == effect {
			edit(&p.Changes[i])
		}
	}
}

// sendInPlace turns each change of the body into an update.
func (p *planner) sendInPlace(diff *differ) {
	diff.mayReplace, diff.mayRefuse = false, false
	for i := range p.Changes {
		if c := &p.Changes[i]; c.Effect != EffectUpdate && !c.ofID() {
			c.Effect = EffectUpdate
			text := `sent in place because of the opt-in "update", but the service may reject or ignore it: ` + c.Reason
			p.warn(Diagnostic{Kind: DiagnosticWarning, At: c.At, Where: c.Where, Message: text})
		}
	}
}

func (p *planner) warnOfUnusedConsent() {
	if optedIn(p.decision.optIn, OptInReplace) {
		p.warn(Diagnostic{Kind: DiagnosticUnusedOptIn,
			Message: `This plan does not need the opt-in "replace". Remove it, ` +
				`or it will consent to the next mistake.`})
	}
}

// costOfReplace says what a replace would lose or risk. Unless that is nothing, the replace needs consent.
func (p *planner) costOfReplace(diff *differ) (cost string) {
	existing := p.modelAt(p.decision.oldID)
	if f := existing.root.Fact(metadata.FactHoldsData); f != nil {
		cost = sentences("Replacing the resource would destroy its data.", f.Reason)
	} else if existing.root.Fact(metadata.FactUnjudged) != nil && !diff.overrideReplaces {
		cost = "Replacing the resource would destroy any data that it holds, " +
			"and nobody has said whether this type holds some."
	}
	if len(p.doubts) > 0 && !p.decision.moves() {
		var problems []string
		for _, doubt := range p.doubts {
			problems = append(problems, doubt.Error())
		}
		cost = sentences(cost, "A replace deletes first, and the create may then fail on what looks like a mistake:",
			abridge(problems, "; ")+".")
	}
	return cost
}

// whyNoReplace says why no consent can lead to a replace, or returns "".
func (p *planner) whyNoReplace(diff *differ) string {
	d := p.decision
	s := d.stage(ActionDelete, p.in.Live)
	if err := s.deletable(); err != nil {
		return "The resource cannot be replaced, because " + err.Error() + "."
	}
	if problems := p.nameProblems(); problems != nil {
		return "The resource cannot be replaced, because the new one could not be created: " +
			strings.Join(problems, "; ") + "."
	}
	if sameID := !d.moves() && !p.in.IDUnknown; sameID {
		if why := s.whyNameStaysTaken(); why != "" {
			return why
		}
	}
	for _, name := range s.optIns() {
		if optedIn(d.optIn, name) && !optedIn(d.oldOptIn, name) {
			return fmt.Sprintf("The delete of a replace goes by the stored opt-ins, which lack %q. "+
				"Apply that opt-in on its own first, and then make this change.", name)
		}
	}
	switch {
	case p.imported:
		return "The first plan after an import never replaces: declare the value that the resource has, " +
			"or leave it out."
	case diff.refusedByDrift && !diff.deliberate && !d.moves():
		return "Only the resource's drift stands against this change, and drift never replaces: " +
			"declare the value that it has."
	}
	return ""
}

// whyNameStaysTaken says why a delete would not make room for a new resource with the same id, or returns "".
func (s *stage) whyNameStaysTaken() string {
	const reserved = "The resource cannot be replaced, because its name stays reserved after a delete"
	switch kept := s.inForce(metadata.FactKeepsName); {
	case s.deleting().Strategy != metadata.StrategyDelete:
		return "The resource cannot really be deleted, so it cannot be replaced."
	case kept != nil:
		return sentences(reserved+": give the new resource another name.", kept[0].Reason)
	case slices.Contains(s.optIns(), OptInPurge) && !optedIn(s.decision.optIn, OptInPurge):
		return reserved + `, until it is purged. A replace needs both the opt-ins "purge" and "replace", ` +
			`or another name.`
	}
	return ""
}

// nameProblems says which parts of the new id break the spec's constraints. The service has accepted those of the old
// id.
func (p *planner) nameProblems() (problems []string) {
	d := p.decision
	if len(p.Parameters) == 0 || d.id == "" || p.in.Old != nil && !d.moves() {
		return nil
	}
	values, old := armid.Parameters(p.Template, d.id), armid.Parameters(p.Template, d.oldID)
	for i := range p.Parameters {
		name := strings.ToLower(p.Parameters[i].Name)
		value := values[name]
		if value == "" || armid.IsParameter(value) || p.in.Old != nil && strings.EqualFold(value, old[name]) {
			continue
		}
		v := validator{model: p.model}
		v.constrain(&body.Slot{Node: body.Root(nil, &p.Parameters[i], nil), New: value}, value)
		for _, f := range v.faults {
			problems = append(problems, fmt.Sprintf("the name %q, as its %s, %s", value, p.Parameters[i].Name,
				f.Problem))
		}
	}
	return problems
}
