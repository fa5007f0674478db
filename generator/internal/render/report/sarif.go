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

// The types below are the part of SARIF 2.1.0 that GitHub reads.

type sarifLog struct {
	Schema  string     `json:"$schema"`
	Version string     `json:"version"`
	Runs    []sarifRun `json:"runs"`
}

type sarifRun struct {
	Tool struct {
		Driver struct {
			Name  string      `json:"name"`
			Rules []sarifRule `json:"rules"`
		} `json:"driver"`
	} `json:"tool"`
	Invocations []sarifInvocation `json:"invocations"`
	Results     []sarifResult     `json:"results"`
}

type sarifRule struct {
	ID    string       `json:"id"`
	Short sarifMessage `json:"shortDescription"`
	Full  sarifMessage `json:"fullDescription"`
	Help  sarifMessage `json:"help"`
}

type sarifMessage struct {
	Text     string `json:"text"`
	Markdown string `json:"markdown,omitempty"`
}

type sarifInvocation struct {
	Successful    bool                `json:"executionSuccessful"`
	Notifications []sarifNotification `json:"toolExecutionNotifications,omitempty"`
}

type sarifNotification struct {
	Level   string       `json:"level"`
	Message sarifMessage `json:"message"`
}

type sarifResult struct {
	RuleID       string            `json:"ruleId"`
	RuleIndex    int               `json:"ruleIndex"`
	Level        string            `json:"level"`
	Message      sarifMessage      `json:"message"`
	Locations    [1]sarifLocation  `json:"locations"`
	Fingerprints map[string]string `json:"partialFingerprints"`
}

type sarifLocation struct {
	Physical struct {
		Artifact struct {
			URI string `json:"uri"`
		} `json:"artifactLocation"`
		Region struct {
			Line int `json:"startLine"`
		} `json:"region,omitzero"`
	} `json:"physicalLocation"`
}

func writeSARIF(w io.Writer, r *Report) error {
	home, err := r.home()
	if err != nil {
		return err
	}
	run := sarifRun{Results: []sarifResult{}}
	run.Tool.Driver.Name = "azmend"
	for _, rule := range findings.Rules {
		doc := sarifMessage{Text: rule.Doc}
		run.Tool.Driver.Rules = append(run.Tool.Driver.Rules, sarifRule{rule.Name, sarifMessage{Text: rule.Name}, doc, doc})
	}
	kept, notes := r.Findings, slices.Concat(r.Replayed, r.Omitted)
	if over := len(kept) - maxResults; over > 0 {
		kept = slices.SortedStableFunc(slices.Values(kept), func(a, b findings.Finding) int { return a.Confidence.Rank() - b.Confidence.Rank() })[:maxResults]
		fits := map[string]bool{}
		for _, f := range kept {
			fits[f.ID] = true
		}
		kept = slices.DeleteFunc(slices.Clone(r.Findings), func(f findings.Finding) bool { return !fits[f.ID] })
		note := fmt.Sprintf("GitHub takes %d results, so the least sure are left out: %s.", maxResults, count(over, "finding"))
		notes = append(slices.Clip(notes), note)
		r.Warn(note)
	}
	run.Invocations = []sarifInvocation{{Successful: true}}
	for _, note := range notes {
		run.Invocations[0].Notifications = append(run.Invocations[0].Notifications, sarifNotification{"note", sarifMessage{Text: note}})
	}

	links, seen := r.linker(), map[string]int{}
	for i := range kept {
		f := &kept[i]
		fingerprint := f.Fingerprint()
		result := sarifResult{
			RuleID: f.Rule.Name, RuleIndex: slices.Index(findings.Rules, f.Rule), Level: sarifLevel(f), Message: sarifText(f, links),
			Fingerprints: map[string]string{"azmend/v1": fingerprint},
		}
		at := &result.Locations[0].Physical
		at.Artifact.URI, at.Region.Line = home.place(f)
		// GitHub tells alerts apart by this fingerprint. Its upload action computes it for a result that has a line,
		// and warns of any other value. It leaves a result without a line alone, so the many
		// that only the anchor can take go without one, and each stays an alert of its own.
		if at.Artifact.URI == home.anchor && at.Region.Line == 1 {
			at.Region.Line = 0
			seen[fingerprint]++
			result.Fingerprints["primaryLocationLineHash"] = fmt.Sprintf("%s:%d", fingerprint, seen[fingerprint])
		}
		run.Results = append(run.Results, result)
	}
	enc := json.NewEncoder(w)
	enc.SetIndent("", "  ")
	return enc.Encode(sarifLog{"https://json.schemastore.org/sarif-2.1.0.json", "2.1.0", []sarifRun{run}})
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

func sarifText(f *findings.Finding, links linker) sarifMessage {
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
	return sarifMessage{Text: sarifBraces.Replace(sarifLinks.Replace(prose.Line(text))), Markdown: sarifBraces.Replace(rich)}
}
