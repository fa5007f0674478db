package preview

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// maxBodySize is far above the 4 MiB that Azure Resource Manager accepts.
const maxBodySize = 64 << 20

// ReadBody reads a JSON object from a file, or from stdin if the name is "-", and keeps its numbers exact.
// An error never quotes the text, which may hold a secret.
func ReadBody(name string, stdin io.Reader) (map[string]any, error) {
	var text []byte
	var err error
	if name == "-" {
		name = "standard input"
		text, err = textfile.ReadFrom(stdin, name, maxBodySize)
	} else {
		text, err = textfile.Read(name, maxBodySize)
	}
	if err != nil {
		return nil, err
	}
	// The standard decoder lets a repeated key win silently and ignores what follows the value.
	strict := jsontext.NewDecoder(bytes.NewBuffer(text))
	value, err := strict.ReadValue()
	offset, problem := int(strict.InputOffset()), ""
	var syntax *jsontext.SyntacticError
	switch {
	case errors.As(err, &syntax) && errors.Is(err, jsontext.ErrDuplicateName):
		offset, problem = int(syntax.ByteOffset), "a key is given twice"
	case errors.As(err, &syntax):
		offset, problem = textfile.JSONFault(text, int(syntax.ByteOffset))
		problem = "invalid JSON: " + problem
	case err != nil || value.Kind() != '{':
		offset, problem = 0, "the body must be a JSON object"
	case len(bytes.TrimSpace(text[offset:])) > 0:
		problem = "text follows the end of the body"
	}
	if problem != "" {
		line, column := textfile.Position(text, offset)
		return nil, fmt.Errorf("%s:%d:%d: %s", name, line, column, problem)
	}
	var body map[string]any
	dec := json.NewDecoder(bytes.NewReader(text))
	dec.UseNumber()
	if err := dec.Decode(&body); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return body, nil
}
