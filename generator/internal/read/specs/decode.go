package specs

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A blob is the text of one part, shared by all the files that repeat it, and decoded at most once
// for each way it is used.
type blob struct {
	raw []byte

	mu sync.Mutex
	// decoded holds one result for each type that the blob was decoded into.
	decoded []any
	// breaks holds the offsets of the line breaks, from the first decoding on.
	breaks []int32
}

// decode returns a part's value, which is of a type in swagger.go. The result is shared and must not be modified.
func decode[T any](p *part) (*T, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, value := range p.decoded {
		if value, ok := value.(*T); ok {
			return value, nil
		}
	}
	if p.breaks == nil {
		breaks := make([]int32, 0, bytes.Count(p.raw, []byte("\n"))+1)
		end := int32(-1)
		for line := range bytes.Lines(p.raw) {
			end += int32(len(line))
			breaks = append(breaks, end)
		}
		p.breaks = breaks
	}
	value := new(T)
	err := json.Unmarshal(p.raw, value, lenient...)
	if wrong, ok := errors.AsType[*json.SemanticError](err); ok {
		cause := cmp.Or(wrong.Err, fmt.Errorf("%s has the wrong type", cmp.Or(wrong.JSONPointer, "it")))
		return nil, p.pos(int(wrong.ByteOffset)).Errorf("%q is not valid Swagger: %w", p.name, cause)
	} else if err != nil {
		return nil, p.key.Errorf("%q is not valid Swagger: %w", p.name, err)
	}
	p.decoded = append(p.decoded, value)
	return value, nil
}

// pos converts an offset in a decoded part. Zero stands for the part itself.
func (p *part) pos(offset int) Pos {
	if offset == 0 {
		return p.key
	}
	line, _ := slices.BinarySearch(p.breaks, int32(offset))
	return Pos{File: p.doc.file, Line: p.line + line, Offset: p.offset + offset}
}

// A text is a scalar of any JSON type, since specs write both true and "true". Anything else is empty.
type text string

func (t *text) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if kind := dec.PeekKind(); kind == '{' || kind == '[' || kind == 'n' {
		return dec.SkipValue()
	}
	token, err := dec.ReadToken()
	if err == nil {
		*t = text(token.String())
	}
	return err
}

func (t text) isTrue() bool { return strings.EqualFold(string(t), "true") }

// texts are the scalars of an array. They are nil for any other value, and not nil for an empty array.
type texts []string

func (t *texts) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	if dec.PeekKind() != '[' {
		return dec.SkipValue()
	}
	var items []*text
	err := json.UnmarshalDecode(dec, &items)
	*t = make(texts, 0, len(items))
	for _, item := range items {
		if item != nil {
			*t = append(*t, string(*item))
		}
	}
	return err
}
