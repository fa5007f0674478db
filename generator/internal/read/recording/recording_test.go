package recording_test

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding/unicode"

	"github.com/azmend/azmend/generator/internal/read/recording"
	"github.com/azmend/azmend/tests/needs"
)

const (
	address = "https://management.usgovcloudapi.net/subscriptions/s/resourceGroups/g?api-version=2021-04-01"
	sent    = `{"location":"é"}`
	got     = `{"name":"g"}`
)

// zipped returns the response in gzip and base64.
func zipped() string {
	var data bytes.Buffer
	w := gzip.NewWriter(&data)
	_, _ = w.Write([]byte(got))
	_ = w.Close()
	return base64.StdEncoding.EncodeToString(data.Bytes())
}

func har(content string) string {
	return `{"log":{"entries":[
{"request":{"method":"GET","url":"https://login.example.com/subscriptions/s"},
 "response":{"status":200,"content":{"text":"?","encoding":"base64"}}},
{"request":{"method":"put","url":"` + address + `","postData":{"text":` + strconv.Quote(sent) + `}},
 "response":{"status":201,"headers":[{"name":"retry-after","value":"5"}],"content":` + content + `}}]}}`
}

func proxy(body string) string {
	return `{"Entries":[{"RequestUri":"https://login.example.com/","RequestMethod":"GET",
 "RequestBody":null,"StatusCode":200},
{"RequestUri":"` + address + `","RequestMethod":"PUT","RequestBody":` + sent + `,"StatusCode":201,
 "ResponseHeaders":{"Retry-After":"5","Vary":["a","b"]},"ResponseBody":` + body + `}],"Variables":{}}`
}

func cassette(key, response string) string {
	one := "- request:\n    body: '%s'\n    method: PUT\n    %s: %s\n" +
		"  response:\n    headers: {retry-after: ['5']}\n    %s\n"
	return "interactions:\n" + fmt.Sprintf(one, "", key, "https://login.example.com/", response) + fmt.Sprintf(
		one,
		sent,
		key,
		address,
		response,
	)
}

// samples hold the same two entries in each format.
var samples = map[string]string{
	"har":         har(`{"text":` + strconv.Quote(got) + `}`),
	"har base64":  har(`{"encoding":"base64","text":"` + base64.StdEncoding.EncodeToString([]byte("\ufeff"+got)) + `"}`),
	"har gzip":    har(`{"encoding":"base64","text":"` + zipped() + `"}`),
	"proxy":       proxy(got),
	"proxy text":  proxy(strconv.Quote(got)),
	"proxy lines": proxy(`["{\"name\":", "\"g\"}"]`),
	"proxy gzip":  proxy(`"` + zipped() + `"`),
	"autorest": `{"a+$GET+u+1":{"Request":{"Method":"GET","RequestUri":"https://example.com","Content":null},
"Response":{}},
"a+$PUT+u+2":{"Request":{"Method":"PUT","RequestUri":"` + address + `","Content":` + strconv.Quote(
		sent,
	) + `},
"Response":{"StatusCode":201,"Headers":{"Retry-After":["5"]},"isContentBase64":true,
"Content":"` + base64.StdEncoding.EncodeToString(
		[]byte(got),
	) + `"}}}`,
	"vcr":       cassette("uri", "body: {string: !!python/unicode '"+got+"'}\n    status: {code: 201}"),
	"vcr gzip":  cassette("uri", "body: {string: !!binary "+zipped()+"}\n    status: {code: 201}"),
	"vcr httpx": cassette("uri", "content: '"+got+"'\n    status_code: 201"),
	"go-vcr 1":  "---\nversion: 1\n" + cassette("url", "body: '"+got+"'\n    status: 201 Created\n    code: 201"),
	"go-vcr 2":  "---\nversion: 2\n" + cassette("url", "body: !!binary "+zipped()+"\n    code: 201\n  id: 0"),
	"vcr json": `{"version":1,"interactions":[{"request":{"method":"GET","uri":"https://example.com"},
"response":{"status":{"code":200}}},
{"request":{"method":"PUT","uri":"` + address + `","body":` + strconv.Quote(
		sent,
	) + `},
"response":{"status":{"code":201},"headers":{"Retry-After":["5"]},"body":{"string":` + strconv.Quote(
		got,
	) + `}}}]}`,
}

func write(t *testing.T, name, text string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, []byte(text), 0o644)); err != nil {
		t.Fatal(err)
	}
	return name
}

func TestFormatsAgree(t *testing.T) {
	want := fmt.Sprint(1, 2, "PUT", address, sent, 201, "5", got)
	for name, text := range samples {
		wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)
		for _, saved := range []string{text, "\ufeff" + text, strings.ReplaceAll(text, "\n", "\r\n"), wide} {
			r, err := recording.Read(write(t, filepath.Join(t.TempDir(), "file"), saved))
			if err != nil || len(r.Exchanges) != 1 {
				t.Fatalf("%s: got %v, %v", name, r, err)
			}
			x := r.Exchanges[0]
			have := fmt.Sprint(r.OtherHosts, x.Entry, x.Method, x.URL.String(), string(x.RequestBody), x.Status,
				x.ResponseHeader.Get("Retry-After"), string(x.ResponseBody))
			if have != want {
				t.Errorf("%s:\ngot  %s\nwant %s", name, have, want)
			}
		}
	}
}

func TestErrorsNameThePlaceAndQuoteNothing(t *testing.T) {
	damaged := har(`{"encoding":"base64","text":"` + zipped()[:20] + `"}`)
	for text, want := range map[string]string{
		" \n":                              "f: the file is empty",
		`{"log":{"entries":[{"x":"hunter2`: "f:1:33: the file is cut short",
		"{\n\"log\": hunter2}":             "f:2:8: this is not valid JSON",
		`{"log":{"entries":["hunter2"]}}`:  "f:1:20: a recording has another kind of value here",

		`{"log":{"entries":[{}]}}`: "f: entry 1: the request has no method or no URL; the file may be cut short",

		`["hunter2"]`:                    "f: " + recording.ErrFormat.Error(),
		`{"hunter2":1}`:                  "f: " + recording.ErrFormat.Error(),
		"hunter2: 1":                     "f: " + recording.ErrFormat.Error(),
		"interactions:\n":                "f:1: interactions must be a list; the file may be cut short",
		"interactions:\n-\n":             "f:2: entry 1 has no response status; the file may be cut short",
		"interactions:\n- hunter2":       "f:2: a cassette has another kind of value here",
		"interactions:\n- a: 'hunter2":   "f:2: this is not valid YAML; the file may be cut short",
		cassette("uri", "body: hunter2"): "f:2: entry 1 has no response status; the file may be cut short",

		strings.Replace(samples["har"], "put", "put ", 1): "f: entry 2: the request's method is not one of HTTP's",

		strings.Replace(samples["har"], "/g?", "/%g?", 1): "f: entry 2: the request's URL is not valid",
		damaged: "f: entry 2: the response's body: the gzip data is damaged",
	} {
		if _, err := recording.Parse("f", []byte(text)); err == nil || err.Error() != want {
			t.Errorf("%q:\ngot  %v\nwant %s", text, err, want)
		}
	}
}

func TestHosts(t *testing.T) {
	for host, want := range map[string]int{
		"https://management.azure.com":                 1,
		"https://Management.ChinaCloudApi.cn:443":      1,
		"https://eastus2euap.management.azure.com":     1,
		"https://management.local.azurestack.external": 1,
		"":                                        1,
		"https://vault.azure.net":                 0,
		"https://apimanagement.example.com":       0,
		"https://example.com/management.azure.":   0,
		"https://Sanitized.azure.com":             1,
		"https://Sanitized.usgovcloudapi.net:443": 1,
		"https://Sanitized.vault.azure.net/keys":  0,
		"data:100%":                               0,
	} {
		r, err := recording.Parse("f", []byte(`{"Entries":[{"RequestMethod":"GET","RequestUri":"`+host+`/subscriptions/s"}]}`))
		if err != nil || len(r.Exchanges) != want || r.OtherHosts != 1-want {
			t.Errorf("%s: got %v, %v, want %d exchanges", host, r, err, want)
		}
	}
}

func TestLink(t *testing.T) {
	for comment, want := range map[string]string{
		"https://example.com/a b.yaml":           "https://example.com/a%20b.yaml",
		"https://me:hunter2@example.com/a?sig=x": "https://example.com/a",
		"javascript:alert(1)":                    "",
		"saved on Monday":                        "",
	} {
		r, err := recording.Parse("f", []byte(`{"log":{"entries":[],"comment":"`+comment+`"}}`))
		if err != nil || r.Link != want {
			t.Errorf("%s: got %v, %v, want %q", comment, r, err, want)
		}
	}
}

func TestFind(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, name := range []string{"r/b.HAR", "r/deep/a.yaml", "r/notes.txt", "other.txt", "none/notes.txt"} {
		write(t, name, "")
	}
	names, err := recording.Find("r", "./r/b.HAR", "other.txt")
	if want := []string{
		"other.txt",
		filepath.FromSlash("r/b.HAR"),
		filepath.FromSlash("r/deep/a.yaml"),
	}; err != nil ||
		!slices.Equal(names, want) {
		t.Errorf("got %v, %v, want %v", names, err, want)
	}
	for _, path := range []string{"none", "missing"} {
		if _, err := recording.Find("r", path); err == nil || !strings.Contains(err.Error(), path) {
			t.Errorf("%s: got %v, want an error that names it", path, err)
		}
	}
}

func TestCassettesHoldTheWritesOfTheirHARFiles(t *testing.T) {
	root := needs.Recordings(t)
	writes := func(name string) (lines []string) {
		r, err := recording.Read(name)
		if err != nil {
			t.Fatal(err)
		}
		for _, x := range r.Exchanges {
			if x.Method == "PUT" || x.Method == "PATCH" || x.Method == "DELETE" {
				lines = append(lines, fmt.Sprint(x.Method, x.URL, x.Status, len(x.RequestBody) > 0,
					len(x.ResponseBody) > 0))
			}
		}
		return lines
	}
	names, err := recording.Find(filepath.Join(root, "native"))
	if err != nil {
		t.Fatal(err)
	}
	for _, name := range names {
		twin := filepath.Join(root, "har", filepath.Base(filepath.Dir(name)),
			strings.TrimSuffix(filepath.Base(name), ".yaml")+".har")
		if diff := cmp.Diff(writes(twin), writes(name)); diff != "" || len(writes(name)) == 0 {
			t.Errorf("%s has no writes, or others:\n%s", name, diff)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, text := range samples {
		f.Add([]byte(text))
	}
	f.Fuzz(func(t *testing.T, text []byte) {
		r, err := recording.Parse("file", text)
		if err != nil {
			if !strings.HasPrefix(err.Error(), "file:") {
				t.Fatalf("the error does not name the file: %v", err)
			}
			return
		}
		for _, x := range r.Exchanges {
			if x.Entry < 1 || x.Method == "" || x.URL == nil {
				t.Fatalf("a bad exchange %+v", x)
			}
		}
	})
}
