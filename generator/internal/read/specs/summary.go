package specs

import (
	"errors"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/azmend/azmend/generator/internal/read/textfile"
	"github.com/azmend/azmend/internal/armid"
)

// maxEntries bounds the resources of one file, which its templates multiply. Real ones stay under 1,000.
const maxEntries = 10_000

// A summary is what the index needs of one file.
type summary struct {
	Entries []Entry
	LeftOut []LeftOut
	Broken  *Broken
	// Hash and References are the document's. The hash is 0 when the file could not be read.
	Hash       uint64
	References []string
	// Dependent is set when other files may have had a say, through a parameter that stands for a type.
	Dependent bool
}

// A LeftOut is a PUT that is no resource.
type LeftOut struct {
	// Namespace is empty when the URL names none.
	Namespace, Version, Template string
	Pos                          Pos
	Reason                       string
}

// A Broken is a file that cannot be read, with what is known of its content.
type Broken struct {
	// File, Line, Column and Cause are the parts of Err, as the cache can keep them.
	File         string
	Line, Column int
	Cause        string
	// Version is empty when it is not known.
	Version string
	// Types are the types that the file declares. Namespaces are those in which it may declare more.
	Types, Namespaces []string
	// Foreign is set for a sound file in another format than Swagger, which may only repeat what a Swagger file says.
	Foreign bool
}

// Err returns a *textfile.Error that says why the file cannot be read.
func (b Broken) Err() error {
	return &textfile.Error{File: b.File, Line: b.Line, Column: b.Column, Err: errors.New(b.Cause)}
}

// summary returns a file's earlier summary if its text is the same, and otherwise scans it.
func (t *Tree) summary(name string, earlier map[string]summary) summary {
	if s, ok := earlier[name]; ok && !s.Dependent {
		b := bufferPool.Get().(*buffers)
		defer bufferPool.Put(b)
		if b.fill(t, name) == nil && xxh3.Hash(b.text) == s.Hash {
			return s
		}
	}
	doc, err := t.document(name)
	s := t.summarize(doc, err)
	s.Hash, s.References, s.Dependent = doc.hash, doc.references, doc.typedByParameter
	return s
}

func (t *Tree) summarize(doc *document, err error) summary {
	var s summary
	foreign := err == nil && !doc.swagger
	for i := range doc.paths {
		item := &doc.paths[i]
		if !item.put && !item.patch {
			continue
		}
		templates, reason := t.expand(item)
		if len(s.Entries)+len(templates) > maxEntries {
			return t.pastLimit(doc,
				item.key.Errorf("the file declares more resources than the limit of %d", maxEntries))
		}
		if errors.Is(reason, errTooManyTypes) {
			return t.pastLimit(doc, item.key.Errorf("%w", reason))
		}
		if reason != nil && item.put {
			id, _ := armid.Parse(item.name)
			s.LeftOut = append(s.LeftOut, LeftOut{id.Namespace, doc.version, item.name, item.key, reason.Error()})
		}
		for _, template := range templates {
			if id, ok := armid.Parse(template); ok {
				s.Entries = append(s.Entries, Entry{id.Type(), doc.version, template, item.name, item.key, item.put})
			}
		}
	}
	switch {
	case err != nil:
		return summary{Broken: t.broken(doc, s.Entries, err)}
	case foreign && len(s.Entries) == 0:
		return summary{}
	case foreign:
		b := t.broken(doc, s.Entries, atStart(doc.file,
			`the file declares resources but has no "swagger" key; azmend reads Swagger 2.0, and not OpenAPI 3`))
		b.Foreign = true
		return summary{Broken: b}
	case doc.version == "" && len(s.Entries) > 0:
		return summary{Broken: t.broken(doc, s.Entries, atStart(doc.file, "info.version is missing"))}
	}
	return s
}

func atStart(file, cause string) error {
	return &textfile.Error{File: file, Line: 1, Column: 1, Err: errors.New(cause)}
}

// pastLimit returns the summary of a file whose types are too many to list, so that only their namespaces are known.
func (t *Tree) pastLimit(doc *document, fault error) summary {
	return summary{Broken: t.broken(&document{file: doc.file, version: doc.version}, nil, fault)}
}

var (
	versionFolder = regexp.MustCompile(`^\d{4}-\d\d-\d\d`)
	providers     = regexp.MustCompile(`/providers/(\w+\.[\w.]+)/`)
)

// broken works out what a broken file would have declared: from the part before the break and,
// unless that has all its paths, from its folders and its text.
func (t *Tree) broken(doc *document, entries []Entry, fault error) *Broken {
	b := &Broken{File: doc.file, Cause: fault.Error(), Version: doc.version}
	if at, ok := errors.AsType[*textfile.Error](fault); ok {
		b.Line, b.Column, b.Cause = at.Line, at.Column, at.Err.Error()
	}
	for _, e := range entries {
		b.Types = append(b.Types, e.Type)
	}
	for folder := range strings.SplitSeq(path.Dir(doc.file), "/") {
		if versionFolder.MatchString(folder) && b.Version == "" {
			b.Version = folder
		}
		if len(folder) > 1 && strings.Contains(folder, ".") && !doc.pathsComplete {
			b.Namespaces = append(b.Namespaces, folder)
		}
	}
	if text, err := t.Text(doc.file); err == nil && !doc.pathsComplete {
		for _, match := range providers.FindAllSubmatch(text, -1) {
			b.Namespaces = append(b.Namespaces, string(match[1]))
		}
	}
	slices.Sort(b.Namespaces)
	b.Namespaces = slices.Compact(b.Namespaces)
	return b
}
