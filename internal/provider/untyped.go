package provider

import (
	"cmp"
	"encoding/json"
	"maps"
	"reflect"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
)

// The attributes of the untyped resource that have one name in both styles, or that only Terraform has.
const (
	bodyName     = "body"
	outputName   = "output"
	importedName = "imported"
	redactedName = "redacted_body"
)

// An untypedForm declares any resource, at any API version that the provider has, by its id and its body.
type untypedForm struct {
	p           *Provider
	schema      *typed.Attribute
	id, version string
}

func newUntypedForm(p *Provider) form {
	idName := map[typed.Style]string{typed.Terraform: "id", typed.Pulumi: "resource_id"}[p.style]
	id := p.apart(idName, typed.String, "The resource's id.")
	version := p.apart("api_version", typed.String, "One of the API versions that the provider has.")
	body := p.apart(bodyName, typed.JSON, "The request body, as an object.")
	output := p.output(outputName, typed.JSON, "The last GET.")
	for _, a := range []*typed.Attribute{id, version, body} {
		a.Required, a.Hard = true, true
	}
	// Terraform cannot hide a part of an attribute.
	id.InID, body.Sensitive, output.Sensitive = true, p.style == typed.Terraform, true
	o := &typed.Attribute{Kind: typed.Object, Description: "Any resource, by its id and its request body."}
	o.Add(id, version, body, output, p.output(importedName, typed.Boolean, "True from an import until the next apply."))
	if p.addCommon(o, true); body.Sensitive {
		o.Add(p.output(redactedName, typed.String, "The body without its secrets, to show what a plan changes."))
	}
	return untypedForm{p, o, id.Name, version.Name}
}

func (f untypedForm) attributes() *typed.Attribute { return f.schema }

func (f untypedForm) values(body object) object { return object{bodyName: jsonvalue.Clone(body)} }

func (f untypedForm) locate(at lifecycle.Location, where string, _ object) (typed.Path, string) {
	if at == nil {
		return nil, where
	}
	return typed.Path{bodyName}, where
}

func (f untypedForm) reword(message string, _ object) string { return message }

// find lets the newest version stand in for a stored one that the provider has no more,
// so that the resource can still be read, moved on and deleted.
func (f untypedForm) find(id, version string) (*lifecycle.Resource, error) {
	if r, err := lifecycle.Lookup(f.p.namespaces, id, version); err == nil {
		return r, nil
	}
	return lifecycle.Lookup(f.p.namespaces, id, "")
}

func (f untypedForm) declared(values, _ object, state *lifecycle.State) (d declaration, err error) {
	d.id, d.body = textOf(values[f.id]), jsonvalue.AsObject(values[bodyName])
	switch version := textOf(values[f.version]); {
	case d.body == nil && values[bodyName] != jsonvalue.Unknown:
		err = &typed.Error{Path: typed.Path{bodyName}, Problem: "must be an object"}
	case d.id == "" && values[f.id] != jsonvalue.Unknown:
		err = &typed.Error{Path: typed.Path{f.id}, Problem: "needs a value"}
	case values[f.version] == "":
		err = &typed.Error{Path: typed.Path{f.version}, Problem: "needs a value"}
	case version != "" && (d.id != "" || state != nil):
		d.resource, err = lifecycle.Lookup(f.p.namespaces, cmp.Or(d.id, state.ID()), version)
	case state != nil:
		d.resource, err = f.find(cmp.Or(d.id, state.ID()), state.APIVersion())
	}
	return d, err
}

func (f untypedForm) view(r *lifecycle.Resource, state *lifecycle.State, body, live object) object {
	values := object{f.id: state.ID(), f.version: state.APIVersion(), bodyName: jsonvalue.Clone(body)}
	if f.redact(r, values); live != nil {
		values[outputName] = jsonvalue.Clone(live)
	}
	if state.IsImported() {
		values[importedName] = true
	}
	return values
}

// redact sets the redacted body of some values, if the style has one.
func (f untypedForm) redact(r *lifecycle.Resource, values object) {
	switch body := values[bodyName]; {
	case f.schema.Member(redactedName) == nil:
	case r == nil || jsonvalue.Contains(body, jsonvalue.Unsendable):
		values[redactedName] = jsonvalue.Unknown
	default:
		text, _ := json.Marshal(r.Redact(jsonvalue.AsObject(body)))
		values[redactedName] = string(text)
	}
}

func (f untypedForm) planned(config, prior object, state *lifecycle.State, plan *lifecycle.Plan) object {
	values := inputsAmong(f.schema, config)
	d, _ := f.declared(config, nil, state) // The plan has had its error.
	f.redact(d.resource, values)
	kept := object{outputName: jsonvalue.Unknown, originalName: prior[originalName]}
	switch {
	case plan == nil && f.schema.Member(originalName) != nil:
		kept[originalName] = jsonvalue.Unknown
	case plan != nil && plan.Action == lifecycle.ActionNoop && config[f.version] == prior[f.version]:
		// An update that only stores the inputs must not make those of other resources unknown.
		if kept[outputName] = prior[outputName]; reflect.DeepEqual(config[bodyName], prior[bodyName]) {
			kept[redactedName] = prior[redactedName]
		}
	}
	maps.Copy(values, kept)
	maps.DeleteFunc(values, func(_ string, value any) bool { return value == nil })
	return values
}
