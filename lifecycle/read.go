package lifecycle

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

var errUnreadable = errors.New("cannot be read")

// Readable reports whether the spec has a GET for the resource, or an override another way to read it.
func (r *Resource) Readable(id string) bool {
	return r.Get != nil || slices.ContainsFunc(r.BehaviorAt(id).Facts, func(f metadata.Fact) bool {
		return f.Kind == metadata.FactRead && metadata.Payload[metadata.Call](f.Value).Into == ""
	})
}

// Read returns the live state of a resource, or nil if it does not exist. It may take several requests.
// It fails unless the resource is [Resource.Readable].
func (r *Resource) Read(ctx context.Context, send Sender, id string) (map[string]any, error) {
	d := &decision{resource: r}
	switch err := d.identify(Inputs{ID: id}); {
	case err != nil:
		return nil, err
	case id == "":
		return nil, errors.New("the resource's id is not given")
	case !r.Readable(d.id):
		return nil, fmt.Errorf("%s has no GET, so it %w", r.Type, errUnreadable)
	}
	s := d.stage("", nil)
	var whole *metadata.Call
	var parts []metadata.Call
	for _, f := range s.inForce(metadata.FactRead) {
		if c := metadata.Payload[metadata.Call](f.Value); c.Into == "" {
			whole = &c
		} else {
			parts = append(parts, c)
		}
	}
	live, err := s.readWhole(ctx, send, whole)
	if live == nil {
		return nil, err
	}
	for _, c := range parts {
		part, err := s.fetch(ctx, send, s.call(c), c.From)
		if err != nil && !errors.Is(err, errUnreadable) {
			return nil, err
		}
		// What the first answer has stays, unless the second has it too.
		route := wirepath.Route(c.Into)
		if first, second := jsonvalue.AsObject(jsonvalue.Get(live, route...)), jsonvalue.AsObject(part); first != nil && second != nil {
			for name, value := range second {
				if value != nil {
					first[name] = value
				}
			}
		} else if part != nil {
			jsonvalue.Set(live, route, part)
		}
	}
	return live, nil
}

// readWhole reads the resource by a call or, with none, by its GET.
func (s *stage) readWhole(ctx context.Context, send Sender, c *metadata.Call) (object, error) {
	if c != nil {
		live, err := s.fetch(ctx, send, s.call(*c), c.From)
		if s.Get == nil || !errors.Is(err, errUnreadable) {
			return jsonvalue.AsObject(live), err
		}
	}
	live, err := s.fetch(ctx, send, s.own("GET", s.Get, nil), "")
	return jsonvalue.AsObject(live), err
}

// fetch returns a copy of what the answer to a request has at a path, or nil if there is no resource.
func (s *stage) fetch(ctx context.Context, send Sender, request Request, path string) (any, error) {
	if err := errors.Join(s.errs...); err != nil {
		return nil, err
	}
	status, answer, err := send(ctx, request)
	switch {
	case status == statusNotFound, status == statusNoContent && err == nil:
		return nil, nil
	case err != nil:
		return nil, err
	case answer == nil && request.Method != "GET":
		return nil, fmt.Errorf("the sender returns no body for a %s, so %s %w", request.Method, s.Type, errUnreadable)
	case path != "":
		return export(jsonvalue.Get(answer, wirepath.Route(path)...)), nil
	}
	return export(answer), nil
}
