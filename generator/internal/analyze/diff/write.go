package diff

import (
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	md "github.com/azmend/azmend/generator/internal/render/markdown"
)

// A section is a list of two levels, which text and Markdown both show.
type section struct {
	title string
	// severity is empty for a section of findings or upgrades.
	severity Severity
	// count is of the things that the entries stand for, and thing names one.
	count   int
	thing   string
	entries []entry
}

type entry struct {
	line
	below []line
}

// A line has up to four parts, which Markdown sets in bold, as code, and as text.
type line struct {
	bold, typeName, path, text string
	// count is of the things that the line stands for.
	count int
}

func (l line) join(separator string, bold, code, text func(string) string) string {
	parts := []string{bold(l.bold), code(l.typeName), code(l.path), text(l.text)}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), separator)
}

func (l line) plain() string { return l.join("  ", prose.Line, prose.Line, prose.Line) }

func (l line) markdown() string {
	bold := func(s string) string { return strings.TrimPrefix("**"+md.Text(s)+"**", "****") }
	return l.join(" ", bold, md.Code, func(s string) string {
		if strings.HasPrefix(s, "https://") && !strings.Contains(s, " ") {
			return md.Link("Evidence", s)
		}
		return md.Text(s)
	})
}

// sections puts findings, on which a reviewer has to act, before the changes that are only information.
func (r *Result) sections() []section {
	all := changeSections(r.Changes)
	info := slices.IndexFunc(all, func(s section) bool { return s.severity == Info })
	if info < 0 {
		info = len(all)
	}
	all = slices.Insert(all, info,
		findingSection("Obsolete overrides", r.Obsolete), findingSection("New findings", r.Findings))
	return slices.DeleteFunc(append(all, upgradeSections(r.Upgrades)...), func(s section) bool { return s.count == 0 })
}

func findingSection(title string, findings []NewFinding) section {
	s := section{title: title, count: len(findings), thing: "finding"}
	for _, f := range findings {
		text := fmt.Sprintf("[%s, %s] %s%s", f.Rule, f.Confidence, f.Summary, prefixed(" See ", f.Override))
		e := entry{line: line{typeName: f.Type, path: f.Path, text: text, count: 1}}
		for _, evidence := range slices.Concat(f.Evidence, f.Links) {
			e.below = append(e.below, line{text: evidence})
		}
		s.entries = append(s.entries, e)
	}
	return s
}

func (r *Result) text() string {
	var out strings.Builder
	for _, s := range r.sections() {
		fmt.Fprintf(&out, "%s (%d)\n", s.title, s.count)
		for _, e := range s.entries {
			out.WriteString("  " + e.plain() + "\n")
			for _, l := range e.below {
				out.WriteString("    " + l.plain() + "\n")
			}
		}
		out.WriteString("\n")
	}
	return out.String() + r.summary() + "\n"
}

const (
	// room leaves some of a comment for the few lines that a workflow adds.
	room = md.CommentLimit - 2048
	// roomOfOthers is what destructive changes must leave to all the rest.
	roomOfOthers = 6000
	// linesPerBlock keeps the blocks of a long entry small enough that its first lines are shown when not all fit.
	linesPerBlock = 25
)

func (r *Result) markdown() string {
	head := fmt.Sprintf("# What changes for a provider\n\nFrom %s to %s. **%s**\n\n",
		md.Code(r.From), md.Code(r.To), r.summary())
	destructive, others := []md.Section{{Head: head}}, []md.Section{}
	for _, s := range r.sections() {
		written := md.Section{Head: fmt.Sprintf("## %s (%d)\n\n", s.title, s.count), Omitted: func(n int) string {
			return fmt.Sprintf("No room for %s here; `--format json` lists every one.", prose.Count(n, "more "+s.thing))
		}}
		for _, e := range s.entries {
			for i := 0; i == 0 || i < len(e.below); i += linesPerBlock {
				block := md.Block{Text: "- " + e.markdown() + "\n", Items: e.count}
				for _, l := range e.below[i:min(i+linesPerBlock, len(e.below))] {
					block.Text, block.Items = block.Text+"  - "+l.markdown()+"\n", block.Items+l.count
				}
				written.Blocks = append(written.Blocks, block)
			}
		}
		if s.severity == Destructive {
			destructive = append(destructive, written)
		} else {
			others = append(others, written)
		}
	}
	first := md.Fit(room-roomOfOthers, destructive...)
	return strings.TrimSuffix(first+md.Fit(room-len(first), others...), "\n")
}

// cut returns the first few of some lines, and one that counts the others.
func cut(lines []line, most int) []line {
	if len(lines) <= most+1 {
		return lines
	}
	rest := line{text: fmt.Sprintf("and %d more, which --format json lists", len(lines)-most)}
	for _, l := range lines[most:] {
		rest.count += l.count
	}
	return append(lines[:most], rest)
}

// abridge joins the first few of some texts in sorted order, and counts the others.
func abridge(texts []string) string {
	const most = 6
	if texts = slices.Sorted(slices.Values(texts)); len(texts) > most+1 {
		return fmt.Sprintf("%s and %d more", strings.Join(texts[:most], ", "), len(texts)-most)
	}
	return strings.Join(texts, ", ")
}
