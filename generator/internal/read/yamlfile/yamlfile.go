// Package yamlfile reads the YAML files that users write, strictly: it keeps each value's position,
// leaves scalars as they were typed, and collects every error instead of stopping at the first.
package yamlfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"gopkg.in/yaml.v3"
)

// Limits, far above any real file.
const (
	// MaxSize is the size in bytes up to which a file should be read.
	MaxSize = 16 << 20
	// maxSeparators bounds the nodes that are parsed.
	maxSeparators = 500_000
	// maxAliased bounds the nodes that aliases add to a file.
	maxAliased = 1_000_000
	maxDepth   = 100
)

var tooDeep = fmt.Sprint("the file is nested deeper than the limit of ", maxDepth)

// A Pos is a place in a file. Lines and columns start at 1.
type Pos struct {
	File         string
	Line, Column int
}

func (p Pos) String() string {
	return fmt.Sprintf("%s:%d:%d", p.File, p.Line, p.Column)
}

// A File is a parsed file, with the errors found in it so far.
type File struct {
	name string
	// Documents holds the root of each document that is not empty, with aliases and merge keys resolved.
	Documents []*yaml.Node
	errs      []error
	// unlisted counts the errors past maxErrors.
	unlisted int
	// These count what aliases have added, in all documents together.
	aliasedNodes, aliasedBytes int
}

// directive matches the line that declares YAML 1.2.
var directive = regexp.MustCompile(`(?m)^(%YAML[ \t]+1\.)2\b`)

// Parse parses UTF-8 text. A file that does not parse, or is past a limit, has an error and no documents.
func Parse(name string, text []byte) *File {
	f := &File{name: name}
	if countSeparators(text) > maxSeparators {
		const tooMany = "the file has more keys, items and commas than the limit of %d; split it"
		f.errs = append(f.errs, Pos{name, 1, 1}.Errorf(tooMany, maxSeparators))
		return f
	}
	// The parser refuses 1.2 by its number. The versions differ in what a scalar means, and scalars are read as typed.
	if bytes.Contains(text, []byte("%YAML")) {
		text = directive.ReplaceAll(text, []byte("${1}1"))
	}
	for dec := yaml.NewDecoder(bytes.NewReader(text)); ; {
		var doc yaml.Node
		if err := dec.Decode(&doc); errors.Is(err, io.EOF) {
			return f
		} else if err != nil {
			return &File{name: name, errs: []error{syntaxError(name, text, err)}}
		}
		if !f.resolve(&doc, 0, false) {
			f.Documents = nil
			return f
		}
		if root := doc.Content[0]; !IsNull(root) {
			f.Documents = append(f.Documents, root)
		}
	}
}

// countSeparators counts the characters that may open a key or an item, each of which gives three nodes at most.
// The parser holds a whole document before it returns any of it, so its memory can be bounded only beforehand.
func countSeparators(text []byte) (n int) {
	for i, c := range text {
		switch c {
		case ',', ':', '?', '[', '{':
			n++
		case '-':
			// Dates and names are full of hyphens, and only one before white space opens an item.
			if i+1 == len(text) || text[i+1] <= ' ' || text[i+1] >= utf8.RuneSelf {
				n++
			}
		}
	}
	return n
}

// resolve replaces the aliases below n by their targets, and reports whether the result is within the limits.
func (f *File) resolve(n *yaml.Node, depth int, aliased bool) bool {
	if aliased {
		f.aliasedNodes, f.aliasedBytes = f.aliasedNodes+1, f.aliasedBytes+len(n.Value)
	}
	switch {
	case depth > maxDepth:
		f.Errorf(n, "%s", tooDeep)
		return false
	case f.aliasedNodes > maxAliased || f.aliasedBytes > MaxSize:
		f.Errorf(n, "the file's aliases expand to more than %d values or %d MiB", maxAliased, MaxSize>>20)
		return false
	case n.Style&yaml.TaggedStyle != 0 && !strings.HasPrefix(n.Tag, "!!") && !aliased:
		f.Errorf(n, "a value that starts with ! needs quotes in YAML, which would drop %q as a tag", n.Tag)
	}
	for i, child := range n.Content {
		if child.Kind == yaml.AliasNode {
			n.Content[i] = child.Alias
		}
		if !f.resolve(n.Content[i], depth+1, aliased || child.Kind == yaml.AliasNode) {
			return false
		}
	}
	if n.Kind == yaml.MappingNode {
		f.merge(n)
	}
	return true
}

// merge replaces a mapping's << keys by the members that they bring, and leaves each key once.
func (f *File) merge(n *yaml.Node) {
	var own, merged []*yaml.Node
	seen := map[string]*yaml.Node{}
	for _, pair := range f.Pairs(n, "") {
		switch key := pair.Key; {
		case key.ShortTag() == "!!merge":
			for _, source := range Items(pair.Value) {
				for _, brought := range f.Pairs(source, "what << merges") {
					merged = append(merged, brought.Key, brought.Value)
				}
			}
		case key.Kind != yaml.ScalarNode:
			f.Errorf(key, "a key must be plain text")
		case seen[key.Value] != nil:
			f.Errorf(key, "%q is given twice; it also stands on line %d", key.Value, seen[key.Value].Line)
		default:
			seen[key.Value] = key
			own = append(own, key, pair.Value)
		}
	}
	for pair := range slices.Chunk(merged, 2) {
		if seen[pair[0].Value] == nil {
			seen[pair[0].Value] = pair[0]
			own = append(own, pair...)
		}
	}
	n.Content = own
}
