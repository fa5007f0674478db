package sender

import (
	"encoding/json"
	"net/url"
	"slices"
	"strings"
)

// This file reads outcomes off recordings. It uses nothing of the sender's, and unlike the sender it can look ahead.

// A history is a write or a delete, and the GETs that followed until the resource was next written.
type history struct {
	write recorded
	reads []recorded
}

func histories(exchanges []recorded) (all []history) {
	changes := func(e recorded) bool { return slices.Contains([]string{"PUT", "PATCH", "DELETE"}, e.Method) }
	for i, write := range exchanges {
		if !changes(write) || write.Status/100 != 2 {
			continue
		}
		h := history{write: write}
		for _, later := range exchanges[i+1:] {
			if changes(later) && strings.EqualFold(later.URL.Path, write.URL.Path) {
				break
			}
			if later.Method == "GET" {
				h.reads = append(h.reads, later)
			}
		}
		all = append(all, h)
	}
	return all
}

// address returns a URL without the spellings in which a recording's headers and requests differ.
func address(u *url.URL) string {
	query := u.Query()
	query.Del("api-version")
	return strings.ToLower(strings.TrimRight(u.Path, "/") + "?" + query.Encode())
}

// readsOf returns the recorded GETs of a URL.
func (h history) readsOf(u *url.URL) (reads []recorded) {
	for _, e := range h.reads {
		if strings.EqualFold(strings.TrimRight(e.URL.Path, "/"), strings.TrimRight(u.Path, "/")) && address(e.URL) == address(u) {
			reads = append(reads, e)
		}
	}
	return reads
}

func (h history) polls(header string) []recorded {
	u, err := h.write.URL.Parse(h.write.ResponseHeader.Get(header))
	if err != nil || h.write.ResponseHeader.Get(header) == "" {
		return nil
	}
	return h.readsOf(u)
}

func (h history) resourceReads() []recorded {
	return h.readsOf(&url.URL{Path: h.write.URL.Path})
}

// words returns an answer's status and provisioning state in lower case.
func words(e recorded) (status, state string) {
	var body struct {
		Status     string
		Properties struct{ ProvisioningState string }
	}
	_ = json.Unmarshal(e.ResponseBody, &body) // What is not of this form has neither.
	return strings.ToLower(body.Status), strings.ToLower(body.Properties.ProvisioningState)
}

var finalWords = map[string]string{"succeeded": "success", "failed": "failure", "canceled": "failure"}

// An ending is the recorded answer that ends an operation.
type ending struct {
	by, outcome string
	entry       int
}

// ending returns the zero value if the polling was not recorded to its end.
// A write whose poll reports success has failed all the same if the next GET of the resource says so.
func (h history) ending() ending {
	end := h.pollEnding()
	for _, e := range h.resourceReads() {
		if _, state := words(e); e.Entry > end.entry {
			if end.outcome == "success" && h.write.Method != "DELETE" && finalWords[state] == "failure" {
				end.by, end.outcome = "the next GET", "failure"
			}
			break
		}
	}
	return end
}

func (h history) pollEnding() ending {
	deletes := h.write.Method == "DELETE"
	_, first := words(h.write)
	open := h.write.Status == 202 || first != "" && finalWords[first] == ""
	for _, e := range h.polls("Azure-AsyncOperation") {
		switch status, state := words(e); {
		case finalWords[status] != "":
			return ending{"Azure-AsyncOperation", finalWords[status], e.Entry}
		case status == "" && finalWords[state] != "":
			return ending{"Azure-AsyncOperation", finalWords[state], e.Entry}
		case e.Status == 404 && deletes:
			return h.resourceEnding(e.Entry)
		}
	}
	if h.write.ResponseHeader.Get("Azure-AsyncOperation") != "" && len(h.polls("Azure-AsyncOperation")) > 0 || !open {
		return ending{}
	}
	for _, e := range h.polls("Location") {
		switch status, state := words(e); {
		case e.Status == 404 && deletes:
			return h.resourceEnding(e.Entry - 1)
		case e.Status == 202, e.Status > 500:
		case e.Status >= 400, finalWords[status] == "failure", finalWords[state] == "failure":
			return ending{"Location", "failure", e.Entry}
		case (status == "" || status == "succeeded") && (state == "" || state == "succeeded"):
			return ending{"Location", "success", e.Entry}
		}
	}
	if h.write.ResponseHeader.Get("Azure-AsyncOperation")+h.write.ResponseHeader.Get("Location") != "" {
		return ending{}
	}
	return h.resourceEnding(0)
}

// resourceEnding finds, after an entry, the GET in which the resource has gone or has settled.
func (h history) resourceEnding(after int) ending {
	for _, e := range h.resourceReads() {
		switch _, state := words(e); {
		case e.Entry <= after:
		case h.write.Method == "DELETE" && e.Status == 404:
			return ending{"the resource", "success", e.Entry}
		case h.write.Method != "DELETE" && finalWords[state] != "":
			return ending{"the resource", finalWords[state], e.Entry}
		}
	}
	return ending{}
}
