package report

import (
	"encoding/json"
	"errors"
	"io"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/render/specedit"
	"github.com/azmend/azmend/generator/internal/render/suggest"
)

// htmlData is what the page's script shows. It puts all of it into the document as text, never as markup.
type htmlData struct {
	Resources int        `json:"resources"`
	Notes     []string   `json:"notes"`
	Replayed  []string   `json:"replayed,omitempty"`
	LinkBase  string     `json:"linkBase"`
	Rules     []htmlRule `json:"rules"`
	Coverage  []Coverage `json:"coverage"`
	// Strings holds each string of the findings once. Most of them recur.
	Strings  []string      `json:"strings"`
	Findings []htmlFinding `json:"findings"`
	LeftOut  []htmlLeftOut `json:"leftOut"`

	index map[string]ref
}

// A ref is a position in Strings. Zero is the empty string.
type ref int

type htmlRule struct {
	Name string `json:"name"`
	Doc  string `json:"doc"`
}

type htmlFinding struct {
	ID string `json:"id"`
	// Cause is left out where it is the ID.
	Cause      ref   `json:"cause,omitempty"`
	Status     ref   `json:"status"`
	Rule       ref   `json:"rule"`
	Confidence ref   `json:"confidence"`
	Type       ref   `json:"type"`
	Path       ref   `json:"path"`
	Summary    ref   `json:"summary"`
	Versions   ref   `json:"versions"`
	Evidence   []ref `json:"evidence,omitempty"`
	Links      []ref `json:"links,omitempty"`
	File       ref   `json:"file"`
	Line       int   `json:"line"`
	// Excerpt holds lines that start with their op, and Numbers their line numbers.
	Excerpt  []ref `json:"excerpt,omitempty"`
	Numbers  []int `json:"numbers,omitempty"`
	Advice   ref   `json:"advice,omitempty"`
	Override ref   `json:"override,omitempty"`
	// These hold the lines of entries whose review lacks its decision and time. Blank has nothing else, Settling has
	// the override that the finding calls for, and Cancelling takes back the claim of the catalog that it comes from.
	Blank      [][]ref `json:"blank,omitempty"`
	Settling   [][]ref `json:"settling,omitempty"`
	Cancelling [][]ref `json:"cancelling,omitempty"`
	// Earlier is the decision that the user's files have, and Since the time of their last one, in milliseconds.
	Earlier ref   `json:"earlier,omitempty"`
	Since   int64 `json:"since,omitempty"`
}

type htmlLeftOut struct {
	Template string `json:"template"`
	Versions string `json:"versions"`
	Reason   string `json:"reason"`
	File     string `json:"file"`
	Line     int    `json:"line"`
}

func writeHTML(w io.Writer, r *Report) error {
	data, err := r.htmlData()
	if err != nil {
		return err
	}
	encoded, err := json.Marshal(data) // It escapes <, so no string can end the script element.
	if err != nil {
		return err
	}
	return writePage(w, encoded)
}

func (r *Report) htmlData() (*htmlData, error) {
	rows, takenBack := r.rows(), r.takenBack()
	all := make([]*findings.Finding, len(rows))
	for i, row := range rows {
		all[i] = row.Finding
	}
	excerpts, err := r.excerpts(all, specedit.Size{Head: 8, Width: 1000})
	if err != nil {
		return nil, err
	}
	links := r.linker()
	d := &htmlData{
		Resources: r.Resources, Notes: append(slices.Clip(r.Omitted), links.note), Replayed: r.Replayed,
		LinkBase: links.base, Coverage: append([]Coverage{}, r.Coverage...),
		Strings: []string{""}, index: map[string]ref{"": 0}, Findings: []htmlFinding{}, LeftOut: []htmlLeftOut{},
	}
	for _, rule := range findings.Rules {
		d.Rules = append(d.Rules, htmlRule{rule.Name, rule.Doc})
	}
	entries := func(of []suggest.Entry, f *findings.Finding, reason string) (packed [][]ref) {
		lines, failure := reviewLines(of, f, reason)
		err = errors.Join(err, failure)
		for _, entry := range lines {
			packed = append(packed, d.refs(entry))
		}
		return packed
	}
	for _, row := range rows {
		f := row.Finding
		h := d.finding(f, excerpts[f])
		h.Blank = entries(row.blank, f, "Decided in review.")
		h.Settling = entries(row.settling, f, suggest.Entry{Finding: f}.Reason())
		h.Cancelling = entries(row.cancelling(f), f, "Found wrong in review.")
		if h.Since = takenBack[[2]string{f.Fingerprint(), f.Summary}]; row.earlier != nil {
			h.Status, h.Earlier = d.ref("decided"), d.ref(string(row.earlier.Decision))
			h.Since = max(row.earlier.At.UnixMilli(), 0)
		}
		d.Findings = append(d.Findings, h)
	}
	for _, same := range groupLeftOut(r.LeftOut) {
		last := same.puts[len(same.puts)-1]
		d.LeftOut = append(d.LeftOut,
			htmlLeftOut{last.Template, span(same.versions), last.Reason, last.Pos.File, last.Pos.Line})
	}
	return d, err
}

func (d *htmlData) finding(f *findings.Finding, e *excerpt) htmlFinding {
	h := htmlFinding{
		ID: f.ID, Status: d.ref(f.Status().String()), Rule: d.ref(f.Rule.Name), Confidence: d.ref(string(f.Confidence)),
		Type: d.ref(f.Type), Path: d.ref(f.Path), Summary: d.ref(f.Summary),
		Versions: d.ref(strings.Join(f.Versions(), ", ")), Evidence: d.refs(f.Evidence), Links: d.refs(f.Links),
		File: d.ref(f.Pos().File), Line: f.Pos().Line, Advice: d.ref(e.advice),
		Override: d.ref(overridePlace(f.Override)),
	}
	if f.Cause != f.ID {
		h.Cause = d.ref(f.Cause)
	}
	for _, line := range e.lines {
		h.Excerpt, h.Numbers = append(h.Excerpt, d.ref(string(line.Op)+line.Text)), append(h.Numbers, line.Number)
	}
	return h
}

func (d *htmlData) ref(s string) ref {
	at, ok := d.index[s]
	if !ok {
		at = ref(len(d.Strings))
		d.index[s], d.Strings = at, append(d.Strings, s)
	}
	return at
}

func (d *htmlData) refs(all []string) (refs []ref) {
	for _, s := range all {
		refs = append(refs, d.ref(s))
	}
	return refs
}
