package yamlfile

import (
	"strings"
	"testing"

	"gopkg.in/yaml.v3"
)

func TestErrCountsWhatItLeavesOut(t *testing.T) {
	f := Parse("a.yaml", []byte("{}"))
	for line := range 1000 {
		f.Errorf(&yaml.Node{Line: line + 1}, "bad")
	}
	lines := strings.Split(f.Err().Error(), "\n")
	if len(lines) != 101 || lines[99] != "a.yaml:100: bad" ||
		lines[100] != "a.yaml: and 900 more after these 100 errors" || f.Errors() != 1000 {
		t.Errorf("%d errors give %d lines, the last of which is %q", f.Errors(), len(lines), lines[len(lines)-1])
	}
}
