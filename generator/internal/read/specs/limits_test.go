package specs

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestLimits(t *testing.T) {
	// chain links Thing to D1, D1 to D2 and so on.
	chain := func(link string) string {
		definitions := `"Thing": ` + fmt.Sprintf(link, 1)
		for i := 1; i < 2*maxRefChain; i++ {
			definitions += fmt.Sprintf(`, "D%d": `+link, i, i+1)
		}
		return definitions + fmt.Sprintf(`, "D%d": {}`, 2*maxRefChain)
	}
	for name, c := range map[string]struct{ definitions, want string }{
		"a loop of $refs":  {`"Thing": {"$ref": "#/definitions/Thing"}`, "is a loop or longer than the limit"},
		"a chain of $refs": {chain(`{"$ref": "#/definitions/D%d"}`), "is a loop or longer than the limit"},
		"a chain of allOf": {chain(`{"properties": {"a": {}}, "allOf": [{"$ref": "#/definitions/D%d"}]}`),
			"allOfs is longer than the limit"},
		"deep nesting": {`"Thing": ` + strings.Repeat(`{"items": `, 1000) + "{}" + strings.Repeat("}", 1000),
			"nested deeper than the limit"},
	} {
		_, err := body(t, map[string]string{"spec.json": thing(c.definitions)})
		if err == nil || !strings.HasPrefix(err.Error(), "spec.json:1") ||
			!strings.Contains(err.Error(), c.want) || len(err.Error()) > 500 {
			t.Errorf("%s: got %.600v", name, err)
		}
	}
}

// onDisk opens a checkout in a new folder with one spec, and returns the error of loading it.
func onDisk(t *testing.T, text string, prepare func(specification string)) error {
	t.Helper()
	dir := filepath.Join(t.TempDir(), "checkout", top)
	write(t, filepath.Join(dir, "spec.json"), text)
	write(t, filepath.Join(dir, "..", "..", "outside.json"), spec("", `"X": {"type": "string"}`))
	prepare(dir)
	tree, err := Open(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer tree.Close()
	index, err := tree.Index(context.Background(), "", func(int, int) {})
	if err != nil {
		t.Fatal(err)
	}
	_, err = tree.Load(index.Types[0].Entries)
	return err
}

func write(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestRefsStayInTheCheckout(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		t.Error("a $ref was fetched")
	}))
	defer server.Close()
	for target, want := range map[string]string{
		server.URL + "/x.json":     "a $ref to a URL is refused",
		"file:///outside.json":     "a $ref to a URL is refused",
		"../../outside.json":       "out of the checkout is refused",
		"%2E%2E/..%2Foutside.json": "out of the checkout is refused",
		`..\\..\\outside.json`:     "out of the checkout is refused",
		"/outside.json":            "out of the checkout is refused",
		"link.json":                "cannot be read inside the checkout",
		"folder/outside.json":      "cannot be read inside the checkout",
		"huge.json":                "larger than the limit of 64 MiB",
		"inside.json":              "",
	} {
		err := onDisk(t, thing(`"Thing": {"$ref": "`+target+`#/definitions/X"}`), func(dir string) {
			write(t, filepath.Join(dir, "..", "beside.json"), spec("", `"X": {}`))
			write(t, filepath.Join(dir, "huge.json"), "")
			if err := os.Truncate(filepath.Join(dir, "huge.json"), maxFileSize+1); err != nil {
				t.Fatal(err)
			}
			for name, to := range map[string]string{"link.json": "../../outside.json",
				"folder": "../..", "inside.json": "../beside.json"} {
				if err := os.Symlink(to, filepath.Join(dir, name)); err != nil {
					t.Skip("no symbolic links here:", err)
				}
			}
		})
		if (err == nil) != (want == "") || !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("$ref to %s: got %v, want %q", target, err, want)
		}
	}
}
