package patch

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/aymanbagabas/go-udiff"
	"github.com/go-openapi/loads"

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
	// original is the file's text after the byte order mark, if it has one.
	mark, original []byte
	// doc is nil for a TypeSpec source.
	doc *specedit.Document
	// refusal says why no diff can change the file, and is nil if one can.
	refusal error
	edits   []edit
}

// An edit makes a fix. Its subject says what it changes, so that nothing is changed twice.
type edit struct {
	subject  string
	fix      findings.Fix
	inJSON   specedit.Edit
	inSource udiff.Edit
}

func (fs *files) open(name string) *file {
	if f := fs.read[name]; f != nil {
		return f
	}
	raw, err := fs.tree.Raw(name)
	f := &file{original: bytes.TrimPrefix(raw, []byte("\uFEFF")), refusal: err}
	f.mark, fs.read[name] = raw[:len(raw)-len(f.original)], f
	onDisk := filepath.Join(fs.tree.Root(), filepath.FromSlash(name))
	switch target, _ := filepath.EvalSymlinks(onDisk); {
	case err != nil:
	case bytes.IndexByte(raw, 0) >= 0:
		f.refusal = errors.New("the file is UTF-16, which git takes for binary")
	case fs.tree.Root() != "" && target != onDisk:
		f.refusal = errors.New("the file is reached through a symbolic link")
	case path.Ext(name) != ".tsp":
		f.doc, f.refusal = specedit.Parse(f.original)
	case !utf8.Valid(raw):
		f.refusal = errors.New(name + " is not UTF-8")
	}
	return f
}

// keep undoes all but the first n edits.
func (f *file) keep(n int) {
	for _, e := range slices.Backward(f.edits[n:]) {
		if f.doc != nil {
			e.inJSON.Undo()
		}
	}
	f.edits = f.edits[:n]
}

// try makes all of the changes or none. The error is a clause that says why it made none.
func (fs *files) try(changes []change, src *sources) (err error) {
	before := map[*file]int{}
	for _, ch := range changes {
		name, e := ch.at.File, edit{subject: fmt.Sprint(ch.at.Offset, ch.fix.Key), fix: ch.fix}
		if t := src.traced[ch]; t != nil {
			name, e.subject, e.inSource = t.edit.File, t.edit.Subject, t.edit.Edit
		} else if src.doubtful[ch] {
			continue
		}
		f := fs.open(name)
		if _, seen := before[f]; !seen {
			before[f] = len(f.edits)
		}
		if err = f.add(e, ch.at.Offset); err != nil {
			for f, n := range before {
				f.keep(n)
			}
			break
		}
	}
	return err
}

func (f *file) add(e edit, offset int) (err error) {
	i := slices.IndexFunc(f.edits, func(made edit) bool { return made.subject == e.subject })
	switch {
	case f.refusal != nil:
		return f.refusal
	case i >= 0 && (f.edits[i].fix == e.fix || e.fix == findings.Fix{Key: findings.KeyDefault}):
		return nil // Setting the right default wins over removing an invalid one.
	case i >= 0 && f.doc == nil:
		return errors.New("another finding changes " + e.subject)
	case f.doc != nil:
		e.inJSON, err = f.doc.Fix(offset, e.fix)
	}
	if err == nil {
		f.edits = append(f.edits, e)
	}
	return err
}

// load has go-openapi open the changed schemas, and reports whether it could. A file where it cannot gets a refusal.
func (fs *files) load() bool {
	all := slices.Collect(maps.Values(fs.read))
	if loadSchemas(all...) == nil {
		return true
	}
	for _, f := range all {
		if err := loadSchemas(f); err != nil {
			f.refusal = fmt.Errorf("go-openapi cannot open the patched schema: %w", err)
		}
	}
	return false
}

func loadSchemas(files ...*file) error {
	schemas := map[int]json.RawMessage{}
	for _, f := range files {
		for i := 0; f.doc != nil && i < len(f.edits); i++ {
			schemas[len(schemas)] = f.edits[i].inJSON.Schema()
		}
	}
	text, err := json.Marshal(map[string]map[int]json.RawMessage{"definitions": schemas})
	if err == nil {
		_, err = loads.Analyzed(text, "") // It follows no $ref.
	}
	return err
}

// diff has no "diff --git" lines. With them, git would pass over every file where the checkout
// is a folder inside another repository.
func (fs *files) diff() (diff string, changed int, err error) {
	var out strings.Builder
	for _, name := range slices.Sorted(maps.Keys(fs.read)) {
		f := fs.read[name]
		if len(f.edits) == 0 {
			continue
		}
		var edits []udiff.Edit
		for _, e := range f.edits {
			edits = append(edits, e.inSource)
		}
		if f.doc != nil {
			edits = f.doc.Changes()
		}
		for i, e := range edits {
			edits[i].Start, edits[i].End = e.Start+len(f.mark), e.End+len(f.mark)
		}
		before := string(f.mark) + string(f.original)
		text, err := udiff.ToUnified(label("a/"+name), label("b/"+name), before, edits, udiff.DefaultContextLines)
		if err != nil {
			return "", 0, fmt.Errorf("%s: %w", name, err)
		}
		out.WriteString(text)
		changed++
	}
	return out.String(), changed, nil
}

var unsafeInName = regexp.MustCompile(`[\x00- \x7f"\\]`)

// label quotes a file name as git does, where it could be misread.
func label(name string) string {
	escaped := unsafeInName.ReplaceAllStringFunc(name, func(c string) string { return fmt.Sprintf(`\%03o`, c[0]) })
	if escaped == name {
		return name
	}
	return `"` + escaped + `"`
}
