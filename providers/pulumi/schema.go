package pulumi

import (
	"fmt"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/provider"
	"github.com/azmend/azmend/internal/typed"
)

// assignTokens gives each type and function a token such as acme:storage:Account. The module is the service,
// whose name a member's then leaves out.
func (s *server) assignTokens() {
	s.types, s.functions = map[string]*provider.Type{}, map[string]*provider.Function{}
	taken := map[string]bool{}
	token := func(t *provider.Type, verb, name string) string {
		service := "index"
		if t.Resource != nil {
			namespace, _, _ := strings.Cut(t.Resource.Type, "/")
			service = typed.ServiceName(namespace)
		}
		prefix := s.name + ":" + strings.ReplaceAll(service, "_", "") + ":" + verb
		token := prefix + typed.Title(strings.TrimPrefix(name, service+"_"))
		// Pulumi tells no tokens apart by case, and its SDKs have a Provider of their own.
		if taken[strings.ToLower(token)] || token == prefix+"Provider" {
			token = prefix + typed.Title(name)
		}
		taken[strings.ToLower(token)] = true
		return token
	}
	for _, t := range s.core.Types {
		s.types[token(t, "", t.Name)] = t
	}
	for _, f := range s.core.Functions {
		s.functions[token(f.Type, "get", f.Name)] = f
	}
}

// schema returns the package schema.
func (s *server) schema() object {
	w := schemaWriter{types: object{}, taken: map[string]bool{}}
	resources, functions := object{}, object{}
	for token := range s.types {
		w.taken[strings.ToLower(token)] = true
	}
	for _, token := range slices.Sorted(maps.Keys(s.types)) {
		o := s.types[token].Schema()
		spec, inputs := w.object(o, token, false), w.object(o, token, true)
		delete(spec["properties"].(object), "id") // The engine gives each resource one.
		spec["inputProperties"], spec["requiredInputs"] = inputs["properties"], inputs["required"]
		resources[token] = spec
	}
	for _, token := range slices.Sorted(maps.Keys(s.functions)) {
		o, at := s.functions[token].Schema(), strings.LastIndex(token, ":")+1
		// A function that reads a resource shares its types.
		base := token[:at] + strings.TrimPrefix(token[at:], "get")
		functions[token] = object{
			"description": plain(o.Description), "inputs": w.object(o, base, true), "outputs": w.object(o, base, false),
		}
	}
	settings := w.object(s.core.Settings(), "", true)["properties"]
	return object{
		"name": s.name, "version": s.version, "resources": resources, "functions": functions, "types": w.types,
		"config": object{"variables": settings}, "provider": object{"inputProperties": settings},
	}
}

// A schemaWriter collects the types of objects.
type schemaWriter struct {
	types object
	// taken holds the tokens in lower case.
	taken map[string]bool
}

// object returns the type of an object as an input, or as an output. The types inside it are named after a token.
func (w *schemaWriter) object(o *typed.Attribute, token string, input bool) object {
	properties, required := object{}, []string{}
	for _, a := range o.Attributes {
		if input && a.Output {
			continue
		}
		spec := w.typeOf(a, token+typed.Title(a.Name), input)
		if spec["description"] = plain(a.Description); a.Sensitive {
			spec["secret"] = true
		}
		if properties[a.Name] = spec; a.Hard && (input || a.Apart) {
			required = append(required, a.Name)
		}
	}
	return object{"type": "object", "description": plain(o.Description), "properties": properties, "required": required}
}

// generated matches the endings that the generators of SDKs give to names of their own.
var generated = regexp.MustCompile(`(Args|Array|Input|Map|Output|Ptr|Result|State|Type)$`)

func (w *schemaWriter) typeOf(a *typed.Attribute, token string, input bool) object {
	switch a.Kind {
	case typed.JSON:
		return object{"$ref": "pulumi.json#/Any"}
	case typed.List:
		return object{"type": "array", "items": w.typeOf(a.Elem, token, input)}
	case typed.Map:
		return object{"type": "object", "additionalProperties": w.typeOf(a.Elem, token, input)}
	case typed.Object:
		return object{"$ref": "#/types/" + w.declare(a, token, input)}
	}
	return object{"type": string(a.Kind)}
}

// declare adds the type of an object unless it is there, and returns its token.
func (w *schemaWriter) declare(o *typed.Attribute, base string, input bool) string {
	spec, token := w.object(o, base, input), base
	if !input {
		token += "Response"
	} else if generated.MatchString(token) {
		token += "Value"
	}
	// Two ways to an object may spell one name.
	for try, wanted := 2, token; w.taken[strings.ToLower(token)] && !reflect.DeepEqual(w.types[token], spec); try++ {
		token = fmt.Sprint(wanted, try)
	}
	w.taken[strings.ToLower(token)], w.types[token] = true, spec
	return token
}

// plain keeps the text of a spec from ending a comment in an SDK, or from being taken for one of Pulumi's shortcodes.
var plain = strings.NewReplacer("*/", "* /", "{{%", "{{ %").Replace
