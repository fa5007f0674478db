package sender

import (
	"bytes"
	"context"
	"io"
	"net/http"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/secret"
	"github.com/azmend/azmend/lifecycle"
)

// sendScreened is send, with no secret in its error. The client remembers the secrets that package lifecycle names and
// those that an action hands out, since a later error may quote them.
func (c *client) sendScreened(ctx context.Context, request lifecycle.Request) (int, map[string]any, error) {
	c.known.Add(secret.From(ctx))
	known := &c.known
	if secret.From(ctx) == nil { // No metadata says which values of the body are secret.
		known = known.With(nil)
		known.AddAll(request.Body)
	}
	status, body, err := c.send(known.In(ctx), request)
	if request.Method == http.MethodPost {
		c.known.AddAll(body)
	}
	return status, body, known.Screen(err)
}

// Hide returns a copy of the failure whose answer has no secret, since an azcore.ResponseError prints all of that.
func (f *failure) Hide(hide func(string) string) error {
	a, response := *f.answer, *f.answer.response
	switch {
	case a.body == nil:
		a.text = []byte(hide(string(a.text)))
	case a.ok(): // The body may be that of the resource.
		a.text = []byte(jsonvalue.Encode(a.outline(hide)))
	default:
		a.text = []byte(jsonvalue.Encode(hideTexts(jsonvalue.Clone(a.body), hide)))
	}
	response.Body, response.ContentLength = io.NopCloser(bytes.NewReader(a.text)), int64(len(a.text))
	a.response, a.body = &response, decodeObject(a.text)
	return &failure{&a}
}

func hideTexts(value any, hide func(string) string) any {
	switch value := value.(type) {
	case map[string]any:
		for name, member := range value {
			value[name] = hideTexts(member, hide)
		}
	case []any:
		for i, item := range value {
			value[i] = hideTexts(item, hide)
		}
	case string:
		return hide(value)
	}
	return value
}
