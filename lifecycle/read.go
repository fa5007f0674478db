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

// Readable reports whether the spec has a GET for the resource, or an override another way to read it.
func (r *Resource) Readable(id string) bool {
	return r.Get != nil || slices.ContainsFunc(r.BehaviorAt(id).Facts, func(f metadata.Fact) bool {
		return f.Kind == metadata.FactRead && metadata.Payload[metadata.Call](f.Value).Into == ""
	})
}

// Read returns the live state of a resource, or nil if it does not exist or counts as deleted. It may take several
// requests. It fails unless the resource is [Resource.Readable].
func (r *Resource) Read(ctx context.Context, send Sender, id string) (_ map[string]any, err error) {
	ctx, send, screen := r.screened(ctx, send, Inputs{})
	defer screen(&err)
	d := &decision{resource: r, state: &stored{}, replaces: &stored{}}
	switch err := d.identify(Inputs{ID: id}); {
	case err != nil:
		return nil, err
	case id == "":
		return nil, errors.New("the resource's id is not given")
	case !r.Readable(d.id):
		return nil, fmt.Errorf("%s has no GET, so it cannot be read", r.Type)
	}
	return d.read(ctx, send, 0)
}

func (d *decision) read(ctx context.Context, send Sender, attempt int) (object, error) {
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
	var request Request
	if whole == nil {
		request, whole = s.operation("GET", s.Get, nil), &metadata.Call{}
	} else {
		request = s.call(*whole)
	}
	request.Attempt = attempt
	answer, err := s.fetch(ctx, send, request, whole.From)
	live := jsonvalue.AsObject(answer)
	if s.all.Answer = live; live == nil || s.inForce(metadata.FactGone) != nil {
		return nil, err
	}
	for _, c := range parts {
		part, err := s.fetch(ctx, send, s.call(c), c.From)
		if err != nil {
			return nil, err
		} else if c.Items != nil && part != nil {
			part = itemsOf(jsonvalue.AsObject(part), c.Items)
		}
		// What the first answer has stays, unless the second has it too.
		route := wirepath.Route(c.Into)
		if first, second := jsonvalue.AsObject(jsonvalue.Get(live, route...)), jsonvalue.AsObject(part); first != nil &&
			second != nil {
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

// itemsOf turns a map into a list, as [metadata.Call.Items] says.
func itemsOf(entries object, members map[string]string) []any {
	items := []any{}
	for _, key := range jsonvalue.Names(entries) {
		entry, item := object{"key": key, "value": entries[key]}, object{}
		for to, from := range members {
			if value := jsonvalue.Get(entry, wirepath.Route(from)...); value != nil {
				jsonvalue.Set(item, wirepath.Route(to), value)
			}
		}
		items = append(items, item)
	}
	return items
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
	case answer == nil:
		return nil, fmt.Errorf("the answer to %s %s has no body", request.Method, s.Type)
	case path != "":
		return export(jsonvalue.Get(answer, wirepath.Route(path)...)), nil
	}
	return export(answer), nil
}
