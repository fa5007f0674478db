// Package wirepath reads and writes the paths that name a place in a request body,
// such as properties.containers[].properties.image.
package wirepath

import (
	"errors"
	"fmt"
	"strings"
)

// The steps that are not names.
const (
	Items  = "[]"
	Values = "{}"
)

// special marks the bytes that a name must escape. It is a table because every walk of a body asks for each name.
var special = [256]bool{'.': true, '[': true, '{': true, '*': true, '\\': true}

// Escape spells a member's name as a step.
func Escape(name string) string {
	plain := 0
	for plain < len(name) && !special[name[plain]] {
		plain++
	}
	if plain == len(name) {
		return name
	}
	var step strings.Builder
	for i := range len(name) {
		if special[name[i]] {
			step.WriteByte('\\')
		}
		step.WriteByte(name[i])
	}
	return step.String()
}

// Unescape returns the member's name that a step spells.
func Unescape(step string) string {
	if !strings.Contains(step, `\`) {
		return step
	}
	var name strings.Builder
	for i := 0; i < len(step); i++ {
		if step[i] == '\\' && i+1 < len(step) {
			i++
		}
		name.WriteByte(step[i])
	}
	return name.String()
}

// Append adds a step, which is Items, Values or an escaped name, to a path.
func Append(path, step string) string {
	if path == "" || step == Items || step == Values {
		return path + step
	}
	return path + "." + step
}

// Member returns the path of the named member of the object at path.
func Member(path, name string) string {
	return Append(path, Escape(name))
}

// Split returns the steps of a path. Names stay escaped, so Append puts the path together again.
func Split(path string) ([]string, error) {
	if path == "" {
		return nil, errors.New("the path is empty")
	}
	steps := make([]string, 0, 1+strings.Count(path, "."))
	for rest := path; rest != ""; {
		if strings.HasPrefix(rest, Items) || strings.HasPrefix(rest, Values) {
			steps, rest = append(steps, rest[:2]), rest[2:]
			continue
		}
		if rest[0] == '[' || rest[0] == '{' {
			return nil, fmt.Errorf("path %q: write [] for an array's items and {} for a map's values, "+
				"with nothing inside", path)
		}
		if len(steps) > 0 {
			if rest[0] != '.' {
				return nil, fmt.Errorf("path %q: a dot must come before %q", path, rest)
			}
			rest = rest[1:]
		}
		end := nameEnd(rest)
		if end == 0 {
			return nil, fmt.Errorf("path %q has an empty name", path)
		}
		if end > len(rest) {
			return nil, fmt.Errorf("path %q ends in a backslash", path)
		}
		steps, rest = append(steps, rest[:end]), rest[end:]
	}
	return steps, nil
}

func nameEnd(s string) int {
	end := 0
	for end < len(s) && s[end] != '.' && s[end] != '[' && s[end] != '{' {
		if s[end] == '\\' {
			end++
		}
		end++
	}
	return end
}

// Covers reports whether path is outer or lies inside it. The empty path covers all.
func Covers(outer, path string) bool {
	rest, ok := strings.CutPrefix(path, outer)
	return ok && (outer == "" || rest == "" || strings.IndexByte(".[{", rest[0]) >= 0)
}

// Route returns the member names of a path that leads through objects only. A path that does not parse is one name.
func Route(path string) []string {
	steps, err := Split(path)
	if err != nil {
		return []string{path}
	}
	for i, step := range steps {
		steps[i] = Unescape(step)
	}
	return steps
}
