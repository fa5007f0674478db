package secret

import (
	"context"
	"net/url"
	"reflect"
	"slices"
)

type contextKey struct{}

// In returns a context by which a sender learns of the secrets.
func (k *Known) In(ctx context.Context) context.Context {
	return context.WithValue(ctx, contextKey{}, k)
}

// From returns the secrets that a context carries, or nil.
func From(ctx context.Context) *Known {
	k, _ := ctx.Value(contextKey{}).(*Known)
	return k
}

// A Hider is an error that holds more than its text, and makes a copy of itself whose texts have passed through hide.
type Hider interface {
	error
	Hide(hide func(string) string) error
}

// Screen returns an error that prints no secret, and unwraps to none that does. [errors.Is] and [errors.As] find in it
// what they find in the original, which is returned as it is if it has nothing to hide.
func (k *Known) Screen(err error) error {
	_, screened := k.screen(err)
	return screened
}

func (k *Known) screen(err error) (changed bool, _ error) {
	var causes []error
	switch e := err.(type) { //nolint:errorlint // Each error of the tree is looked at on its own.
	case nil:
		return false, nil
	case Hider:
		return true, e.Hide(k.Hide)
	case *url.Error:
		return true, &url.Error{Op: e.Op, URL: k.Hide(e.URL), Err: k.Screen(e.Err)}
	case interface{ Unwrap() error }:
		causes = []error{e.Unwrap()}
	case interface{ Unwrap() []error }:
		causes = slices.Clone(e.Unwrap())
	}
	causes = slices.DeleteFunc(causes, func(cause error) bool { return cause == nil })
	text := k.Hide(err.Error())
	changed = text != err.Error()
	for i, cause := range causes {
		inner, screened := k.screen(cause)
		causes[i], changed = screened, changed || inner
	}
	if !changed {
		return false, err
	}
	// A function keeps the original from any verb of package fmt.
	return true, &screenedError{text, causes, func() error { return err }}
}

// A screenedError takes the place of an error that prints a secret, or has a cause that does.
type screenedError struct {
	text     string
	causes   []error
	original func() error
}

func (e *screenedError) Error() string   { return e.text }
func (e *screenedError) Unwrap() []error { return e.causes }

// Is answers for the original alone, since its causes answer for themselves.
func (e *screenedError) Is(target error) bool {
	is, ok := e.original().(interface{ Is(error) bool })
	return ok && is.Is(target) || reflect.TypeOf(target).Comparable() && e.original() == target
}

// As gives the original to a caller that asks for its type.
func (e *screenedError) As(target any) bool {
	if to := reflect.ValueOf(target).Elem(); reflect.TypeOf(e.original()).AssignableTo(to.Type()) {
		to.Set(reflect.ValueOf(e.original()))
		return true
	}
	as, ok := e.original().(interface{ As(any) bool })
	return ok && as.As(target)
}
