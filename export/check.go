package export

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// check returns the first breach of what lifecycle takes for granted in generated code.
// A file that was merged or filtered can be sound JSON and still have one.
func check(ns *lc.Namespace, all []metadata.Shape) error {
	if ns.Name == "" || len(ns.Resources) == 0 {
		return errors.New("the file lacks its name or its resources")
	}
	if !ascending(all, func(s metadata.Shape) string { return s.Key }) {
		return errors.New("the shapes are not sorted by key")
	}
	shapes := map[string]bool{"": true}
	for _, s := range all {
		shapes[s.Key] = true
	}
	for _, s := range all {
		if err := checkShape(s, shapes); err != nil {
			return fmt.Errorf("in the shape %s, %w", s.Key, err)
		}
	}
	for i := range ns.Resources {
		r := &ns.Resources[i]
		if err := checkResource(r, ns.Name, shapes); err != nil {
			return fmt.Errorf("in %s@%s, %w", r.Type, r.APIVersion, err)
		}
	}
	return nil
}

func ascending[T any](list []T, key func(T) string) bool {
	return slices.IsSortedFunc(list, func(a, b T) int { return strings.Compare(key(a), key(b)) })
}

func checkShape(s metadata.Shape, shapes map[string]bool) error {
	if !ascending(s.Properties, func(p metadata.Property) string { return p.Name }) ||
		!ascending(s.Variants, func(v metadata.Variant) string { return v.Value }) {
		return errors.New("the properties or the variants are not sorted")
	}
	for i := range s.Properties {
		if err := checkProperty(&s.Properties[i], shapes); err != nil {
			return err
		}
	}
	for _, v := range s.Variants {
		if v.Shape == "" || !shapes[v.Shape] {
			return fmt.Errorf("the shape %q is missing", v.Shape)
		}
	}
	return nil
}

func checkProperty(p *metadata.Property, shapes map[string]bool) error {
	for ; p != nil; p = p.Elem {
		if !shapes[p.Shape] {
			return fmt.Errorf("the shape %q is missing", p.Shape)
		}
		if c := p.Constraints; c != nil {
			bounds := []metadata.JSON{
				c.Minimum, c.Maximum, c.MultipleOf, c.MinLength, c.MaxLength, c.MinItems, c.MaxItems,
			}
			for _, bound := range bounds {
				if bound != "" && !strings.ContainsAny(string(bound[:1]), "-0123456789") {
					return fmt.Errorf("the bound %s is no number", bound)
				}
			}
		}
	}
	return nil
}

func checkResource(r *lc.Resource, namespace string, shapes map[string]bool) error {
	if prefix, _, _ := strings.Cut(r.Type, "/"); !strings.EqualFold(prefix, namespace) {
		return fmt.Errorf("the type is not of %s", namespace)
	}
	if r.APIVersion == "" || r.Template == "" || r.Put == nil && r.Patch == nil {
		return errors.New("the version, the template or both put and patch are missing")
	}
	for _, op := range []*metadata.Operation{r.Put, r.Patch, r.Get, r.Delete} {
		if op == nil {
			continue
		}
		if err := checkProperty(op.Body, shapes); err != nil {
			return err
		}
	}
	for _, c := range append([]metadata.Case{{Behavior: r.Behavior}}, r.Cases...) {
		if err := checkBehavior(c.Behavior); err != nil {
			return err
		}
	}
	return nil
}

func checkBehavior(b metadata.Behavior) error {
	if b.Update.Verb == "" || b.Delete.Strategy == "" {
		return errors.New("the update verb or the delete strategy is missing")
	}
	if !ascending(b.Facts, func(f metadata.Fact) string { return f.Path }) {
		return errors.New("the facts are not sorted by path")
	}
	for _, f := range b.Facts {
		if f.Kind == "" {
			return fmt.Errorf("the fact at %q has no kind", f.Path)
		}
		if err := checkValue(f.Kind, f.Value); err != nil {
			return fmt.Errorf("the %s fact at %q has an unknown value (%w)", f.Kind, f.Path, err)
		}
	}
	if b.Delete.Request != "" {
		if err := checkValue(metadata.FactStep, b.Delete.Request); err != nil {
			return fmt.Errorf("the delete has a request that this release does not know (%w)", err)
		}
	}
	return nil
}

// checkValue looks into the values that have keys or constants of their own.
func checkValue(kind metadata.FactKind, value metadata.JSON) error {
	strict := json.NewDecoder(strings.NewReader(string(value)))
	strict.DisallowUnknownFields()
	switch kind {
	case metadata.FactStep, metadata.FactRead:
		return strict.Decode(new(metadata.Call))
	case metadata.FactParameter:
		return strict.Decode(new(metadata.Parameters))
	case metadata.FactCompare:
		form := metadata.Payload[metadata.Form](value)
		if !strings.HasPrefix(string(value), "[") && !slices.Contains(metadata.Forms, form) {
			return fmt.Errorf("the form %s", value)
		}
	}
	return nil
}
