package lifecycle

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
)

// Plan decides what a change of inputs does to the resource. It fails for invalid values, with a [ValueError] for each,
// for a body of the wrong shape, and for a request that cannot be made. A refusal is a plan, not an error.
func (r *Resource) Plan(in Inputs) (*Plan, error) {
	d, in, err := r.begin(in)
	if err != nil {
		return nil, err
	}
	return d.plan(in)
}

// begin starts a decision, and completes the inputs from their state.
func (r *Resource) begin(given Inputs) (*decision, Inputs, error) {
	in, state := given.withState()
	if in.NewUnknown {
		in.New, in.Unknown = object{}, nil
	}
	d := &decision{
		resource: r, state: state, replaces: in.Replaces.content(), seen: in.Live, timeout: in.Timeout,
		optIn: slices.Clone(in.OptIn), oldOptIn: slices.Clone(in.OldOptIn), fresh: given.Live != nil,
	}
	if in.OldOptIn == nil || in.New == nil {
		d.oldOptIn = d.optIn
	}
	if in.Old == nil && in.New == nil {
		return nil, in, errors.New("there is nothing to plan: neither an old nor a new body is given")
	}
	return d, in, d.identify(in)
}

// A planner makes one plan.
type planner struct {
	*Plan
	*model
	in Inputs
	// imported is set when nobody has applied the old body, so that the plan starts from the live state.
	imported bool
	// doubts are the faults of the new body that the old one lacks, and that the service may or may not forgive.
	doubts []fault
}

// plan works on a copy of the decision, so that Apply can plan again.
func (d decision) plan(in Inputs) (*Plan, error) {
	p := &planner{Plan: &Plan{decision: &d}, model: d.resource.modelAt(d.id), in: in, imported: d.state.Imported}
	if err := p.read(); err != nil {
		return nil, err
	}
	switch {
	case in.New == nil:
		if err := d.stage(ActionDelete, nil).deletable(); err != nil {
			return nil, err
		}
		p.Action = ActionDelete
	case in.Old == nil:
		p.Action = ActionCreate
		for _, problem := range p.nameProblems() {
			p.warn(warning("The service may reject the id: " + problem + "."))
		}
		p.warnOfUnusedConsent()
	default:
		p.compare()
	}
	d.action = p.Action
	if err := p.checkRequests(); err != nil {
		return nil, err
	}
	p.Warnings = warnings(p.Diagnostics)
	return p.Plan, nil
}

// read checks and cleans the bodies of the inputs.
func (p *planner) read() error {
	d, in := p.decision, p.in
	err := errors.Join(malformed("the old body", tooDeep(in.Old)), malformed("the new body", tooDeep(in.New)),
		p.checkAnswer("the live state", in.Live))
	if err != nil {
		return err
	}
	if d.old = p.root.CleanBody(in.Old); in.New == nil {
		return nil
	}
	next, err := markUnknown(in.New, in.Unknown)
	if err != nil {
		return err
	}
	d.new = p.root.CleanBodyLike(next, d.old)
	if d.unknown = in.IDUnknown || in.NewUnknown; in.NewUnknown {
		return nil
	}
	// The service has accepted the old body, whatever its shape, but may have made nothing of it.
	was, is := p.misshapen(in.Old), p.misshapen(next)
	switch {
	case len(next) == 0 && len(d.old) > 0 && !p.imported:
		return malformed("the new body", `is empty, which would clear the resource; if that is meant, `+
			`write {"properties": {}}`)
	case is != "" && was == "" && !p.imported:
		return malformed("the new body", is)
	case was != "" && is == "" && in.Live == nil:
		return malformed("the old body", was)
	}
	if p.Diagnostics, p.doubts, err = p.validate(next, d.new, d.old, !p.imported); was != "" && is == "" {
		p.imported = true
		p.warn(warning("The plan starts from the live state, as after an import, because the old body " + was + "."))
	}
	return err
}

// compare decides what becomes of a resource that exists and is still wanted.
func (p *planner) compare() {
	d, in := p.decision, p.in
	if p.imported && !in.NewUnknown {
		d.old = p.adopt(d.new, firstBody(d.seen, in.Live, d.old))
	}
	all := p.bodies(d.old, d.new, in.Live)
	if in.NewUnknown {
		all.New = jsonvalue.Unknown
	}
	diff := differ{model: p.model, hasLive: in.Live != nil, imported: p.imported}
	if !strings.EqualFold(cmp.Or(in.OldAPIVersion, p.APIVersion), p.APIVersion) {
		diff.oldVersion = in.OldAPIVersion
	}
	diff.walk(all)
	p.Changes, d.writes = diff.changes, diff.writes
	p.blameDrift(&diff)
	p.addUnfinished(all)
	p.addID()
	p.settle(p.consent(&diff))
	if p.Action != ActionReplace {
		p.warn(diff.warnings...)
	}
	if p.Action == ActionUpdate || p.Action == ActionReplace {
		for _, doubt := range p.doubts {
			if doubt.warnsIfNew {
				p.warn(doubt.warning(""))
			}
		}
	}
	if in.Live != nil && !in.NewUnknown && (p.Action == ActionNoop || p.Action == ActionUpdate) {
		p.describeLive(all)
	}
}

func firstBody(all ...object) object {
	return all[max(slices.IndexFunc(all, func(o object) bool { return o != nil }), 0)]
}

// addUnfinished adds a change for what an earlier apply has left undone.
func (p *planner) addUnfinished(all *body.Slot) {
	d := p.decision
	add := func(reason string) {
		p.Changes = append(p.Changes, Change{Where: "body", Effect: EffectUpdate, Source: SourceState, Reason: reason})
	}
	if d.state.Unfinished {
		add("The create did not finish, so the body is sent again.")
	}
	for _, owed := range d.state.Pending {
		if !d.fresh || !owed.shownDone(all) { // The state's last GET may be from before the failure.
			d.pending = append(d.pending, owed)
			add("An earlier apply failed before " + owed.line() + ", which is sent now.")
		}
	}
}

// checkRequests warns of what the plan's requests do besides its changes, and fails for those that cannot be made.
func (p *planner) checkRequests() error {
	d := p.decision
	if err := d.checkIdentity(p.in.Live); err != nil && (p.Action == ActionReplace || p.Action == ActionDelete) {
		return err
	} else if err != nil {
		p.warn(warning("No request can be built while " + err.Error() + "."))
	}
	p.warn(p.mistypedOptIns(d.optIn)...)
	if p.Action == ActionUpdate && !p.hasStages() {
		return nil
	}
	for _, s := range d.stages(p.in.Live) {
		if s.action == ActionDelete {
			p.warn(s.deleteWarnings()...)
		}
		p.warn(s.stepWarnings()...)
		if err := s.checkParameters(); err != nil {
			return err
		}
	}
	return nil
}
