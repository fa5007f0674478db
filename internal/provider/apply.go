package provider

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
)

// Apply creates, updates or deletes, as the call has no prior values, both, or no configuration. It never does more.
// The record is nil after a delete, and after an error that leaves nothing new to store.
func (t *Type) Apply(ctx context.Context, c Call) (*Record, Diagnostics) {
	r, action := reporter{t: t, values: c.Config}, lifecycle.ActionUpdate
	if c.Prior.Values == nil {
		action = lifecycle.ActionCreate
	} else if c.Config == nil {
		action, r.values = lifecycle.ActionDelete, c.Prior.Values
	}
	m, err := t.open(c.Prior)
	if r.failed(err) {
		return nil, r.Diagnostics
	}
	d, in, err := t.inputs(c, m)
	if r.failed(err) {
		return nil, r.Diagnostics
	}
	in.Timeout = c.timeout(r.values, string(action))
	ctx, cancel := within(ctx, in.Timeout)
	defer cancel()

	id := strings.ToLower(cmp.Or(in.ID, in.State.ID()))
	turn, _ := t.p.turns.LoadOrStore(id, new(sync.Mutex))
	turn.(*sync.Mutex).Lock()
	defer turn.(*sync.Mutex).Unlock()
	switch action {
	case lifecycle.ActionCreate:
		in.Replaces = t.p.predecessor(c.Key, id)
	case lifecycle.ActionDelete:
		if _, taken := t.p.created.LoadAndDelete(id); taken {
			r.warn(in.State.ID() + " is not deleted, because the resource that replaces it has the same id.")
			return nil, r.Diagnostics
		}
		t.p.mayBeReplaced(cmp.Or(c.Key, strings.ToLower(m.Successor), id), in.State)
	}
	result, err := d.resource.Apply(ctx, t.p.send, action, in)
	if r.rejected(err); result == nil {
		return nil, r.Diagnostics
	}
	if r.report(result.Diagnostics, nil); action == lifecycle.ActionCreate {
		t.p.created.Store(id, true)
	}
	return t.applied(c, d.resource, result.State, err == nil), r.Diagnostics
}

// applied returns the record that follows an apply. The opt-ins of one that failed are not stored.
func (t *Type) applied(c Call, r *lifecycle.Resource, state *lifecycle.State, succeeded bool) *Record {
	if !succeeded && c.Prior.Values != nil {
		return t.record(r, state, c.Prior.Values)
	}
	earlier := maps.Clone(c.Config)
	earlier[originalName] = c.Prior.Values[originalName]
	out := t.record(r, state, earlier)
	if succeeded && c.Planned != nil {
		out.Values = jsonvalue.AsObject(t.Schema().Zip(c.Planned, out.Values, keepPromise))
	}
	return out
}

func keepPromise(_ *typed.Attribute, planned, found any) any {
	if planned == jsonvalue.Unknown {
		return found
	}
	return planned
}

// timeout returns the limit that the call or some values give an operation, or 0.
func (c Call) timeout(values object, operation string) time.Duration {
	given, _ := timeoutOf(values, operation) // The plan has checked it.
	return cmp.Or(c.Timeout, given)
}

func within(ctx context.Context, timeout time.Duration) (context.Context, func()) {
	if timeout == 0 {
		return ctx, func() {}
	}
	return context.WithTimeoutCause(ctx, timeout, fmt.Errorf("not finished within the timeout of %s", timeout))
}

// mayBeReplaced keeps a state for a create under a key, which takes over what a replace must not lose.
func (p *Provider) mayBeReplaced(key string, state *lifecycle.State) {
	if key != "" {
		p.replaced.Store(key, state)
	}
}

func (p *Provider) predecessor(key, id string) *lifecycle.State {
	found, _ := p.replaced.LoadAndDelete(cmp.Or(key, id))
	state, _ := found.(*lifecycle.State)
	return state
}

// Refresh reads a resource. It returns nil only if the service says that the resource has gone.
// After an error, the record is the prior one.
func (t *Type) Refresh(ctx context.Context, c Call) (*Record, Diagnostics) {
	var diags Diagnostics
	m, err := t.open(c.Prior)
	if diags.failed(err) {
		return &c.Prior, diags
	}
	state := m.State
	r, err := t.form().find(state.ID(), state.APIVersion())
	if diags.failed(err) {
		return &c.Prior, diags
	}
	if r.Readable(state.ID()) {
		ctx, cancel := within(ctx, c.timeout(c.Prior.Values, "read"))
		defer cancel()
		live, err := r.Read(ctx, t.p.send, state.ID())
		switch {
		case errors.Is(err, errUnconfigured):
			diags.warn(state.ID() + " is not refreshed, because " + errUnconfigured.Error() + ".")
			err = nil
		case err == nil && live == nil:
			return nil, nil
		case err == nil:
			state, err = r.Refreshed(state, live)
		}
		if diags.failed(err) {
			return &c.Prior, diags
		}
	}
	t.p.mayBeReplaced(c.Key, state)
	out := t.record(r, state, c.Prior.Values)
	out.Values = keepSpelling(t.Schema(), out.Values, c.Prior.Values, false)
	out.Drifted = !reflect.DeepEqual(state.Body(), m.State.Body())
	return out, diags
}

// versioned matches ID@VERSION. A name may have an @ in it, as that of a zone's apex does.
var versioned = regexp.MustCompile(`^(.*[^/])@(\d{4}-\d\d-\d\d[^/@]*)$`)

// Import reads a resource that somebody else has made. For the untyped resource, the id may end in @VERSION.
// The record is nil after an error.
func (t *Type) Import(ctx context.Context, id string) (*Record, Diagnostics) {
	var diags Diagnostics
	r, err := t.Resource, error(nil)
	if parts := versioned.FindStringSubmatch(id); parts != nil && r == nil {
		id = parts[1]
		r, err = lifecycle.Lookup(t.p.namespaces, id, parts[2])
	} else {
		r, err = t.form().find(id, "")
	}
	if diags.failed(err) {
		return nil, diags
	}
	live, err := r.Read(ctx, t.p.send, id)
	if err == nil && live == nil {
		err = fmt.Errorf("%s does not exist", id)
	}
	if diags.failed(err) {
		return nil, diags
	}
	state, err := r.Imported(id, live)
	if diags.failed(err) {
		return nil, diags
	}
	return t.record(r, state, nil), nil
}
