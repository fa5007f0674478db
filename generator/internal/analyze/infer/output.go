package infer

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/metadata"
)

// isOutput reports whether the service fills a property in, although the spec does not mark it read-only.
// Nothing is output that the spec requires or annotates.
func (s *slot) isOutput(p *specs.Property) bool {
	if p.Required || p.Mutability != 0 || p.Name == "" || p.Name == "properties" {
		return false
	}
	if s.heard == nil || s.heard.Kind != p.Kind || s.heard.Description != p.Description {
		s.heard, s.soundsLikeOutput = p, isNamedAsOutput(p, s.nameWords(p.Name)) ||
			prose.HasStem(p.Description, outputNotes...)
	}
	return s.soundsLikeOutput || isProgress(p) || holdsOnlyOutput(p)
}

var (
	// reports end the name of what a service reports.
	reports = prose.Phrases("instance view, error, error code, error message, error detail, health, health status, " +
		"health state, " +
		"provisioning state, provisioning status, status message, status detail, statistic, action required, " +
		"resource guid")
	// A name that has one of events and ends in one of stamps tells when something happened, or who did it.
	events = prose.Phrases("created, creation, modified, updated, changed, deleted, completed, closed, last")
	stamps = prose.Phrases("at, on, by, time, timestamp, stamp, date, utc")
	// measures end the name of a switch or a number that is reported. Others, such as considerWarningAsError, are
	// settings.
	measures = prose.Phrases("healthy, percent complete, progress percentage")

	outputNotes = []string{"output only", "read-only property", "read only property", "readonly property",
		"property is read-only",
		"field is read-only", "set by the service", "set by the system", "populated by the service",
		"populated by the server"}
)

func isNamedAsOutput(p *specs.Property, words []string) bool {
	if p.Kind == metadata.KindBoolean || p.Kind == metadata.KindInteger || p.Kind == metadata.KindNumber {
		return measures.Ends(words)
	}
	return reports.Ends(words) || events.In(words) && stamps.Ends(words)
}

// isProgress reports whether a value can say that something failed, which nobody asks for.
func isProgress(p *specs.Property) bool {
	return p.Constraints != nil && slices.ContainsFunc(p.Constraints.Enum, func(value string) bool {
		return strings.EqualFold(value, "failed")
	})
}

// holdsOnlyOutput reports whether a value is an object, or an array of objects, with read-only members alone.
// A map of such objects is not output: its keys are set.
func holdsOnlyOutput(p *specs.Property) bool {
	if p.Kind == metadata.KindArray && p.Elem != nil {
		p = p.Elem
	}
	return p.Object != nil && p.Elem == nil && p.Object.Variants == nil && len(p.Object.Properties) > 0 &&
		!slices.ContainsFunc(p.Object.Properties, func(member *specs.Property) bool { return !member.ReadOnly })
}
