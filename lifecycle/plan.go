package lifecycle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"
)

// An Action is what a plan does to a resource.
type Action string

// The actions.
const (
	ActionNoop    Action = "noop"
	ActionCreate  Action = "create"
	ActionUpdate  Action = "update"
	ActionReplace Action = "replace"
	ActionRefuse  Action = "refuse"
	ActionDelete  Action = "delete"
)

// A Plan is a decision about one resource. Its fields describe the decision;
// its methods do not read them, so changing them changes no request.
type Plan struct {
	Action Action
	// DeleteFirst is set for a replace that must delete before it creates, because the id may stay the same.
	DeleteFirst bool
	// Uncertain is set when the action may be another once the unknown values are known.
	Uncertain bool
	// MayReplace is set for an uncertain update that may turn out to be a replace.
	MayReplace bool
	// Changes is empty unless the action is update, replace or refuse.
	Changes []Change
	// Diagnostics holds the reasons for a replace or a refusal, and the warnings. Warnings words the last.
	Diagnostics []Diagnostic
	Warnings    []string

	// decision is a pointer so that printing a plan does not print the bodies, with their secrets.
	decision *decision
}

// A decision holds all that a plan's requests are built from.
type decision struct {
	resource  *Resource
	action    Action
	refusal   error
	id, oldID string
	unknown   bool
	// old and new are cleaned.
	old, new object
	writes   []write
	// state is the content of Inputs.State, and replaces that of Inputs.Replaces. Neither is nil.
	state, replaces *stored
	// seen is the live state that the user's preview had, or nil.
	seen object
	// pending holds the steps that an earlier apply still owes.
	pending         []step
	optIn, oldOptIn []string
	timeout         time.Duration
	// fresh is set when the live state is not merely the state's last GET, and ownRead when Apply has read it itself.
	fresh, ownRead bool
}

// ErrNotApproved is wrapped by the error for a plan that would do more than was approved.
var ErrNotApproved = errors.New("the plan goes beyond what was approved")

// Replan plans again at apply time, when all values are known, and fails rather than go beyond the
// action that the preview showed. An approved replace may become an update, and either a noop.
// It also fails for a refusal. The action is all that has to be kept from the preview.
func (r *Resource) Replan(approved Action, in Inputs) (*Plan, error) {
	p, err := r.Plan(in)
	if err == nil {
		err = p.within(approved)
	}
	if err != nil {
		return nil, err
	}
	return p, nil
}

// within fails for a refusal, and for a plan that does more than was approved.
func (p *Plan) within(approved Action) error {
	ladder := []Action{ActionNoop, ActionUpdate, ActionReplace}
	rung := slices.Index(ladder, p.Action)
	if err := p.Err(); err != nil || p.Action == approved || rung >= 0 && rung < slices.Index(ladder, approved) {
		return err
	}
	text := fmt.Sprintf("%s was approved, but the inputs now call for %s", approved, p.Action)
	for _, c := range p.Changes {
		if c.Effect == Effect(p.Action) {
			text += "\n  " + c.Where + ": " + c.Reason
		}
	}
	return fmt.Errorf("%w: %s", ErrNotApproved, text)
}

// Err returns an error that gives the reasons and the ways on if the plan is a refusal, and otherwise nil.
func (p *Plan) Err() error {
	if p.decision == nil {
		return errors.New("the plan was not made by Resource.Plan")
	}
	return p.decision.refusal
}

// Notes returns what a provider shows beside its engine's own diff: the reasons for a replace, and the warnings.
func (p *Plan) Notes() (notes []string) {
	for _, d := range p.Diagnostics {
		if d.Kind != DiagnosticRefusal {
			notes = append(notes, d.String())
		}
	}
	return notes
}

func (p *Plan) warn(all ...Diagnostic) { p.Diagnostics = append(p.Diagnostics, all...) }

func (p *Plan) has(effect Effect) bool {
	return slices.ContainsFunc(p.Changes, func(c Change) bool { return c.Effect == effect })
}

// settle takes the action from the gravest change. The advice goes with a refusal.
func (p *Plan) settle(advice Diagnostic) {
	d := p.decision
	var reasons []Diagnostic
	collect := func(effect Effect, kind DiagnosticKind) {
		for _, c := range p.Changes {
			if c.Effect == effect {
				if c.Uncertain {
					c.Reason = sentences("It is not known yet, and may turn out to stay as it is.", c.Reason)
				}
				reasons = append(reasons, Diagnostic{Kind: kind, At: c.At, Where: c.Where, Message: c.Reason})
			}
		}
	}
	switch {
	case p.has(EffectRefuse):
		collect(EffectRefuse, DiagnosticRefusal)
		text := "the change to " + cmp.Or(d.oldID, d.resource.Type) + " is refused:"
		for _, reason := range reasons {
			text += "\n  " + reason.String()
		}
		p.Action, d.refusal, reasons = ActionRefuse, errors.New(text+"\n"+advice.String()), append(reasons, advice)
	case p.has(EffectReplace):
		collect(EffectReplace, DiagnosticReplace)
		p.Action, p.DeleteFirst = ActionReplace, !d.moves()
		p.Uncertain = !slices.ContainsFunc(p.Changes, func(c Change) bool {
			return c.Effect == EffectReplace && !c.Uncertain
		})
	case p.has(EffectUpdate):
		p.Action, p.Uncertain = ActionUpdate, slices.ContainsFunc(p.Changes, func(c Change) bool { return c.Uncertain })
	default:
		p.Action = ActionNoop
	}
	p.Diagnostics = append(reasons, p.Diagnostics...)
}
