package provider

import (
	"cmp"
	"errors"
	"maps"
	"reflect"
	"slices"
	"time"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
)

// A Call is what an engine says of one resource.
type Call struct {
	// Key tells the resource from the others of a run, whatever its id. It is empty if the engine does not say.
	Key string
	// Prior is zero for a create, but for what is private of a resource that the create replaces.
	Prior Record
	// Config holds the inputs, and is nil for a delete.
	Config object
	// Planned, if set, holds the values that a preview has promised. An apply then changes only the unknown ones.
	Planned object
	// Timeout stands in place of the attribute for timeouts, unless it is zero.
	Timeout time.Duration
}

// A Preview is a plan as an engine needs it.
type Preview struct {
	// Values are those that will follow the apply. They equal the prior ones if there is nothing to do or to store.
	Values  object
	Private []byte
	// Changed leads to the attributes that change, and Replace to those of them that force a replacement.
	Changed, Replace []typed.Path
	// DeleteFirst and MayReplace are as in [lifecycle.Plan].
	DeleteFirst, MayReplace bool
}

// Check returns the inputs with the default subscription where they need one, and their mask as in a [Record].
func (t *Type) Check(config, prior object) (inputs, mask jsonvalue.Object) {
	inputs = t.p.withSubscription(t.Schema(), config, prior)
	if d, _ := t.form().declared(inputs, nil, nil); d.resource != nil {
		mask = t.form().values(d.resource.Redact(d.body))
	}
	return inputs, masked(t.Schema(), inputs, mask)
}

// withSubscription keeps a resource in the subscription that it is in, whatever the default has become.
func (p *Provider) withSubscription(schema *typed.Attribute, config, prior object) object {
	a := schema.Member(typed.SubscriptionID)
	if a == nil || !a.Apart || config[a.Name] != nil {
		return config
	}
	config = maps.Clone(config)
	config[a.Name] = cmp.Or(prior[a.Name], any(p.subscription))
	return config
}

// inputs returns what package lifecycle needs for a call, with the declaration that it is made of.
func (t *Type) inputs(c Call, m memo) (d declaration, in lifecycle.Inputs, err error) {
	if c.Prior.Values != nil {
		in.State, in.OldOptIn = m.State, append(t.p.optInOf(c.Prior.Values), t.p.optIn...)
	}
	if c.Config == nil {
		in.OptIn = in.OldOptIn
		d.resource, err = t.form().find(in.State.ID(), in.State.APIVersion())
		return d, in, err
	}
	if in.OptIn = append(t.p.optInOf(c.Config), t.p.optIn...); in.State == nil {
		// No create needs this consent, and one that is half of a replace must not be told so.
		in.OptIn = slices.DeleteFunc(in.OptIn, func(name string) bool { return name == lifecycle.OptInReplace })
	}
	d, err = t.form().declared(c.Config, c.Prior.Values, in.State)
	in.ID, in.IDUnknown, in.New, in.NewUnknown = d.id, d.id == "", d.body, d.body == nil
	return d, in, err
}

// Plan previews a call. The preview is nil after an error.
func (t *Type) Plan(c Call) (*Preview, Diagnostics) {
	r := reporter{t: t, values: c.Config}
	m, err := t.open(c.Prior)
	if r.failed(err) {
		return nil, r.Diagnostics
	}
	d, in, err := t.inputs(c, m)
	if _, timeoutErr := timeoutOf(c.Config, ""); r.failed(errors.Join(err, timeoutErr)) {
		return nil, r.Diagnostics
	}
	if in.State == nil && r.failed(t.Schema().Missing(c.Config, nil)) {
		return nil, r.Diagnostics
	}
	plan := &lifecycle.Plan{} // That of a create whose type is not known yet.
	if d.resource != nil {
		if plan, err = d.resource.Plan(in); r.rejected(err) {
			return nil, r.Diagnostics
		}
	}
	if r.report(plan.Diagnostics, in.State); plan.Action == lifecycle.ActionRefuse {
		return nil, r.Diagnostics
	}
	out := &Preview{Private: c.Prior.Private, DeleteFirst: plan.DeleteFirst, MayReplace: plan.MayReplace}
	switch {
	case c.Config == nil:
	case in.State == nil:
		if out.Values = t.form().planned(c.Config, nil, nil, nil); m.State != nil {
			out.Private = memo{State: m.State, Successor: d.id}.bytes()
		}
	default:
		t.p.mayBeReplaced(c.Key, m.State)
		out.Values, out.Private = t.form().planned(c.Config, c.Prior.Values, m.State, plan), m.bytes()
		t.compare(out, c.Prior.Values, plan)
	}
	return out, r.Diagnostics
}

// compare finds the attributes that change. An engine heeds a replace only on one that does, so each path is cut back
// until it leads to one.
func (t *Type) compare(out *Preview, prior object, plan *lifecycle.Plan) {
	differs := func(path typed.Path) bool { return !reflect.DeepEqual(path.In(out.Values), path.In(prior)) }
	var idParts []typed.Path
	for _, a := range t.Schema().Attributes {
		if path := (typed.Path{a.Name}); differs(path) && !a.Output {
			out.Changed = append(out.Changed, path)
			if a.InID {
				idParts = append(idParts, path)
			}
		}
	}
	for _, change := range plan.Changes {
		path, _ := t.form().locate(change.At, change.Where, out.Values)
		for len(path) > 0 && !differs(path) {
			path = path[:len(path)-1]
		}
		if replaces := change.Effect == lifecycle.EffectReplace; replaces && len(path) > 0 {
			out.Replace = append(out.Replace, path)
		} else if replaces && change.At == nil {
			out.Replace = append(out.Replace, idParts...)
		}
	}
	if plan.Action == lifecycle.ActionReplace && out.Replace == nil {
		out.Replace = out.Changed
	}
}

// timeoutOf returns the limit that some values give an operation, or 0. It fails for any that is no duration.
func timeoutOf(values object, operation string) (limit time.Duration, err error) {
	for name, value := range jsonvalue.AsObject(values[Timeouts]) {
		given, parseErr := time.ParseDuration(textOf(value))
		if jsonvalue.Is[string](value) && (parseErr != nil || given <= 0) {
			err = &typed.Error{Path: typed.Path{Timeouts, name}, Problem: "must be a duration, such as 90m or 2h"}
		} else if name == operation {
			limit = given
		}
	}
	return limit, err
}
