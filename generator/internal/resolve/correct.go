package resolve

import (
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// corrected returns a resource whose bodies have the schema corrections of some entries, or r itself if there are none.
func corrected(r *specs.Resource, entries []*override.Entry) *specs.Resource {
	for _, e := range entries {
		for _, c := range e.Claims {
			if c.Kind != metadata.FactSchema || !meantFor(e, r) {
				continue
			}
			for _, at := range specs.Root(r.Body()).Find(c.Path) {
				steps, _ := wirepath.Split(at.Path)
				r = new(*r)
				for _, op := range []**specs.Operation{&r.Put, &r.Patch} {
					if *op != nil {
						*op = new(**op)
						(*op).Body = (*op).Body.Edited(steps, func(p *specs.Property) { correct(p, c.Given) })
					}
				}
			}
		}
	}
	return r
}

func correct(p *specs.Property, correction metadata.JSON) {
	p.Constraints = metadata.Corrected(p.Constraints, correction)
	schema := jsonvalue.AsObject(jsonvalue.Decode(correction))
	if kind, ok := schema["type"].(string); ok && metadata.Kind(kind) != p.Kind {
		if p.Kind, p.Object, p.Elem = metadata.Kind(kind), nil, nil; kind == "any" {
			p.Kind = ""
		}
	}
	if readOnly, ok := schema["readOnly"].(bool); ok {
		p.ReadOnly = readOnly
	}
}

// fit tries a claim on a resource as the overrides correct it and, failing that, as the spec has it: a condition may
// name an old value that a correction rules out. A correction itself is about the spec.
func fit(c *override.Claim, spec, corrected *specs.Resource) Use {
	if c.Kind == metadata.FactSchema {
		return fitTo(c, spec)
	}
	use := fitTo(c, corrected)
	if use.Miss != nil && corrected != spec {
		if plain := fitTo(c, spec); plain.Miss == nil {
			return plain
		}
	}
	return use
}
