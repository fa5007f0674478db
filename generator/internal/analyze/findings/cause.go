package findings

import (
	"cmp"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

// A cause is what several findings of one rule and confidence come down to. It is one of three things:
// an override's reason, a line of a definition that several paths share, or a sentence of evidence about one type.
type cause struct {
	rule       *Rule
	confidence Confidence
	origin     Origin

	at              specs.Pos
	subject, reason string
}

func (f *Finding) line() cause {
	return cause{rule: f.Rule, confidence: f.Confidence, origin: f.Origin, at: f.Pos()}
}

func (f *Finding) cause(onLine map[cause]int) cause {
	c := cause{rule: f.Rule, confidence: f.Confidence, origin: f.Origin}
	switch {
	case len(f.Evidence) == 0:
		c.subject = f.ID
	case f.Origin == FromOverride:
		c.subject, c.reason = f.Override.File, cmp.Or(f.Reason, f.Evidence[len(f.Evidence)-1])
	case len(f.Sites) > 0 && onLine[f.line()] > 1:
		return f.line()
	case f.Origin == FromRecording: // Its first evidence is a count, which unrelated findings have too.
		c.subject, c.reason = f.Type, f.Summary
	default:
		c.subject, c.reason = f.Type, f.Evidence[0]
	}
	return c
}

// gather moves the findings that share a cause up to the first of them, and sets their Cause.
func gather(all []Finding) {
	onLine := map[cause]int{}
	for i := range all {
		onLine[all[i].line()]++
	}
	var groups [][]Finding
	index := map[cause]int{}
	for _, f := range all {
		c := f.cause(onLine)
		if i, ok := index[c]; ok {
			f.Cause = groups[i][0].ID
			groups[i] = append(groups[i], f)
		} else {
			f.Cause = f.ID
			index[c], groups = len(groups), append(groups, []Finding{f})
		}
	}
	copy(all, slices.Concat(groups...))
}
