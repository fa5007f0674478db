package specs

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"slices"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/zeebo/xxh3"
)

// Sources are all that the resources of one namespace can be read from: the files in and below the folders that
// declare them, and those that their $refs reach.
type Sources struct {
	// Files maps each file to the hash of its text, or to 0 if it cannot be read.
	Files map[string]uint64
	// Digest is the same for two trees if the namespace's entries and files are.
	Digest string
	// Links maps each folder of the files to the other folders into which its $refs point.
	Links map[string][]string
}

// sourcesOf returns the sources of the types of one namespace.
func (t *Tree) sourcesOf(types []*Type, listed map[string]summary) Sources {
	digest, folders := xxh3.New(), map[string]bool{}
	for _, one := range types {
		fmt.Fprintln(digest, one.SnakeName)
		for _, e := range one.Entries {
			fmt.Fprintln(digest, e.Type, e.Version, e.Template, e.Pos.File, e.Pos.Offset)
			folders[path.Dir(e.Pos.File)] = true
		}
	}
	var queue []string
	for folder := range folders {
		for _, f := range t.filesBelow(folder) {
			queue = append(queue, f.Name)
		}
	}
	files, links := map[string]uint64{}, map[string][]string{}
	for ; len(queue) > 0; queue = queue[1:] {
		if _, seen := files[queue[0]]; seen {
			continue
		}
		s, ok := listed[queue[0]]
		if !ok {
			doc, _ := t.document(queue[0])
			s.Hash, s.References = doc.hash, doc.references
		}
		for _, name := range s.References {
			if from, to := path.Dir(queue[0]), path.Dir(name); from != to && !slices.Contains(links[from], to) {
				links[from] = append(links[from], to)
			}
		}
		files[queue[0]], queue = s.Hash, append(queue, s.References...)
	}
	for _, name := range slices.Sorted(maps.Keys(files)) {
		fmt.Fprintln(digest, name, files[name])
	}
	return Sources{files, fmt.Sprint(digest.Sum128()), links}
}

// Reaching returns the entries that may be read from a file in one of some folders, in the index's order.
func (x *Index) Reaching(folders []string) (entries []Entry) {
	users, reaches := map[string][]string{}, map[string]bool{}
	for _, s := range x.sources {
		for from, targets := range s.Links {
			for _, to := range targets {
				users[to] = append(users[to], from)
			}
		}
	}
	for queue := slices.Clone(folders); len(queue) > 0; queue = queue[1:] {
		if !reaches[queue[0]] {
			reaches[queue[0]], queue = true, append(append(queue, path.Dir(queue[0])), users[queue[0]]...)
		}
	}
	for _, t := range x.Types {
		for _, e := range t.Entries {
			if reaches[path.Dir(e.Pos.File)] {
				entries = append(entries, e)
			}
		}
	}
	return entries
}

// ReadWithin reports whether all that the tree has read is among some sources, and was as they have it.
// Only then may a result be kept under their digest.
func (t *Tree) ReadWithin(s Sources) bool {
	for name := range t.documents.Range {
		doc, _ := t.document(name.(string))
		if hash, ok := s.Files[doc.file]; !ok || hash != doc.hash {
			return false
		}
	}
	return true
}

// References returns the other files into which the $refs of a file point. A $ref to a whole file names an example,
// and is passed over. The text is searched and not parsed, so a broken file gives what it can.
func References(name string, text []byte) (files []string) {
	seen := map[string]bool{}
	for {
		before, rest, found := bytes.Cut(text, []byte("#"))
		if !found {
			return files
		}
		start := bytes.LastIndexByte(before, '"') + 1
		target := before[start:]
		if text = rest; len(target) == 0 || start == 0 || seen[string(target)] ||
			!bytes.HasSuffix(bytes.TrimRight(before[:start-1], ": \t\r\n"), []byte(`"$ref"`)) {
			continue
		}
		seen[string(target)] = true
		unquoted, _ := jsontext.AppendUnquote(nil, `"`+string(target)+`"`)
		if file, err := refFile(name, string(unquoted)); err == nil {
			files = append(files, file)
		}
	}
}
