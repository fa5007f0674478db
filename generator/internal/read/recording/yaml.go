package recording

import (
	"errors"
	"fmt"
	"regexp"

	"gopkg.in/yaml.v3"
)

// parseYAML returns the entries of a cassette. Only go-vcr names a request's address "url".
func parseYAML(name string, text []byte) ([]entry, string, error) {
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		return nil, "", yamlError(name, err, "this is not valid YAML; the file may be cut short")
	}
	interactions := member(&root, "interactions")
	if interactions == nil {
		return nil, "", fmt.Errorf("%s: %w", name, ErrFormat)
	}
	if interactions.Kind != yaml.SequenceNode {
		return nil, "", fmt.Errorf("%s:%d: interactions must be a list; the file may be cut short", name, interactions.Line)
	}
	decode := cassette[vcrInteraction]
	if len(interactions.Content) > 0 && member(member(interactions.Content[0], "request"), "url") != nil {
		decode = cassette[goVCRInteraction]
	}
	entries, err := decode(interactions)
	if err != nil {
		return nil, "", yamlError(name, err, "a cassette has another kind of value here")
	}
	for i, e := range entries {
		// YAML that is cut at the end of a line is still YAML. A recorder writes no interaction without a status.
		if e.status == 0 {
			return nil, "", fmt.Errorf("%s:%d: entry %d has no response status; the file may be cut short", name, interactions.Content[i].Line, i+1)
		}
	}
	return entries, "", nil
}

func cassette[T interface{ entry() entry }](interactions *yaml.Node) ([]entry, error) {
	var items []T
	if err := interactions.Decode(&items); err != nil {
		return nil, err
	}
	if len(items) != len(interactions.Content) {
		return nil, errors.New("an interaction is empty")
	}
	return convert(items, T.entry), nil
}

// member returns the value of a key of a mapping or a document, or nil.
func member(n *yaml.Node, key string) *yaml.Node {
	if n != nil && n.Kind == yaml.DocumentNode {
		n = n.Content[0]
	}
	for i := 0; n != nil && n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
		if n.Content[i].Value == key {
			return n.Content[i+1]
		}
	}
	return nil
}

// yamlHeaders are the headers of both kinds of cassette.
type yamlHeaders map[string]yamlValues

// yamlValues is a list of strings, which a cassette may write as one string.
type yamlValues []string

func (v *yamlValues) UnmarshalYAML(n *yaml.Node) error {
	if n.Kind == yaml.ScalarNode {
		*v = yamlValues{n.Value}
		return nil
	}
	return n.Decode((*[]string)(v))
}

func (h yamlHeaders) message(body string) message {
	m := message{body: body}
	for name, values := range h {
		m.addHeader(name, values...)
	}
	return m
}

var yamlLine = regexp.MustCompile(`line (\d+):`)

// yamlError keeps the line of an error, without the text that the library would quote.
func yamlError(name string, err error, problem string) error {
	if line := yamlLine.FindStringSubmatch(err.Error()); line != nil {
		return fmt.Errorf("%s:%s: %s", name, line[1], problem)
	}
	return fmt.Errorf("%s: %s", name, problem)
}
