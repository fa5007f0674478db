package specs

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"

	"github.com/azmend/azmend/generator/internal/read/cache"
	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// maxFileSize is far above the largest real spec file, which has under 2 MiB.
const maxFileSize = 64 << 20

// maxValues bounds the memory that a file takes once it is decoded, which its size does not.
const maxValues = 250_000

// top is the folder of a checkout that holds the specs.
const top = "specification"

// A Tree is a checkout of the specs. It is safe for concurrent use.
type Tree struct {
	// root is the checkout on disk, or "" for an embedded one.
	root string
	// start is the folder whose resources are listed.
	start string
	// confined refuses whatever leads out of the checkout. Plain does not, and is faster;
	// it serves only the files that the walk reached without passing a link.
	confined, plain fs.FS
	closer          io.Closer

	// files is filled by Index, sorted by name.
	files     []file
	documents sync.Map // file name to func() (*document, error)
	// completed holds a copy with its blob for each of the otherPaths that was needed.
	completed sync.Map
	// purgeFiles holds the result of purgeFilesIn for each folder.
	purgeFiles sync.Map
	store      store
	*shared
}

// shared is what a tree has in common with its forks.
type shared struct {
	// unlisted maps each file that was read but not listed to its stamp.
	unlisted sync.Map
	// scannedByIndex holds the documents that Index scanned. The first tree that needs one takes it.
	scannedByIndex sync.Map
}

type file struct {
	Name  string
	Stamp cache.Stamp
	// link is set for anything but a regular file.
	link bool
}

// Open opens a checkout, given its root or any folder in it. Only the resources below
// dir are listed, but a $ref may reach the whole checkout.
func Open(dir string) (*Tree, error) {
	abs, err := filepath.Abs(dir)
	if err == nil {
		abs, err = filepath.EvalSymlinks(abs)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot open the specs: %w", err)
	}
	root, start := locate(abs)
	confined, err := os.OpenRoot(root)
	if err != nil {
		return nil, fmt.Errorf("cannot open the specs: %w", err)
	}
	return &Tree{
		root: root, start: start, confined: confined.FS(), plain: os.DirFS(root), closer: confined, shared: new(shared),
	}, nil
}

// OpenFS opens a checkout whose root is the root of fsys.
func OpenFS(fsys fs.FS) *Tree {
	return &Tree{start: ".", confined: fsys, plain: fsys, shared: new(shared)}
}

// Fork returns a tree on the same indexed files that keeps its own record of what it has read, so that
// all of it can be let go at once. It needs no Close.
func (t *Tree) Fork() *Tree {
	return &Tree{root: t.root, start: t.start, confined: t.confined, plain: t.plain, files: t.files, shared: t.shared}
}

// Close releases the checkout's folder.
func (t *Tree) Close() error {
	if t.closer == nil {
		return nil
	}
	return t.closer.Close()
}

// Root returns the checkout's folder, or "" for one opened with OpenFS.
func (t *Tree) Root() string { return t.root }

// Whole returns a tree that lists all of the checkout: this one, or else a new one that closes with it.
func (t *Tree) Whole() *Tree {
	if t.start == top || t.start == "." {
		return t
	}
	return &Tree{root: t.root, start: top, confined: t.confined, plain: t.plain, shared: new(shared)}
}

func locate(dir string) (root, start string) {
	if info, err := os.Stat(filepath.Join(dir, top)); err == nil && info.IsDir() {
		return dir, top
	}
	for above := dir; above != filepath.Dir(above); above = filepath.Dir(above) {
		if filepath.Base(above) == top {
			return filepath.Dir(above), top + filepath.ToSlash(dir[len(above):])
		}
	}
	return dir, "."
}

func (t *Tree) search(name string) (int, bool) {
	return slices.BinarySearchFunc(t.files, name, func(f file, name string) int {
		return strings.Compare(f.Name, name)
	})
}

// filesBelow returns the listed files in a folder and its subfolders.
func (t *Tree) filesBelow(dir string) []file {
	if dir == "." {
		return t.files
	}
	from, _ := t.search(dir + "/")
	to, _ := t.search(dir + "0") // "0" follows "/".
	return t.files[from:to]
}

// Raw returns the bytes of a file of the checkout.
func (t *Tree) Raw(name string) ([]byte, error) {
	var raw bytes.Buffer
	err := t.read(name, &raw)
	return raw.Bytes(), err
}

// Text returns a file of the checkout as UTF-8, without a byte order mark.
func (t *Tree) Text(name string) ([]byte, error) {
	raw, err := t.Raw(name)
	if err != nil {
		return nil, err
	}
	return textfile.Decode(nil, raw)
}

func (t *Tree) read(name string, into *bytes.Buffer) error {
	fsys := t.plain
	if i, ok := t.search(name); !ok || t.files[i].link {
		fsys = t.confined
		t.unlisted.LoadOrStore(name, t.stamp(name))
		// Opening a pipe would block, so the kind of file is checked first.
		if info, err := fs.Stat(fsys, name); err == nil && !info.Mode().IsRegular() {
			return Pos{File: name}.Errorf("not a regular file")
		}
	}
	f, err := fsys.Open(name)
	if err != nil {
		var pathErr *fs.PathError
		if errors.As(err, &pathErr) {
			err = pathErr.Err
		}
		return Pos{File: name}.Errorf("cannot be read inside the checkout: %w", err)
	}
	defer f.Close()
	info, err := f.Stat()
	if err != nil {
		return err
	}
	if info.Size() > maxFileSize {
		return Pos{File: name}.Errorf("the file is larger than the limit of %d MiB", maxFileSize>>20)
	}
	into.Grow(int(info.Size()) + bytes.MinRead)
	if _, err = into.ReadFrom(f); err == nil && tooManyValues(into.Bytes()) {
		return Pos{File: name}.Errorf("the file has more commas and opening brackets than the limit of %d", maxValues)
	}
	return err
}

// tooManyValues counts the characters that can come before a value of JSON, which is far quicker than parsing.
func tooManyValues(raw []byte) bool {
	return len(raw) > maxValues &&
		bytes.Count(raw, []byte(","))+bytes.Count(raw, []byte("{"))+bytes.Count(raw, []byte("[")) > maxValues
}
