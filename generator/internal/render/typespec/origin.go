package typespec

import (
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/azmend/azmend/generator/internal/render/specedit"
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

// updateVariant matches the names of the PATCH models that ResourceUpdateModel derives, and of those that the emitter
// derives for a PATCH that takes the resource itself, as with ArmResourcePatchAsync.
var updateVariant = regexp.MustCompile(`Update(Properties|Item)?$`)

var updateTemplates = []string{"UpdateableProperties", "ResourceUpdateModel", "ResourceUpdateModelProperties"}

// originOf asks the model that the definition is named after, then those that it takes properties from.
// Any other definition comes from a template. There the description tells, since a copy keeps it.
func (p *project) originOf(s schema) origin {
	name, models := s.name, p.modelsNamed(s.definition)
	if own := propertiesNamed(models, name); own != nil {
		// A model that only a PATCH uses keeps its name, though the emitter has made all of it optional.
		requires := func(p *property) bool { return p.mark.end == 0 }
		return origin{own, len(own) == 1, !s.requires && slices.ContainsFunc(own[0].model.properties, requires)}
	}
	declared := models != nil
	if !declared {
		models = p.modelsNamed(variant.ReplaceAllString(s.definition, ""))
	}
	reached, mentions := p.reach(models)
	o := origin{updatable: slices.ContainsFunc(updateTemplates, func(name string) bool { return mentions[name] })}
	if !declared {
		o.updatable = updateVariant.MatchString(s.definition) && !strings.Contains(s.definition, "CreateOrUpdate")
	}

	var description string
	_ = json.Unmarshal(specedit.Text(s.Object, "description"), &description) // Many have none.
	differs := func(from *property) bool { return letters(from.description()) != letters(description) }
	redescribed := p.augmented(name, "doc") != nil
	fitting := func(models []*model) []*property {
		named := propertiesNamed(models, name)
		return slices.DeleteFunc(named, func(p *property) bool { return differs(p) && !redescribed })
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

// augmented returns the augments with some decorators that name a property which a model takes from elsewhere.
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
