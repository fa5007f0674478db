package specs

import (
	"fmt"
	"maps"
	"slices"
	"testing"

	"github.com/go-json-experiment/json/jsontext"
)

func scanText(tree *Tree, text string) (contents string, err error) {
	doc, err := tree.scan("spec.json", &buffers{text: []byte(text)})
	for _, name := range slices.Sorted(maps.Keys(doc.definitions)) {
		p := doc.definitions[name]
		contents += fmt.Sprintln(p.name, p.key, p.line, p.offset, string(p.raw))
	}
	for item := range doc.allPaths {
		contents += fmt.Sprintln(item.name, item.key, item.line, item.offset, item.size,
			item.outline, item.put, item.get)
	}
	return contents, err
}

// FuzzScan holds the scan to jsontext's idea of valid JSON, and to the same result whatever it has scanned before.
func FuzzScan(f *testing.F) {
	before := thing(`"Thing": {"type": "object"}, "Count": 12`)
	for _, text := range []string{
		before, "\n" + before, before + "{}", before + "\x00", before[:len(before)-2], "", "[1]",
		`{"a" 1}`, `{"a": 1,}`, `{1: 1}`, `{"a": 1 "b": 2}`,
		thing(`"Thing": {"type": "string"}, "Count": 123`), thing(`"Thin\u0067": {"type": "object"}}`),
		thing(`"Thing": {"type": "object"}x`),
		spec(`"Thing": {"type": "object"}`, `"\xff": {}`),
	} {
		f.Add(before, text)
	}
	f.Fuzz(func(t *testing.T, before, text string) {
		want, wantErr := scanText(OpenFS(nil), text)
		if valid := jsontext.Value(text).IsValid(lenient...); valid != (wantErr == nil) {
			t.Errorf("valid is %v, but the scan says %v", valid, wantErr)
		}
		tree := OpenFS(nil)
		_, _ = scanText(tree, before)
		if got, err := scanText(tree, text); got != want || fmt.Sprint(err) != fmt.Sprint(wantErr) {
			t.Errorf("after another file: got %s%v, want %s%v", got, err, want, wantErr)
		}
	})
}
