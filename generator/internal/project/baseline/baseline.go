// Package baseline reads and writes the list of findings that a repository has accepted,
// so that CI fails on new ones only.
package baseline

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/azmend/azmend/generator/internal/emit/outdir"
	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// format is the version of the file format that this release reads and writes.
const format = 1

// maxSize is far above the JSON report of all versions of all types.
const maxSize = 256 << 20

// An Entry names a finding by what its fingerprint covers. The type matches without regard to case.
type Entry struct {
	Rule string `json:"rule"`
	Type string `json:"type"`
	Path string `json:"path"`
}

func (e Entry) key() Entry { return Entry{e.Rule, strings.ToLower(e.Type), e.Path} }

// A Baseline is a set of findings. The nil Baseline has none.
type Baseline map[Entry]bool

// Has reports whether a finding is in the baseline.
func (b Baseline) Has(e Entry) bool { return b[e.key()] }

// Remove takes a finding out of the baseline.
func (b Baseline) Remove(e Entry) { delete(b, e.key()) }

// Read reads a file that Write wrote, or a report in JSON, which has the same keys and more.
func Read(name string) (Baseline, error) {
	text, err := textfile.Read(name, maxSize)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, fmt.Errorf("%s: there is no such baseline; --write-baseline makes one", name)
	} else if err != nil {
		return nil, fmt.Errorf("cannot read the baseline: %w", err)
	}
	if err := textfile.CheckJSON(name, text); err != nil {
		return nil, err
	}
	at := func(offset int64, message string) error {
		return textfile.ErrorAt(name, text, int(offset), errors.New(message))
	}
	var head struct {
		Format jsontext.Value `json:"format"`
	}
	var file struct {
		Findings []*written `json:"findings"`
	}
	if err = json.Unmarshal(text, &head); err == nil {
		if got := strings.Trim(string(head.Format), `"`); got != "" && got != fmt.Sprint(format) {
			return nil, at(int64(max(bytes.Index(text, []byte(`"format"`)), 0)),
				fmt.Sprintf("format %s is not known to this azmend, which reads format %d", got, format))
		}
		err = json.Unmarshal(text, &file)
	}
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		return nil, at(wrong.ByteOffset, shape)
	} else if err != nil || file.Findings == nil {
		return nil, at(0, shape)
	}
	b := Baseline{}
	var errs []error
	for _, w := range file.Findings {
		switch {
		case w == nil:
		case w.Rule == "" || w.Type == "" || w.Path == nil:
			errs = append(errs, at(w.end-1, `a finding needs "rule", "type" and "path"`))
		default:
			b[Entry{w.Rule, w.Type, *w.Path}.key()] = true
		}
	}
	return b, errors.Join(errs...)
}

const shape = `a baseline must have the form {"findings": [{"rule": "", "type": "", "path": ""}]}`

// A written is an entry as a file has it, with the offset at which it ends.
type written struct {
	Rule string  `json:"rule"`
	Type string  `json:"type"`
	Path *string `json:"path"`
	end  int64
}

func (w *written) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	type fields written
	err := json.UnmarshalDecode(dec, (*fields)(w))
	w.end = dec.InputOffset()
	return err
}

// CheckWritable returns the error that Write would give for a missing folder, or for a file that is no baseline.
func CheckWritable(name string) error {
	text, err := textfile.Read(name, maxSize)
	if errors.Is(err, fs.ErrNotExist) {
		_, err = os.Stat(filepath.Dir(name))
	}
	if err != nil {
		return fmt.Errorf("cannot write the baseline: %w", err)
	}
	// A baseline with a merge conflict in it does not parse, and writing it anew is the cure.
	if len(bytes.TrimSpace(text)) > 0 && !bytes.Contains(text, []byte(`"findings"`)) {
		return fmt.Errorf("%s is not a baseline, so it is not overwritten", name)
	}
	return nil
}

// Write replaces a file, whole or not at all, and returns the number of distinct entries.
// Each has a line and the lines are sorted, so that a change of the file is easy to review.
func Write(name string, entries []Entry) (int, error) {
	if err := CheckWritable(name); err != nil {
		return 0, err
	}
	entries = slices.SortedFunc(slices.Values(entries), func(a, b Entry) int {
		return cmp.Or(strings.Compare(a.key().Type, b.key().Type), strings.Compare(a.Path, b.Path),
			strings.Compare(a.Rule, b.Rule))
	})
	entries = slices.CompactFunc(entries, func(a, b Entry) bool { return a.key() == b.key() })
	text := fmt.Appendf(nil, "{\n  \"format\": %d,\n  \"findings\": [", format)
	for i, e := range entries {
		line, err := json.Marshal(e, jsontext.SpaceAfterColon(true), jsontext.SpaceAfterComma(true),
			jsontext.AllowInvalidUTF8(true))
		if err != nil {
			return 0, err
		}
		if i > 0 {
			text = append(text, ',')
		}
		text = fmt.Appendf(text, "\n    %s", line)
	}
	text = append(text, "\n  ]\n}\n"...)

	if target, err := filepath.EvalSymlinks(name); err == nil {
		name = target
	}
	return len(entries), outdir.Replace(outdir.File{Name: name, Content: text})
}
