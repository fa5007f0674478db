package specs

import (
	"slices"
	"strings"
	"testing"
)

func TestAValueOfTheWrongTypeIsNamedWithItsLine(t *testing.T) {
	put := func(operation string) string { return spec(`"`+things+`": {"put":`+"\n"+operation+`}`, "") }
	for want, text := range map[string]string{
		"/items/$ref": thing(`"Thing": {"items": {` + "\n" + `"$ref": 1}}`),
		"/allOf":      thing(`"Thing": {` + "\n" + `"allOf": {}}`),
		"/properties": thing(`"Thing": {` + "\n" + `"properties": []}`),
		"/x-ms-enum":  thing(`"Thing": {` + "\n" + `"x-ms-enum": "a"}`),

		"/put":               put(`[]`),
		"/put/parameters":    put(`{"parameters": {}}`),
		"/put/responses/200": put(`{"responses": {"200": "OK"}}`),
	} {
		if _, err := body(t, map[string]string{"spec.json": text}); err == nil || !strings.Contains(err.Error(),
			"spec.json:2: ") || !strings.HasSuffix(err.Error(), want+" has the wrong type") {
			t.Errorf("want %q on line 2, got %v", want, err)
		}
	}
}

func TestMembersAsSpecsWriteThem(t *testing.T) {
	root, err := body(t, map[string]string{"spec.json": thing(`"Thing": {"allOf": null, "$ref": null, "properties": {
		"twice": {"type": "integer", "readOnly": true},
		"none": null,
		"caf\u00e9": {"description": "A \"quoted\" naïve text.", "enum": [1.50, null, "a\\b", true], "x-ms-enum": null},
		"twice": {"type": "string"}
	}}`)})
	if err != nil {
		t.Fatal(err)
	}
	if len(root.Object.Properties) != 2 {
		t.Fatalf("want two members, got %d", len(root.Object.Properties))
	}
	if p := root.Object.Property("twice"); p.Kind != "string" || p.ReadOnly || p.Pos.Line != 5 {
		t.Errorf("the last of two members must win whole, got %+v", p)
	}
	p := root.Object.Property("café")
	if p == nil || p.Pos.Line != 4 || p.Description != `A "quoted" naïve text.` ||
		!slices.Equal(p.Constraints.Enum, []string{"1.50", `a\b`, "true"}) {
		t.Errorf("got %+v", p)
	}
}
