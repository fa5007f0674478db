package patch

import (
	"bytes"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/specedit"
)

// files gathers the edits of a patch.
type files struct {
	tree *specs.Tree
	read map[string]*file
}

type file struct {
	// original is the file's bytes after the byte order mark, if it has one.
	mark, original []byte
	text           specedit.Text
	// obstacle is a clause that says why no diff can change the file, or "".
	obstacle string
	// made holds the fix that each subject has had, and offsets the schemas that have changed.
	made    map[string]findings.Fix
	offsets []int
	// loaded is the text that go-openapi last opened.
	loaded []byte
}

// reset drops all changes.
func (fs *files) reset() {
	for _, f := range fs.read {
		f.text, f.made, f.offsets = specedit.NewText(f.original), map[string]findings.Fix{}, nil
	}
}

func (fs *files) open(name string) (*file, error) {
	if f := fs.read[name]; f != nil {
		return f, nil
	}
	raw, err := fs.tree.Raw(name)
	if err != nil {
		return nil, err
	}
	f := &file{original: bytes.TrimPrefix(raw, []byte("\uFEFF")), made: map[string]findings.Fix{}}
	f.mark, f.text = raw[:len(raw)-len(f.original)], specedit.NewText(f.original)
	if bytes.IndexByte(raw, 0) >= 0 {
		f.obstacle = "the file is UTF-16, which git takes for binary"
	} else if !utf8.Valid(raw) && path.Ext(name) == ".tsp" {
		f.obstacle = name + " is not UTF-8"
	} else if root := fs.tree.Root(); root != "" {
		onDisk := filepath.Join(root, filepath.FromSlash(name))
		if target, _ := filepath.EvalSymlinks(onDisk); target != onDisk {
			f.obstacle = "the file is reached through a symbolic link"
		}
	}
	fs.read[name] = f
	return f, nil
}

// try takes all of the changes or none.
func (fs *files) try(changes []change, src *sources) (status Status, why string, err error) {
	drafts := map[string]*file{}
	for _, ch := range changes {
		if src.advice[ch] != "" {
			return Advised, src.advice[ch], nil
		}
		name, subject := ch.at.File, fmt.Sprint(ch.at.Offset, ch.fix.Key)
		traced := src.traced[ch]
		if traced != nil {
			name, subject = traced.edit.File, traced.edit.Subject
		} else if src.doubtful[ch] {
			continue
		}
		f := drafts[name]
		if f == nil {
			opened, err := fs.open(name)
			if err != nil {
				return Skipped, "", err
			}
			draft := *opened
			draft.made, draft.offsets = maps.Clone(draft.made), slices.Clip(draft.offsets)
			f, drafts[name] = &draft, &draft
		}
		switch earlier, made := f.made[subject]; {
		case f.obstacle != "":
			return Skipped, f.obstacle, nil
		case made && (earlier == ch.fix || ch.fix == findings.Fix{Key: defaultKey}):
			continue // Where an override gives the right default and the spec's is invalid, setting it wins over removing it.
		case made && traced != nil:
			return Skipped, "another finding changes " + subject, nil
		case traced != nil:
			f.text.Replace(traced.edit.Edit)
		default:
			if refusal := f.text.Fix(ch.at.Offset, ch.fix); refusal != nil {
				return Skipped, refusal.Error(), nil //nolint:nilerr // A refusal is an outcome.
			}
			f.offsets = append(f.offsets, ch.at.Offset)
		}
		f.made[subject] = ch.fix
	}
	maps.Copy(fs.read, drafts)
	return Applied, "", nil
}

// diff has no "diff --git" lines. With them, git would pass over every file where the checkout
// is a folder inside another repository.
func (fs *files) diff() (diff string, changed int, err error) {
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(fs.read)) {
		f := fs.read[name]
		if len(f.made) == 0 {
			continue
		}
		var edits []udiff.Edit
		for _, e := range f.text.Edits() {
			edits = append(edits, udiff.Edit{Start: e.Start + len(f.mark), End: e.End + len(f.mark), New: e.New})
		}
		text, err := udiff.ToUnified(label("a/"+name), label("b/"+name), string(f.mark)+string(f.original), edits, udiff.DefaultContextLines)
		if err != nil {
			return "", 0, fmt.Errorf("%s: %w", name, err)
		}
		out.WriteString(text)
		changed++
	}
	return out.String(), changed, nil
}

// label quotes a file name as git does, where it could be misread.
func label(name string) string {
	var quoted strings.Builder
	for _, c := range []byte(name) {
		if c <= ' ' || c >= 0x7f || c == '"' || c == '\\' {
			fmt.Fprintf(&quoted, `\%03o`, c)
		} else {
			quoted.WriteByte(c)
		}
	}
	if quoted.Len() == len(name) {
		return name
	}
	return `"` + quoted.String() + `"`
}
