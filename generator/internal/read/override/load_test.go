package override

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWhatGivesNoOverridesIsNamed(t *testing.T) {
	t.Chdir(t.TempDir())
	for name, text := range map[string]string{
		"none/.gitkeep": "", "none/own.json": "{}", "notepad/a.yaml": "# None yet",
		"notepad/b.yaml.TXT": "", "blank.yaml": "",
		"sound/README.md": "", "sound/below/a.YML": "# None yet", "linking/a.yaml": "# None yet",
	} {
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o777),
			os.WriteFile(name, []byte(text), 0o666)); err != nil {
			t.Fatal(err)
		}
	}
	wants := map[string]string{
		"none":       "none has no .yaml or .yml file, so it gives no overrides",
		"notepad":    "notepad/b.yaml.TXT is not read as overrides, since its name ends in .txt",
		"blank.yaml": "blank.yaml is empty, so it gives no overrides",
		"sound":      "",
	}
	if os.Symlink("../sound", "linking/more") == nil {
		wants["linking"], wants["linking/more"] = "linking/more is a link to a folder, "+
			"which is read as overrides only if you name it", ""
	}
	for path, want := range wants {
		_, err := Load([]string{path})
		if got := filepath.ToSlash(strings.Join(Warnings([]string{path}), "\n")); got != want || err != nil {
			t.Errorf("%s: got %q and %v, want %q", path, got, err, want)
		}
	}
}
