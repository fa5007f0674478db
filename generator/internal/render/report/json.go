package report

import (
	"encoding/json"
	"io"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/analyze/pulumi"
)

type jsonPos struct {
	File string `json:"file"`
	Line int    `json:"line"`
}

type jsonFinding struct {
	ID          string               `json:"id"`
	Rule        string               `json:"rule"`
	Type        string               `json:"type"`
	APIVersions []string             `json:"apiVersions"`
	Path        string               `json:"path"`
	Confidence  findings.Confidence  `json:"confidence"`
	Summary     string               `json:"summary"`
	Evidence    []string             `json:"evidence"`
	Links       []string             `json:"links,omitempty"`
	Grade       string               `json:"grade,omitempty"`
	Checked     string               `json:"checked,omitempty"`
	Spec        jsonPos              `json:"spec"`
	Override    jsonPos              `json:"override,omitzero"`
	Fingerprint string               `json:"fingerprint"`
	Status      string               `json:"status"`
	Cause       string               `json:"cause"`
	Provider    findings.ProviderFix `json:"provider,omitzero"`
}

type jsonLeftOut struct {
	Template   string  `json:"template"`
	APIVersion string  `json:"apiVersion"`
	Reason     string  `json:"reason"`
	Spec       jsonPos `json:"spec"`
}

func writeJSON(w io.Writer, r *Report) error {
	out := struct {
		Findings  []jsonFinding      `json:"findings"`
		LeftOut   []jsonLeftOut      `json:"leftOut,omitempty"`
		Replayed  []string           `json:"replayed,omitempty"`
		Unmatched []pulumi.Unmatched `json:"unmatched,omitempty"`
		Notes     []string           `json:"notes,omitempty"`
	}{Findings: []jsonFinding{}, Replayed: r.Replayed, Unmatched: r.Unmatched, Notes: r.Omitted}
	for _, f := range r.Findings {
		out.Findings = append(out.Findings, jsonFinding{
			ID: f.ID, Status: f.Status().String(), Cause: f.Cause, Provider: f.Provider,
			Rule: f.Rule.Name, Type: f.Type, APIVersions: f.Versions(), Path: f.Path, Confidence: f.Confidence,
			Summary: f.Summary, Evidence: f.Evidence, Links: f.Links, Grade: string(f.Grade), Checked: f.Checked,
			Fingerprint: f.Fingerprint(),
			Spec:        jsonPos{f.Pos().File, f.Pos().Line}, Override: jsonPos{f.Override.File, f.Override.Line},
		})
	}
	for _, l := range r.LeftOut {
		out.LeftOut = append(out.LeftOut, jsonLeftOut{l.Template, l.Version, l.Reason, jsonPos{l.Pos.File, l.Pos.Line}})
	}
	enc := json.NewEncoder(w)
	enc.SetIndent("", "  ")
	return enc.Encode(out)
}
