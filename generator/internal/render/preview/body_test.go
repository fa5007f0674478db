package preview

import (
	"encoding/json"
	"fmt"
	"reflect"
	"regexp"
	"strings"
	"testing"
)

var faultyBodies = map[string]string{
	"":                              "1:1: invalid JSON: unexpected EOF",
	`["hunter2"]`:                   "1:1: the body must be a JSON object",
	`{"a": "hunter2",}`:             "1:17: invalid JSON",
	"{\n  // hunter2\n}":            "2:3: invalid JSON",
	`{"a": 'hunter2'}`:              "1:7: invalid JSON",
	`{“a”: "hunter2"}`:              "1:2: invalid JSON",
	`{"a": NaN}`:                    "1:7: invalid JSON",
	`{"a": "C:\hunter2"}`:           "1:10: invalid JSON",
	"{\"a\":\u00a01}":               "1:6: invalid JSON",
	`{"a": "hunter2" "b": 1}`:       "1:17: invalid JSON",
	`{"a": "hunter2"`:               "1:16: invalid JSON",
	"{\"a\": \"caf\xe9\"}":          "1:11: invalid JSON",
	"```json\n{}\n```":              "1:1: invalid JSON",
	`{"hunter2": 1, "hunter2": 2}`:  "1:16: invalid JSON: duplicate",
	`{"a": 1} {"hunter2": "twice"}`: "1:10: invalid JSON",
}

func TestFaultsHaveTheirPlaceAndQuoteNoValue(t *testing.T) {
	for text, want := range faultyBodies {
		_, err := ReadBody("-", strings.NewReader(text))
		if got := fmt.Sprint(err); !strings.HasPrefix(got, "standard input:"+want) || strings.Contains(got, "hunter2") {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

func FuzzReadBody(f *testing.F) {
	for text := range faultyBodies {
		f.Add(text)
	}
	f.Add("\uFEFF{\"a\": [1e400, 12345678901234567890, null, {\"\\u00e9\": true}]}\r\n")
	f.Add("\xff\xfe{\x00}\x00")
	positioned := regexp.MustCompile(`^standard input:[1-9]\d*:[1-9]\d*: `)
	f.Fuzz(func(t *testing.T, text string) {
		body, err := ReadBody("-", strings.NewReader(text))
		if err != nil {
			if !positioned.MatchString(err.Error()) {
				t.Errorf("the error has no position: %v", err)
			}
			return
		}
		written, err := json.Marshal(body)
		if err != nil {
			t.Fatal(err)
		}
		if again, err := ReadBody("-", strings.NewReader(string(written))); body == nil || !reflect.DeepEqual(again, body) {
			t.Errorf("%v is read back as %v, %v", body, again, err)
		}
	})
}
