package specs

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"sync"
)

// maxNesting bounds the JSON depth of one definition. Real ones stay under 20.
const maxNesting = 200

// A blob is the text of one part, shared by all the files that repeat it, and decoded at most once
// for each way it is used.
type blob struct {
	raw []byte
	// decoded holds one result for each type that the blob was decoded into.
	mu      sync.Mutex
	decoded []any
}

// decodable is a type of written.go. Its read is called at a value, with the offset at which the token before it ends.
type decodable[T any] interface {
	*T
	read(d *decoder, after int) error
}

// decode returns a part's value. The result is shared and must not be modified.
func decode[T any, P decodable[T]](p *part) (*T, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	for _, value := range p.decoded {
		if value, ok := value.(*T); ok {
			return value, nil
		}
	}
	value, d := new(T), decoders.Get().(*decoder)
	defer decoders.Put(d)
	d.text, d.at, d.last, d.depth = p.raw, 0, mark{}, 0
	if err := P(value).read(d, 0); err != nil {
		return nil, p.pos(d.mark(d.at)).Errorf("%q is not valid Swagger: %w", p.name, err)
	}
	p.decoded = append(p.decoded, value)
	return value, nil
}

// A decoder reads a blob, which the scan has found to be JSON. It is faster than reflection, and can say on
// which line a value has the wrong type.
type decoder struct {
	cursor
	last  mark
	depth int
}

var decoders = sync.Pool{New: func() any { return new(decoder) }}

// A mark is where a value's key ends, counted from the start of its blob.
type mark struct{ offset, line int }

// mark must be called with offsets that never decrease.
func (d *decoder) mark(offset int) mark {
	d.last = mark{offset, d.last.line + bytes.Count(d.text[d.last.offset:offset], []byte("\n"))}
	return d.last
}

// object is members for a value that must be an object or null. What names the value in the error.
func (d *decoder) object(what string, read func(name []byte, end int) error) error {
	if kind := d.peek(); kind != '{' && kind != 'n' {
		return fmt.Errorf("%s must be an object", what)
	}
	d.depth++
	err := d.members(read)
	d.depth--
	return err
}

// only reads the one scalar that matters of an object.
func (d *decoder) only(what, key string, into *text) error {
	return d.object(what, func(name []byte, _ int) error {
		if string(name) == key {
			return d.scalar(into)
		}
		return d.skip()
	})
}

// array calls read at each item of a value that must be an array or null.
func (d *decoder) array(what string, read func(after int) error) error {
	if d.peek() == 'n' {
		return d.skip()
	} else if !d.take('[') {
		return fmt.Errorf("%s must be an array", what)
	}
	d.depth++
	for after := d.at; !d.take(']'); after = d.at {
		d.take(',')
		if err := read(after); err != nil {
			return err
		}
	}
	d.depth--
	return nil
}

// optional reads a value, or nil for null.
func optional[T any, P decodable[T]](d *decoder, into **T, after int) error {
	if d.peek() == 'n' {
		*into = nil
		return d.skip()
	}
	return P(made(into)).read(d, after)
}

// list reads an array of optional values.
func list[T any, P decodable[T]](d *decoder, into *[]*T, what string) error {
	*into = nil
	return d.array(what, func(after int) error {
		*into = append(*into, nil)
		return optional[T, P](d, &(*into)[len(*into)-1], after)
	})
}

// made returns what a pointer points to, which it makes if there is none.
func made[T any](pointer **T) *T {
	if *pointer == nil {
		*pointer = new(T)
	}
	return *pointer
}

func (d *decoder) ref(into *string) error {
	if kind := d.peek(); kind != '"' && kind != 'n' {
		return errors.New("$ref must be a string")
	}
	return d.scalar((*text)(into))
}

// A text is a scalar of any JSON type, since specs write both true and "true". Anything else is empty.
type text string

func (t text) isTrue() bool { return strings.EqualFold(string(t), "true") }

func (d *decoder) scalar(into *text) (err error) {
	var value []byte
	switch d.peek() {
	case '{', '[', 'n':
		return d.skip()
	case '"':
		value, err = d.unquoted()
	default:
		value, err = d.value()
	}
	*into = text(value)
	return err
}

// texts are the scalars of an array. They are nil for any other value, and not nil for an empty array.
type texts []string

func (d *decoder) scalars(into *texts) error {
	if d.peek() != '[' {
		return d.skip()
	}
	items := make(texts, 0, 16)
	err := d.array("", func(int) error {
		if d.peek() == 'n' {
			return d.skip()
		}
		items = append(items, "")
		return d.scalar((*text)(&items[len(items)-1]))
	})
	*into = append(texts{}, items...)
	return err
}
