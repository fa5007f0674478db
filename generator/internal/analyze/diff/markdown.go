package diff

import (
	"fmt"
	"slices"
	"strings"

	md "github.com/azmend/azmend/generator/internal/render/markdown"
)

// limit leaves room in a comment for a few lines that a workflow adds.
const limit = md.CommentLimit - 2048

// rowsPerBlock keeps the blocks of a large group small enough that its first rows are shown when not all fit.
const rowsPerBlock = 25

func (r *Result) markdown() string {
	head := fmt.Sprintf("# What changes for a provider\n\nFrom %s to %s. **%s**\n\n", md.Code(r.From), md.Code(r.To), r.summary())
	sections := map[Severity][]md.Section{Destructive: {{Head: head}}}
	for _, s := range r.sections() {
		section := md.Section{Head: fmt.Sprintf("## %s (%d)\n\n", s.title, s.changes), Omitted: omitted("change")}
		for _, g := range s.groups {
			section.Blocks = append(section.Blocks, g.blocks(s.severity)...)
		}
		sections[s.severity] = append(sections[s.severity], section)
	}
	// A reviewer has to act on findings, so they come before what is only information.
	others := slices.Concat(sections[Breaking], findingsSection("Obsolete overrides", r.Obsolete), findingsSection("New findings", r.Findings),
		sections[Info], r.upgradesSection())
	// Destructive changes take the room that they need before anything else gets a share.
	const othersAtLeast = 6000
	first := md.Fit(limit-othersAtLeast, sections[Destructive]...)
	return strings.TrimSuffix(first+md.Fit(limit-len(first), others...), "\n")
}

func omitted(thing string) func(int) string {
	return func(n int) string {
		return fmt.Sprintf("No room for %s here; `--format json` lists every one.", count(n, "more "+thing))
	}
}

func (g group) blocks(severity Severity) (blocks []md.Block) {
	rows, note := g.shown(severity)
	left := g.changes
	for len(rows) > 0 {
		n := min(len(rows), rowsPerBlock)
		block := md.Block{Text: fmt.Sprintf("- **%s** (%s)\n", md.Text(g.detail), md.Text(g.cause))}
		for _, r := range rows[:n] {
			block.Text += fmt.Sprintf("  - %s%s: %s\n", md.Code(r.typeName), prefixed(" ", md.Code(r.path)), md.Text(r.where()))
			block.Items += r.changes
		}
		if rows = rows[n:]; len(rows) == 0 && note != "" {
			block.Text, block.Items = block.Text+"  - "+note+"\n", left
		}
		blocks, left = append(blocks, block), left-block.Items
	}
	return blocks
}

func findingsSection(title string, findings []Finding) []md.Section {
	if len(findings) == 0 {
		return nil
	}
	s := md.Section{Head: fmt.Sprintf("## %s (%d)\n\n", title, len(findings)), Omitted: omitted("finding")}
	for _, f := range findings {
		text := fmt.Sprintf("- %s%s (%s, %s): %s%s\n",
			md.Code(f.Type), prefixed(" ", md.Code(f.Path)), f.Rule, f.Confidence, md.Text(f.Summary), prefixed(" ", md.Code(f.Override)))
		for _, evidence := range f.Evidence {
			text += "  - " + md.Text(evidence) + "\n"
		}
		for _, link := range f.Links {
			text += "  - " + md.Link(link, link) + "\n"
		}
		s.Blocks = append(s.Blocks, md.Block{Text: text})
	}
	return []md.Section{s}
}
