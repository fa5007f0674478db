package config

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"
)

func TestWrittenFileLoadsAsItWas(t *testing.T) {
	t.Chdir(t.TempDir())
	for _, repository := range []string{"https://example.com/specs", "git@example.com:specs.git",
		filepath.Join("..", "specs.git")} {
		want := &Config{
			File: filepath.Join("sub", FileName), Repository: repository, Specs: "specs", Overrides: []string{
				filepath.Join("sub", "null"), "a #b.yaml",
			},
			Recordings: []string{"traffic", filepath.Join("sub", "one.har")},
			NoCatalog:  true, Select: []string{"*@2024-01-01", "A.B/c: d"}, Versions: "all",
			Out: filepath.Join("sub", "1.0"), Package: "example.com/out",
		}
		text, err := want.Bytes()
		if err == nil {
			err = os.MkdirAll("sub", 0o777)
		}
		if err == nil {
			err = os.WriteFile(want.File, text, 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
		if got, err := Load(want.File); err != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\ngives %+v, %v", text, got, err)
		}
	}
}

func TestKeyInTwoDocumentsIsNotDropped(t *testing.T) {
	t.Chdir(t.TempDir())
	for text, want := range map[string]string{
		"select: A.B\n---\nselect: C.D\n":      `azmend.yaml:3:1: "select" is given twice; it also stands on line 1`,
		"no-catalog: true\nnoCatalog: false\n": `azmend.yaml:2:1: "no-catalog" is given twice; it also stands on line 1`,
		"overrides: a\n---\noverrides: b\n":    "<nil>",
	} {
		if err := os.WriteFile(FileName, []byte(text), 0o666); err != nil {
			t.Fatal(err)
		}
		if _, err := Load(FileName); fmt.Sprint(err) != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}
