package report

import (
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/project/config"
)

// A home is the user's repository: the one around the working folder, or else that folder.
type home struct {
	root string
	// anchor is the URI of the file that takes the findings which come from no file in the repository.
	anchor string
	// holdsSpecs is set when the repository is itself a checkout of the specs.
	holdsSpecs bool
	uris       map[string]string
}

func (r *Report) home() (*home, error) {
	dir, err := realPath(".")
	if err != nil {
		return nil, err
	}
	h := &home{root: repositoryOf(dir), uris: map[string]string{}}
	if h.root == "" {
		h.root = dir
	}
	h.holdsSpecs = h.root == r.Tree.Root()
	for _, name := range append(slices.Clip(r.Home), filepath.Join(h.root, "go.mod"),
		filepath.Join(h.root, "README.md")) {
		if h.anchor = h.uri(firstFile(name)); h.anchor != "" {
			return h, nil
		}
	}
	if h.anchor = config.FileName; !h.holdsSpecs {
		r.Warn(fmt.Sprintf("SARIF needs a file of your repository to place findings in, and names %s, "+
			"which does not exist; azmend init writes it", h.anchor))
	}
	return h, nil
}

// place returns a URI from the repository's root, and a line.
func (h *home) place(f *findings.Finding) (uri string, line int) {
	if o := f.Override; o.File != "" && !o.InCatalog && h.uri(o.File) != "" {
		return h.uri(o.File), o.Line
	}
	if at := f.Pos(); h.holdsSpecs && at.File != "" {
		return escapePath(at.File), at.Line
	}
	return h.anchor, 1
}

// uri returns "" for a file that is missing, outside the repository, or in another repository inside it.
func (h *home) uri(name string) string {
	uri, known := h.uris[name]
	if known || name == "" {
		return uri
	}
	if abs, err := realPath(name); err == nil {
		rel, err := filepath.Rel(h.root, abs)
		if in := repositoryOf(abs); err == nil && filepath.IsLocal(rel) && (in == h.root || in == "") {
			uri = escapePath(filepath.ToSlash(rel))
		}
	}
	h.uris[name] = uri
	return uri
}

// escapePath also escapes colons, with which a relative URI would seem to have a scheme.
func escapePath(name string) string {
	return strings.ReplaceAll((&url.URL{Path: name}).EscapedPath(), ":", "%3A")
}

// firstFile returns the file of that name, or the first YAML file in the folder of that name, or "".
func firstFile(name string) (first string) {
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
		return name
	}
	_ = filepath.WalkDir(name, func(name string, d fs.DirEntry, err error) error {
		if ext := strings.ToLower(filepath.Ext(name)); err == nil && !d.IsDir() && d.Name()[0] != '.' &&
			(ext == ".yaml" || ext == ".yml") {
			first = name
			return fs.SkipAll
		}
		return err
	})
	return first
}

// repositoryOf returns the root of the nearest git repository around an absolute path, or "".
func repositoryOf(path string) string {
	for ; ; path = filepath.Dir(path) {
		if _, err := os.Stat(filepath.Join(path, ".git")); err == nil {
			return path
		}
		if path == filepath.Dir(path) {
			return ""
		}
	}
}

func realPath(name string) (string, error) {
	abs, err := filepath.Abs(name)
	if err != nil {
		return "", err
	}
	return filepath.EvalSymlinks(abs)
}
