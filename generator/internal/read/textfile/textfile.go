// Package textfile reads the text files that users and upstream write, and names the place of a fault in one.
package textfile

import (
	"bytes"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Decode appends data to dst as UTF-8. A byte order mark picks the encoding and is dropped.
func Decode(dst, data []byte) ([]byte, error) {
	text, _, err := transform.Append(unicode.BOMOverride(transform.Nop), dst, data)
	return text, err
}

// Read returns a file's text as UTF-8. A file of more than limit bytes is an error.
func Read(name string, limit int64) ([]byte, error) {
	f, err := os.Open(name)
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return ReadFrom(f, name, limit)
}

// ReadFrom is Read for a stream, which name stands for in errors.
func ReadFrom(r io.Reader, name string, limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, limit+1))
	if err != nil {
		return nil, err
	}
	if int64(len(data)) > limit {
		return nil, fmt.Errorf("%s: the file is larger than the limit of %d MiB", name, limit>>20)
	}
	return Decode(nil, data)
}

// Position returns the line and column, counted from 1, of a byte offset in text.
func Position(text []byte, offset int) (line, column int) {
	before := text[:min(offset, len(text))]
	return 1 + bytes.Count(before, []byte("\n")), len(before) - bytes.LastIndexByte(before, '\n')
}
