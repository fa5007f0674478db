// Package explain says what happens when a resource changes, and why.
package explain

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

// An Explanation is the JSON output of the explain command.
type Explanation struct {
	Type       string   `json:"type"`
	APIVersion string   `json:"apiVersion"`
	Template   string   `json:"template"`
	Update     update   `json:"update"`
	Delete     deletion `json:"delete"`
	Lock       string   `json:"lock,omitempty"`
	// Facts word what else holds for the whole resource, and Retry lists the error codes that are retried.
	Facts []wholeFact `json:"facts,omitempty"`
	Retry []string    `json:"retry,omitempty"`
	// Children names the types whose resources go with a deleted one.
	Children   []string   `json:"children,omitempty"`
	Properties []property `json:"properties"`
	// Cases words the scopes and names that have a behavior of their own.
	Cases []string `json:"cases,omitempty"`
}

// An origin says where a fact comes from.
type origin struct {
	Source metadata.Source `json:"source"`
	Reason string          `json:"reason,omitempty"`
	Links  []string        `json:"links,omitempty"`
	// Evidence is the kind of evidence that an override rests on, and Checked the date on which it was read.
	Evidence override.Grade `json:"evidence,omitempty"`
	Checked  string         `json:"checked,omitempty"`
	File     string         `json:"file,omitempty"`
	Line     int            `json:"line,omitempty"`
}

type wholeFact struct {
	Kind metadata.FactKind `json:"kind"`
	Says string            `json:"says"`
	origin
}

type update struct {
	Verb        metadata.Verb        `json:"verb"`
	Unpatchable metadata.Unpatchable `json:"unpatchable,omitempty"`
	origin
}

type deletion struct {
	Strategy metadata.Strategy `json:"strategy"`
	Verb     metadata.Verb     `json:"verb,omitempty"`
	// Request is the method and the URL of a request that is none of the resource's own operations.
	Request  string            `json:"request,omitempty"`
	Body     json.RawMessage   `json:"body,omitempty"`
	FromLive map[string]string `json:"fromLive,omitempty"`
	OptIn    string            `json:"optIn,omitempty"`
	origin
}

func claimOrigin(c *override.Claim) origin {
	return origin{Source: metadata.SourceOverride, Reason: c.Entry.Reason, Links: c.Entry.Links, Evidence: c.Entry.Evidence, Checked: c.Entry.Checked,
		File: c.Pos.File, Line: c.Pos.Line}
}

// Of explains a resource under one of its behaviors. With no paths it takes each path that carries a fact.
// A path may have wildcards.
func Of(r *resolve.Resource, b *resolve.Behavior, paths []string) (*Explanation, error) {
	setting := func(key string, source metadata.Source, op *specs.Operation) origin {
		if c := b.Settings[key]; c != nil {
			return claimOrigin(c)
		}
		pos := cmp.Or(op, r.Put, r.Patch).Pos
		return origin{Source: source, File: pos.File, Line: pos.Line}
	}
	e := &Explanation{
		Type: r.Type, APIVersion: r.Version, Template: r.Template, Children: r.ChildTypes, Properties: []property{},
		Update: update{Verb: b.Update.Verb, origin: setting(override.KeyUpdate, metadata.SourceRule, nil)},
		Delete: deletion{Strategy: b.Delete.Strategy, OptIn: b.Delete.OptIn,
			FromLive: map[string]string{}, origin: setting(override.KeyDelete, b.Delete.Source, r.Delete)},
	}
	if b.Update.Verb == metadata.VerbPatch {
		e.Update.Unpatchable = cmp.Or(b.Update.Unpatchable, metadata.UnpatchableRefuse)
	}
	if call := metadata.Payload[metadata.Call](b.Delete.Request); call.Method != "" {
		e.Delete.Body = call.Body
		maps.Copy(e.Delete.FromLive, call.FromLive)
		if call.Own() {
			e.Delete.Verb = metadata.Verb(call.Method)
		} else {
			e.Delete.Request = call.Line()
		}
	}
	for _, f := range b.Facts {
		if f.Path == "" {
			e.Facts = append(e.Facts, wholeFact{f.Kind, sentence(f.Words()), factOrigin(f)})
		}
		if f.Kind == metadata.FactRetry {
			e.Retry = append(e.Retry, metadata.Payload[string](f.Value))
		}
	}
	if b.LockParent {
		e.Lock = "parent"
	}
	for _, c := range r.Cases {
		if b == &r.Behavior {
			e.Cases = append(e.Cases, fmt.Sprintf("scope %s, name %s", cmp.Or(string(c.Scope), "any"), cmp.Or(c.Name, "any")))
		}
	}

	if len(paths) == 0 {
		for _, f := range b.Facts {
			if f.Path != "" && f.Kind != metadata.FactObserved {
				paths = append(paths, f.Path)
			}
		}
	}
	var errs []error
	done := map[string]bool{}
	for _, path := range paths {
		places, err := locate(r, path)
		if err != nil {
			errs = append(errs, fmt.Errorf("%s@%s: %w", r.Type, r.Version, err))
		}
		for _, at := range places {
			if !done[at.Path] {
				done[at.Path] = true
				same := slices.DeleteFunc(slices.Clone(places), func(other *specs.Place) bool { return other.Path != at.Path })
				e.Properties = append(e.Properties, describe(r, b, e.Update, same))
			}
		}
	}
	return e, errors.Join(errs...)
}

// locate falls back on the GET response, whose other members a request cannot set.
func locate(r *resolve.Resource, path string) ([]*specs.Place, error) {
	places, err := specs.Root(r.Body()).Locate(path)
	if err == nil || r.Get == nil {
		return places, err
	}
	for _, at := range specs.Root(r.Get.Body).Find(path) {
		readOnly := *at.Property
		readOnly.ReadOnly = true
		at.Property, places, err = &readOnly, append(places, at), nil
	}
	return places, err
}

// Paths lists the writable paths of a resource. It stops at an embedded resource, which stands for a
// reference. Past manyPaths it looks into an object no more than maxVisits times, so that a cyclic body ends.
func Paths(r *resolve.Resource) []string {
	var paths []string
	visits := map[*specs.Object]int{}
	specs.Root(r.Body()).Walk(func(at *specs.Place) bool {
		if at.Name != "" {
			paths = append(paths, at.Path)
		}
		if at.Object == nil {
			return true
		}
		if at.Name != "" && resolve.IsResource(at.Object) {
			paths = append(paths, at.Path+".id")
			return false
		}
		visits[at.Object]++
		return len(paths) < manyPaths || visits[at.Object] <= maxVisits
	})
	slices.Sort(paths)
	return slices.Compact(paths)
}

const manyPaths, maxVisits = 5000, 8
