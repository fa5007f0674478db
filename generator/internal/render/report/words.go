package report

import (
	"fmt"
	"net/url"
	"path/filepath"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
)

// span words a sorted list of versions briefly.
func span(versions []string) string {
	if len(versions) <= 2 {
		return strings.Join(versions, " and ")
	}
	return fmt.Sprintf("%d versions from %s to %s", len(versions), versions[0], versions[len(versions)-1])
}

// sentences joins evidence into a paragraph.
func sentences(evidence []string) string {
	var text strings.Builder
	for _, s := range evidence {
		s = strings.TrimSpace(s)
		if unquoted := strings.TrimRight(s, `"')`); strings.TrimRight(unquoted, ".!?…") == unquoted {
			s += "."
		}
		text.WriteString(s + " ")
	}
	return strings.TrimSpace(text.String())
}

// site labels a link by its host or, on GitHub, by its repository.
func site(link string) string {
	u, err := url.Parse(link)
	if err != nil {
		return link
	}
	if steps := strings.Split(u.Path, "/"); u.Host == "github.com" && len(steps) > 2 {
		return steps[1] + "/" + steps[2]
	}
	return u.Host
}

// overridePlace leaves out the folder of a user's file, which depends on where the command ran.
func overridePlace(o findings.OverridePos) string {
	if o.File == "" {
		return ""
	}
	if !o.InCatalog {
		o.File = filepath.Base(o.File)
	}
	return fmt.Sprintf("%s:%d", o.File, o.Line)
}
