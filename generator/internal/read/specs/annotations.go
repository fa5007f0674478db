package specs

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/azmend/azmend/metadata"
)

// annotate gives a property each annotation from the first schema of the chain that has it.
func annotate(p *Property, chain []node) {
	var readOnly, secret, format text
	var mutability texts
	var value jsontext.Value
	for _, n := range slices.Backward(chain) {
		p.Description = cmp.Or(string(n.Description), p.Description)
		if readOnly, secret = cmp.Or(n.ReadOnly, readOnly), cmp.Or(n.Rare.Secret, secret); n.Limits != nil {
			format = cmp.Or(n.Limits.Format, format)
		}
		if n.Rare.Mutability != nil {
			mutability = n.Rare.Mutability
		}
		if n.Rare.Identifiers != nil {
			p.Identifiers = n.Rare.Identifiers
		}
		if n.Rare.ClientDefault != nil && !strings.ContainsAny(string(n.Rare.ClientDefault[:1]), "{[n") {
			p.ClientDefault = metadata.JSON(n.Rare.ClientDefault)
		}
		if n.Rare.Flatten != "" {
			p.Flatten = n.Rare.Flatten.isTrue()
		}
		if n.Rare.Default != nil {
			value, p.HidesDefault = n.Rare.Default, value != nil
		}
	}
	for _, word := range mutability {
		switch strings.ToLower(word) {
		case "create":
			p.Mutability |= Create
		case "read":
			p.Mutability |= Read
		case "update":
			p.Mutability |= Update
		}
	}
	p.ClientName = string(chain[0].Rare.ClientName) // That of a definition names a type.
	p.ReadOnly = readOnly.isTrue() || p.Mutability == Read
	p.Secret = secret.isTrue() || format == "password"
	if value != nil && value.Kind() != 'n' {
		value = value.Clone()
		if value.Format(jsontext.ReorderRawObjects(true)) == nil {
			p.Default = metadata.JSON(value)
		}
	}
}

// constraints takes each constraint from the first schema that has it, and returns nil when there is none.
func constraints(chain []node) *metadata.Constraints {
	var c metadata.Constraints
	var open, exclusiveMinimum, exclusiveMaximum, unique text
	described := false
	for _, s := range chain {
		n := s.Limits
		if n == nil {
			continue
		}
		if c.Enum == nil && len(n.Enum) > 0 {
			c.Enum = []string(n.Enum)
		}
		if n.EnumInfo != nil {
			open, described = cmp.Or(open, n.EnumInfo.ModelAsString), true
		}
		c.Format, c.Pattern = cmp.Or(c.Format, string(n.Format)), cmp.Or(c.Pattern, string(n.Pattern))
		c.Minimum, c.Maximum = cmp.Or(c.Minimum, number(n.Minimum)), cmp.Or(c.Maximum, number(n.Maximum))
		c.MinLength, c.MaxLength = cmp.Or(c.MinLength, number(n.MinLength)), cmp.Or(c.MaxLength, number(n.MaxLength))
		c.MinItems, c.MaxItems = cmp.Or(c.MinItems, number(n.MinItems)), cmp.Or(c.MaxItems, number(n.MaxItems))
		c.MultipleOf = cmp.Or(c.MultipleOf, number(n.MultipleOf))
		exclusiveMinimum = cmp.Or(exclusiveMinimum, n.ExclusiveMinimum)
		exclusiveMaximum = cmp.Or(exclusiveMaximum, n.ExclusiveMaximum)
		unique = cmp.Or(unique, n.UniqueItems)
	}
	// AutoRest generates a plain string for an enum without x-ms-enum.
	c.OpenEnum = c.Enum != nil && (open.isTrue() || !described)
	c.ExclusiveMinimum, c.ExclusiveMaximum = exclusiveMinimum.isTrue(), exclusiveMaximum.isTrue()
	c.UniqueItems = unique.isTrue()
	if c.Pattern != "" && !compiles(c.Pattern) {
		c.Pattern = ""
	}
	bounds := cmp.Or(c.Minimum, c.Maximum, c.MinLength, c.MaxLength, c.MinItems, c.MaxItems, c.MultipleOf)
	if c.Enum == nil && c.Format == "" && c.Pattern == "" && bounds == "" && !c.UniqueItems {
		return nil
	}
	found := c // The copy keeps c off the heap for the many properties that have no constraint.
	return &found
}

func number(t text) metadata.JSON {
	if t == "" {
		return ""
	}
	if value := jsontext.Value(t); value.Kind() != '0' || !value.IsValid() {
		return ""
	}
	return metadata.JSON(strings.TrimSpace(string(t)))
}

var patterns sync.Map // pattern to whether it compiles

// compiles is false for the patterns that need lookaround or backreferences.
func compiles(pattern string) bool {
	ok, known := patterns.Load(pattern)
	if !known {
		_, err := regexp.Compile(pattern)
		ok = err == nil
		patterns.Store(pattern, ok)
	}
	return ok.(bool)
}
