package recording

import (
	"errors"
	"fmt"
	"io"
	"regexp"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"github.com/azmend/azmend/generator/internal/read/textfile"
)

var lenient = json.JoinOptions(jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true))

// isAutoRest matches the start of a file whose first member is an exchange.
var isAutoRest = regexp.MustCompile(`^\s*\{\s*"([^"\\]|\\.)*"\s*:\s*\{\s*"(Request|Response)"\s*:`).Match

// parseJSON reads a file in any format that is JSON.
func parseJSON(name string, text []byte) (file, error) {
	var members struct {
		Log          harLog         `json:"log"`
		Entries      []sessionEntry `json:"Entries"`
		Interactions jsontext.Value `json:"interactions"`
	}
	var autoRest autoRestFile
	var into any = &members
	if isAutoRest(text) {
		into = &autoRest
	}
	switch err := json.Unmarshal(text, into, lenient); {
	case err != nil:
		return file{}, jsonError(name, text, err)
	case autoRest.entries != nil:
		return autoRest.file, nil
	case members.Log.Entries != nil:
		return members.Log.file(), nil
	case members.Entries != nil:
		return sessionFile(members.Entries), nil
	case members.Interactions != nil:
		// VCR.py can write its cassettes as JSON, which is YAML too.
		return parseCassette(name, text)
	}
	return file{}, fmt.Errorf("%s: %w", name, ErrFormat)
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
