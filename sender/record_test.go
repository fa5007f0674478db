package sender

import (
	"encoding/base64"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore/arm"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/policy"

	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

const (
	group    = "/subscriptions/s/resourceGroups/g/providers/Test.Things"
	thing    = group + "/things/a"
	settings = group + "/settings/a"
	safe     = group + "/safes/a"
	stranger = group + "/strangers/a"
	password = "zq7-hunter2-xv9"
)

var namespaces = func() []*lifecycle.Namespace {
	put := &metadata.Operation{Body: &metadata.Property{Kind: metadata.KindObject, Shape: "Thing"}}
	shapes := []metadata.Shape{{Key: "Thing", Properties: []metadata.Property{{Name: "marked", Secret: true}}}}
	return []*lifecycle.Namespace{{Name: "Test.Things", Resources: []lifecycle.Resource{
		{
			Type:       "Test.Things/safes",
			APIVersion: "1",
			Template:   group + "/safes/{name}",
			Put:        put,
			Get:        &metadata.Operation{},
			Shapes:     shapes,
			Behavior: metadata.Behavior{
				Facts: []metadata.Fact{{Kind: metadata.FactRead, Value: `{"method":"POST","url":"list"}`}},
			},
		},
		{Type: "Test.Things/settings", APIVersion: "1", Template: group + "/settings/{name}", Put: put, Shapes: shapes},
		{
			Type:       "Test.Things/things",
			APIVersion: "1",
			Template:   group + "/things/{name}",
			Put:        put,
			Get:        &metadata.Operation{},
			Shapes:     shapes,
		},
	}}}
}()

func recordingTo(t *testing.T, path, endpoint string) *arm.ClientOptions {
	t.Helper()
	recorder, err := Record(path, namespaces)
	if err != nil {
		t.Fatal(err)
	}
	options := loopback(endpoint)
	options.PerRetryPolicies = []policy.Policy{recorder}
	return options
}

func readBack(t *testing.T, path string) []recorded {
	t.Helper()
	file, err := readHAR(path)
	if err != nil {
		t.Fatal(err)
	}
	return file
}

func TestRecordingCanBeReadAndContinued(t *testing.T) {
	path := filepath.Join(t.TempDir(), "traffic.har")
	const monitor = "/subscriptions/s/operations/1"
	script := []string{
		"PUT " + thing + " | 201 | Azure-AsyncOperation: SELF" + monitor + "?api-version=1&s=" + password,
		"GET " + monitor + ` | 200 | {"status":"Succeeded"}`,
		"GET " + thing + ` | 200 | ETag: "1" | {"size":12345678901234567890}`,
	}
	s := serve(t, script...)
	put := requestOf(script)
	put.Body = map[string]any{"marked": password, "size": 1}
	for _, request := range []lifecycle.Request{put, requestOf(script[2:])} {
		send, _ := impatient(t, recordingTo(t, path, s.URL))
		if _, _, err := send(t.Context(), request); err != nil {
			t.Fatal(err)
		}
	}
	exchanges, got := readBack(t, path), ""
	for _, e := range exchanges {
		got += fmt.Sprintf("%s %s %s %d %s%s\n", e.Method, e.URL.Path, e.RequestBody, e.Status,
			e.ResponseHeader.Get("ETag"), e.ResponseBody)
	}
	want := "PUT " + thing + ` {"marked":"(sensitive value)","size":1} 201 ` +
		"\nGET " + monitor + `  200 {"status":"Succeeded"}` +
		"\nGET " + thing + `  200 "1"{"size":12345678901234567890}` + "\n"
	if got != want {
		t.Fatalf("got\n%swant\n%s", got, want)
	}
	if header, polled := exchanges[0].ResponseHeader.Get(headerAsync), exchanges[1].URL.String(); header != polled {
		t.Errorf("the header names %s, and the poll %s", header, polled)
	}
	if !strings.Contains(s.bodies[0], password) || !strings.Contains(s.requests[1].RequestURI, password) {
		t.Error("the service got what was meant for the recording")
	}
}

func TestRecordingHoldsNoSecret(t *testing.T) {
	marked, unmarked := `{"marked":"`+password+`"}`, `{"plain":"`+password+`"}`
	refusal := func(message string) string { return `"error":{"code":"Bad","message":"` + message + `"}}` }
	encoded := base64.StdEncoding.EncodeToString([]byte(password))
	for name, c := range map[string]struct {
		body   string
		script []string
		kept   string
	}{
		"headers": {"", []string{
			"GET " + thing + " | 200 | Set-Cookie: a=" + password + " | X-Key: " + password + ` | {"size":3}`,
		}, `"size":3`},
		"a signed URL": {"", []string{
			"DELETE " + thing + " | 202 | Location: SELF/op?sig=" + password + "&" + password,
			"GET /op | 204",
		}, ""},
		"a marked object": {`{"marked":{"a":["` + password + `"]},"size":3}`, []string{
			"PUT " + thing + " | 400 | {" + refusal(password),
		}, "Bad"},
		"a name that sounds secret": {"", []string{
			"GET " + thing + ` | 200 | {"adminPassword":"` + password + `"}`,
		}, "adminPassword"},
		"an echo under another name": {marked, []string{
			"PUT " + thing + ` | 200 | {"command":"run ` + password + `","size":3}`,
		}, `"size":3`},
		"keys": {"", []string{
			"POST " + thing + `/listKeys | 200 | {"key1":"` + password + `"}`,
		}, ""},
		"keys from a location": {"", []string{
			"POST " + thing + "/listKeys | 202" + location,
			"GET /result | 200 | " + unmarked,
		}, ""},
		"the body of an action": {unmarked, []string{"POST " + thing + " | 200 | " + unmarked}, ""},
		"an unknown type": {unmarked, []string{
			"PUT " + stranger + ` | 200 | {"properties":{"provisioningState":"Succeeded","plain":"` + password + `"}}`,
		}, "Succeeded"},
		"a type without a GET":      {unmarked, []string{"PUT " + settings + " | 200 | " + unmarked}, ""},
		"a read by POST":            {"", []string{"POST " + safe + "/list | 200 | " + unmarked}, ""},
		"a type that a POST reads":  {unmarked, []string{"PUT " + safe + " | 200 | " + unmarked}, ""},
		"a message on such a type":  {unmarked, []string{"PUT " + safe + " | 400 | {" + refusal(password)}, "Bad"},
		"an answer that is no JSON": {marked, []string{"PUT " + thing + " | 400 | <p>" + password}, ""},
		"a part in a message": {marked, []string{
			"PUT " + thing + " | 400 | {" + refusal("'HUNTER2...' is weak"),
		}, "Bad"},
		"base64 in a message": {marked, []string{"PUT " + thing + " | 400 | {" + refusal(encoded)}, "Bad"},
		"a message from a poll": {marked, []string{
			"PUT " + thing + " | 201" + async,
			`GET /op | 200 | {"status":"Failed",` + refusal(password),
		}, "Bad"},
		"a message on an unknown type": {unmarked, []string{
			"PUT " + stranger + " | 201" + async,
			`GET /op | 200 | {"status":"Failed",` + refusal(password),
		}, "Bad"},
		"a report in a status": {"", []string{
			"DELETE " + thing + " | 202" + async,
			`GET /op | 200 | {"status":"InProgress:` + password + `"}`,
			done,
		}, "InProgress"},
		"a connection string": {"", []string{
			"DELETE " + thing + " | 400 | {" + refusal("Cannot open Server=a;Password="+password),
		}, "Bad"},
		"a key in a later error": {"", []string{
			"POST " + thing + `/listKeys | 202` + location,
			`GET /result | 200 | {"keys":[{"v":"` + password + `"}]}`,
			"PUT " + thing + " | 400 | {" + refusal("The key "+password+" is old."),
		}, "The key (sensitive value) is old."},
		"a harmless message": {marked, []string{
			"PUT " + thing + " | 400 | {" + refusal("The size cannot be changed."),
		}, "The size cannot be changed."},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "traffic.har")
			send, _ := impatient(t, recordingTo(t, path, serve(t, c.script...).URL))
			request := requestOf(c.script)
			request.Body, request.Headers = decodeObject([]byte(c.body)), map[string]string{"Cookie": "a=" + password}
			_, _, _ = send(t.Context(), request) // Half of the scripts end in a failure.
			if last := c.script[len(c.script)-1:]; len(c.script) > 1 && strings.HasPrefix(last[0], "PUT") {
				_, _, _ = send(t.Context(), requestOf(last))
			}
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			file := strings.ReplaceAll(string(text), `\"`, `"`)
			if strings.Contains(strings.ToLower(file), "hunter2") || strings.Contains(file, encoded) ||
				strings.Contains(file, token) ||
				!strings.Contains(file, c.kept) ||
				strings.Count(file, "startedDateTime") != len(c.script) {
				t.Errorf("want %d entries with %q and no secret, got\n%s", len(c.script), c.kept, file)
			}
		})
	}
}

func TestRecordersShareAFileThatIsAlwaysWhole(t *testing.T) {
	const senders, each = 4, 5
	path, script := filepath.Join(t.TempDir(), "traffic.har"), times(senders*each, "GET "+thing+" | 200 | {}")
	s := serve(t, script...)
	var all sync.WaitGroup
	for range senders {
		send, _ := impatient(t, recordingTo(t, path, s.URL))
		all.Go(func() {
			for range each {
				_, _, err := send(t.Context(), requestOf(script))
				if _, readErr := readHAR(path); err != nil || readErr != nil {
					t.Error(err, readErr)
				}
			}
		})
	}
	if all.Wait(); len(readBack(t, path)) != len(script) {
		t.Errorf("%d of %d exchanges are kept", len(readBack(t, path)), len(script))
	}
}

func TestRecordingOverwritesNoOtherFile(t *testing.T) {
	path, script := filepath.Join(t.TempDir(), "traffic.har"), []string{"PUT " + thing + " | 200"}
	send, _ := impatient(t, recordingTo(t, path, serve(t, script...).URL))
	const foreign = `{"log":{"creator":{"name":"a browser"},"entries":[]}}`
	if err := os.WriteFile(path, []byte(foreign), 0o600); err != nil {
		t.Fatal(err)
	}
	if _, _, err := send(t.Context(), requestOf(script)); err == nil ||
		!strings.Contains(err.Error(), "answered with 200, but could not be recorded") {
		t.Errorf("the request gives %v", err)
	}
	if _, err := Record(path, nil); err == nil || !strings.Contains(err.Error(), path) {
		t.Errorf("Record gives %v", err)
	}
	if text, _ := os.ReadFile(path); string(text) != foreign {
		t.Errorf("the file has become %s", text)
	}
}
