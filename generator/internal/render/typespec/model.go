package typespec

import "slices"

// A file is a .tsp source.
type file struct {
	name string
	text []byte
}

// A decorator stands before what it decorates or, as an augment, anywhere.
type decorator struct {
	file       *file
	name       string
	start, end int
	// target is the dotted name that an augment decorates, and args are the other arguments.
	target []string
	args   []cursor
}

// decorated is what models and properties have in common.
type decorated struct {
	name, doc  string
	decorators []decorator
}

func (d *decorated) find(names ...string) (found []decorator) {
	for _, dec := range d.decorators {
		if slices.Contains(names, dec.name) {
			found = append(found, dec)
		}
	}
	return found
}

// goesBy reports whether a name is the declared one, or a string that one of some decorators is given.
func (d *decorated) goesBy(name string, decorators ...string) bool {
	return d.name == name || slices.ContainsFunc(d.find(decorators...), func(dec decorator) bool {
		return slices.Contains(slices.Concat(dec.args...).names(), name)
	})
}

// A model is a model or an alias.
type model struct {
	decorated
	file       *file
	end        int
	properties []*property
	// takes holds the expressions from which it takes other properties: its base, and what it spreads.
	takes []cursor
	// alias and template are set where no definition is named after it.
	alias, template bool
}

// A property is declared in a model, unless the model takes it from a library. Its key is then the zero token.
type property struct {
	decorated
	model       *model
	key, mark   token
	kind, value cursor
}

// declarations are those of a project's sources that bear on a property.
type declarations struct {
	// models holds those of inOrder by name.
	inOrder  []*model
	models   map[string][]*model
	augments []decorator
	// scalars maps a scalar to the one that it extends, and enums an enum to its strings.
	scalars map[string]string
	enums   map[string][]string
	// declared holds the names of all types.
	declared map[string]bool
	// services are the namespaces that give a service, and versions names the enum of their API versions.
	services []string
	versions string
}

func newDeclarations() declarations {
	return declarations{
		models: map[string][]*model{}, scalars: map[string]string{}, enums: map[string][]string{},
		declared: map[string]bool{},
	}
}
