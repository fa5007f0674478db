package pulumi

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/armid"
)

// A resource's description has its API version, in words that differ between releases, and a sample id.
var (
	version  = regexp.MustCompile(`(?:API Version|Azure REST API version):? (\d[\w.-]*\w)`)
	sampleID = regexp.MustCompile(`pulumi import \S+ .*? (\S+) *(?:\n|$)`)
)

// An Unmatched is a resource of the provider that the specs do not have.
type Unmatched struct {
	Token string `json:"token"`
	// Type is that of the sample id, if there is one.
	Type string `json:"type,omitempty"`
	Why  string `json:"why"`
}

// Match returns the tokens of the resources that stand for each entry of the specs, and the others, sorted.
func (s *Schema) Match(index *specs.Index) (matched map[specs.Entry][]string, unmatched []Unmatched) {
	byVersion, matched := map[string][]specs.Entry{}, map[specs.Entry][]string{}
	for _, t := range index.Types {
		for _, e := range t.Entries {
			version := strings.ToLower(e.Version)
			byVersion[version] = append(byVersion[version], e)
		}
	}
	for _, token := range slices.Sorted(maps.Keys(s.Resources)) {
		r, u := cmp.Or(s.Resources[token], &resource{}), Unmatched{Token: token}
		apiVersion, id := submatch(version, r.Description), submatch(sampleID, r.Description)
		if parsed, ok := armid.Parse(id); ok {
			u.Type = parsed.Type()
		}
		module, _ := names(token)
		e, found := r.best(byVersion[strings.ToLower(apiVersion)], token, u.Type, id)
		switch {
		case strings.Contains(module, "/"):
			u.Why = "Its module has an explicit API version. The provider's tables go by the default modules."
		case found:
			matched[e] = append(matched[e], token)
			continue
		case apiVersion == "":
			u.Why = "Its description names no API version."
		case index.Type(u.Type) != nil:
			u.Why = fmt.Sprintf("These specs have %s, but not at %s.", index.Type(u.Type).Name, apiVersion)
		default:
			u.Why = fmt.Sprintf("No resource of these specs at %s has its sample id's type, or its path parameters.",
				apiVersion)
		}
		unmatched = append(unmatched, u)
	}
	return matched, unmatched
}

func submatch(re *regexp.Regexp, text string) string {
	return append(re.FindStringSubmatch(text), "", "")[1]
}

// names returns the module and the name in a token, such as storage and StorageAccount.
func names(token string) (module, name string) {
	parts := append(strings.Split(token, ":"), "", "")
	return parts[1], parts[2]
}

// best picks the entry that a resource stands for. Sample ids are often wrong, so the template with the most
// parameters among the resource's inputs wins. Between equals the id decides, and then the resource's name.
func (r *resource) best(entries []specs.Entry, token, idType, id string) (best specs.Entry, found bool) {
	module, name := names(token)
	inputs := map[string]bool{"subscriptionid": true}
	for name, p := range r.Inputs {
		inputs[plain(name)] = inputs[plain(name)] || p.Replaces
	}
	name, id = plain(name), plain(id)
	var top []int
	for _, e := range entries {
		sameType := strings.EqualFold(e.Type, idType)
		if namespace := e.Namespace(); !sameType &&
			!strings.EqualFold(namespace[max(len(namespace)-len(module), 0):], module) {
			continue
		}
		var known, unknown, inName, inID int
		for _, segment := range armid.Segments(e.Template) {
			switch word := plain(segment); {
			case armid.IsParameter(segment) && inputs[word]:
				known++
			case armid.IsParameter(segment):
				unknown++
			case strings.Contains(name, prose.Singular(word)):
				inName += len(word)
			case !strings.Contains(id, word):
				inID--
			}
		}
		if sameType {
			inID++
		} else if unknown > 0 {
			continue
		}
		score := []int{known, 0, inName, -unknown, inID}
		if strings.HasPrefix(strings.ToLower(e.Type+"/"), strings.ToLower(idType+"/")) && unknown == 0 {
			score[1] = 1 // The id is often the parent's.
		}
		if order := slices.Compare(score, top); order > 0 {
			best, top, found = e, score, sameType || inName > 0 || known > 3
		} else if order == 0 && e.Type != best.Type {
			found = false
		}
	}
	return best, found
}
