package suggest

import (
	"bytes"
	"fmt"
	"io"
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/override"
)

const preamble = `# Drafts from azmend suggest. Each is a guess, so check it against the service before you keep it:
# a wrong forceNew deletes a resource that could have been updated. While in doubt, write refuse in its place.
# To reject a guess for good, write updatable or dismiss.
# Once an entry is checked, give it your own reason and evidence.
format: 1
`

// Write writes a whole overrides file, with some notes as comments.
func Write(w io.Writer, entries []Entry, notes []string) error {
	var items bytes.Buffer
	for _, note := range notes {
		items.WriteString("  " + comment(note))
	}
	key := "overrides: []\n"
	for _, e := range entries {
		text, err := e.text()
		if err != nil {
			return err
		}
		if e.Ranges != nil {
			key = "overrides:\n"
		}
		items.WriteByte('\n')
		for line := range strings.Lines(text) {
			items.WriteString("  " + line)
		}
	}
	_, err := io.WriteString(w, preamble+key+items.String())
	return err
}

// text returns the entry as an item of a list, below its evidence.
func (e Entry) text() (string, error) {
	var text bytes.Buffer
	subject := strings.TrimSpace(e.Type + " " + e.Path)
	for _, line := range append([]string{fmt.Sprintf("%s, %s confidence: %s", e.Rule.Name, e.Confidence, subject)},
		e.Evidence...) {
		text.WriteString(comment(line))
	}
	text.WriteString(comment(e.Pos().String()))
	if e.Ranges == nil {
		return text.String() + comment("There is no draft, because an entry would also select resources in which "+
			"this does not show."), nil
	}
	item, err := e.Item(e.Reason())
	return text.String() + item, err
}

// Reason returns the reason that a draft has until somebody checks it.
func (e Entry) Reason() string {
	if e.Origin == findings.FromRecording {
		return "Seen in recorded traffic. " + e.Summary
	}
	return override.Unverified + " " + e.Summary
}

// Item returns the entry as an item of a list. Without Ranges it holds in every version.
// A review comes last, and lacks its decision and its time.
func (e Entry) Item(reason string) (string, error) {
	item, err := e.node(reason)
	if err != nil {
		return "", fmt.Errorf("drafting an override for %s: %w", strings.TrimSpace(e.Type+" "+e.Path), err)
	}
	var text bytes.Buffer
	enc := yaml.NewEncoder(&text)
	enc.SetIndent(2)
	if err := enc.Encode([]*yaml.Node{item}); err != nil {
		return "", err
	}
	err = enc.Close()
	return text.String(), err
}

// comment keeps a text on its line. YAML has more line breaks than Go has, and refuses most unprintable characters.
func comment(text string) string {
	printable := strings.Map(func(r rune) rune {
		if unicode.IsPrint(r) {
			return r
		}
		return ' '
	}, text)
	return strings.TrimSpace("# "+printable) + "\n"
}

func (e Entry) node(reason string) (*yaml.Node, error) {
	versions := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
	for _, r := range e.Ranges {
		versions.Content = append(versions.Content,
			&yaml.Node{Kind: yaml.ScalarNode, Style: yaml.DoubleQuotedStyle, Value: r})
	}
	if len(e.Ranges) == 1 {
		versions = versions.Content[0]
	}
	text := func(value string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: value} }
	item := &yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{text("resource"), text(e.Type)}}
	if e.Ranges != nil {
		item.Content = append(item.Content, text("versions"), versions)
	}
	for _, pair := range [][2]string{{"name", e.Draft.Name}, {"scope", e.Scope}, {"reason", reason}} {
		if pair[1] != "" {
			item.Content = append(item.Content, text(pair[0]), text(pair[1]))
		}
	}
	if e.Origin == findings.FromRecording {
		links := &yaml.Node{Kind: yaml.SequenceNode}
		for _, link := range e.Links {
			links.Content = append(links.Content, text(link))
		}
		if links.Content != nil {
			item.Content = append(item.Content, text("links"), links)
		}
	}
	if e.Confidence == findings.Recorded {
		item.Content = append(item.Content, text("evidence"), text(string(override.Recording)))
	} else if e.Confidence.Rank() > findings.Recorded.Rank() {
		item.Content = append(item.Content, text("evidence"), text(string(override.Inference)))
	}
	if e.Draft.Key != "" {
		var value yaml.Node
		if err := yaml.Unmarshal([]byte(e.Draft.Value), &value); err != nil {
			return nil, err
		}
		unflow(&value)
		item.Content = append(item.Content, text(e.Draft.Key), value.Content[0])
	}
	if f := e.Reviews; f != nil {
		review := &yaml.Node{Kind: yaml.MappingNode}
		for _, pair := range [][2]string{
			{"rule", f.Rule.Name}, {"path", f.Path}, {"summary", f.Summary}, {"confidence", string(f.Confidence)},
		} {
			if pair[1] != "" {
				review.Content = append(review.Content, text(pair[0]), text(pair[1]))
			}
		}
		item.Content = append(item.Content, text(override.KeyReview), review)
	}
	return item, nil
}

// unflow drops the braces and quotes of JSON, and puts a path first. The encoder puts back those that a value needs.
func unflow(n *yaml.Node) {
	n.Style = 0
	for i := 0; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
		if n.Content[i].Value == "path" {
			n.Content = slices.Concat(n.Content[i:i+2], n.Content[:i], n.Content[i+2:])
		}
	}
	for _, inner := range n.Content {
		unflow(inner)
	}
}
