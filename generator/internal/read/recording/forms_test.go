package recording_test

import (
	"fmt"
	"path"
	"strings"
	"testing"

	"github.com/azmend/azmend/generator/internal/read/recording"
)

// outline gives each exchange of a file on a line.
func outline(t *testing.T, text string) string {
	t.Helper()
	r, err := recording.Parse("f", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	var lines []string
	for _, x := range r.Exchanges {
		line := fmt.Sprintf(
			"%d %s %s %d %s %s",
			x.Entry,
			x.Method,
			path.Base(x.URL.Path),
			x.Status,
			x.RequestBody,
			x.ResponseBody,
		)
		lines = append(lines, strings.Join(strings.Fields(line), " "))
	}
	return strings.Join(lines, "; ")
}

// session makes a file of entries such as "PUT a 3", whose last word is the second of the answer, or "-".
func session(host string, entries ...string) string {
	for i, e := range entries {
		words, headers := strings.Fields(e), ""
		if words[2] != "-" {
			headers = `"Date":["Wed, 23 Oct 2019 23:32:0` + words[2] + ` GMT"]`
		}
		if len(words) > 3 {
			headers += `,"x-ms-routing-request-id":["WESTUS:20191023T23320` + words[3] + `Z:id"]`
		}
		entries[i] = fmt.Sprintf(`{"RequestMethod":%q,"RequestUri":%q,"StatusCode":200,"ResponseHeaders":{%s}}`,
			words[0], host+"/subscriptions/"+words[1], headers)
	}
	return `{"Entries":[` + strings.Join(entries, ",") + `]}`
}

func batch(requests, responses string) string {
	return `{"Entries":[{"RequestMethod":"POST","RequestUri":"https://management.azure.com/batch?api-version=1",
"RequestBody":{"requests":[` + requests + `]},"StatusCode":200,"ResponseBody":` + responses + `}]}`
}

func autoRest(method, second string) string {
	return `"` + method + `":{"Request":{"Method":"` + method + `","RequestUri":"https://management.azure.com/a"},
"Response":{"StatusCode":200,"Headers":{"Date":["Wed, 23 Oct 2019 23:32:0` + second + ` GMT"]}}}`
}

func TestForms(t *testing.T) {
	const put, get = `"httpMethod":"PUT","content":{"v":1},`, `"httpMethod":"GET",`
	for _, c := range []struct{ name, text, want string }{
		{"grouped entries go by time", session("", "PUT a 1", "PUT a 5", "GET a 2", "GET a 6", "DELETE a 3"),
			"1 PUT a 200; 3 GET a 200; 5 DELETE a 200; 2 PUT a 200; 4 GET a 200"},
		{"the routing stamp outranks the date", session("", "PUT a 1", "PUT a 2 3", "GET a 2 2"),
			"1 PUT a 200; 3 GET a 200; 2 PUT a 200"},
		{"a GET in the second of a later write is left out",
			session("", "PUT a 1", "PUT a 2", "GET a 1", "GET a 2", "GET b 2"),
			"1 PUT a 200; 3 GET a 200; 2 PUT a 200; 5 GET b 200"},
		{"so is one of no known time", session("", "PUT a -", "PUT a -", "GET a -"), "1 PUT a 200; 2 PUT a 200"},
		{"the test proxy keeps the order", session("https://Sanitized.azure.com", "PUT a 2", "GET a 1"),
			"1 PUT a 200; 2 GET a 200"},
		{"a test that was recorded again", "{" + autoRest("GET", "2") + "," + autoRest("PUT", "1") + "}",
			"2 PUT a 200; 1 GET a 200"},
		{"a batch pairs by name", batch(`{`+put+`"name":"x","url":"/a"},{`+get+`"name":"y","relativeUrl":"b"}`,
			`{"responses":[{"name":"y","httpStatusCode":404},{"name":"x","httpStatusCode":201,"content":{"v":2}}]}`),
			`1 PUT a 201 {"v":1} {"v":2}; 1 GET b 404`},
		{"or else by place", batch(`{`+put+`"url":"/a"},{`+get+`"url":"/b"},{`+get+`"url":"/a"}`,
			`{"responses":[{"httpStatusCode":201},{"httpStatusCode":404},{"httpStatusCode":200}]}`),
			`1 PUT a 201 {"v":1}; 1 GET b 404`},
		{"a batch without an answer", batch(`{`+put+`"name":"x","url":"/a"}`, "null"), `1 PUT a 0 {"v":1}`},
		{"a stand-in goes from both sides, unless it is not returned",
			batch(`{"httpMethod":"PUT","url":"/a",
"content":{"sku":{"name":"S1"},"args":["(sensitive value)"],"key":"Sanitized"}}`,
				`{"responses":[{"httpStatusCode":200,
"content":{"sku":{"Name":"Sanitized"},"args":["a"],"size":1.0}}]}`),
			`1 PUT a 200 {"key":"Sanitized","sku":{}} {"size":1.0,"sku":{}}`},
	} {
		if got := outline(t, c.text); got != c.want {
			t.Errorf("%s:\ngot  %s\nwant %s", c.name, got, c.want)
		}
	}
}
