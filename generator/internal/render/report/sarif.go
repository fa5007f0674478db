package report

import (
	"encoding/json"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/render/markdown"
)

// maxResults is how many results of a run GitHub code scanning keeps.
const maxResults = 5000

type object = map[string]any

// writeSARIF writes the part of SARIF 2.1.0 that GitHub reads.
func writeSARIF(w io.Writer, r *Report) error {
	home, err := r.home()
	if err != nil {
		return err
	}
	var rules []object
	for _, rule := range findings.Rules {
		name, doc := object{"text": rule.Name}, object{"text": rule.Doc}
		rules = append(rules, object{"id": rule.Name, "shortDescription": name, "fullDescription": doc, "help": doc})
	}
	kept, notes := r.Findings, slices.Concat(r.Replayed, r.Omitted)
	if over := len(kept) - maxResults; over > 0 {
		surer := func(a, b findings.Finding) int { return a.Confidence.Rank() - b.Confidence.Rank() }
		kept = slices.SortedStableFunc(slices.Values(kept), surer)[:maxResults]
		note := fmt.Sprintf("GitHub takes %d results, so the least sure are left out: %s.",
			maxResults, prose.Count(over, "finding"))
		notes = append(notes, note)
		r.Warn(note)
	}
	notifications, results := []object{}, []object{}
	for _, note := range notes {
		notifications = append(notifications, object{"level": "note", "message": object{"text": note}})
	}

	links, seen := r.linker(), map[string]int{}
	for _, f := range kept {
		uri, line := home.place(&f)
		place, fingerprints := object{"artifactLocation": object{"uri": uri}}, object{"azmend/v1": f.Fingerprint()}
		// GitHub tells alerts apart by this fingerprint. Its upload action computes it for a result that has a line,
		// and warns of any other value. It leaves a result without a line alone, so the many
		// that only the anchor can take go without one, and each stays an alert of its own.
		if uri == home.anchor && line == 1 {
			seen[f.Fingerprint()]++
			fingerprints["primaryLocationLineHash"] = fmt.Sprintf("%s:%d", f.Fingerprint(), seen[f.Fingerprint()])
		} else {
			place["region"] = object{"startLine": line}
		}
		results = append(results, object{
			"ruleId": f.Rule.Name, "ruleIndex": slices.Index(findings.Rules, f.Rule), "level": sarifLevel(&f),
			"message": sarifText(&f, links), "partialFingerprints": fingerprints,
			"locations": []object{{"physicalLocation": place}},
		})
	}
	enc := json.NewEncoder(w)
	enc.SetIndent("", "  ")
	return enc.Encode(object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0",
		"runs": []object{{
			"tool":        object{"driver": object{"name": "azmend", "rules": rules}},
			"invocations": []object{{"executionSuccessful": true, "toolExecutionNotifications": notifications}},
			"results":     results,
		}},
	})
}

// sarifLevel is a warning for what is likely to need work. What an override has mended is only a note.
func sarifLevel(f *findings.Finding) string {
	if f.Status() >= findings.Accepted || f.Confidence.Rank() > findings.High.Rank() {
		return "note"
	}
	return "warning"
}

var (
	// In a message, braces mark placeholders. In its plain text, square brackets mark links.
	sarifBraces = strings.NewReplacer("{", "{{", "}", "}}")
	sarifLinks  = strings.NewReplacer(`\`, `\\`, "[", `\[`, "]", `\]`)
)

func sarifText(f *findings.Finding, links linker) object {
	subject := strings.TrimSpace(f.Type + " " + f.Path)
	body := fmt.Sprintf("%s %s Confidence: %s.", f.Summary, sentences(f.Evidence), f.Confidence)
	if len(f.Sites) > 0 {
		body += fmt.Sprintf(" In %s, at %s.", span(f.Versions()), f.Pos())
	}
	text, rich := subject+": "+body, markdown.Code(subject)+": "+markdown.Text(body)
	if address := links.to(f.Pos()); address != "" && links.exact {
		rich += " " + markdown.Link("Spec", address)
	}
	for _, link := range f.Links {
		text, rich = text+" "+link, rich+" "+markdown.Link(site(link), link)
	}
	return object{"text": sarifBraces.Replace(sarifLinks.Replace(prose.Line(text))),
		"markdown": sarifBraces.Replace(rich)}
}
