package config

import (
	"bytes"
	"errors"
	"path/filepath"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/project/upstream"
)

// Bytes returns the text of a file that Load would read c from, with a comment on each key.
func (c *Config) Bytes() ([]byte, error) {
	home, err := filepath.Abs(filepath.Dir(c.File))
	errs := []error{err}
	// A relative path is rewritten to lead from the file's folder. An absolute one was meant so.
	path := func(name string) string {
		if name == "" || filepath.IsAbs(name) {
			return filepath.ToSlash(name)
		}
		abs, err := filepath.Abs(name)
		if err == nil {
			name, err = filepath.Rel(home, abs)
		}
		errs = append(errs, err)
		return filepath.ToSlash(name)
	}
	root := &yaml.Node{Kind: yaml.MappingNode}
	add := func(key, comment string, value *yaml.Node) {
		if value.Value != "" || value.Content != nil {
			root.Content = append(root.Content, &yaml.Node{Kind: yaml.ScalarNode, Value: key, HeadComment: comment},
				value)
		}
	}
	text := func(s string) *yaml.Node { return &yaml.Node{Kind: yaml.ScalarNode, Tag: "!!str", Value: s} }
	list := func(items []string, spell func(string) string) *yaml.Node {
		n := &yaml.Node{Kind: yaml.SequenceNode}
		for _, item := range items {
			n.Content = append(n.Content, text(spell(item)))
		}
		return n
	}

	add("format", "", &yaml.Node{Kind: yaml.ScalarNode, Value: format})
	repository := c.Repository
	if upstream.IsPath(repository) {
		repository = path(repository)
	}
	add("repository", "Where the specs are fetched from. The lock beside this file has the commit.", text(repository))
	add("specs", "A checkout of the specs, read in place of a fetched commit.", text(path(c.Specs)))
	selectors := c.Select
	if len(selectors) == 0 {
		selectors = []string{"*"}
	}
	add("select", "The resource types, as GLOB or GLOB@VERSION.", list(selectors, func(s string) string { return s }))
	add("versions", "The API versions of each: newest, stable or all. The lock holds them until sync --upgrade.",
		text(c.Mode()))
	add("overrides", "Files, or folders of them, that are laid over the built-in catalog.", list(c.Overrides, path))
	add("recordings", "Recorded traffic, or folders of it, that report and suggest take as evidence.",
		list(c.Recordings, path))
	if c.NoCatalog {
		add("no-catalog", "Leaves the built-in catalog out.", &yaml.Node{Kind: yaml.ScalarNode, Value: "true"})
	}
	add("out", "Where the Go packages and report.md go.", text(path(c.Out)))
	add("package", "The import path of that folder.", text(c.Package))
	add("provider", "The engine of the typed provider, for which the code gets descriptions and actions.",
		text(c.Provider))
	add("export", "Where the same metadata goes as JSON.", text(path(c.Export)))

	var out bytes.Buffer
	enc := yaml.NewEncoder(&out)
	enc.SetIndent(2)
	errs = append(errs, enc.Encode(root), enc.Close())
	return out.Bytes(), errors.Join(errs...)
}
