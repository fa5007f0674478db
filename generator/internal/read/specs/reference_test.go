package specs

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/go-openapi/loads"
	openapi "github.com/go-openapi/spec"

	"github.com/azmend/azmend/tests/needs"
)

// reference reads specs the plain and slow way, with loads. It shares no code with the reader.
type reference struct {
	*testing.T
	documents map[string]*openapi.Swagger
	compared  map[*Object]bool
	// properties counts those that were compared.
	properties int
}

type referenceSchema struct {
	*openapi.Schema
	file string
}

func (r *reference) open(file string) *openapi.Swagger {
	if r.documents[file] == nil {
		doc, err := loads.Spec(file)
		if err != nil {
			r.Fatal(err)
		}
		r.documents[file] = doc.Spec()
	}
	return r.documents[file]
}

// follow returns the file that a $ref names, and what its pointer leads to.
func (r *reference) follow(from string, ref openapi.Ref) (string, any) {
	if target, _ := url.PathUnescape(ref.GetURL().Path); target != "" {
		from = filepath.Join(filepath.Dir(from), target)
	}
	value, _, err := ref.GetPointer().Get(r.open(from))
	if err != nil {
		r.Fatal(err)
	}
	return from, value
}

// chain returns a schema and those that its $refs lead to. An allOf around one schema counts as a $ref.
func (r *reference) chain(s referenceSchema) []referenceSchema {
	chain := []referenceSchema{s}
	for inline := true; ; chain = append(chain, s) {
		switch {
		case s.Ref.String() != "":
			file, value := r.follow(s.file, s.Ref)
			target := value.(openapi.Schema)
			s, inline = referenceSchema{&target, file}, false
		case inline && len(s.AllOf) == 1 && len(s.Properties) == 0:
			s = referenceSchema{&s.AllOf[0], s.file}
		default:
			return chain
		}
	}
}

func (r *reference) members(s referenceSchema, into map[string]referenceSchema, required map[string]bool) {
	chain := r.chain(s)
	s = chain[len(chain)-1]
	for i := range s.AllOf {
		r.members(referenceSchema{&s.AllOf[i], s.file}, into, required)
	}
	for name, member := range s.Properties {
		into[name] = referenceSchema{&member, s.file}
	}
	for _, name := range s.Required {
		required[name] = true
	}
}

// agree compares a property, and all inside it, with the schema that it was read from.
func (r *reference) agree(where string, got *Property, s referenceSchema) {
	r.properties++
	var mutability []string
	var readOnly, secret bool
	var kind, description string
	var value any
	var enum int
	chain := r.chain(s)
	for _, s := range slices.Backward(chain) {
		if words, ok := s.Extensions.GetStringSlice("x-ms-mutability"); ok {
			mutability = slices.Sorted(slices.Values(words))
		}
		if is, ok := s.Extensions.GetBool("x-ms-secret"); ok || s.Format == "password" {
			secret = is || s.Format == "password"
		}
		if s.Default != nil {
			value = s.Default
		}
		readOnly, description = readOnly || s.ReadOnly, cmp.Or(s.Description, description)
		kind, enum = cmp.Or(kind, strings.Join(s.Type, "")), cmp.Or(len(s.Enum), enum)
	}
	check := func(what string, got, want any) {
		if fmt.Sprint(got) != fmt.Sprint(want) {
			r.Errorf("%s: %s is %v, and by loads %v", where, what, got, want)
		}
	}
	var gotValue any
	_ = json.Unmarshal([]byte(got.Default), &gotValue)
	check("default", gotValue, value)
	check("description", got.Description, description)
	check("secret", got.Secret, secret)
	check("create-only", got.Mutability.CreateOnly(), slices.Contains(mutability, "create") &&
		!slices.Contains(mutability, "update"))
	// go-openapi cannot tell readOnly: false, which cancels a target's true, from no key.
	if len(chain) == 1 || !readOnly || chain[0].ReadOnly {
		check("read-only", got.ReadOnly, readOnly || slices.Equal(mutability, []string{"read"}))
	}
	if kind != "" && kind != "file" {
		check("kind", got.Kind, kind)
	}
	if enum > 0 {
		check("the size of the enum", len(got.Constraints.Enum), enum)
	}

	if last := chain[len(chain)-1]; last.Items != nil && kind == "array" && got.Elem.Kind != "" {
		r.agree(where+"[]", got.Elem, referenceSchema{last.Items.Schema, last.file})
	} else if a := last.AdditionalProperties; a != nil && a.Schema != nil && kind == "object" && got.Elem.Kind != "" {
		r.agree(where+"{}", got.Elem, referenceSchema{a.Schema, last.file})
	}
	if got.Kind != "object" || got.Object != nil && r.compared[got.Object] {
		return
	}
	r.compared[got.Object] = true
	members, required := map[string]referenceSchema{}, map[string]bool{}
	r.members(s, members, required)
	var names []string
	for _, p := range cmp.Or(got.Object, &Object{}).Properties {
		if names = append(names, p.Name); members[p.Name].Schema != nil {
			check(p.Name+" required", p.Required, required[p.Name])
			r.agree(where+"."+p.Name, p, members[p.Name])
		}
	}
	check("members", names, slices.Sorted(maps.Keys(members)))
}

func (r *reference) agreeOn(root string, got *Resource) {
	file := filepath.Join(root, got.Pos.File)
	item, ok := r.open(file).Paths.Paths[got.Declared]
	if !ok {
		return // It stands under x-ms-paths, which loads does not model.
	}
	for op, want := range map[*Operation]*openapi.Operation{got.Put: item.Put, got.Patch: item.Patch} {
		if want == nil {
			continue
		}
		if long, _ := want.Extensions.GetBool("x-ms-long-running-operation"); op.ID != want.ID ||
			op.LongRunning != long {
			r.Errorf("%s: the operation %s differs", got.Pos, want.ID)
		}
		for _, p := range slices.Concat(item.Parameters, want.Parameters) {
			in := file
			if p.Ref.String() != "" {
				var value any
				in, value = r.follow(file, p.Ref)
				p = value.(openapi.Parameter)
			}
			if p.In == "body" {
				r.agree(fmt.Sprintf("%s: %s body", got.Pos, op.ID), op.Body, referenceSchema{p.Schema, in})
			}
		}
	}
}

func requireAgreement(t *testing.T, root string, every int) {
	tree, err := Open(root)
	if err != nil {
		t.Fatal(err)
	}
	defer tree.Close()
	index, err := tree.Index(context.Background(), "", func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	var entries []Entry
	for i := 0; i < len(index.Types); i += every {
		all := index.Types[i].Entries
		entries = append(entries, all[i%len(all)])
	}
	loaded, err := tree.Load(entries)
	if err != nil {
		t.Fatal(err)
	}
	r := reference{T: t, documents: map[string]*openapi.Swagger{}, compared: map[*Object]bool{}}
	for _, resource := range loaded {
		r.agreeOn(tree.Root(), resource)
	}
	if t.Logf("%d resources, %d files, %d properties",
		len(loaded), len(r.documents), r.properties); r.properties < 5*len(loaded) {
		t.Error("too little was compared")
	}
}

func TestAgreesWithLoadsOnTheSample(t *testing.T) {
	requireAgreement(t, "../../../../specs", 1)
}

func TestLongAgreesWithLoadsOnTheCorpus(t *testing.T) {
	requireAgreement(t, needs.Corpus(t), 10)
}
