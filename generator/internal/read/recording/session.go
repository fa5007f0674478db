package recording

import (
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A sessionEntry is an entry as the Azure SDK's test proxy saves it, and .NET's HttpRecorder before it.
type sessionEntry struct {
	RequestURI                      string `json:"RequestUri"`
	EncodedRequestURI               string `json:"EncodedRequestUri"`
	RequestMethod                   string
	StatusCode                      int
	RequestHeaders, ResponseHeaders jsonHeaders
	RequestBody, ResponseBody       jsontext.Value
}

func sessionFile(entries []sessionEntry) (f file) {
	for _, e := range entries {
		f.add(entry{
			method: e.RequestMethod, url: e.RequestURI, status: e.StatusCode,
			request: e.RequestHeaders.message(e.RequestBody), response: e.ResponseHeaders.message(e.ResponseBody),
		})
	}
	// Only HttpRecorder encodes a URL, or writes one without its host.
	if slices.ContainsFunc(entries, func(e sessionEntry) bool {
		return e.EncodedRequestURI != "" || strings.HasPrefix(e.RequestURI, "/")
	}) {
		f.entries = ungroup(f.entries)
	}
	return f
}

// An autoRestFile is a recording of a PowerShell module that AutoRest generated: an object with a member for each
// exchange. A test that is recorded again keeps its place, so only the times give the order.
type autoRestFile struct{ file }

type autoRestMessage struct {
	Method     string
	RequestURI string `json:"RequestUri"`
	StatusCode int
	Headers    jsonHeaders
	Content    jsontext.Value
	IsBase64   bool `json:"isContentBase64"`
}

func (f *autoRestFile) UnmarshalJSONFrom(dec *jsontext.Decoder) error {
	_, err := dec.ReadToken()
	for err == nil && dec.PeekKind() != '}' {
		var x struct{ Request, Response autoRestMessage }
		if _, err = dec.ReadToken(); err == nil {
			err = json.UnmarshalDecode(dec, &x)
		}
		f.add(entry{
			method: x.Request.Method, url: x.Request.RequestURI, status: x.Response.StatusCode,
			request: x.Request.message(), response: x.Response.message(),
		})
	}
	if err == nil {
		_, err = dec.ReadToken()
	}
	sortByTime(f.entries)
	return err
}

func (a autoRestMessage) message() message {
	m := a.Headers.message(a.Content)
	m.base64 = m.base64 || a.IsBase64
	return m
}

// jsonHeaders have a string, or an array of strings, for each name.
type jsonHeaders map[string]jsontext.Value

// message reads a body that stands in the file as JSON, as text, or as lines of text.
func (h jsonHeaders) message(body jsontext.Value) message {
	var m message
	for name, value := range h {
		values, _ := texts(value)
		m.addHeader(name, values...)
	}
	if lines, ok := texts(body); ok {
		m.body = strings.Join(lines, "")
	} else if body.Kind() != 'n' {
		m.body = string(body)
	}
	// The test proxy keeps bytes in base64, where gzip's first three read H4sI.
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
