package recording

import (
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A proxyEntry is an entry of a session that the Azure SDK's test proxy saved.
type proxyEntry struct {
	RequestURI      string `json:"RequestUri"`
	RequestMethod   string
	RequestHeaders  map[string]jsontext.Value
	RequestBody     jsontext.Value
	StatusCode      int
	ResponseHeaders map[string]jsontext.Value
	ResponseBody    jsontext.Value
}

func (e proxyEntry) entry() entry {
	return entry{
		method: e.RequestMethod, url: e.RequestURI, status: e.StatusCode,
		request:  proxyMessage(e.RequestHeaders, e.RequestBody),
		response: proxyMessage(e.ResponseHeaders, e.ResponseBody),
	}
}

// proxyMessage reads a body that stands in the file as JSON, as text, or as lines of text.
func proxyMessage(headers map[string]jsontext.Value, body jsontext.Value) message {
	var m message
	for name, value := range headers {
		values, _ := texts(value)
		m.addHeader(name, values...)
	}
	if lines, ok := texts(body); ok {
		m.body = strings.Join(lines, "")
	} else if body.Kind() != 'n' {
		m.body = string(body)
	}
	// The proxy keeps bytes in base64, where gzip's first three read H4sI.
	m.base64 = strings.HasPrefix(m.body, "H4sI")
	return m
}

// texts reads a string, or an array of strings.
func texts(value jsontext.Value) ([]string, bool) {
	if value.Kind() == '"' {
		text, err := jsontext.AppendUnquote(nil, value)
		return []string{string(text)}, err == nil
	}
	var list []string
	ok := value.Kind() == '[' && json.Unmarshal(value, &list) == nil
	return list, ok
}
