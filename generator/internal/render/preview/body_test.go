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
	"":                              "1:1: the body must be a JSON object",
	`["hunter2"]`:                   "1:1: the body must be a JSON object",
	`{"a": "hunter2",}`:             "1:17: invalid JSON: a comma must stand between two values",
	"{\n  // hunter2\n}":            "2:3: invalid JSON: JSON has no comments",
	`{"a": 'hunter2'}`:              "1:7: invalid JSON: JSON takes only straight double quotes",
	`{“a”: "hunter2"}`:              "1:2: invalid JSON: JSON takes only straight double quotes",
	`{"a": NaN}`:                    "1:7: invalid JSON: only true, false and null",
	`{"a": "C:\hunter2"}`:           "1:10: invalid JSON: a backslash",
	"{\"a\":\u00a01}":               "1:6: invalid JSON: the space here is not a plain one",
	`{"a": "hunter2" "b": 1}`:       "1:17: invalid JSON: a comma, a colon",
	`{"a": "hunter2"`:               "1:16: invalid JSON: the text ends too early",
	"{\"a\": \"caf\xe9\"}":          "1:11: invalid JSON: the text is not UTF-8",
	"```json\n{}\n```":              "1:1: invalid JSON: the line is a Markdown code fence",
	`{"hunter2": 1, "hunter2": 2}`:  "1:16: a key is given twice",
	`{"a": 1} {"hunter2": "twice"}`: "1:9: text follows the end of the body",
}

func TestFaultsNameTheirCauseAndQuoteNothing(t *testing.T) {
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
