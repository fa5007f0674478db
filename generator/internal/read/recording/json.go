package recording

import (
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// parseJSON returns the entries and the comment of a file in any format that is JSON.
func parseJSON(name string, text []byte) ([]entry, string, error) {
	var file struct {
		Log          *harLog        `json:"log"`
		Entries      []proxyEntry   `json:"Entries"`
		Interactions jsontext.Value `json:"interactions"`
	}
	err := json.Unmarshal(text, &file, jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))
	switch {
	case err != nil:
		return nil, "", jsonError(name, text, err)
	case file.Log != nil && file.Log.Entries != nil:
		return convert(file.Log.Entries, harEntry.entry), file.Log.Comment, nil
	case file.Entries != nil:
		return convert(file.Entries, proxyEntry.entry), "", nil
	case file.Interactions != nil:
		// VCR.py can write its cassettes as JSON, which is YAML too.
		return parseYAML(name, text)
	}
	return nil, "", fmt.Errorf("%s: %w", name, ErrFormat)
}

func convert[T any](items []T, one func(T) entry) []entry {
	entries := make([]entry, len(items))
	for i, item := range items {
		entries[i] = one(item)
	}
	return entries
}

// jsonError gives the place and the kind of an error, without the text that the library would quote.
func jsonError(name string, text []byte, err error) error {
	offset, problem := int64(0), "this is not valid JSON"
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		offset = syntax.ByteOffset
	} else if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		if semantic.JSONPointer == "" && jsontext.Value(text).IsValid() {
			return fmt.Errorf("%s: %w", name, ErrFormat)
		}
		offset, problem = semantic.ByteOffset, "a recording has another kind of value here"
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		problem = "the file is cut short"
	}
	line, column := textfile.Position(text, int(offset))
	return fmt.Errorf("%s:%d:%d: %s", name, line, column, problem)
}
