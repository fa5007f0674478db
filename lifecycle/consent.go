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
		Message: sentences(cost, cmp.Or(impossible, "Undo the edit to keep the resource."))}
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
			p.warn(c.warning("this value is not known yet, and the apply stops if it changes.", c.Reason,
				cmp.Or(impossible, cost)))
		}
	})
	return advice
}

// blameDrift keeps the drift in a refreshed old body from making a replace of an edit that is none by itself.
func (p *planner) blameDrift(diff *differ) {
	d := p.decision
	if !diff.deliberate || d.state.Body == nil || p.in.NewUnknown {
		return
	}
	own := differ{model: p.model, hasLive: diff.hasLive, oldVersion: diff.oldVersion}
	if own.walk(p.bodies(p.root.CleanBody(d.state.Written), d.new, p.in.Live)); own.deliberate {
		return
	}
	diff.deliberate, diff.refusedByDrift = false, p.has(EffectRefuse)
	p.change(EffectReplace, func(c *Change) {
		c.Effect = EffectUpdate
		diff.warnings = append(diff.warnings, c.warning(mayFailByLive+c.Reason))
	})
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
			p.warn(c.warning(`the opt-in "update" sends this change in place, but the service may reject or ignore it.`,
				c.Reason))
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
		cost = sentences(cost, "A replace deletes the resource first, and the create may then fail",
			"("+abridge(problems, "; ")+").")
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
			return fmt.Sprintf("The opt-in %q counts for a delete only once it has been applied. "+
				"Apply that opt-in on its own first, and then make this change.", name)
		}
	}
	switch {
	case p.imported:
		return "The first plan after an import never replaces: declare the value that the resource has, " +
			"or leave it out."
	case diff.refusedByDrift && !diff.deliberate && !d.moves():
		return "The change is refused only because the resource has drifted, and drift never replaces: " +
			"declare the value that the resource has."
	}
	return ""
}

// whyNameStaysTaken says why a delete would not make room for a new resource with the same id, or returns "".
func (s *stage) whyNameStaysTaken() string {
	const reserved = "The resource cannot be replaced, because its name stays reserved after a delete"
	switch kept := s.inForce(metadata.FactKeepsName); {
	case s.deleting().Strategy != metadata.StrategyDelete:
		return "Azure has no way to delete this resource, so it cannot be replaced."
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
		var broken []string
		for _, f := range v.faults {
			broken = append(broken, f.Problem)
		}
		if broken != nil {
			problems = append(problems,
				fmt.Sprintf("the name %q (%s) %s", value, p.Parameters[i].Name, strings.Join(broken, " and ")))
		}
	}
	return problems
}
