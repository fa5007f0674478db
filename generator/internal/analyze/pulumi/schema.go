// Package pulumi audits the package schema of pulumi-azure-native against the metadata.
//
// [Read] loads the schema. [Schema.Match] finds the spec behind each of its resources, and [Schema.Audit] pairs their
// inputs with wire paths and reports where the provider does something else than is known of Azure.
package pulumi

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/azmend/azmend/generator/internal/read/textfile"
	"github.com/azmend/azmend/metadata"
)

// maxSize is far above the 93 MB of a whole schema.
const maxSize = 256 << 20

// A Schema is the part of a Pulumi package schema that an audit reads.
type Schema struct {
	Name      string               `json:"name"`
	Resources map[string]*resource `json:"resources"`
	Types     map[string]struct {
		Properties properties `json:"properties"`
	} `json:"types"`
}

type resource struct {
	Description string     `json:"description"`
	Inputs      properties `json:"inputProperties"`
}

type properties map[string]property

type property struct {
	typeSpec
	Replaces bool          `json:"willReplaceOnChanges"`
	Secret   bool          `json:"secret"`
	Default  metadata.JSON `json:"default"`
	Const    metadata.JSON `json:"const"`
}

type typeSpec struct {
	Ref    string     `json:"$ref"`
	Items  *typeSpec  `json:"items"`
	Values *typeSpec  `json:"additionalProperties"`
	OneOf  []typeSpec `json:"oneOf"`
}

// Read loads a schema from a file.
func Read(name string) (*Schema, error) {
	text, err := textfile.Read(name, maxSize)
	if err != nil {
		return nil, fmt.Errorf("reading the Pulumi schema: %w", err)
	}
	var s Schema
	var mismatch *json.SemanticError
	switch err := json.Unmarshal(text, &s); {
	case errors.As(err, &mismatch):
		problem := fmt.Errorf("this is no Pulumi package schema: the value at %q has the wrong type",
			mismatch.JSONPointer)
		return nil, textfile.ErrorAt(name, text, int(mismatch.ByteOffset), problem)
	case err != nil:
		return nil, fmt.Errorf("%w; a Pulumi package schema is plain JSON", textfile.CheckJSON(name, text))
	}
	for token, r := range s.Resources {
		if r != nil && strings.HasPrefix(token, s.Name+":") && version.MatchString(r.Description) {
			return &s, nil
		}
	}
	return nil, fmt.Errorf("%s: this is no package schema of pulumi-azure-native: no resource names an API version; "+
		"pulumi package get-schema azure-native prints one", name)
}

// objects returns the tokens of the object types that a value may have.
func (s *Schema) objects(t typeSpec) (tokens []string) {
	for _, one := range append([]typeSpec{t}, t.OneOf...) {
		if token, _ := url.PathUnescape(strings.TrimPrefix(one.Ref, "#/types/")); s.Types[token].Properties != nil {
			tokens = append(tokens, token)
		}
	}
	return tokens
}

// plain returns the letters and digits of a name in lower case, which is all that the SDK keeps of it for sure.
func plain(name string) string {
	return strings.Map(func(r rune) rune {
		if 'a' <= r && r <= 'z' || '0' <= r && r <= '9' {
			return r
		}
		return -1
	}, strings.ToLower(name))
}
