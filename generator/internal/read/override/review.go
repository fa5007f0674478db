package override

import (
	"errors"
	"slices"
	"strings"
	"time"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/read/yamlfile"
)

// A Decision is what a reviewer made of a finding.
type Decision string

// The decisions. Undone only takes back the earlier ones.
const (
	Accepted Decision = "accepted"
	Rejected Decision = "rejected"
	Undone   Decision = "undone"
)

// A Review is a decision on one finding of the report, in the resources that its entry selects.
type Review struct {
	// Rule, Path and Summary tell the finding from the others of a resource.
	Rule, Path, Summary string
	// Confidence is the one that the finding had, or "".
	Confidence string
	Decision   Decision
	At         time.Time
}

var (
	decisions   = []Decision{Accepted, Rejected, Undone}
	confidences = []string{"confirmed", "recorded", "high", "medium", "low"}
)

var reviewOptions = append(slices.Clip(dismissOptions),
	&option{"summary", "The finding's summary, as the report words it.", textSchema,
		func(p parser, _ *Claim, n *yaml.Node) { p.Review.Summary = p.Text(n, "summary") }},
	&option{"confidence", "How sure the finding was.", enum(confidences...),
		func(p parser, _ *Claim, n *yaml.Node) {
			p.Review.Confidence = yamlfile.Choice(p.File, n, "confidence", confidences...)
		}},
	&option{"decision", "What the reviewer made of the finding.", enum(decisions...),
		func(p parser, _ *Claim, n *yaml.Node) {
			p.Review.Decision = yamlfile.Choice(p.File, n, "decision", decisions...)
		}},
	&option{"time", "When it was decided. Of several decisions on a finding, the latest holds.", textSchema,
		func(p parser, _ *Claim, n *yaml.Node) {
			if text := p.Text(n, "time"); text != "" && p.Review.At.UnmarshalText([]byte(text)) != nil {
				p.Errorf(n, "time takes a form such as 2026-01-31T09:30:00Z, not %q", text)
			}
		}})

var reviewNeeds = []string{"rule", "summary", "decision", "time"}

var review = syntax{schema: mapping(reviewOptions, reviewNeeds...), read: func(p parser, k *Key, n *yaml.Node) {
	c := p.claim(n, k)
	p.Review = new(Review)
	p.options(n, c, k.Name, reviewOptions, reviewNeeds...)
	p.Review.Rule, p.Review.Path = strings.ToLower(c.Setting), c.Path
}}

// latestReviews drops the entries whose finding was decided again later. One that is undone keeps no claims.
func latestReviews(entries []*Entry) (kept []*Entry, err error) {
	subject := func(e *Entry) [4]string {
		return [4]string{strings.ToLower(e.Resource), e.Review.Rule, e.Review.Path, e.Review.Summary}
	}
	reviews := map[[4]string][]*Entry{}
	for _, e := range entries {
		if e.Review != nil {
			reviews[subject(e)] = append(reviews[subject(e)], e)
		}
	}
	for _, e := range entries {
		if e.Review == nil {
			kept = append(kept, e)
			continue
		}
		rivals := slices.Clone(reviews[subject(e)])
		rivals = slices.DeleteFunc(rivals, func(other *Entry) bool { return !e.overlaps(other) })
		latest := slices.MaxFunc(rivals, func(a, b *Entry) int { return a.Review.At.Compare(b.Review.At) })
		if latest.Review.At.After(e.Review.At) {
			continue
		}
		if latest.Review.Decision != e.Review.Decision {
			err = errors.Join(err, e.Pos.Errorf("the finding is %s here and %s at %s, at the same time; remove one",
				e.Review.Decision, latest.Review.Decision, latest.Pos))
		}
		if e.Review.Decision == Undone {
			e.Claims = nil
		}
		kept = append(kept, e)
	}
	return kept, err
}

// overlaps reports whether two entries of one type have the same name, and share a scope and a version.
func (e *Entry) overlaps(other *Entry) bool {
	inBoth := func(b bound) bool { return e.Versions.Contains(b.version) && other.Versions.Contains(b.version) }
	bounds := slices.Concat(slices.Concat(e.Versions, other.Versions)...)
	return strings.EqualFold(e.Name, other.Name) && (e.Scope == "" || other.Scope == "" || e.Scope == other.Scope) &&
		(e.Versions == nil || other.Versions == nil || slices.ContainsFunc(bounds, inBoth))
}
