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
	if err := textfile.CheckJSON(name, text); err != nil {
		return nil, err
	} else if jsontext.Value(text).Kind() != '{' {
		return nil, textfile.ErrorAt(name, text, 0, errors.New("the body must be a JSON object"))
	}
	var body map[string]any
	dec := json.NewDecoder(bytes.NewReader(text))
	dec.UseNumber()
	if err := dec.Decode(&body); err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	return body, nil
}
