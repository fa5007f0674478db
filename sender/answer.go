package sender

import (
	"bytes"
	"encoding/json"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore/runtime"

	"github.com/azmend/azmend/internal/armid"
)

// The headers that name a URL to poll.
const (
	headerAsync             = "Azure-AsyncOperation"
	headerOperationLocation = "Operation-Location"
	headerLocation          = "Location"
)

// An answer is a response that has been read.
type answer struct {
	url      *url.URL
	response *http.Response
	status   int
	text     []byte
	// body is nil unless the text is a JSON object.
	body map[string]any
}

func readAnswer(target *url.URL, response *http.Response) (*answer, error) {
	text, err := runtime.Payload(response)
	if err != nil {
		return nil, err
	}
	// Some services put a byte order mark before their JSON.
	text = bytes.TrimSpace(bytes.TrimPrefix(text, []byte("\uFEFF")))
	return &answer{url: target, response: response, status: response.StatusCode, text: text, body: decodeObject(text)},
		nil
}

// decodeObject returns nil unless the text is one JSON object.
func decodeObject(text []byte) (object map[string]any) {
	decoder := json.NewDecoder(bytes.NewReader(text))
	decoder.UseNumber()
	if decoder.Decode(&object) != nil || decoder.InputOffset() < int64(len(bytes.TrimSpace(text))) {
		return nil
	}
	return object
}

func (a *answer) ok() bool {
	return a.status >= http.StatusOK && a.status < http.StatusMultipleChoices
}

// damaged reports whether the text starts as a JSON object and is none.
func (a *answer) damaged() bool {
	return a.body == nil && bytes.HasPrefix(a.text, []byte("{"))
}

// isPage reports whether the text is not from Resource Manager, which puts its own headers on every answer and never
// answers with HTML. A few services answer with plain text, or with nothing.
func (a *answer) isPage() bool {
	if len(a.text) == 0 || json.Valid(a.text) || a.damaged() {
		return false
	}
	kind, start := a.response.Header.Get("Content-Type"), bytes.ToLower(a.text[:min(len(a.text), 512)])
	if strings.Contains(kind, "html") || bytes.Contains(start, []byte("<html")) ||
		bytes.Contains(start, []byte("<!doctype")) {
		return true
	}
	for name := range a.response.Header {
		if strings.HasPrefix(name, "X-Ms-") {
			return false
		}
	}
	return !strings.Contains(kind, "json")
}

// misrouted tests for the codes with which Resource Manager says that it could not even ask for the resource.
// The services themselves have too many codes for "not found" to list.
var misrouted = oneOf(
	"InvalidResourceType", "InvalidResourceNamespace", "InvalidApiVersion", "InvalidApiVersionParameter",
	"UnsupportedApiVersion", "ApiVersionNotSupported", "NoRegisteredProviderFound", "MissingSubscriptionRegistration",
	"ResourceTypeNotSupported", "SubscriptionNotFound", "InvalidSubscriptionId", "MissingSubscription",
	"SubscriptionNotRegistered", "TenantNotFound", "InvalidAuthenticationTokenTenant",
)

// saysGone reports whether the answer says that there is no such resource.
func (a *answer) saysGone() bool {
	if a.status != http.StatusNotFound || a.isPage() {
		return false
	}
	segments := armid.Segments(strings.ToLower(a.url.Path))
	return !slices.ContainsFunc(a.faults(), func(f fault) bool {
		// Some services have resources that are called subscriptions too. Resource Manager names the one that it means.
		if strings.EqualFold(f.code, "SubscriptionNotFound") && len(segments) > 2 &&
			slices.Contains(segments[2:], "subscriptions") {
			return strings.Contains(strings.ToLower(f.message), "could not be found") || a.fromGateway() ||
				strings.Contains(strings.ToLower(f.message), "'"+segments[1]+"'")
		}
		// A web service says so when it has no route for the type or the version.
		return misrouted(f.code) || strings.HasPrefix(f.message, "No HTTP resource was found")
	})
}

func (a *answer) fromGateway() bool { return a.response.Header.Get("X-Ms-Failure-Cause") == "gateway" }

// conflicts reports whether a request was rejected as it would be if it had been carried out already.
func (a *answer) conflicts(method string) bool {
	done := method == http.MethodPost && a.status == http.StatusNotFound
	return done || a.status == http.StatusConflict || a.status == http.StatusPreconditionFailed
}

// operationStatus returns the status of an answer that describes an operation, or "".
func (a *answer) operationStatus() string {
	return textOf(a.body, "status")
}

// provisioningState returns the state of an answer that describes a resource, or "".
func (a *answer) provisioningState() string {
	return textOf(member(a.body, "properties"), "provisioningState")
}

// bodyWithETag returns the body, with the ETag header in it unless it has an etag of its own.
func (a *answer) bodyWithETag() map[string]any {
	if tag := a.response.Header.Get("ETag"); tag != "" && textOf(a.body, "etag") == "" {
		a.body["etag"] = tag
	}
	return a.body
}

// retryAfter returns how long the service asks the caller to wait, or zero.
func (a *answer) retryAfter() time.Duration {
	if a == nil {
		return 0
	}
	header := a.response.Header
	for _, delay := range []string{header.Get("Retry-After-Ms") + "ms", header.Get("X-Ms-Retry-After-Ms") + "ms",
		header.Get("Retry-After") + "s"} {
		if parsed, err := time.ParseDuration(delay); err == nil && parsed > 0 {
			return parsed
		}
	}
	if date, err := http.ParseTime(header.Get("Retry-After")); err == nil {
		return max(time.Until(date), 0)
	}
	return 0
}

// member returns a member of a JSON object, in whatever case the service writes its name, or nil.
func member(value any, name string) any {
	object, _ := value.(map[string]any)
	if exact := object[name]; exact != nil {
		return exact
	}
	for key, found := range object {
		if strings.EqualFold(key, name) && found != nil {
			return found
		}
	}
	return nil
}

func textOf(value any, name string) string {
	text, _ := member(value, name).(string)
	return text
}

// The kinds of status and of provisioning state. ARM's contract has Succeeded, Failed and Canceled
// as final, and takes any other word for one that is not. The rest are the spellings of services that stray from it.
var (
	succeeded   = oneOf("Succeeded", "Completed")
	failed      = oneOf("Failed", "Canceled", "Cancelled")
	provisioned = oneOf("", "Succeeded", "Completed", "Complete", "Provisioned", "Ready")
	underWay    = oneOf("InProgress", "NotStarted", "Accepted", "Running", "Creating", "Updating", "Deleting")
)

// oneOf returns a test for some words, without regard to case.
func oneOf(words ...string) func(string) bool {
	return func(text string) bool {
		return slices.ContainsFunc(words, func(word string) bool { return strings.EqualFold(word, text) })
	}
}
