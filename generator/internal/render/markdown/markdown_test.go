package markdown

import (
	"fmt"
	"html"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	"pgregory.net/rapid"
)

func render(t rapid.TB, text string) string {
	var out strings.Builder
	if err := goldmark.New(goldmark.WithExtensions(extension.GFM)).Convert([]byte(text), &out); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// markup draws text out of pieces that mean something in Markdown or HTML.
var markup = rapid.Custom(func(t *rapid.T) string {
	pieces := []string{"a", " ", "\n", "\r\n", "\n\n", "    ", "`", "```", "~~", "*", "_", "#", "> ", "- ", "+ ", "1. ", "1)", "===", "---", "|", `\`, `\|`,
		"[a](b)", "![a](b)", "[ ]", "<b>", "<!--", "&amp;", "&#60;", "https://a.example", "www.a.example", "a@b.example", "@a", "$a$", ":smile:", "\x1b", "\u202e"}
	return "a" + strings.Join(rapid.SliceOf(rapid.SampledFrom(pieces)).Draw(t, "pieces"), "") + "z"
})

// requireText checks that rendered HTML holds, between two tags, the text and no element.
func requireText(t *rapid.T, rendered, open, end, want string) {
	_, inner, _ := strings.Cut(rendered, open)
	inner, _, closed := strings.Cut(inner, end)
	if got := strings.ReplaceAll(html.UnescapeString(inner), "\u2060", ""); !closed || strings.Contains(inner, "<") || got != want {
		t.Fatalf("%q renders as %q", want, rendered)
	}
}

func TestMarkupStaysText(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		s := markup.Draw(t, "text")
		if bare := strings.TrimSpace(line(s[1:])); rapid.Bool().Draw(t, "at the start of a line") {
			s = bare
		}
		requireText(t, render(t, Text(s)), "<p>", "</p>\n", line(s))
		requireText(t, render(t, Code(s)), "<p><code>", "</code></p>\n", line(s))
		requireText(t, render(t, Header("h")+Row(Text(s))), "<td>", "</td>", line(s))
		requireText(t, render(t, Header("h")+Row(Code(s))), "<td><code>", "</code></td>", line(s))
		requireText(t, render(t, Link(s, "https://a.example/(b) c")), `<a href="https://a.example/%28b%29%20c">`, "</a>", line(s))
		if got := render(t, Fence("diff", s)+"after"); strings.Count(got, "<") != 6 || !strings.HasSuffix(got, "</code></pre>\n<p>after</p>\n") {
			t.Fatalf("%q leaves its fence: %q", s, got)
		}
	})
}

func TestOnlyWebAddressesAreLinks(t *testing.T) {
	for _, address := range []string{"javascript:alert(1)", "data:text/html,a", "//a.example", "https://a.example/\nb", "relative"} {
		if got := render(t, Link("label", address)); strings.Contains(got, "<a") {
			t.Errorf("%q renders as %q", address, got)
		}
	}
}

// GitHub finds these in the rendered text, so a backslash would not stop them.
func TestNoMentionOrReferenceSurvives(t *testing.T) {
	for _, s := range []string{"@octocat", "#12", "GH-12", ":smile:", "$a$"} {
		if got := html.UnescapeString(render(t, Text("see "+s))); strings.Contains(got, s) {
			t.Errorf("%q renders as %q", s, got)
		}
	}
}

func TestFitKeepsTheLimitAndCountsTheRest(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		limit, total := rapid.IntRange(400, 3000).Draw(t, "limit"), 0
		var sections []Section
		for _, sizes := range rapid.SliceOfN(rapid.SliceOf(rapid.IntRange(0, 500)), 1, 5).Draw(t, "sizes") {
			s := Section{Head: "head\n\n", Open: "open\n", Omitted: func(n int) string { return fmt.Sprint("omitted ", n) }}
			for _, size := range sizes {
				s.Blocks, total = append(s.Blocks, Block{Text: "block" + strings.Repeat("x", size) + "\n"}), total+1
			}
			sections = append(sections, s)
		}
		got := Fit(limit, sections...)
		accounted := strings.Count(got, "block")
		for line := range strings.Lines(got) {
			var n int
			if _, err := fmt.Sscanf(line, "omitted %d", &n); err == nil {
				accounted += n
			}
		}
		if len(got) > limit || accounted != total {
			t.Fatalf("%d bytes account for %d of %d blocks", len(got), accounted, total)
		}
		if whole := Fit(0, sections...); strings.Count(whole, "block") != total || len(whole)+100 < limit && got != whole {
			t.Fatalf("blocks that fit are missing from:\n%s", got)
		}
	})
}
