package findings

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

// A condition is that of one claim as it was written. The claim has a fact for each combination of its values.
type condition struct {
	resolve.Fact
	from, to, items []metadata.JSON
}

func conditionOf(facts []resolve.Fact) condition {
	c := condition{Fact: facts[0]}
	add := func(values *[]metadata.JSON, value metadata.JSON) {
		if value != "" && !slices.Contains(*values, value) {
			*values = append(*values, value)
		}
	}
	for _, f := range facts {
		add(&c.from, f.From)
		add(&c.to, f.To)
		add(&c.items, f.Item)
	}
	return c
}

// namedValues is how many values of a list a summary names.
const namedValues = 3

// words describes the condition, and names at most some values of each list.
func (c condition) words(most int) string {
	f := c.Fact
	f.From, f.To, f.Item = anyOf(c.from, most), anyOf(c.to, most), anyOf(c.items, most)
	return f.ConditionWords()
}

func anyOf(values []metadata.JSON, most int) metadata.JSON {
	var words []string
	for _, value := range values {
		words = append(words, string(value))
	}
	if len(words) > most {
		words = append(words[:most-1], fmt.Sprint(len(words)-most+1, " others"))
	}
	if last := len(words) - 1; last > 0 {
		words = []string{strings.Join(words[:last], ", "), words[last]}
	}
	return metadata.JSON(strings.Join(words, " or "))
}

// cancel returns the override that takes back one claim of the catalog and nothing else. There is none
// for a claim of the user's, which is corrected where it stands, or where a plan would then destroy more.
func (p *Pass) cancel(claim *override.Claim) *Draft {
	switch {
	case claim.Entry.Layer != override.Catalog || p.rule.AboutOverride:
		return nil
	case claim.Key == override.KeyUpdate && p.Baseline.Update.Verb != metadata.VerbNone:
		return p.draft(claim.Key, p.Baseline.Update.Verb)
	case claim.Kind != metadata.FactForceNew && claim.Kind != metadata.FactRefuse:
		return nil
	}
	c := conditionOf(p.Uses[slices.IndexFunc(p.Uses, func(use resolve.Use) bool { return use.Claim == claim })].Facts)
	type item struct {
		Path    string             `json:"path"`
		When    metadata.Condition `json:"when,omitempty"`
		From    json.RawMessage    `json:"from,omitempty"`
		To      json.RawMessage    `json:"to,omitempty"`
		Item    json.RawMessage    `json:"item,omitempty"`
		If      json.RawMessage    `json:"if,omitempty"`
		Enabled bool               `json:"enabled"`
	}
	return p.draft(claim.Key, []item{{Path: claim.Path, When: c.When, From: oneOrList(c.from), To: oneOrList(c.to), Item: oneOrList(c.items), If: json.RawMessage(c.If)}})
}

func oneOrList(values []metadata.JSON) json.RawMessage {
	texts := make([]string, len(values))
	for i, value := range values {
		texts[i] = string(value)
	}
	if len(texts) > 1 {
		return json.RawMessage("[" + strings.Join(texts, ",") + "]")
	}
	return json.RawMessage(strings.Join(texts, ""))
}
