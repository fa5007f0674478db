package lifecycle

import (
	"fmt"
	"regexp"
	"strconv"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
)

// indexStep matches an escaped character, so as to pass over it, or a step into an array.
var indexStep = regexp.MustCompile(`\\.|\[\d*\]`)

// markUnknown returns a body with Unknown at the paths.
func markUnknown(body object, paths []string) (object, error) {
	if len(paths) == 0 {
		return body, nil
	}
	marked := jsonvalue.Clone(body)
	for _, path := range paths {
		var indexes []string
		general := indexStep.ReplaceAllStringFunc(path, func(step string) string {
			if step[0] != '[' {
				return step
			}
			indexes = append(indexes, step[1:len(step)-1])
			return wirepath.Items
		})
		steps, err := wirepath.Split(general)
		if err == nil {
			_, err = mark(marked, steps, indexes)
		}
		if err != nil {
			return nil, &ValueError{Path: general, Where: path, Problem: "cannot be marked as unknown: " + err.Error()}
		}
	}
	return jsonvalue.AsObject(marked), nil
}

// mark changes a value in place, and returns it or what takes its place. Indexes has one entry for
// each step into an array, which is empty for all items. An absent array or map becomes unknown as a whole.
func mark(value any, steps, indexes []string) (any, error) {
	if len(steps) == 0 || value == jsonvalue.Unknown ||
		value == nil && (steps[0] == wirepath.Items || steps[0] == wirepath.Values) {
		return jsonvalue.Unknown, nil
	}
	var err error
	if steps[0] == wirepath.Items {
		items, ok := value.([]any)
		if !ok {
			return nil, fmt.Errorf("it takes %s for an array", describeKind(value))
		}
		chosen := items
		if indexes[0] != "" {
			i, err := strconv.Atoi(indexes[0])
			if err != nil || i >= len(items) {
				return nil, fmt.Errorf("there is no item %s", indexes[0])
			}
			chosen = items[i : i+1]
		}
		for i := 0; i < len(chosen) && err == nil; i++ {
			chosen[i], err = mark(chosen[i], steps[1:], indexes[1:])
		}
		return items, err
	}
	o, ok := value.(object)
	if value == nil {
		o = object{}
	} else if !ok {
		return nil, fmt.Errorf("it takes %s for an object", describeKind(value))
	}
	chosen := []string{wirepath.Unescape(steps[0])}
	if steps[0] == wirepath.Values {
		chosen = jsonvalue.Names(o)
	}
	for i := 0; i < len(chosen) && err == nil; i++ {
		o[chosen[i]], err = mark(o[chosen[i]], steps[1:], indexes)
	}
	return o, err
}
