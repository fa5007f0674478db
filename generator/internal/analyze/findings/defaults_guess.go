package findings

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve/shapes"
	"github.com/azmend/azmend/metadata"
)

// maxPatchedDepth keeps to the settings that a PATCH is likely to carry.
const maxPatchedDepth = 2

func guessDefaults(p *Pass) {
	if !p.managed() {
		return
	}
	for v := range p.Fields.Values() {
		if v.Default == "" || p.claimed(metadata.FactDefault, v.Path) {
			continue
		}
		at := v.Pos
		f := Finding{Path: v.Path, Fix: &Fix{Key: defaultKey}}
		quote := func(sentence string) []string { return []string{"The description says: " + prose.Quote(sentence)} }
		if sentence := contradiction(v.Property); sentence != "" {
			f.Confidence, f.Evidence, f.Summary = High, quote(sentence), "The description contradicts the default %s."
		} else if sentence := skuLimit(v.Property); sentence != "" {
			f.Confidence, f.Evidence, f.Summary = Medium, quote(sentence), "The default %s may not suit every SKU."
		} else if patch := v.InPatch(); patch != nil && patch.Default != "" && !v.InItems() &&
			v.Depth() <= maxPatchedDepth {
			at, f.Confidence, f.Summary = patch.Pos, Low, "The default %s is in the PATCH body too."
			f.Evidence = []string{"A client that fills it in resets the property with every PATCH that was meant to " +
				"leave it alone."}
		}
		if f.Summary != "" && shapes.Default(v.Property) != "" { // An invalid default has a rule of its own.
			f.Summary, f.Draft = fmt.Sprintf(f.Summary, v.Default),
				p.draft("defaults", map[string][]string{"drop": {v.Path}})
			p.Report(at, f)
		}
	}
}

var (
	defaultLeads = []string{"default is ", "defaults to ", "default value is ", "default value: ", "default: "}
	conditions   = prose.Phrases("for, when, unless, otherwise, in, on")
	skus         = prose.Phrases("sku, skus, tier, tiers")
	limits       = prose.Phrases("only, not supported, not available, not applicable")
)

// contradiction returns the sentence that gives a property another default than its schema does, or "".
func contradiction(p *specs.Property) string {
	if !prose.HasStem(p.Description, "default") {
		return ""
	}
	for sentence := range prose.Sentences(p.Description) {
		for _, lead := range defaultLeads {
			_, rest, _ := strings.Cut(strings.ToLower(sentence), lead)
			word, rest, _ := strings.Cut(rest, " ")
			// What follows a number is mostly its unit, and what follows another value may limit it to some cases.
			if differs(p, strings.Trim(word, "'\"`*.,;()"), rest == "") && !conditions.In(prose.Words(rest)) {
				return sentence
			}
		}
	}
	return ""
}

// differs reports whether a word in lower case is a value of a property, and not its default.
func differs(p *specs.Property, word string, last bool) bool {
	actual := strings.ToLower(strings.Trim(string(p.Default), `"`))
	switch p.Kind {
	case metadata.KindBoolean:
		return word != actual && (word == "true" || word == "false")
	case metadata.KindInteger, metadata.KindNumber:
		stated, err := strconv.ParseFloat(word, 64)
		number, _ := strconv.ParseFloat(actual, 64)
		return last && err == nil && stated != number
	}
	return word != actual && p.Constraints != nil &&
		slices.ContainsFunc(p.Constraints.Enum, func(value string) bool { return strings.EqualFold(value, word) })
}

// skuLimit returns the sentence that limits a property to some SKUs, or "".
func skuLimit(p *specs.Property) string {
	if !prose.HasStem(p.Description, "sku", "tier") || skus.In(prose.Words(p.Name)) {
		return ""
	}
	for sentence := range prose.Sentences(p.Description) {
		if words := prose.Words(sentence); skus.In(words) && limits.In(words) {
			return sentence
		}
	}
	return ""
}
