package export

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

var quoted = regexp.MustCompile(`"(?:[^"\\]|\\.)*"`)

// decode reads a file. An error comes with its offset in the text, or with -1.
func decode(text []byte) (_ *file, at int, _ error) {
	if !utf8.Valid(text) {
		return nil, -1, errors.New("the file is not in UTF-8")
	}
	// The head comes first, since the keys of a later format would only hide the error that matters.
	var h head
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(text, &h)); ok {
		return nil, max(int(syntax.Offset)-1, 0), fmt.Errorf("the file is not JSON: %w", syntax)
	}
	switch format, _ := strconv.Atoi(string(h.Format)); {
	case !strings.HasPrefix(h.Comment, Marker):
		return nil, -1, errForeign
	case format > Format:
		return nil, -1, fmt.Errorf("format %d is newer than this release reads, which is %d; %s",
			format, Format, upgrade)
	case format < 1:
		return nil, -1, errors.New("the key format must hold the number of the format; run azmend export")
	}

	tokens := json.NewDecoder(bytes.NewReader(text))
	tokens.UseNumber()
	if key := repeatedKey(tokens); key != "" {
		return nil, int(tokens.InputOffset()) - len(key), fmt.Errorf("%s is given twice", key)
	}
	var f file
	strict := json.NewDecoder(bytes.NewReader(text))
	strict.DisallowUnknownFields()
	err := strict.Decode(&f)
	if wrong, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		return nil, int(wrong.Offset), fmt.Errorf("%s cannot be a JSON %s", wrong.Field, wrong.Value)
	} else if err != nil {
		// The error for an unknown key or constant quotes it, but has no offset.
		return nil, bytes.Index(text, []byte(quoted.FindString(err.Error()))), fmt.Errorf("%w; %s", err, upgrade)
	}
	return &f, -1, nil
}

// repeatedKey reads a value of sound JSON, and stops after a key that its object already has. A merge can leave one,
// and encoding/json would blend the two values. It returns the key in quotes, or "".
func repeatedKey(tokens *json.Decoder) string {
	open, _ := tokens.Token()
	if _, ok := open.(json.Delim); !ok {
		return ""
	}
	var seen []json.Token
	for tokens.More() {
		if open == json.Delim('{') {
			key, _ := tokens.Token()
			if slices.Contains(seen, key) {
				return fmt.Sprintf("%q", key)
			}
			seen = append(seen, key)
		}
		if key := repeatedKey(tokens); key != "" {
			return key
		}
	}
	_, _ = tokens.Token()
	return ""
}
