package sender

import (
	"crypto/rand"
	"encoding/json"
	"maps"
	"net/http"
	"net/url"
	"slices"

	"github.com/azmend/azmend/internal/secret"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// recordedHost stands for every host, so that replay takes the traffic of any cloud for Resource Manager's.
const recordedHost = "management.invalid"

// The headers that a recording keeps. Any other may be a credential.
var (
	linkHeaders  = [...]string{headerAsync, headerOperationLocation, headerLocation}
	plainHeaders = [...]string{"Content-Type", "ETag", "If-Match", "If-None-Match", "Retry-After", "X-Ms-Error-Code"}
)

// A redactor turns exchanges into entries that hold no secret. It copies only what it knows to be harmless.
type redactor struct {
	namespaces []*lifecycle.Namespace
	known      secret.Known
	// standIns holds what is written in the place of each query value.
	standIns map[string]string
	// opaque holds the paths whose messages may quote a body that was left out, so that its secrets are not known.
	opaque map[string]bool
}

func newRedactor(namespaces []*lifecycle.Namespace) *redactor {
	return &redactor{namespaces: namespaces, standIns: map[string]string{}, opaque: map[string]bool{}}
}

func (r *redactor) entry(request *http.Request, sent []byte, a *answer) harEntry {
	var e harEntry
	resource, body := r.resourceAt(request), decodeObject(sent)
	if len(sent) > 0 && (resource == nil || body == nil) {
		r.opaque[request.URL.Path] = true
	}
	opaque := r.opaque[request.URL.Path]
	for _, name := range linkHeaders {
		if link, _ := a.link(name); link != nil && opaque {
			r.opaque[link.Path] = true
		}
	}

	target := r.url(request.URL)
	e.Request = harRequest{Method: request.Method, URL: target.String(), Query: []harPair{}}
	e.Request.harMessage = r.message(request.URL, request.Header)
	for _, name := range slices.Sorted(maps.Keys(target.Query())) {
		e.Request.Query = append(e.Request.Query, harPair{name, target.Query().Get(name)})
	}
	if len(sent) > 0 {
		e.Request.PostData = &harBody{MimeType: "application/json", Comment: "The body is left out."}
		if resource != nil && body != nil {
			e.Request.PostData = jsonBody(r.redact(resource, body), "")
		}
	}

	e.Response = harResponse{Status: a.status, StatusText: http.StatusText(a.status)}
	e.Response.harMessage = r.message(request.URL, a.response.Header)
	if resource != nil && a.ok() && a.body != nil {
		e.Response.Content.harBody = *jsonBody(r.redact(resource, a.body), "")
	} else if len(a.text) > 0 {
		if a.ok() {
			r.known.AddAll(a.body)
		}
		hide := r.known.With(secret.From(request.Context())).Hide
		if opaque {
			hide = func(string) string { return string(lifecycle.Hidden) }
		}
		e.Response.Content.harBody = *jsonBody(a.outline(hide), "Only states and errors are kept.")
	}
	e.Response.Content.Size = len(e.Response.Content.Text)
	return e
}

// redact returns a resource's body without its secrets or their echoes, and remembers those secrets.
func (r *redactor) redact(resource *lifecycle.Resource, body map[string]any) map[string]any {
	shown := resource.Redact(body)
	r.known.AddHidden(body, shown)
	r.known.HideIn(shown)
	return shown
}

// resourceAt returns the metadata that describes the bodies of an exchange, or nil. None describes those of an action.
// A service that has no GET for a resource, or shows values only to a POST, treats them all as secret.
func (r *redactor) resourceAt(request *http.Request) *lifecycle.Resource {
	version := request.URL.Query().Get("api-version")
	if request.Method == http.MethodPost || version == "" {
		return nil
	}
	resource, err := lifecycle.Lookup(r.namespaces, request.URL.Path, version)
	if err != nil || resource.Get == nil ||
		slices.ContainsFunc(resource.BehaviorAt(request.URL.Path).Facts, readsByPost) {
		return nil
	}
	return resource
}

func readsByPost(f metadata.Fact) bool {
	return f.Kind == metadata.FactRead && metadata.Payload[metadata.Call](f.Value).Method == http.MethodPost
}

// url returns a URL with stand-ins for its host and its query values.
// Equal values get equal ones, so a poll still matches its header.
func (r *redactor) url(u *url.URL) *url.URL {
	query := url.Values{}
	for name, values := range u.Query() {
		for _, value := range values {
			switch {
			case value == "": // The name may be the secret.
			case oneOf("api-version")(name), oneOf("true", "false")(value):
				query.Add(name, value)
			default:
				if r.standIns[value] == "" {
					r.standIns[value] = "hidden-" + rand.Text()[:8]
				}
				query.Add(name, r.standIns[value])
			}
		}
	}
	return &url.URL{Scheme: "https", Host: recordedHost, Path: u.Path, RawPath: u.RawPath, RawQuery: query.Encode()}
}

func (r *redactor) message(base *url.URL, header http.Header) harMessage {
	m := harMessage{HTTPVersion: "HTTP/1.1", Headers: []harPair{}, HeadersSize: -1, BodySize: -1}
	for _, name := range plainHeaders {
		if value := header.Get(name); value != "" {
			m.Headers = append(m.Headers, harPair{name, value})
		}
	}
	for _, name := range linkHeaders {
		if link, err := base.Parse(header.Get(name)); err == nil && header.Get(name) != "" {
			m.Headers = append(m.Headers, harPair{name, r.url(link).String()})
		}
	}
	return m
}

func jsonBody(body map[string]any, comment string) *harBody {
	text, _ := json.Marshal(body) // What was decoded from JSON can be encoded.
	return &harBody{MimeType: "application/json", Text: string(text), Comment: comment}
}
