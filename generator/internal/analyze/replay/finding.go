package replay

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

// confidence weighs the recordings. What several show and more deny often holds under some condition.
func (t *tally) confidence() findings.Confidence {
	switch ahead := t.recordings > t.opposed || t.recordings == t.opposed && t.winsTies; {
	case ahead && t.sure:
		return findings.Recorded
	case t.recordings > 1 && (ahead || t.mild):
		return findings.Medium
	}
	return findings.Low
}

func (t *tally) evidence() (evidence, links []string) {
	score := fmt.Sprintf("%s for, and %d against", prose.Count(t.recordings, "recording"), t.opposed)
	if t.opposed > 0 {
		score += ", in which " + string(t.against)
	}
	evidence = []string{cmp.Or(t.score, score+".")}
	for _, c := range t.citations {
		failure := ""
		if c.status != 0 {
			failure = fmt.Sprintf(", where the %s got status %d", c.method, c.status)
		} else if c.method != "" {
			failure = fmt.Sprintf(", where the %s was accepted and then failed", c.method)
		}
		evidence = append(evidence, fmt.Sprintf("See %s, entry %d%s.", filepath.ToSlash(c.name), c.entry, failure))
		if c.link != "" && !slices.Contains(links, c.link) {
			links = append(links, c.link)
		}
	}
	return evidence, links
}

// findings returns one finding for each resource in which the claim shows. An outweighed one has no draft.
func (t *tally) findings() (found []findings.Finding) {
	evidence, links := t.evidence()
	for _, s := range slices.SortedFunc(maps.Keys(t.places), func(a, b *subject) int {
		return cmp.Or(strings.Compare(a.Version, b.Version), strings.Compare(a.Template, b.Template))
	}) {
		failing := map[string]*specs.Operation{"PATCH": s.Patch, "DELETE": s.Delete}[t.citations[0].method]
		at, pos := t.places[s], cmp.Or(failing, s.Put, s.Patch).Pos
		if at != nil && at.Pos.File != "" {
			pos = at.Pos
		}
		summary, key, value := t.conclude(t, s)
		if summary == "" {
			continue
		}
		f := findings.Finding{
			Rule: t.rule, Type: t.typ, Path: t.path, Confidence: t.confidence(), Origin: findings.FromRecording,
			Summary: summary, Evidence: evidence, Links: links,
			Sites: []findings.Site{{Version: s.Version, Template: s.Template, Pos: pos}},
		}
		c := s.contradicted(key, t.path)
		if c != nil {
			f.Override.File, f.Override.Line = c.Pos.File, c.Pos.Line
			f.Override.InCatalog = c.Entry.Layer == override.Catalog
		}
		// A draft that disagreed with the user's own file would not load beside it. That entry is the one to correct.
		if key != "" && f.Confidence != findings.Low && (c == nil || f.Override.InCatalog) {
			f.Draft = &findings.Draft{Name: s.name, Key: key, Value: metadata.JSON(encode(value))}
		}
		found = append(found, findings.Dismiss([]findings.Finding{f}, []*resolve.Resource{s.Resource}, nil)...)
	}
	return found
}

// contradicted returns the strongest claim that a draft would take the place of, or nil.
func (s *subject) contradicted(key, path string) (claim *override.Claim) {
	for _, use := range s.Uses {
		c := use.Claim
		onPath := slices.ContainsFunc(use.Facts, func(f resolve.Fact) bool { return f.Path == path })
		clashes := (onPath || c.Path == "" && key != "retry") && (c.Key == key || decides(c.Key) && decides(key))
		if use.Miss == nil && clashes && (claim == nil || c.Entry.Layer > claim.Entry.Layer) {
			claim = c
		}
	}
	return claim
}
