package emitjson

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/apiversion"
	"github.com/azmend/azmend/internal/exportformat"
	"github.com/azmend/azmend/metadata"
)

// notes is keyed by a pointer to the part of the metadata that a note is about.
type notes map[any]*exportformat.Note

// An annotator walks the metadata beside the resources that it was made from.
type annotator struct {
	notes  notes
	shapes []metadata.Shape
	seen   map[*specs.Object]bool
}

// notesOf returns the descriptions and the evidence of a file, whose resources are in the order of the given ones.
func notesOf(file *exportformat.File, resources []*resolve.Resource) notes {
	a := annotator{notes{}, file.Shapes, map[*specs.Object]bool{}}
	// Versions share a shape although they word it differently, and the first description that is found stays.
	order := make([]int, len(resources))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(i, j int) int { return apiversion.Prefer(resources[j].Version, resources[i].Version) })
	for _, i := range order {
		r, source := &file.Resources[i], resources[i]
		a.operation(r.Put, source.Put)
		a.operation(r.Patch, source.Patch)
		a.operation(r.Get, source.Get)
		a.operation(r.Delete, source.Delete)
		a.behavior(&r.Behavior, &source.Behavior)
		for j := range r.Cases {
			a.behavior(&r.Cases[j].Behavior, &source.Cases[j].Behavior)
		}
	}
	return a.notes
}

func describe[T any](a annotator, part *T, description string) {
	if description = strings.TrimSpace(description); description != "" && a.notes[part] == nil {
		a.notes[part] = &exportformat.Note{Description: description}
	}
}

func (a annotator) operation(op *metadata.Operation, source *specs.Operation) {
	if op != nil {
		describe(a, op, source.Description)
		a.property(op.Body, source.Body)
	}
}

func (a annotator) property(p *metadata.Property, source *specs.Property) {
	for ; p != nil && source != nil; p, source = p.Elem, source.Elem {
		describe(a, p, source.Description)
		a.shape(p.Shape, source.Object)
	}
}

// shape relies on a shape having the members and the variants of its objects, in their order.
func (a annotator) shape(key string, source *specs.Object) {
	if source == nil || a.seen[source] {
		return
	}
	a.seen[source] = true
	at, _ := slices.BinarySearchFunc(a.shapes, key, func(s metadata.Shape, key string) int { return strings.Compare(s.Key, key) })
	shape := &a.shapes[at]
	for i := range shape.Properties {
		a.property(&shape.Properties[i], source.Properties[i])
	}
	for i, v := range shape.Variants {
		a.shape(v.Shape, source.Variants[i].Object)
	}
}

func (a annotator) behavior(b *metadata.Behavior, source *resolve.Behavior) {
	for i, f := range source.Facts {
		a.notes[&b.Facts[i]] = evidence(f.Claim)
	}
	a.notes[&b.Delete] = evidence(source.Settings[override.KeyDelete])
	// Two entries may each decide a part of the update. The evidence is that of the one whose reason it has.
	for _, key := range []string{override.KeyUnpatchable, override.KeyUpdate} {
		if c := source.Settings[key]; c != nil && c.Entry.Reason == b.Update.Reason {
			a.notes[&b.Update] = evidence(c)
		}
	}
	if c := source.Settings[override.KeyLock]; c != nil {
		a.notes[b] = &exportformat.Note{Lock: &exportformat.Lock{Reason: c.Entry.Reason, Note: *evidence(c)}}
	}
}

func evidence(c *override.Claim) *exportformat.Note {
	if c == nil {
		return nil
	}
	return &exportformat.Note{Links: c.Entry.Links, Evidence: string(c.Entry.Evidence), Checked: c.Entry.Checked}
}
