// Package recording reads recorded HTTP traffic: HAR files, the cassettes of VCR.py and go-vcr, and the session
// files of the Azure SDK's test proxy. It gives the exchanges with Azure Resource Manager, in one form for all four.
//
// Recordings hold secrets, so no error of this package quotes a file's text.
package recording

import (
	"bytes"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// limit bounds the bytes of a file, and those that its compressed bodies hold together.
const limit = 256 << 20

// ErrFormat is the error of a file that is sound JSON or YAML, but no recording.
var ErrFormat = errors.New("not a HAR file, a VCR.py or go-vcr cassette, or a test proxy session")

// A Recording is the traffic of one file.
type Recording struct {
	// Link is the web address in a HAR file's log.comment, if there is one.
	Link string
	// Exchanges are those with Resource Manager, in the file's order.
	Exchanges []Exchange
	// OtherHosts counts the entries that went elsewhere.
	OtherHosts int
}

// An Exchange is a request and its response. Its bodies are decompressed, and have no byte order mark.
type Exchange struct {
	// Entry is its place among all of the file's entries, counted from 1.
	Entry int
	// Method is in upper case.
	Method        string
	URL           *url.URL
	RequestHeader http.Header
	RequestBody   []byte
	// Status is 0 for a request that got no response.
	Status         int
	ResponseHeader http.Header
	ResponseBody   []byte
}

// An entry is an exchange as a file holds it.
type entry struct {
	method, url       string
	status            int
	request, response message
}

// Read reads a recording, whose format it tells from the content. Every error names the file.
func Read(name string) (*Recording, error) {
	text, err := textfile.Read(name, limit)
	if err != nil {
		return nil, err
	}
	return Parse(name, text)
}

// Parse is Read for a file's text in UTF-8.
func Parse(name string, text []byte) (*Recording, error) {
	parse := parseYAML
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		return nil, fmt.Errorf("%s: the file is empty", name)
	case start[0] == '{' || start[0] == '[':
		parse = parseJSON
	}
	entries, comment, err := parse(name, text)
	if err != nil {
		return nil, err
	}
	r := &Recording{Link: link(comment)}
	room := int64(limit)
	for i, e := range entries {
		if err := r.add(i+1, e, &room); err != nil {
			return nil, fmt.Errorf("%s: entry %d: %w", name, i+1, err)
		}
	}
	return r, nil
}

func (r *Recording) add(number int, e entry, room *int64) error {
	if e.method == "" || e.url == "" {
		return errors.New("the request has no method or no URL; the file may be cut short")
	}
	if !isResourceManager(e.url) {
		r.OtherHosts++
		return nil
	}
	address, err := url.Parse(e.url)
	if err != nil {
		return errors.New("the request's URL is not valid")
	}
	if !isMethod(e.method) {
		return errors.New("the request's method is not one of HTTP's")
	}
	x := Exchange{
		Entry: number, Method: strings.ToUpper(e.method), URL: address, Status: e.status,
		RequestHeader: e.request.header, ResponseHeader: e.response.header,
	}
	if x.RequestBody, err = e.request.decode(room); err != nil {
		return fmt.Errorf("the request's body: %w", err)
	}
	if x.ResponseBody, err = e.response.decode(room); err != nil {
		return fmt.Errorf("the response's body: %w", err)
	}
	r.Exchanges = append(r.Exchanges, x)
	return nil
}

// isResourceManager knows the endpoints of the public, regional, sovereign and Azure Stack clouds by the label that
// their hosts share. Older SDKs record a path with no host.
var isResourceManager = regexp.MustCompile(`(?i)^(/([^/]|$)|https?://([^/?#]*[.@])?(admin)?management\.)`).MatchString

var isMethod = regexp.MustCompile(`(?i)^(GET|HEAD|PUT|PATCH|POST|DELETE|OPTIONS|CONNECT|TRACE)$`).MatchString

// link returns a comment that is a web address, without the user and the query, which may hold a secret.
func link(comment string) string {
	address, err := url.Parse(strings.TrimSpace(comment))
	if err != nil || address.Scheme != "https" && address.Scheme != "http" || address.Host == "" {
		return ""
	}
	return (&url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}).String()
}
