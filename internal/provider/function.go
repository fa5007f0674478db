package provider

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"
	"sync"

	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A Function reads a resource, or sends one of its actions. Terraform calls it a data source.
type Function struct {
	// Name is the type's, followed by the action's if there is one.
	Name string
	Type *Type
	// Action is nil for the function that reads the resource.
	Action *metadata.Action

	schema func() *typed.Schema
}

// functions returns those of a type. An action leaves its name to any of some types that has it.
func (t *Type) functions(types map[string]*Type) (all []*Function) {
	r := t.Resource
	if r == nil {
		return nil
	}
	if r.Readable(r.Template) {
		all = append(all, &Function{Name: t.Name, Type: t, schema: sync.OnceValue(func() *typed.Schema {
			s := *t.form().(typedForm).Schema
			s.Attribute = s.AsOutput()
			s.Attributes = slices.DeleteFunc(s.Attributes, func(a *typed.Attribute) bool {
				return a.WriteOnly || a.Apart && !a.InID && a.Name != "id" && a.Name != "name"
			})
			s.Description = "Reads a " + r.Type + " at API version " + r.APIVersion + "."
			return &s
		})})
	}
	for i := range r.Actions {
		f := &Function{Name: t.Name + "_" + typed.Terraform.Spell(r.Actions[i].Name), Type: t, Action: &r.Actions[i]}
		if types[f.Name] != nil {
			f.Name += "_action"
		}
		f.schema = sync.OnceValue(func() *typed.Schema { return typed.OfAction(r, f.Action, t.p.style) })
		all = append(all, f)
	}
	return all
}

// Schema returns the function's inputs and outputs.
func (f *Function) Schema() *typed.Attribute { return f.schema().Attribute }

// Call returns the inputs with the outputs beside them, and their mask as in a [Record].
func (f *Function) Call(ctx context.Context, inputs object) (values, mask jsonvalue.Object, diags Diagnostics) {
	s, r := f.schema(), f.Type.Resource
	inputs = f.Type.p.withSubscription(s.Attribute, inputs, nil)
	id, answer, err := f.send(ctx, inputs)
	if diags.failed(err) {
		return nil, nil, diags
	}
	if f.Action == nil {
		form := f.Type.form().(typedForm)
		values, mask = form.shown(answer), s.Values(r.Redact(answer))
		maps.Copy(values, s.Split(id))
	} else {
		values = s.Values(answer)
	}
	maps.Copy(values, inputs)
	values = jsonvalue.AsObject(s.Filter(values, func(*typed.Attribute) bool { return true }))
	return values, masked(s.Attribute, values, mask), nil
}

func (f *Function) send(ctx context.Context, inputs object) (id string, answer object, err error) {
	s, r, p := f.schema(), f.Type.Resource, f.Type.p
	if f.Action == nil {
		if id, err = s.ID(inputs); err == nil {
			answer, err = r.Read(ctx, p.send, id)
		}
		if err == nil && answer == nil {
			err = fmt.Errorf("%s does not exist", id)
		}
		return id, answer, err
	}
	id = textOf(inputs[p.style.Spell("resource_id")])
	_, err = f.Type.form().find(id, "")
	body, bodyErr := s.Body(id, inputs)
	if err = errors.Join(err, bodyErr, s.Missing(inputs, nil)); err != nil {
		return id, nil, err
	}
	segments := append(armid.Segments(id), f.Action.Name)
	for i, segment := range segments {
		segments[i] = url.PathEscape(segment)
	}
	request := lifecycle.Request{
		Method: "POST", URL: "/" + strings.Join(segments, "/") + "?api-version=" + url.QueryEscape(r.APIVersion),
	}
	if f.Action.Body != nil {
		request.Body = body
	}
	_, answer, err = p.send(ctx, request)
	return id, answer, err
}
