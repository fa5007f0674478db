package textfile

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// An Error is a fault at a place in a file.
type Error struct {
	File string
	// Line and Column start at 1. Each is 0 when it is not known.
	Line, Column int
	// Err says what is wrong, without the place.
	Err error
}

// Error returns "file:line:column: message", without the parts that are not known.
func (e *Error) Error() string {
	switch {
	case e.Line == 0:
		return fmt.Sprintf("%s: %v", e.File, e.Err)
	case e.Column == 0:
		return fmt.Sprintf("%s:%d: %v", e.File, e.Line, e.Err)
	}
	return fmt.Sprintf("%s:%d:%d: %v", e.File, e.Line, e.Column, e.Err)
}

// Unwrap returns Err.
func (e *Error) Unwrap() error { return e.Err }

// Errors returns the Errors that err is, wraps or joins, in the order of its message.
func Errors(err error) (all []*Error) {
	switch err := err.(type) { //nolint:errorlint // This is the walk that errors.As stops at the first match.
	case *Error:
		return []*Error{err}
	case interface{ Unwrap() error }:
		return Errors(err.Unwrap())
	case interface{ Unwrap() []error }:
		for _, one := range err.Unwrap() {
			all = append(all, Errors(one)...)
		}
	}
	return all
}

// Join is errors.Join with each message once, since one fault shows in every version that has it.
// It looks inside what errors.Join returned, so an argument must not wrap several errors in words of its own.
func Join(errs ...error) error {
	seen := map[string]bool{}
	return errors.Join(slices.DeleteFunc(flatten(errs), func(err error) bool {
		repeated := seen[err.Error()]
		seen[err.Error()] = true
		return repeated
	})...)
}

func flatten(errs []error) (flat []error) {
	for _, err := range errs {
		if joined, ok := err.(interface{ Unwrap() []error }); ok {
			flat = append(flat, flatten(joined.Unwrap())...)
		} else if err != nil {
			flat = append(flat, err)
		}
	}
	return flat
}

// ErrorAt returns an Error at a byte offset in a file's text.
func ErrorAt(name string, text []byte, offset int, err error) error {
	line, column := Position(text, offset)
	return &Error{name, line, column, err}
}

// CheckJSON returns an Error unless a text is one JSON value. It quotes no value, which might be a secret.
func CheckJSON(name string, text []byte, options ...jsontext.Options) error {
	err := json.Unmarshal(text, new(jsontext.Value), options...)
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		return ErrorAt(name, text, int(syntax.ByteOffset), fmt.Errorf("invalid JSON: %w", syntax.Err))
	}
	return err
}
