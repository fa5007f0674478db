// Package lockfile reads and writes azmend.lock, which pins the upstream commit and each resource's API versions.
package lockfile

import (
	"bytes"
	"cmp"
	"errors"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/project/upstream"
	"github.com/azmend/azmend/generator/internal/read/textfile"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
)

// format is the version of the file format that this release reads and writes.
const format = "1"

// noCommit stands in the file for an empty Commit, so that a missing line is not taken for one.
const noCommit = "none"

// A Lock is the content of a file.
type Lock struct {
	// Ref is the branch or tag that sync follows.
	Ref string
	// Commit is empty when the specs are the embedded sample, or a folder that the config names.
	Commit string
	// Versions is the setting under which Resources were picked.
	Versions string
	// Resources maps types to their API versions.
	Resources map[string][]string
}

// Beside returns the name of a config file's lock.
func Beside(config string) string {
	return strings.TrimSuffix(config, filepath.Ext(config)) + ".lock"
}

var conflictMarker = regexp.MustCompile(`(?m)^<{7} `)

// Read reads a file. The error has every fault in it, and is fs.ErrNotExist when there is no file.
func Read(name string) (*Lock, error) {
	text, err := textfile.Read(name, yamlfile.MaxSize)
	if err != nil {
		return nil, err
	}
	if at := conflictMarker.FindIndex(text); at != nil {
		return nil, textfile.ErrorAt(name, text, at[0],
			errors.New("the lock has a merge conflict; take either side, then run azmend sync"))
	}
	l := &Lock{Ref: upstream.DefaultRef, Versions: "newest", Resources: map[string][]string{}}
	f := yamlfile.Parse(name, text)
	var hasFormat, hasCommit bool
	for _, root := range f.Documents {
		// The keys of a later format would only add noise to the error that matters.
		for _, pair := range f.Pairs(root, "the lock") {
			if pair.Key.Value == "format" {
				f.Format(pair.Value, format)
				hasFormat = true
			}
		}
		if f.Errors() > 0 {
			break
		}
		f.Read(root, "the lock", yamlfile.Keys{
			"format": func(*yaml.Node) {},
			"ref": func(n *yaml.Node) {
				if l.Ref = f.Text(n, "ref"); l.Ref != "" && upstream.CheckRef(l.Ref) != nil {
					f.Errorf(n, "%v", upstream.CheckRef(l.Ref))
				}
			},
			"commit": func(n *yaml.Node) { l.Commit, hasCommit = readCommit(f, n), true },
			"versions": func(n *yaml.Node) {
				l.Versions = yamlfile.Choice(f, n, "versions", "newest", "stable", "all")
			},
			"resources": func(n *yaml.Node) { l.readResources(f, n) },
		})
	}
	if f.Errors() == 0 && (!hasFormat || !hasCommit) {
		return nil, yamlfile.Pos{File: name, Line: 1, Column: 1}.Errorf(
			"a lock needs the keys format and commit; restore the file, or delete it and run azmend sync")
	}
	return l, f.Err()
}

func readCommit(f *yamlfile.File, n *yaml.Node) string {
	commit := strings.ToLower(f.Text(n, "commit"))
	if commit == noCommit {
		return ""
	}
	if commit != "" && !upstream.IsCommit(commit) {
		f.Errorf(n, "commit must be 40 hexadecimal digits, not %q", n.Value)
	}
	return commit
}

func (l *Lock) readResources(f *yamlfile.File, n *yaml.Node) {
	lines := map[string]int{}
	for _, pair := range f.Pairs(n, "resources") {
		name := f.Text(pair.Key, "a type")
		if first := lines[strings.ToLower(name)]; first != 0 {
			f.Errorf(pair.Key, "%q is given twice; it also stands on line %d", name, first)
		}
		lines[strings.ToLower(name)] = pair.Key.Line
		if l.Resources[name] = f.Texts(pair.Value, "a version"); l.Resources[name] == nil {
			f.Errorf(pair.Key, "%s has no version", name)
		}
	}
}

// Bytes returns the text of the file, with a line for each type.
func (l *Lock) Bytes() ([]byte, error) {
	// Values are read as they are typed, so a date needs no quotes. Only what spells null does.
	text := func(s string) *yaml.Node {
		n := &yaml.Node{Kind: yaml.ScalarNode, Value: s}
		if yamlfile.IsNull(n) {
			n.Style = yaml.DoubleQuotedStyle
		}
		return n
	}
	resources := &yaml.Node{Kind: yaml.MappingNode}
	for _, name := range slices.SortedFunc(maps.Keys(l.Resources), func(a, b string) int {
		return strings.Compare(strings.ToLower(a), strings.ToLower(b))
	}) {
		versions := &yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle}
		for _, version := range l.Resources[name] {
			versions.Content = append(versions.Content, text(version))
		}
		resources.Content = append(resources.Content, text(name), versions)
	}
	out := bytes.NewBufferString("# What azmend generates from. Commit this file; azmend sync moves it.\n")
	enc := yaml.NewEncoder(out)
	enc.SetIndent(2)
	err := enc.Encode(&yaml.Node{Kind: yaml.MappingNode, Content: []*yaml.Node{
		text("format"), text(format), text("ref"), text(l.Ref), text("commit"), text(cmp.Or(l.Commit, noCommit)),
		text("versions"), text(l.Versions), text("resources"), resources,
	}})
	err = errors.Join(err, enc.Close())
	return out.Bytes(), err
}
