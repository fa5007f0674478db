package sender

import (
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"

	"github.com/azmend/azmend/lifecycle"
)

// printed returns all that an error and its causes print.
func printed(err error) string {
	text := fmt.Sprintf("%v\n%+v\n", err, err)
	if cause := errors.Unwrap(err); cause != nil {
		text += printed(cause)
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, cause := range joined.Unwrap() {
			text += printed(cause)
		}
	}
	return text
}

func wantScreened(t *testing.T, err error, kept string) {
	t.Helper()
	if err == nil {
		t.Fatal("there is no error")
	}
	if text := printed(err); strings.Contains(text, "hunter2") || !strings.Contains(err.Error(), kept) {
		t.Errorf("want %q and no secret, got\n%s", kept, text)
	}
}

const echo = `400 | {"error":{"code":"Weak","message":"The value '` + password + `' is weak."}}`

func TestApplyRepeatsNoSecret(t *testing.T) {
	r, err := lifecycle.Lookup(namespaces, thing, "1")
	if err != nil {
		t.Fatal(err)
	}
	marked, other := map[string]any{"marked": password}, map[string]any{"marked": "another"}
	state, err := r.Written(lifecycle.Inputs{ID: thing, New: marked}, nil)
	if err != nil {
		t.Fatal(err)
	}
	const get, put, empty = "GET " + thing + " | ", "PUT " + thing + " | ", `200 | {"id":"a"}`
	for name, c := range map[string]struct {
		in     lifecycle.Inputs
		script []string
	}{
		"the new inputs": {lifecycle.Inputs{Old: other, New: marked}, []string{get + empty, put + echo}},
		"the old inputs": {lifecycle.Inputs{Old: marked, New: other}, []string{get + empty, put + echo}},
		"the state":      {lifecycle.Inputs{State: state, New: other}, []string{get + echo}},
		"a read": {lifecycle.Inputs{Old: map[string]any{}, New: other},
			[]string{get + `200 | {"adminPassword":"` + password + `"}`, put + echo}},
	} {
		t.Run(name, func(t *testing.T) {
			send, _ := impatient(t, loopback(serve(t, c.script...).URL))
			c.in.ID = thing
			_, err := r.Apply(t.Context(), send, lifecycle.ActionUpdate, c.in)
			wantScreened(t, err, "Weak: The value '(sensitive value)' is weak.")
			if found, ok := errors.AsType[*azcore.ResponseError](err); !ok || found.ErrorCode != "Weak" {
				t.Errorf("it wraps %v", found)
			}
		})
	}
}

func TestAnEscapedSecretIsNotRepeated(t *testing.T) {
	const secret = `Zq9"x<&> 7/+Kw1`
	for _, quoted := range []string{`Zq9\"x\u003c\u0026\u003e 7/+Kw1`, `Zq9\"x<&> 7/+Kw1`, url.QueryEscape(secret)} {
		answer := fmt.Sprintf(`400 | {"error": {"code": "Weak", "message": %q}}`, "Got "+quoted)
		send, _ := impatient(t, loopback(serve(t, "PUT "+thing+" | "+answer).URL))
		_, _, err := send(t.Context(), lifecycle.Request{Method: "PUT", URL: thing, Body: map[string]any{"a": secret}})
		if text := printed(err); strings.Contains(text, "Zq9") || strings.Contains(text, "Kw1") {
			t.Errorf("got %s", text)
		}
	}
}

func TestSenderRepeatsNoSecret(t *testing.T) {
	const failed = `200 | {"properties":{"provisioningState":"Failed","generated":"` + password + `"}}`
	for name, c := range map[string]struct {
		body   map[string]any
		script []string
		kept   string
	}{
		"an echo": {map[string]any{"a": password}, []string{"PUT " + thing + " | " + echo}, "is weak"},
		"an echo in a page": {map[string]any{"a": password}, []string{
			"PUT " + thing + " | 400 | Bad " + password,
		}, "Bad"},
		"a failed resource": {nil, []string{"PUT " + thing + " | " + failed}, "ended as Failed"},
		"a key from an action": {nil, []string{
			"POST " + thing + `/listKeys | 200 | {"keys":[{"value":"` + password + `"}]}`,
			"GET " + thing + " | " + echo,
		}, "is weak"},
	} {
		t.Run(name, func(t *testing.T) {
			send, _ := impatient(t, loopback(serve(t, c.script...).URL))
			var err error
			for i := range c.script {
				request := requestOf(c.script[i:])
				request.Body = c.body
				_, _, err = send(t.Context(), request)
			}
			wantScreened(t, err, c.kept)
		})
	}
}

// dropsPolls is a transport that fails each GET as a dropped connection does.
type dropsPolls struct{}

func (dropsPolls) Do(r *http.Request) (*http.Response, error) {
	if r.Method == http.MethodGet {
		return nil, &url.Error{Op: "Get", URL: r.URL.String(), Err: http.ErrServerClosed}
	}
	return http.DefaultClient.Do(r)
}

func TestDroppedPollShowsNoSignature(t *testing.T) {
	script := []string{"DELETE " + thing + " | 202 | Location: SELF/op?api-version=1&s=" + password}
	options := loopback(serve(t, script...).URL)
	options.Transport = dropsPolls{}
	send, _ := impatient(t, options)
	_, _, err := send(t.Context(), requestOf(script))
	if wantScreened(t, err, "/op"); !errors.Is(err, http.ErrServerClosed) {
		t.Errorf("%v has lost its cause", err)
	}
}
