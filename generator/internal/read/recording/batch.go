package recording

import (
	"cmp"
	"net/http"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A batchPart is a request or a response inside the POST to /batch by which the portal sends several at once.
type batchPart struct {
	Name        string         `json:"name"`
	Method      string         `json:"httpMethod"`
	URL         string         `json:"url"`
	RelativeURL string         `json:"relativeUrl"`
	Status      int            `json:"httpStatusCode"`
	Headers     jsonHeaders    `json:"headers"`
	Content     jsontext.Value `json:"content"`
}

// unbatch returns the entries that an exchange wraps, or nil if it is no batch. One without an answer has the status 0.
func unbatch(x Exchange) (entries []entry) {
	var batch struct {
		Requests  []batchPart `json:"requests"`
		Responses []batchPart `json:"responses"`
		Value     []batchPart `json:"value"`
	}
	isBatch := x.Method == http.MethodPost && strings.EqualFold(strings.Trim(x.URL.Path, "/"), "batch")
	if !isBatch || json.Unmarshal(x.RequestBody, &batch, lenient) != nil {
		return nil
	}
	_ = json.Unmarshal(x.ResponseBody, &batch, lenient) // A browser may have dropped the answer.
	responses, named := slices.Concat(batch.Responses, batch.Value), map[string]batchPart{}
	for _, r := range responses {
		named[r.Name] = r
	}
	written := map[string]bool{}
	for i, request := range batch.Requests {
		response := named[request.Name]
		if len(named) < len(responses) || request.Name == "" { // Names are optional.
			if response = (batchPart{}); len(responses) == len(batch.Requests) {
				response = responses[i]
			}
		}
		address := cmp.Or(request.URL, request.RelativeURL)
		if !strings.HasPrefix(strings.ToLower(address), "https://") {
			address = "/" + strings.TrimLeft(address, "/")
		}
		e := entry{
			number: x.Entry, method: request.Method, url: address, status: response.Status,
			request: request.Headers.message(request.Content), response: response.Headers.message(response.Content),
		}
		entries, written[e.resource()] = append(entries, e), written[e.resource()] || !e.isGet()
	}
	// The parts run side by side, so a GET proves nothing of a write in the same batch.
	return slices.DeleteFunc(entries, func(e entry) bool { return e.isGet() && written[e.resource()] })
}
