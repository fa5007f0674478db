package findings

import (
	"fmt"
	"slices"

	"github.com/azmend/azmend/generator/internal/analyze/infer"
	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/metadata"
)

var (
	denials   = prose.Phrases("cannot, can not, can t, not, never")
	updates   = prose.Phrases("update, updated, updating, changed, modified")
	forbidden = prose.Phrases("not allowed, not supported, not possible")
	existing  = prose.Phrases("existing, once created, after creation, already exists")
	exist     = prose.Phrases("exist, existing, already")
)

func guessVerb(p *Pass) {
	if p.Put == nil || !p.managed() || p.decided(override.KeyUpdate) || infer.NamedUpdate(p.Put) {
		return
	}
	var evidence []string
	named := infer.OnlyCreates(p.Put)
	if named {
		evidence = append(evidence,
			fmt.Sprintf("The PUT is called %s, and its description speaks of no update.", p.Put.ID))
	}
	patchable := p.PatchBody() != nil && p.Fields.Patchable()
	confidence := Low
	switch refusal := refusalIn(p.Put.Description); {
	case refusal != "":
		confidence, evidence = High, append(evidence, "The PUT's description says: "+prose.Quote(refusal))
	case named && len(p.Put.Statuses) > 0 && !slices.Contains(p.Put.Statuses, "200"):
		evidence = append(evidence, "The PUT documents no status 200, which is what an update returns.")
		if patchable {
			confidence = Medium
		}
	case !named || !patchable:
		return
	}
	verb, summary := metadata.VerbNone, "It looks as if the resource cannot be updated."
	if p.PatchBody() != nil {
		verb, summary = metadata.VerbPatch, "It looks as if updates must go by PATCH."
		evidence = append(evidence, fmt.Sprintf("There is a PATCH, %s.", p.Patch.ID))
	} else if len(observed.Of(p.Type)) > 0 {
		return // Recorded traffic shows an update.
	}
	p.Report(p.Put.Pos, Finding{Confidence: confidence, Summary: summary, Evidence: evidence,
		Draft: p.draft(override.KeyUpdate, verb)})
}

// refusalIn returns the sentence that says that an operation leaves an existing resource alone, or "".
func refusalIn(description string) string {
	if !prose.HasStem(description, "exist", "once", "after") {
		return ""
	}
	for sentence := range prose.Sentences(description) {
		words := prose.Words(sentence)
		noUpdate := prose.InOrder(words, 3, denials, updates) || updates.In(words) && forbidden.In(words)
		if existing.In(words) && noUpdate && !prose.InOrder(words, 0, denials, exist) {
			return sentence
		}
	}
	return ""
}
