// Package recording reads recorded HTTP traffic: HAR files, the cassettes of VCR.py and go-vcr, and what the tests
// of the Azure SDKs and of Azure PowerShell save. It gives the exchanges with Resource Manager, in one form for all.
//
// Recordings hold secrets, so no error of this package quotes a file's text.
package recording

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"time"

	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// limit bounds the bytes of a file, and those that its compressed bodies hold together.
const limit = 256 << 20

// ErrFormat is the error of a file that is sound JSON or YAML, but no recording.
var ErrFormat = errors.New("not a HAR file, a VCR.py or go-vcr cassette, or a recording of an SDK or PowerShell")

// A Recording is the traffic of one file.
type Recording struct {
	// Link is the web address in a HAR file's log.comment, if there is one.
	Link string
	// Exchanges are those with Resource Manager, in the order in which they took place.
	Exchanges []Exchange
	// OtherHosts counts the entries that went elsewhere.
	OtherHosts int
}

// An Exchange is a request and its response. Its bodies are decompressed, and have no byte order mark.
type Exchange struct {
	// Entry is its place among all of the file's entries, counted from 1. The parts of a batch share one.
	Entry int
	// Method is in upper case.
	Method      string
	URL         *url.URL
	RequestBody []byte
	// Status is 0 for a request that got no response.
	Status         int
	ResponseHeader http.Header
	ResponseBody   []byte
}

// An entry is an exchange as a file holds it.
type entry struct {
	number            int
	at                time.Time
	method, url       string
	status            int
	request, response message
}

// A file is a recording as its format holds it.
type file struct {
	entries []entry
	comment string
}

func (f *file) add(e entry) {
	e.number = len(f.entries) + 1
	f.entries = append(f.entries, e)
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
	parse := parseCassette
	switch start := bytes.TrimSpace(text); {
	case len(start) == 0:
		return nil, fmt.Errorf("%s: the file is empty", name)
	case start[0] == '{' || start[0] == '[':
		parse = parseJSON
	}
	f, err := parse(name, text)
	if err != nil {
		return nil, err
	}
	r, room := &Recording{Link: link(f.comment)}, int64(limit)
	for _, e := range f.entries {
		x, err := r.add(e, &room)
		if parts := unbatch(x); parts != nil {
			r.Exchanges = r.Exchanges[:len(r.Exchanges)-1]
			for _, part := range parts {
				_, partErr := r.add(part, &room)
				err = cmp.Or(err, partErr)
			}
		}
		if err != nil {
			return nil, fmt.Errorf("%s: entry %d: %w", name, e.number, err)
		}
	}
	dropStandIns(r.Exchanges)
	return r, nil
}

// add adds and returns the exchange of an entry. It returns the zero Exchange for another host.
func (r *Recording) add(e entry, room *int64) (Exchange, error) {
	address, err := url.Parse(e.url)
	switch {
	case e.method == "" || e.url == "":
		return Exchange{}, errors.New("the request has no method or no URL; the file may be cut short")
	case !isResourceManager(e.url):
		r.OtherHosts++
		return Exchange{}, nil
	case err != nil:
		return Exchange{}, errors.New("the request's URL is not valid")
	case !isMethod(e.method):
		return Exchange{}, errors.New("the request's method is not one of HTTP's")
	}
	x := Exchange{
		Entry: e.number, Method: strings.ToUpper(e.method), URL: address,
		Status: e.status, ResponseHeader: e.response.header,
	}
	if x.RequestBody, err = e.request.decode(room); err != nil {
		return Exchange{}, fmt.Errorf("the request's body: %w", err)
	}
	if x.ResponseBody, err = e.response.decode(room); err != nil {
		return Exchange{}, fmt.Errorf("the response's body: %w", err)
	}
	r.Exchanges = append(r.Exchanges, x)
	return x, nil
}

// isResourceManager knows the endpoints of the public, regional, sovereign and Azure Stack clouds by the label that
// their hosts share. Older SDKs record no host, and where the test proxy has replaced that label, the path tells.
var isResourceManager = regexp.MustCompile(`(?i)^(/([^/]|$)|https?://([^/?#]*[.@])?(admin)?management\.|` +
	`https?://sanitized\b[^/?#]*/+(subscriptions|providers)/)`).MatchString

var isMethod = regexp.MustCompile(`(?i)^(GET|HEAD|PUT|PATCH|POST|DELETE|OPTIONS|CONNECT|TRACE)$`).MatchString

// link returns a comment that is a web address, without the user and the query, which may hold a secret.
func link(comment string) string {
	address, err := url.Parse(strings.TrimSpace(comment))
	if err != nil || address.Scheme != "https" && address.Scheme != "http" || address.Host == "" {
		return ""
	}
	return (&url.URL{Scheme: address.Scheme, Host: address.Host, Path: address.Path}).String()
}
