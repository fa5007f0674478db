package typespec

import (
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
)

// An origin is what is known of where a compiled property comes from.
type origin struct {
	// of holds the properties that it may come from. If sure is set, there is one, and it does.
	of   []*property
	sure bool
	// updatable is set where it stands in a model that keeps only what can be updated.
	updatable bool
}

// variant matches what the emitter and the Azure templates add to a model's name.
var variant = regexp.MustCompile(`(UpdateProperties|(Create|Update|CreateOrUpdate)(Item)?|Item)$`)

// originOf asks the model that the definition is named after, then those that it takes properties from.
// A definition that no model is named after comes from a template, and there the description tells, which a copy keeps.
func (p *project) originOf(s schema) origin {
	name, models := s.Pointer.LastToken(), p.modelsNamed(s.definition)
	if own := propertiesNamed(models, name); own != nil {
		return origin{of: own, sure: len(own) == 1}
	}
	declared := models != nil
	if !declared {
		models = p.modelsNamed(variant.ReplaceAllString(s.definition, ""))
	}
	reached, mentions := p.reach(models)
	o := origin{updatable: mentions["UpdateableProperties"] || mentions["ResourceUpdateModel"] || mentions["ResourceUpdateModelProperties"]}
	if !declared && models != nil {
		// ResourceUpdateModel names its two models so, and the emitter's own XUpdate keeps what is create-only.
		o.updatable = strings.HasSuffix(s.definition, "UpdateProperties") || strings.HasSuffix(s.definition, "Update") && p.updateModels
	}

	var description string
	_ = json.Unmarshal(s.Value(p.compiled[s.pos.File], "description"), &description) // Many have none.
	differs := func(from *property) bool { return letters(from.description()) != letters(description) }
	redescribed := p.augmented(name, "doc") != nil
	fitting := func(models []*model) []*property {
		return slices.DeleteFunc(propertiesNamed(models, name), func(from *property) bool { return differs(from) && !redescribed })
	}
	if o.of = fitting(reached); len(o.of) == 0 && !declared {
		o.of = fitting(p.inOrder)
	}
	if len(o.of) == 0 && len(models) == 1 {
		return origin{of: []*property{p.fromLibrary(models[0], name)}, sure: true, updatable: o.updatable}
	}
	o.sure = len(o.of) == 1 && !differs(o.of[0]) && s.definition != ""
	return o
}

var escapeOrSign = regexp.MustCompile(`\\[nrt]|[^\pL\pN]`)

// letters returns what a description has in common with its source.
func letters(description string) string { return escapeOrSign.ReplaceAllString(description, "") }

func (p *property) description() string {
	if docs := p.find("doc"); docs != nil {
		return slices.Concat(last(docs).args...).peek().text
	}
	return p.doc
}

// modelsNamed returns the models that may give a definition its name, in some version or for some client.
func (all *declarations) modelsNamed(definition string) (models []*model) {
	for _, m := range all.inOrder {
		if !m.alias && !m.template && m.goesBy(definition, "clientName", "friendlyName", "renamedFrom") {
			models = append(models, m)
		}
	}
	return models
}

// propertiesNamed returns the properties that may have a name in JSON, in some version.
func propertiesNamed(models []*model, name string) (found []*property) {
	for _, m := range models {
		for _, p := range m.properties {
			if p.goesBy(name, "encodedName", "renamedFrom") {
				found = append(found, p)
			}
		}
	}
	return found
}

// reach returns some models and all from which they may take properties, and every name that is met on the way.
func (all *declarations) reach(from []*model) (models []*model, mentions map[string]bool) {
	models, mentions = slices.Clone(from), map[string]bool{}
	for i := 0; i < len(models); i++ {
		for _, name := range slices.Concat(models[i].takes...).names() {
			mentions[name] = true
			for _, m := range all.models[name] {
				if !slices.Contains(models, m) {
					models = append(models, m)
				}
			}
		}
	}
	return models, mentions
}

// augmented returns the augments, by some decorators, of the properties with a name that a model takes from elsewhere.
func (all *declarations) augmented(name string, decorators ...string) (found []decorator) {
	for _, a := range all.augments {
		if last(a.target) == name && slices.Contains(decorators, a.name) {
			found = append(found, a)
		}
	}
	return found
}

// fromLibrary returns a property that a model has although no source declares it.
func (all *declarations) fromLibrary(m *model, name string) *property {
	p := &property{decorated: decorated{name: name}, model: m}
	for _, a := range all.augments {
		if a.owner() == m.name && last(a.target) == name {
			p.decorators = append(p.decorators, a)
		}
	}
	return p
}
