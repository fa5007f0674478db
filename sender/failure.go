package sender

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
)

// A failure is an answer which says that a request has ended and has not succeeded.
type failure struct {
	answer *answer
}

// A fault is one of the errors in an answer.
type fault struct {
	code, message, target string
}

// nestings name the members in which services put an error, or the errors that caused it.
var nestings = [...]string{"error", "odata.error", "errors", "provisioningError", "details", "innererror"}

// faults returns the errors in an answer, the outermost first.
func (a *answer) faults() []fault {
	found := faultsIn(a.body)
	for _, name := range nestings {
		found = append(found, faultsIn(member(member(a.body, "properties"), name))...)
	}
	if code := a.response.Header.Get("X-Ms-Error-Code"); code != "" &&
		!slices.ContainsFunc(found, func(f fault) bool { return f.code == code }) {
		found = append(found, fault{code: code})
	}
	return found
}

func faultsIn(value any) (found []fault) {
	switch value := value.(type) {
	case string:
		found = append(found, fault{message: value})
	case []any:
		for _, item := range value {
			found = append(found, faultsIn(item)...)
		}
	case map[string]any:
		found = append(found, fault{textOf(value, "code"), textOf(value, "message"), textOf(value, "target")})
		for _, name := range nestings {
			found = append(found, faultsIn(member(value, name))...)
		}
	}
	return slices.DeleteFunc(found, func(f fault) bool { return f.code == "" && f.message == "" })
}

// hasCode reports whether any of the errors has one of the codes, and the text that may follow a code after ": ".
func (f *failure) hasCode(codes []string) bool {
	return slices.ContainsFunc(f.answer.faults(), func(e fault) bool {
		return slices.ContainsFunc(codes, func(entry string) bool {
			code, text, _ := strings.Cut(entry, ": ")
			return strings.EqualFold(code, e.code) &&
				strings.Contains(strings.ToLower(e.message), strings.ToLower(text))
		})
	})
}

// Error gives the service's codes and messages. It never quotes a resource's body, which may hold secrets.
func (f *failure) Error() string {
	a := f.answer
	text := fmt.Sprint("status ", a.status)
	if state := slices.DeleteFunc([]string{a.operationStatus(), a.provisioningState()},
		func(s string) bool { return !failed(s) }); len(state) > 0 {
		text = "the operation ended as " + state[0]
	}
	faults := a.faults()
	if a.body == nil && len(a.text) > 0 && !a.ok() {
		faults = append(faults, fault{message: fmt.Sprintf("%.500s", a.text)})
	}
	separator := ": "
	for _, e := range slices.Compact(faults) {
		text += separator + strings.Join(slices.DeleteFunc([]string{e.code, e.message}, oneOf("")), ": ")
		separator = "\n  "
	}
	return text
}

// Unwrap returns the failure as azcore's clients report it.
func (f *failure) Unwrap() error {
	code := ""
	for _, e := range f.answer.faults() {
		code = cmp.Or(code, e.code)
	}
	return &azcore.ResponseError{ErrorCode: code, StatusCode: f.answer.status, RawResponse: f.answer.response}
}
