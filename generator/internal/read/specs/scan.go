package specs

import (
	"bytes"
	"slices"
	"sync"
	"unicode/utf8"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/zeebo/xxh3"

	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// A document is a spec file cut into its top-level parts, none of them decoded yet.
type document struct {
	file    string
	swagger bool
	version string
	// sections holds the members of "definitions", "parameters" and "responses".
	definitions, parameters, responses map[string]*part
	// paths holds the path items that make up resources. Those of otherPaths, mostly lists and actions, have no blob.
	paths, otherPaths []pathItem
	// pathsComplete is set once "paths" has been read to its end, even if the file breaks later.
	pathsComplete bool
	// typedByParameter is set by the index if the type in a URL is a parameter.
	typedByParameter bool
	// hash is that of the text, or 0 if it could not be read. References names the files into which its $refs point.
	hash       uint64
	references []string

	// refs remembers where the document's $refs lead, and files the documents that they name.
	mu    sync.Mutex
	refs  map[string]resolved
	files map[string]*document
}

// A part is a named member of a document's section.
type part struct {
	*blob
	doc  *document
	name string
	// line and offset say where the blob starts in the file, and key where the member's key ends.
	line, offset int
	key          Pos
}

type pathItem struct {
	part
	*scanned
}

// Real specs repeat keys and hold stray bytes, and every other reader accepts both.
var lenient = []jsontext.Options{jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)}

type buffers struct {
	raw  bytes.Buffer
	text []byte
	lists
}

// lists are a scan's scratch space, for the path items of a file and the parts of a section.
type lists struct {
	items []pathItem
	found []part
}

var bufferPool = sync.Pool{New: func() any { return new(buffers) }}

// fill reads a file into text.
func (b *buffers) fill(t *Tree, name string) error {
	b.raw.Reset()
	err := t.read(name, &b.raw)
	if err != nil {
		return err
	}
	// Most files have no byte order mark, and need no copy.
	if b.text = b.raw.Bytes(); len(b.text) == 0 || b.text[0] < utf8.RuneSelf {
		return nil
	}
	if b.text, err = textfile.Decode(nil, b.text); err != nil {
		return Pos{File: name}.Errorf("%w", err)
	}
	return nil
}

// document scans a file once. A broken file gives an error and what was read before the break.
func (t *Tree) document(name string) (*document, error) {
	once, ok := t.documents.Load(name)
	if !ok {
		once, _ = t.documents.LoadOrStore(name, sync.OnceValues(func() (*document, error) {
			if doc, ok := t.scannedByIndex.LoadAndDelete(name); ok {
				return doc.(*document), nil
			}
			b := bufferPool.Get().(*buffers)
			defer bufferPool.Put(b)
			if err := b.fill(t, name); err != nil {
				return &document{file: name}, err
			}
			return t.scan(name, b)
		}))
	}
	return once.(func() (*document, error))()
}

// release hands what the tree has scanned on to those that it shares with. The tree must not be used afterwards.
func (t *Tree) release() {
	for name, once := range t.documents.Range {
		if doc, err := once.(func() (*document, error))(); err == nil {
			doc.refs, doc.files = nil, nil // They lead to documents that another tree may take.
			t.scannedByIndex.Store(name, doc)
		}
	}
}

type scanner struct {
	cursor
	store *store
	doc   *document
	*lists
	// line is the line of the byte at counted.
	line, counted int
}

// scan keeps no reference to the buffers.
func (t *Tree) scan(name string, b *buffers) (*document, error) {
	doc := &document{file: name, hash: xxh3.Hash(b.text), references: References(name, b.text)}
	s := scanner{cursor: cursor{text: b.text}, store: &t.store, doc: doc, lists: &b.lists, line: 1}
	err := s.members(s.section)
	s.keepPaths()
	clear(s.items)
	s.items = s.items[:0]
	if s.peek(); err == nil && s.at == len(s.text) {
		return s.doc, nil
	}
	return s.doc, textfile.CheckJSON(name, s.text, lenient...)
}

func (s *scanner) section(name []byte, _ int) error {
	switch string(name) {
	case "swagger":
		s.doc.swagger = true
	case "info":
		return s.members(s.info)
	case "definitions":
		return s.parts(&s.doc.definitions)
	case "parameters":
		return s.parts(&s.doc.parameters)
	case "responses":
		return s.parts(&s.doc.responses)
	case "paths", "x-ms-paths":
		err := s.members(s.pathItem)
		s.doc.pathsComplete = err == nil
		return err
	}
	return s.skip()
}

func (s *scanner) info(name []byte, _ int) error {
	if string(name) != "version" || s.peek() != '"' {
		return s.skip()
	}
	version, err := s.unquoted()
	s.doc.version = string(bytes.TrimSpace(version))
	return err
}

func (s *scanner) parts(into *map[string]*part) error {
	err := s.members(func(name []byte, keyEnd int) error {
		p, value, err := s.part(name, keyEnd, false)
		if err == nil {
			p.blob = s.store.share(value, s.text[p.offset:])
			s.found = append(s.found, p)
		}
		return err
	})
	parts := slices.Clone(s.found)
	clear(s.found)
	*into, s.found = make(map[string]*part, len(parts)), s.found[:0]
	for i := range parts {
		(*into)[parts[i].name] = &parts[i]
	}
	return err
}

func (s *scanner) pathItem(template []byte, keyEnd int) error {
	p, value, err := s.part(template, keyEnd, true)
	if err == nil {
		s.items = append(s.items, pathItem{p, value})
	}
	return err
}

// part moves past the value of a section's member. The part has no blob yet.
func (s *scanner) part(name []byte, keyEnd int, isPath bool) (p part, value *scanned, err error) {
	p = part{
		doc: s.doc, key: Pos{File: s.doc.file, Line: s.lineAt(keyEnd), Offset: keyEnd},
		line: s.lineAt(s.at), offset: s.at,
	}
	if value = s.store.repeated(name, s.text[s.at:]); value != nil && value.isPath == isPath {
		s.at += value.size
	} else if value, err = s.scanMember(string(name), isPath); err != nil {
		return p, nil, err
	}
	p.name, s.line, s.counted = value.member, s.line+value.breaks, s.at
	return p, value, nil
}

// scanMember moves past a value that the store does not know, and has it remembered.
func (s *scanner) scanMember(name string, isPath bool) (value *scanned, err error) {
	start := s.at
	if value = (&scanned{member: name, isPath: isPath}); isPath {
		value.outline, err = Outline(name), s.methods(value)
	} else {
		err = s.skip()
	}
	if err == nil {
		s.store.remember(value, s.text[start:s.at])
	}
	return value, err
}

func (s *scanner) methods(item *scanned) error {
	return s.members(func(name []byte, _ int) error {
		is := func(method string) bool { return string(name) == method }
		item.put, item.patch, item.get = item.put || is("put"), item.patch || is("patch"), item.get || is("get")
		item.delete, item.post = item.delete || is("delete"), item.post || is("post")
		return s.skip()
	})
}

// keepPaths keeps the text of the path items that write or purge a resource, and of those that spell the same URL
// another way. The rest are a large part of every file.
func (s *scanner) keepPaths() {
	written := map[string]bool{}
	for _, item := range s.items {
		if item.put || item.patch {
			written[item.outline] = true
		}
	}
	s.doc.paths, s.doc.otherPaths = make([]pathItem, 0, len(written)), make([]pathItem, 0, len(s.items)-len(written))
	for _, item := range s.items {
		if method, _ := item.purges(); written[item.outline] || method != "" {
			item.blob = s.store.share(item.scanned, s.text[item.offset:])
			s.doc.paths = append(s.doc.paths, item)
		} else {
			s.doc.otherPaths = append(s.doc.otherPaths, item)
		}
	}
}

// lineAt must be called with offsets that never decrease.
func (s *scanner) lineAt(offset int) int {
	s.line += bytes.Count(s.text[s.counted:offset], []byte("\n"))
	s.counted = offset
	return s.line
}
