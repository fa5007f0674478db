package yamlfile

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// Errorf returns a *textfile.Error at the place. Its message starts with the place.
func (p Pos) Errorf(format string, args ...any) error {
	return &textfile.Error{File: p.File, Line: p.Line, Column: p.Column, Err: fmt.Errorf(format, args...)}
}

// Pos returns where a node stands.
func (f *File) Pos(n *yaml.Node) Pos {
	return Pos{f.name, n.Line, n.Column}
}

// maxErrors is how many errors of one file are worded.
const maxErrors = 100

// Errorf records an error at a node.
func (f *File) Errorf(n *yaml.Node, format string, args ...any) {
	if len(f.errs) == maxErrors {
		f.unlisted++
		return
	}
	f.errs = append(f.errs, f.Pos(n).Errorf(format, args...))
}

// Err joins the first errors recorded so far, and one that counts the rest.
func (f *File) Err() error {
	if f.unlisted == 0 {
		return errors.Join(f.errs...)
	}
	rest := Pos{File: f.name}.Errorf("and %d more after these %d errors", f.unlisted, maxErrors)
	return errors.Join(append(slices.Clip(f.errs), rest)...)
}

// Errors counts the errors recorded so far.
func (f *File) Errors() int { return len(f.errs) + f.unlisted }

// IsNull reports whether a node is null or left empty.
func IsNull(n *yaml.Node) bool {
	return n.Kind == yaml.ScalarNode && n.ShortTag() == "!!null"
}

// A Pair is one member of a mapping.
type Pair struct{ Key, Value *yaml.Node }

// Pairs returns a mapping's members. Null counts as an empty mapping. What names it in errors.
func (f *File) Pairs(n *yaml.Node, what string) []Pair {
	if n.Kind != yaml.MappingNode {
		if !IsNull(n) {
			f.Errorf(n, "%s must be a mapping of keys to values", what)
		}
		return nil
	}
	var pairs []Pair
	for pair := range slices.Chunk(n.Content, 2) {
		pairs = append(pairs, Pair{pair[0], pair[1]})
	}
	return pairs
}

// Keys maps each key that a mapping may have to the function that reads its value.
type Keys map[string]func(value *yaml.Node)

// Read calls the reader of each key of a mapping. An unknown key is an error with the nearest known one.
func (f *File) Read(n *yaml.Node, what string, keys Keys) {
	for _, pair := range f.Pairs(n, what) {
		if read := keys[pair.Key.Value]; read != nil {
			read(pair.Value)
		} else {
			f.Errorf(pair.Key, "unknown key %q in %s%s",
				pair.Key.Value, what, prose.Hint(pair.Key.Value, slices.Sorted(maps.Keys(keys))))
		}
	}
}

// Items returns a sequence's items. Null counts as an empty sequence, and any other node as a sequence of one.
func Items(n *yaml.Node) []*yaml.Node {
	switch {
	case n.Kind == yaml.SequenceNode:
		return n.Content
	case IsNull(n):
		return nil
	}
	return []*yaml.Node{n}
}

// Text returns a scalar as it was typed, without space around it. Anything else, or nothing, is an error.
func (f *File) Text(n *yaml.Node, what string) string {
	text := strings.TrimSpace(n.Value)
	switch {
	case n.Kind != yaml.ScalarNode:
		f.Errorf(n, "%s must be one value, not a list or a mapping", what)
	case IsNull(n) || text == "":
		f.Errorf(n, "%s is empty", what)
	default:
		return text
	}
	return ""
}

// Texts returns the Text of each of Items.
func (f *File) Texts(n *yaml.Node, what string) []string {
	var texts []string
	for _, item := range Items(n) {
		texts = append(texts, f.Text(item, what))
	}
	return texts
}

// Bool reads true or false, in any letter case, quoted or not.
func (f *File) Bool(n *yaml.Node, what string) bool {
	return Choice(f, n, what, "true", "false") == "true"
}

// Choice returns the choice that a scalar spells in any letter case. Anything else is an error.
func Choice[T ~string](f *File, n *yaml.Node, what string, choices ...T) T {
	text := f.Text(n, what)
	names := make([]string, len(choices))
	for i, choice := range choices {
		if names[i] = string(choice); strings.EqualFold(text, names[i]) {
			return choice
		}
	}
	if text != "" {
		f.Errorf(n, "%s cannot be %q%s", what, text, prose.Hint(text, names))
	}
	return ""
}

// Format checks the key that gives the version of a file's format.
func (f *File) Format(n *yaml.Node, known string) {
	if got := f.Text(n, "format"); got != known && got != "" {
		f.Errorf(n, "format %s is not known to this azmend, which reads format %s", got, known)
	}
}
