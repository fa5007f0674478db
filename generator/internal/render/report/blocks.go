package report

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/markdown"
	"github.com/azmend/azmend/generator/internal/render/specedit"
)

// maxHunks bounds the findings of one block, so that any block can fit a comment.
const maxHunks = 20

// causes returns a block for each run of findings about one type that rest on the same evidence.
func (p *page) causes(found []*findings.Finding) []markdown.Block {
	type cause struct {
		typ, evidence, file string
		confidence          findings.Confidence
	}
	var groups [][]*findings.Finding
	index := map[cause]int{}
	for _, f := range found {
		key := cause{f.Type, strings.Join(slices.Concat(f.Evidence, f.Links), "\n"), f.Override.File, f.Confidence}
		if i, ok := index[key]; ok && len(groups[i]) < maxHunks {
			groups[i] = append(groups[i], f)
		} else {
			index[key], groups = len(groups), append(groups, []*findings.Finding{f})
		}
	}
	blocks := make([]markdown.Block, len(groups))
	for i, group := range groups {
		blocks[i] = markdown.Block{Text: p.cause(group), Items: len(group)}
	}
	return blocks
}

func (p *page) cause(group []*findings.Finding) string {
	first := group[0]
	text := "#### " + markdown.Code(first.Type)
	if first.Confidence != findings.Confirmed {
		text += fmt.Sprintf(" (%s)", first.Confidence)
	}
	text += "\n\n" + grounds(first) + "\n\n"

	var diff strings.Builder
	var file, advice string
	flush := func() {
		if diff.Len() > 0 {
			text += markdown.Fence("diff", diff.String())
		}
		if advice != "" {
			text += markdown.Text(advice) + "\n\n"
		}
		diff.Reset()
	}
	slices.SortStableFunc(group, func(a, b *findings.Finding) int {
		return strings.Compare(b.Pos().File, a.Pos().File)
	})
	for _, f := range group {
		if e := p.diffs[f]; f.Pos().File != file || e.advice != advice {
			flush()
			file, advice = f.Pos().File, e.advice
			text += p.place(f.Pos()) + "\n\n"
		}
		hunk(&diff, f, p.diffs[f].lines)
	}
	flush()
	return text
}

// hunk writes a finding as lines of a diff. What no annotation can state is added as a comment.
func hunk(diff *strings.Builder, f *findings.Finding, lines []specedit.Line) {
	oneLine := func(s string) string { return strings.ReplaceAll(s, "\n", " ") }
	subject := fmt.Sprintf("line %d @@ ", f.Pos().Line)
	if f.Path != "" {
		subject += f.Path + " "
	}
	subject += "in " + span(f.Versions())
	if !specedit.Changes(lines) {
		lines = append(slices.Clone(lines[:min(1, len(lines))]),
			specedit.Line{Op: specedit.Added, Text: "  // " + f.Summary})
	} else {
		subject += ": " + f.Summary
	}
	fmt.Fprintf(diff, "@@ %s\n", oneLine(subject))
	for i, line := range lines {
		switch {
		case line.Op != specedit.Gap:
			fmt.Fprintf(diff, "%c%s\n", line.Op, oneLine(line.Text))
		case i < len(lines)-1:
			diff.WriteString("   …\n")
		}
	}
}

// table has a row for each finding. It only counts those for which no report has room.
func (p *page) table(found []*findings.Finding) markdown.Section {
	s := markdown.Section{Open: markdown.Header("Confidence", "Resource", "Versions", "Finding", "Spec")}
	for i, room := 0, fileRoom; i < len(found) && room > 0; i++ {
		f := found[i]
		why := grounds(f)
		if i > 0 && found[i-1].Cause == f.Cause && grounds(found[i-1]) == why {
			why = "The evidence is that of the row above."
		}
		says := markdown.Text(f.Summary) + " " + why
		for _, code := range []string{f.Provider.Token, f.Provider.Entry} { // These are there to be copied.
			says = strings.Replace(says, markdown.Text(code), markdown.Code(code), 1)
		}
		row := markdown.Row(string(f.Confidence), strings.TrimSpace(markdown.Code(f.Type)+" "+markdown.Code(f.Path)),
			markdown.Text(span(f.Versions())), says, p.place(f.Pos()))
		s.Blocks, room = append(s.Blocks, markdown.Block{Text: row}), room-len(row)
	}
	s.More = len(found) - len(s.Blocks)
	return s
}

// grounds returns a finding's evidence, its links and its override, on one line.
func grounds(f *findings.Finding) string {
	words := []string{markdown.Text(sentences(f.Evidence))}
	for _, link := range f.Links {
		if !f.Rule.AboutOverride { // The links bear out the override's fact, which is not in question.
			words = append(words, markdown.Link(site(link), link))
		}
	}
	if at := overridePlace(f.Override); at != "" {
		words = append(words, "("+markdown.Code(at)+")")
	}
	return strings.Join(words, " ")
}

func (p *page) place(at specs.Pos) string {
	if address := p.links.to(at); address != "" {
		return markdown.Link(fmt.Sprintf("%s:%d", path.Base(at.File), at.Line), address)
	}
	if at.File == "" {
		return ""
	}
	return markdown.Code(at.String())
}
