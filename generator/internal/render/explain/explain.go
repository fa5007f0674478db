// Package explain says what happens when a resource changes, and why.
package explain

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/generator/internal/resolve/effect"
	"github.com/azmend/azmend/metadata"
)

// An Explanation is the JSON output of the explain command.
type Explanation struct {
	Type       string  `json:"type"`
	APIVersion string  `json:"apiVersion"`
	Template   string  `json:"template"`
	Update     Update  `json:"update"`
	Delete     Delete  `json:"delete"`
	Replace    Replace `json:"replace"`
	Lock       string  `json:"lock,omitzero"`
	// Facts hold for the whole resource, and Retry lists the error codes among them that are retried.
	Facts     []Fact      `json:"facts,omitzero"`
	Retry     []string    `json:"retry,omitzero"`
	Dismissed []Dismissal `json:"dismissed,omitzero"`
	// Children names the types whose resources go with a deleted one.
	Children   []string   `json:"children,omitzero"`
	Properties []Property `json:"properties"`
	// Cases words the scopes and names that have a behavior of their own.
	Cases []string `json:"cases,omitzero"`

	// named is set when the user named the paths, and few when those are not all.
	named, few bool
}

// An Origin says where a fact comes from.
type Origin struct {
	Source metadata.Source `json:"source"`
	Reason string          `json:"reason,omitzero"`
	Links  []string        `json:"links,omitzero"`
	// Evidence is the kind of evidence that an override rests on, and Checked the date on which it was read.
	Evidence override.Grade `json:"evidence,omitzero"`
	Checked  string         `json:"checked,omitzero"`
	File     string         `json:"file,omitzero"`
	Line     int            `json:"line,omitzero"`
}

// A Fact is one that has no say in whether a change is an update.
type Fact struct {
	Kind  metadata.FactKind `json:"kind"`
	Says  string            `json:"says"`
	Value metadata.JSON     `json:"value,omitzero"`
	Item  metadata.JSON     `json:"item,omitzero"`
	Key   []string          `json:"key,omitzero"`
	If    metadata.JSON     `json:"if,omitzero"`
	Origin
}

// A Dismissal is an override that takes the findings of a rule out of the report.
type Dismissal struct {
	Rule string `json:"rule"`
	Origin
}

// Update says how an existing resource is written.
type Update struct {
	Verb        metadata.Verb        `json:"verb"`
	Unpatchable metadata.Unpatchable `json:"unpatchable,omitzero"`
	Origin
}

// Replace says whether a new resource can take the place of one with the same id, and which opt-ins that needs.
type Replace struct {
	Possible bool     `json:"possible"`
	OptIns   []string `json:"optIns,omitzero"`
}

// Delete says how a resource is undone.
type Delete struct {
	Strategy metadata.Strategy `json:"strategy"`
	Verb     metadata.Verb     `json:"verb,omitzero"`
	// Request is the method and the URL of a request that is none of the resource's own operations.
	Request  string            `json:"request,omitzero"`
	Body     metadata.JSON     `json:"body,omitzero"`
	FromLive map[string]string `json:"fromLive,omitzero"`
	OptIn    string            `json:"optIn,omitzero"`
	Origin
}

// Of explains some paths, which may have wildcards, of a resource under one of its behaviors.
// With no paths it takes each one that an override, an annotation or a rule speaks of.
func Of(r *resolve.Resource, b *resolve.Behavior, paths []string) (*Explanation, error) {
	e := Whole(r, b)
	if e.named = len(paths) > 0; e.named {
		e.few = len(paths) < len(Paths(r))
	} else {
		paths = KnownPaths(r, b)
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
				same := slices.DeleteFunc(slices.Clone(places), func(other *specs.Place) bool {
					return other.Path != at.Path
				})
				p := Describe(r, b, same)
				if i := slices.IndexFunc(same, b.Writable); i >= 0 {
					p.addNotes(r.Subject(b, same[i]), same[i])
				}
				e.Properties = append(e.Properties, p)
			}
		}
	}
	return e, errors.Join(errs...)
}

// Whole explains all but the properties.
func Whole(r *resolve.Resource, b *resolve.Behavior) *Explanation {
	e := &Explanation{
		Type: r.Type, APIVersion: r.Version, Template: r.Template, Children: r.ChildTypes, Properties: []Property{},
		Update:    Update{Verb: b.Update.Verb, Origin: updateOrigin(r, b)},
		Delete:    Delete{Strategy: b.Delete.Strategy, OptIn: b.Delete.OptIn},
		Dismissed: dismissals(r, ""),
	}
	e.Delete.Origin = originOf(b.Settings[override.KeyDelete], b.Delete.Source, cmp.Or(r.Delete, r.Put, r.Patch).Pos)
	createOnly := effect.CreateOnly(r.Type, b.Metadata())
	if e.Replace.Possible = effect.Summarize(createOnly).Effect != effect.Refuse; e.Replace.Possible {
		e.Replace.OptIns = effect.OptIns(createOnly.Facts())
	}
	if b.Update.Verb == metadata.VerbPatch {
		e.Update.Unpatchable = cmp.Or(b.Update.Unpatchable, metadata.UnpatchableRefuse)
	}
	call := metadata.Payload[metadata.Call](b.Delete.Request)
	if e.Delete.Body, e.Delete.FromLive = metadata.JSON(call.Body), call.FromLive; call.Own() {
		e.Delete.Verb = metadata.Verb(call.Method)
	} else if call.Method != "" {
		e.Delete.Request = call.Line()
	}
	for _, f := range b.Facts {
		if f.Path == "" {
			e.Facts = append(e.Facts, factOf(f))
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
			e.Cases = append(e.Cases, fmt.Sprintf("scope %s, name %s", cmp.Or(c.Scope, "any"), cmp.Or(c.Name, "any")))
		}
	}
	return e
}

func dismissals(r *resolve.Resource, path string) (all []Dismissal) {
	for _, use := range r.Uses {
		if c := use.Claim; isDismissal(use) && c.Path == path {
			all = append(all, Dismissal{strings.ToLower(c.Setting), originOf(c, "", specs.Pos{})})
		}
	}
	return all
}

func isDismissal(use resolve.Use) bool {
	c := use.Claim
	rejects := c.Key == override.KeyReview && c.Entry.Review.Decision == override.Rejected
	return use.Miss == nil && (c.Key == override.KeyDismiss || rejects)
}

// originOf returns the origin of a claim or, if that is nil, of a place in the spec.
func originOf(c *override.Claim, source metadata.Source, at specs.Pos) Origin {
	if c == nil {
		return Origin{Source: source, File: at.File, Line: at.Line}
	}
	e := c.Entry
	return Origin{metadata.SourceOverride, e.Reason, e.Links, e.Evidence, e.Checked, c.Pos.File, c.Pos.Line}
}

func updateOrigin(r *resolve.Resource, b *resolve.Behavior) Origin {
	c := cmp.Or(b.Settings[override.KeyUpdate], b.Settings[override.KeyUnpatchable])
	return originOf(c, metadata.SourceRule, cmp.Or(r.Put, r.Patch).Pos)
}

func factOrigin(f resolve.Fact) Origin {
	o := originOf(f.Claim, f.Source, f.Place.Pos)
	o.Reason = f.Reason
	return o
}

func factOf(f resolve.Fact) Fact {
	says := f.Words()
	if says != "" {
		says = strings.ToUpper(says[:1]) + says[1:] + "."
	}
	return Fact{f.Kind, says, f.Value, f.Item, f.Key, f.If, factOrigin(f)}
}
