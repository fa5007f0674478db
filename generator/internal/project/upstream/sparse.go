package upstream

import (
	"bytes"
	"encoding/json"
	"iter"
	"net/url"
	"path"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// wanted reports whether a file is one that azmend reads of its own accord.
func wanted(name string) bool {
	name = strings.ToLower(name)
	for _, folder := range []string{"/examples/", "/data-plane/", "/node_modules/"} {
		if strings.Contains(name, folder) {
			return false
		}
	}
	return strings.HasPrefix(name, "specification/") && strings.HasSuffix(name, ".json")
}

// hidden reports whether the name of a file, or of a folder above it, starts with a dot.
func hidden(name string) bool { return strings.Contains("/"+name, "/.") }

// references yields the other files into which the $refs of a file point. A $ref to a whole file names an example,
// and is passed over. The text is searched and not parsed, so a broken file gives what it can.
func references(name string, content []byte) iter.Seq[string] {
	return func(yield func(string) bool) {
		if len(content) > 0 && content[0] > 0xEF {
			content, _ = textfile.Decode(nil, content)
		}
		for {
			_, rest, found := bytes.Cut(content, []byte(`"$ref"`))
			if content = bytes.TrimLeft(rest, ": \t\r\n"); !found {
				return
			}
			if len(content) < 2 || content[0] != '"' || content[1] == '#' {
				continue
			}
			var ref string
			if json.Unmarshal(content[:bytes.IndexByte(content[1:], '"')+2], &ref) != nil {
				continue
			}
			target, pointer, _ := strings.Cut(ref, "#")
			if unescaped, err := url.PathUnescape(target); err == nil {
				target = unescaped
			}
			if pointer != "" && !yield(path.Join(path.Dir(name), strings.ReplaceAll(target, `\`, "/"))) {
				return
			}
		}
	}
}
