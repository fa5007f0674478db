package secret

import (
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/namerule"
)

// giveaways are the forms in which a text shows that it has a credential. Each has a marker, without which it cannot
// match. The last group of a pattern is the credential, and a group before it is a name that must sound secret.
var giveaways = []struct {
	marker  string
	pattern *regexp.Regexp
}{
	{"@", regexp.MustCompile(`://([^/?#\s]+)@`)},
	{"hook", regexp.MustCompile(`://(?:[^\s/]*hook[^\s/]*|\S*/api/webhooks)/(\S+)`)},
	{"?", regexp.MustCompile(`[?&](?i:code|key)=([^\s&"']+)`)},
	{"sig=", regexp.MustCompile(`\bsig=([^\s&"']+)`)},
	{"Bearer ", regexp.MustCompile(`Bearer ([\w+/=.~-]*[\d=][\w+/=.~-]*|\S+$)`)},
	{"Basic ", regexp.MustCompile(`Basic ([\w+/]{8,}=*$|[\w+/]*[\d=][\w+/=]{7,})`)},
	{"eyJ", regexp.MustCompile(`\b(eyJ[\w-]+\.eyJ[\w.-]+)`)},
	{"PRIVATE KEY", regexp.MustCompile(`(?s)PRIVATE KEY-----(.*)`)},
	{"=", regexp.MustCompile(`([\w-]+) *= *["']?([^\s;&"']+)`)},
	{`"`, regexp.MustCompile(`([\w-]+)\\?"\s*:\s*\\?"([^"\\]+)`)},
	{"--", regexp.MustCompile(`--([\w-]+) +["']?([^\s"'-][^\s"']*)`)},
}

// HasCredential reports whether a part of a text gives itself away as a secret.
func HasCredential(text string) bool { return credentialsIn(text) != nil }

// credentialsIn returns the parts of a text that give themselves away as secrets, wherever the text stands.
func credentialsIn(text string) (found []string) {
	for _, g := range giveaways {
		if !strings.Contains(text, g.marker) {
			continue
		}
		for _, m := range g.pattern.FindAllStringSubmatch(text, -1) {
			// A value may itself be an assignment, as in --env=PASSWORD=x.
			parts := strings.Split(m[1]+"="+m[len(m)-1], "=")
			if len(m) == 2 || slices.ContainsFunc(parts[:len(parts)-1], namerule.MayBeSecret) {
				found = append(found, m[len(m)-1])
			}
		}
	}
	return found
}

var document = regexp.MustCompile(`^\s*(<[^>]*[ /].*>|<.*</|\[?\s*\{\s*")|\S\s*\n\s*\S|[A-Za-z0-9+]{60}`)

// isDocument reports whether a text is XML, JSON, several lines or a long run of base64, in which anything may stand.
func isDocument(text string) bool {
	return (len(text) >= 60 || strings.ContainsAny(text, "<{\n")) && document.MatchString(text)
}
