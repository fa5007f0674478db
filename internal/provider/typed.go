package provider

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/secret"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A typedForm declares one type of resource by its attributes.
type typedForm struct {
	*typed.Schema
	p *Provider
	// version names the attribute that has the API version.
	version string
}

func newTypedForm(p *Provider, r *lifecycle.Resource) form {
	s := typed.Of(r, p.style)
	restores := func(c metadata.Case) bool { return c.Behavior.Delete.Strategy == metadata.StrategyRestore }
	p.addCommon(s.Attribute, restores(metadata.Case{Behavior: r.Behavior}) || slices.ContainsFunc(r.Cases, restores))
	version := p.output("api_version", typed.String, "The API version of the last apply, or of the import.")
	s.Add(version)
	return typedForm{s, p, version.Name}
}

func (f typedForm) attributes() *typed.Attribute { return f.Attribute }

func (f typedForm) values(body object) object { return f.Values(body) }

func (f typedForm) find(id, _ string) (*lifecycle.Resource, error) {
	if f.Fits(id) {
		return f.Resource, nil
	}
	err := fmt.Errorf("the id %q is not of the form %s", id, f.Resource.Template)
	if other, _ := lifecycle.Lookup(f.p.namespaces, id, ""); other != nil {
		err = fmt.Errorf("%w; it is the id of a %s", err, other.Name)
	}
	return nil, err
}

func (f typedForm) declared(values, prior object, state *lifecycle.State) (d declaration, err error) {
	d.resource = f.Resource
	d.id, err = f.ID(values)
	body, bodyErr := f.Body(d.id, keepSpelling(f.Attribute, values, prior, true))
	// A body that must repeat the resource's name keeps the one that it has, which a service may have respelled.
	if name := state.Body()["name"]; body["name"] != nil && name != nil && strings.EqualFold(d.id, state.ID()) {
		body["name"] = name
	}
	d.body = body
	return d, errors.Join(err, bodyErr)
}

func (f typedForm) view(r *lifecycle.Resource, state *lifecycle.State, body, live object) object {
	declared, found := f.Values(body), f.shown(live)
	if state.IsImported() {
		declared, found = object{}, f.Declarable(found, declared)
	}
	values := f.View(state.ID(), declared, found)
	values[f.version] = cmp.Or(state.APIVersion(), r.APIVersion)
	return values
}

// shown returns the values of a live state. Terraform hides only what the schema marks, so there the values that give
// themselves away elsewhere, such as a URL with a password, are left out.
func (f typedForm) shown(live object) object {
	if f.p.style != typed.Terraform {
		return f.Values(live)
	}
	redacted := f.Values(f.Resource.Redact(live))
	return jsonvalue.AsObject(f.Zip(f.Values(live), redacted, func(a *typed.Attribute, value, redacted any) any {
		if !a.Sensitive && !reflect.DeepEqual(value, redacted) && secret.HasCredential(fmt.Sprint(value)) {
			return nil
		}
		return value
	}))
}

func (f typedForm) locate(at lifecycle.Location, where string, values object) (typed.Path, string) {
	var steps typed.Path
	for _, step := range at {
		if steps = append(steps, step.Name); step.Kind == lifecycle.StepItem {
			steps[len(steps)-1] = step.Index
		}
	}
	if path := f.Locate(steps, values); path != nil && strings.Contains(where, `["`) {
		return path, f.reword(where, values) // An item's key names it even once it has left the list.
	} else if path != nil {
		return path, path.String()
	}
	return nil, where
}

// wirePath matches a path of two steps or more as a message spells it, and wireStep one of its steps.
var (
	wirePath = regexp.MustCompile(`\b[a-z]\w*(\.\w+|\[("[^"]*"|\d*)\])+`)
	wireStep = regexp.MustCompile(`\["([^"]*)"\]|\[(\d*)\]|(\w+)`)
)

func (f typedForm) reword(message string, values object) string {
	return wirePath.ReplaceAllStringFunc(message, func(text string) string {
		var steps typed.Path
		for _, parts := range wireStep.FindAllStringSubmatch(text, -1) {
			if steps = append(steps, parts[1]+parts[3]); parts[1]+parts[3] == "" {
				steps[len(steps)-1], _ = strconv.Atoi(parts[2])
			}
		}
		return cmp.Or(f.Locate(steps, values).String(), text)
	})
}

func (f typedForm) planned(config, prior object, state *lifecycle.State, plan *lifecycle.Plan) object {
	if plan == nil {
		return f.Planned(config, nil, nil, true)
	}
	var was object
	if !state.IsImported() {
		was = f.Values(state.Body())
	}
	// Tags are Resource Manager's own, so no other value moves with them.
	changed, moves, onlyAdds := map[any]bool{}, false, true
	for _, c := range plan.Changes {
		if path, _ := f.locate(c.At, "", config); path != nil {
			changed[path[0]] = true
		}
		moves = moves || c.At == nil || c.At[0].Name != "tags"
		onlyAdds = onlyAdds && c.At != nil && c.Old == nil && c.Effect == lifecycle.EffectUpdate
	}
	config = keepSpelling(f.Attribute, config, prior, true)
	for name, value := range config {
		if a := f.Member(name); !changed[name] && respells(textOf(value), textOf(prior[name]), a.InID) {
			config[name] = prior[name]
		}
	}
	// To declare what the resource has anyway is no change.
	values := f.Planned(config, was, prior, false)
	if onlyAdds && reflect.DeepEqual(values, prior) {
		return values
	}
	// An engine applies only what differs, so the version stands in for a change that no other attribute shows.
	values = f.Planned(config, was, prior, moves)
	if reflect.DeepEqual(values, prior) || prior[f.version] != f.Resource.APIVersion {
		values[f.version] = jsonvalue.Unknown
	}
	return values
}

// respells reports whether two texts differ in no more than case or, unless they are part of an id, spaces.
func respells(a, b string, inID bool) bool {
	if !inID {
		a, b = strings.ReplaceAll(a, " ", ""), strings.ReplaceAll(b, " ", "")
	}
	return a != "" && strings.EqualFold(a, b)
}

// keepSpelling returns some values with the prior one wherever that is the same JSON in another layout. With plainToo,
// that also holds for a plain string that jsonencode may have made, as it does in a generated configuration.
func keepSpelling(schema *typed.Attribute, values, prior object, plainToo bool) object {
	if prior == nil {
		return maps.Clone(values)
	}
	return jsonvalue.AsObject(schema.Zip(values, prior, func(a *typed.Attribute, value, prior any) any {
		text := textOf(value)
		if text == prior || !a.Text && (!plainToo || !strings.HasPrefix(text, "{") && !strings.HasPrefix(text, "[")) {
			return value
		}
		decoded := jsonvalue.Decode(text)
		encoded, _ := json.Marshal(decoded)
		same := decoded != nil && jsonvalue.Identical(decoded, jsonvalue.Decode(textOf(prior)))
		if same && (a.Text || string(encoded) == text) {
			return prior
		}
		return value
	}))
}
