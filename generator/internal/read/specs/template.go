package specs

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/internal/armid"
)

// maxExpansions bounds the types that one template with enum parameters may stand for. Real ones stay under 20.
const maxExpansions = 1000

// errTooManyTypes makes a file broken, where any other reason of expand's only leaves a path out.
var errTooManyTypes = fmt.Errorf("the URL template stands for more types than the limit of %d", maxExpansions)

// Outline returns what equivalent templates share: lower case, no parameter names and no query.
func Outline(template string) string {
	template, _, _ = strings.Cut(template, "?")
	outline := make([]byte, 0, 256)
	for segment := range strings.SplitSeq(template, "/") {
		if armid.IsParameter(segment) {
			outline = append(outline, "/{}"...)
		} else if segment != "" {
			outline = prose.AppendLower(append(outline, '/'), segment)
		}
	}
	return string(outline)
}

// expand returns the templates of the resources that a writable path item stands for,
// or the reason why it stands for none.
func (t *Tree) expand(item *pathItem) ([]string, error) {
	template, _, _ := strings.Cut(item.name, "?")
	segments := armid.Segments(template)
	id, ok := armid.Parse(template)
	if !ok || strings.Contains(id.Rest[0], ".") {
		return nil, errors.New("its URL names no resource type")
	}
	if len(id.Rest)%2 == 1 {
		if !item.get {
			return nil, errors.New("it is an action: its URL ends without a name, and has no GET")
		}
		if child := item.outline + "/{}"; slices.ContainsFunc(item.doc.paths,
			func(other pathItem) bool { return other.put && other.outline == child }) {
			return nil, errors.New("it writes a whole collection, whose items are resources of their own")
		}
	}
	if armid.IsParameter(id.Namespace) {
		return nil, fmt.Errorf("its namespace is the parameter %s", id.Namespace)
	}
	all := [][]string{segments}
	for at := len(segments) - len(id.Rest); at < len(segments); at += 2 {
		if !armid.IsParameter(segments[at]) {
			continue
		}
		item.doc.typedByParameter = true
		values := t.enumOf(item, strings.Trim(segments[at], "{}"))
		if len(values)*len(all) > maxExpansions {
			return nil, errTooManyTypes
		}
		if len(values) == 0 {
			return nil, fmt.Errorf("its type segment %s is a parameter with no usable enum", segments[at])
		}
		var next [][]string
		for _, one := range all {
			for _, value := range values {
				next = append(next, slices.Replace(slices.Clone(one), at, at+1, value))
			}
		}
		all = next
	}
	templates := make([]string, len(all))
	for i, one := range all {
		templates[i] = "/" + strings.Join(one, "/")
	}
	return templates, nil
}

// enumOf returns the values of a path parameter that can be one segment.
func (t *Tree) enumOf(item *pathItem, name string) []string {
	m, err := decode[methods](&item.part)
	if err != nil || cmp.Or(m.Put, m.Patch) == nil {
		return nil
	}
	for _, written := range slices.Concat(cmp.Or(m.Put, m.Patch).Parameters, m.Parameters) {
		if p, _, err := t.parameter(written, &item.part); err == nil && p.In == "path" && string(p.Name) == name {
			return slices.DeleteFunc(slices.Clone(p.Enum), func(value string) bool {
				return value == "" || strings.ContainsAny(value, "/{")
			})
		}
	}
	return nil
}
