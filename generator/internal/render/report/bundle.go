package report

import (
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"fmt"
	"io"
	"regexp"
	"strings"
)

//go:embed page
var pageFiles embed.FS

// writePage writes the page as one file around its data. Its policy allows only its own style and script.
func writePage(w io.Writer, data []byte) error {
	allow := func(text string) string {
		sum := sha256.Sum256([]byte(text))
		return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
	}
	style, script := pageFile("style.css"), bundle("main.js", map[string]bool{})
	policy := fmt.Sprintf("default-src 'none'; base-uri 'none'; style-src %s; script-src %s",
		allow(style), allow(script))
	parts := []string{"{{policy}}", policy, "{{style}}", style, "{{data}}", string(data), "{{script}}", script}
	_, err := strings.NewReplacer(parts...).WriteString(w, pageFile("index.html"))
	return err
}

func pageFile(name string) string {
	text, _ := pageFiles.ReadFile("page/" + name)
	// A browser hashes the text after it has dropped the carriage returns of a checkout on Windows.
	return strings.ReplaceAll(string(text), "\r\n", "\n")
}

var importLine = regexp.MustCompile(`(?m)^import \{[\w, ]+\} from "\./(\w+\.js)";\n`)

// bundle returns a module with each of its imports replaced, the first time, by that module's text.
// The modules then share one scope, so no two may declare the same name.
func bundle(name string, done map[string]bool) string {
	if done[name] {
		return ""
	}
	done[name] = true
	return importLine.ReplaceAllStringFunc(pageFile(name), func(line string) string {
		return bundle(importLine.FindStringSubmatch(line)[1], done)
	})
}
