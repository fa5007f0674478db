package secret_test

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net"
	"net/url"
	"strings"
	"testing"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/secret"
	"github.com/azmend/azmend/metadata"
)

func text(name string) metadata.Property {
	return metadata.Property{Name: name, Kind: metadata.KindString}
}

func listOf(name string, elem metadata.Property) metadata.Property {
	return metadata.Property{Name: name, Kind: metadata.KindArray, Elem: &elem}
}

func mapOf(name string) metadata.Property {
	return metadata.Property{Name: name, Kind: metadata.KindObject, Elem: new(text(""))}
}

var (
	pair   = metadata.Property{Kind: metadata.KindObject, Shape: "pair"}
	shapes = []metadata.Shape{
		{Key: "body", Properties: []metadata.Property{
			listOf("args", text("")), listOf("env", pair), {Name: "free"}, mapOf("headers"), listOf("ipRules", pair),
			mapOf("labels"), text("luisKey"), text("note"), text("partitionKey"), {Name: "policyRule"}, text("script"),
			{Name: "size", Kind: metadata.KindInteger}, mapOf("tags"),
		}},
		{Key: "pair", Properties: []metadata.Property{text("name"), text("value")}},
	}
)

func root(facts ...*metadata.Fact) *body.Node {
	return body.Root(shapes, &metadata.Property{Kind: metadata.KindObject, Shape: "body"}, facts)
}

// In each body, the texts with an X must be hidden and all else must stay.
func TestRedact(t *testing.T) {
	for _, text := range []string{
		`{"args":["X"],"env":[{"name":"A","value":"X"},{"name":"B","value":null}]}`,
		`{"headers":{"A":"X","B":""},"script":"X"}`,
		`{"free":{"a":["X",{"name":"n","port":8080,"tags":{"a":"b"},"type":"t","v":"X"}]}}`,
		`{"free":{"id":"/subscriptions/s/a","on":true}}`,
		`{"ipRules":[{"value":"10.0.0.1"}],"labels":{"a":"b","apiToken":"X"},"luisKey":"X","partitionKey":"/a"}`,
		`{"policyRule":{"field":"type","password":"X"},"tags":{"costKey":"a","json":"{\"a\":1}","url":"https://X@a"}}`,
		`{"note":"see https://X@example.com"}`, `{"note":"https://example.com/a@b?x=1"}`, `{"note":"a --api-key X"}`,
		`{"note":"--env=DB_PASSWORD=X"}`, `{"note":"<a b=\"X\"/>"}`, `{"note":"a\nX"}`, `{"note":"a < b"}`,
		`{"note":"https://hooks.example/X"}`, `{"note":"Basic plan"}`, `{"unknown":"a","unlisted":{"a":"X"}}`,
	} {
		value := jsonvalue.Decode(text)
		got := jsonvalue.Encode(secret.Screen{}.Redact(&body.Slot{Node: root(), New: value}, value))
		want := jsonvalue.Encode(hideMarked(jsonvalue.Decode(text)))
		if got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

func hideMarked(value any) any {
	switch value := value.(type) {
	case jsonvalue.Object:
		for name := range value {
			value[name] = hideMarked(value[name])
		}
	case []any:
		for i := range value {
			value[i] = hideMarked(value[i])
		}
	case string:
		if strings.Contains(value, "X") {
			return jsonvalue.Hidden
		}
	}
	return value
}

func TestMayHold(t *testing.T) {
	n := root(&metadata.Fact{Path: "script", Kind: metadata.FactPublic},
		&metadata.Fact{Path: "size", Kind: metadata.FactSecret, If: `{"note":["a"]}`})
	var found []string
	for p := range n.Properties {
		if (secret.Screen{}).MayHold(n.Member(p.Name)) {
			found = append(found, p.Name)
		}
	}
	for _, name := range []string{"name", "value"} {
		if (secret.Screen{}).MayHold(n.Member("env").Item().Member(name)) {
			found = append(found, "env[]."+name)
		}
	}
	if got, want := strings.Join(found, " "), "args free headers luisKey size env[].value"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func known(texts ...any) *secret.Known {
	k := &secret.Known{}
	k.AddHidden(texts, jsonvalue.Hidden)
	return k
}

func TestHide(t *testing.T) {
	k := known("P@ssw0rd-77!", "my-resource-group", "abc", "true", "correct horse battery", "Server=a;Pwd=swordfish",
		"#!/bin/sh\nmysql --user admin -p opensesame --host db\nexit 1", "myapp123")
	for message, want := range map[string]string{
		`InvalidPassword: 'P@ssw0rd-77!' is weak.`:        `InvalidPassword: '#' is weak.`,
		`cut to p@SSW0... or escaped as P%40ssw0rd-77%21`: `cut to # or escaped as #`,
		`UEBzc3cwcmQtNzch is base64`:                      `# is base64`,
		`abc, not abcdef, is true of the resource`:        `#, not abcdef, is true of the resource`,
		`"correct horse battery" and swordfish`:           `"#" and #`,
		`failed near: admin -p opensesame --ho`:           `failed near: #`,
		`cannot open AccountKey=other; retry`:             `cannot open #; retry`,
		`PUT /subscriptions/s/sites/myapp123: no`:         `PUT /subscriptions/s/sites/myapp123: no`,
		`Get "https://a.example/op?t=1&s=x": EOF`:         `Get "https://a.example/op": EOF`,
		`see https://a.example/?linkid=12. Why? Read.`:    `see https://a.example/?linkid=12. Why? Read.`,
	} {
		if got := strings.ReplaceAll(k.Hide(message), string(jsonvalue.Hidden), "#"); got != want {
			t.Errorf("got  %s\nwant %s", got, want)
		}
	}
}

// printed returns all that an error and its causes print.
func printed(err error) string {
	text := fmt.Sprintf("%v %+v %#v", err, err, err)
	if cause := errors.Unwrap(err); cause != nil {
		text += printed(cause)
	}
	if joined, ok := err.(interface{ Unwrap() []error }); ok {
		for _, cause := range joined.Unwrap() {
			text += printed(cause)
		}
	}
	return text
}

func TestScreen(t *testing.T) {
	echo := errors.New("hunter2 is weak")
	dropped := &url.Error{
		Op:  "Get",
		URL: "https://a.example/op?s=signed",
		Err: &net.OpError{Op: "read", Err: fs.ErrClosed},
	}
	err := known(
		"hunter2",
	).Screen(errors.Join(fmt.Errorf("PUT: %w", echo), fmt.Errorf("%w: %w", context.Canceled, dropped)))
	if text := printed(err); strings.Contains(text, "hunter2") || strings.Contains(text, "signed") {
		t.Errorf("it prints %s", text)
	}
	for _, target := range []error{echo, context.Canceled, fs.ErrClosed} {
		if !errors.Is(err, target) {
			t.Errorf("it is no %v", target)
		}
	}
	if found, ok := errors.AsType[*url.Error](err); !ok || found.URL != "https://a.example/op" {
		t.Errorf("its URL error is %v", found)
	}
	if clean := fmt.Errorf("a: %w", fs.ErrClosed); known("hunter2").Screen(clean) != clean { //nolint:errorlint
		t.Error("an error without a secret is not returned as it is")
	}
}
