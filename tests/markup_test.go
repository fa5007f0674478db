package tests

import (
	"encoding/json"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	goldhtml "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"
)

// marked is text with markup of every format. Wherever it is taken for markup, it makes an element that no report has.
const marked = "</script><img src=x> ![a](b) | {0} ``` \n```\n~~gone~~ <mark>\n--- a/x\n+++ b/x\n@@ -1 +1 @@\n\x1b[2J"

func TestMarkupStaysTextInEveryFormat(t *testing.T) {
	dir := t.TempDir()
	quoted, _ := json.Marshal(marked)
	// The file spells <, where the encoder would escape it, so that an excerpt has it too.
	text := strings.NewReplacer(`\u003c`, "<", `\u003e`, ">").Replace(string(quoted))
	writeFile(t, filepath.Join(dir, "specification", "a `b` ~~c~~.json"), fmt.Sprintf(`{"swagger": "2.0", "info": {"version": "2024-01-01"}, "paths": {
"/<mark>|~~a~~": {"put": {}},
"/subscriptions/{s}/providers/Contoso.Yard/sheds/{n}": {"put": {"parameters": [{"in": "body", "name": "b", "schema": {"properties": {
  "floor": {
    "description": %[1]s,
    "type": "string"
  },
  %[1]s: {
    "type": "integer",
    "default": %[1]s
  },
  "roof": {"type": "string"}
}}}]}}}}`, text))
	writeFile(t, filepath.Join(dir, "own.yaml"), "overrides:\n- resource: Contoso.Yard/sheds\n  forceNew: floor\n  defaults: {drop: roof}\n  reason: "+text+"\n")
	flags := []string{"report", "--specs", dir, "--overrides", filepath.Join(dir, "own.yaml")}
	report := func(t *testing.T, format string) string {
		out := succeed(t, dir, binary, append(slices.Clip(flags), "--format", format)...)
		if strings.Contains(out, "\x1b") {
			t.Error("the output can steer a terminal")
		}
		return out
	}
	requireText := func(t *testing.T, doc *html.Node) {
		t.Helper()
		for _, tag := range []string{"img", "mark"} {
			if len(elements(doc, tag)) > 0 {
				t.Errorf("the text became a %s element", tag)
			}
		}
		words := strings.Join(strings.Fields(strings.ReplaceAll(textOf(doc), "\u2060", "")), " ")
		if want := "</script><img src=x> ![a](b) | {0} ``` ``` ~~gone~~ <mark> --- a/x"; !strings.Contains(words, want) {
			t.Errorf("the reason is missing from: %s", words)
		}
	}
	found := ask[struct{ Findings []reportedFinding }](t, flags...).Findings
	floor := found[slices.IndexFunc(found, func(f reportedFinding) bool { return f.Path == "floor" })]

	t.Run("json", func(t *testing.T) {
		if !slices.Contains(floor.Evidence, strings.Join(strings.Fields(marked), " ")) {
			t.Errorf("the evidence is %q", floor.Evidence)
		}
	})
	t.Run("markdown", func(t *testing.T) {
		succeed(t, dir, binary, append([]string{"generate", "--package", "example.com/a"}, flags[1:]...)...)
		for _, text := range []string{report(t, "markdown"), readFile(t, filepath.Join(dir, "out", "report.md"))} {
			requireText(t, renderMarkdown(t, text))
		}
	})
	t.Run("html", func(t *testing.T) {
		doc := browse(t, report(t, "html"), desktop, "open="+floor.ID).document()
		requireText(t, elements(doc, "main")[0])
		if got := textOf(elements(doc, "excerpt")...); !strings.Contains(got, "<img src=x>") || len(elements(doc, "script")) != 2 {
			t.Errorf("the excerpt is %q, or a script was cut short", got)
		}
	})
	t.Run("sarif", func(t *testing.T) {
		var rich string
		for _, result := range decode[struct {
			Runs []struct {
				Results []struct {
					Message struct{ Text, Markdown string }
				}
			}
		}](t, report(t, "sarif")).Runs[0].Results {
			if m := result.Message.Text; strings.Contains(m, "![a]") || strings.Contains(m, " {0}") {
				t.Errorf("a link or a placeholder is left in %q", m)
			}
			rich += strings.NewReplacer("{{", "{", "}}", "}").Replace(result.Message.Markdown) + "\n\n"
		}
		requireText(t, renderMarkdown(t, rich))
	})
	t.Run("patch", func(t *testing.T) {
		writeFile(t, filepath.Join(dir, "patch"), report(t, "patch"))
		if got := succeed(t, dir, "git", "apply", "--numstat", "--apply", "patch"); got != "5\t2\tspecification/a `b` ~~c~~.json\n" {
			t.Errorf("git changed %q", got)
		}
	})
}

// renderMarkdown lets HTML through, as GitHub does for the tags that it allows.
func renderMarkdown(t *testing.T, text string) *html.Node {
	t.Helper()
	var out strings.Builder
	err := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(goldhtml.WithUnsafe())).Convert([]byte(text), &out)
	if err != nil {
		t.Fatal(err)
	}
	doc, err := html.Parse(strings.NewReader(out.String()))
	if err != nil {
		t.Fatal(err)
	}
	if len(elements(doc, "del")) > 0 {
		t.Error("the text became a del element")
	}
	return doc
}

// elements returns the elements below a node that have a tag, a class or an id.
func elements(n *html.Node, name string) (found []*html.Node) {
	for e := range n.Descendants() {
		if e.Type == html.ElementNode && (e.Data == name || attribute(e, "id") == name || slices.Contains(strings.Fields(attribute(e, "class")), name)) {
			found = append(found, e)
		}
	}
	return found
}

func attribute(n *html.Node, key string) string {
	for _, a := range n.Attr {
		if a.Key == key {
			return a.Val
		}
	}
	return ""
}

func textOf(nodes ...*html.Node) string {
	var text strings.Builder
	for _, n := range nodes {
		for e := range n.Descendants() {
			if e.Type == html.TextNode {
				text.WriteString(e.Data)
			}
		}
	}
	return text.String()
}
