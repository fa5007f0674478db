package secret

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
)

// Locate returns the wire path of a slot, and where it is for a reader, as in properties.containers["a"].image.
// Neither has a name that is data inside a secret.
func (sc Screen) Locate(s *body.Slot) (path, where string) {
	path, where, _ = sc.locate(s)
	return path, where
}

// Where is the second result of Locate.
func (sc Screen) Where(s *body.Slot) string {
	_, where, _ := sc.locate(s)
	return where
}

func (sc Screen) locate(s *body.Slot) (path, where string, m mark) {
	if s.Up == nil {
		return "", "", sc.markInside(unmarked, s)
	}
	path, where, outer := sc.locate(s.Up)
	switch m = sc.markInside(outer, s); {
	case s.Role == body.Item:
		return path + wirepath.Items, where + "[" + sc.label(m, s) + "]", m
	case outer == secret && !s.Listed():
		return path + wirepath.Values, where + wirepath.Values, m
	case s.Role == body.Entry:
		return path + wirepath.Values, where + "[" + strconv.Quote(s.Name) + "]", m
	case strings.ContainsFunc(s.Name, func(r rune) bool { return !strconv.IsPrint(r) }):
		return wirepath.Member(path, s.Name), where + "[" + strconv.Quote(s.Name) + "]", m
	}
	return wirepath.Member(path, s.Name), wirepath.Member(where, s.Name), m
}

// label names an item by its key or, if it has none that may be shown, by its index.
func (sc Screen) label(itemMark mark, item *body.Slot) string {
	for _, key := range item.Up.Keys() {
		var parts []string
		for _, route := range key {
			at, m := item, itemMark
			for _, name := range route {
				value := at.Value()
				node := at.Variant(jsonvalue.AsObject(value)).Member(name)
				at = &body.Slot{Node: node, Up: at, New: jsonvalue.Get(value, name)}
				m = sc.markInside(m, at)
			}
			switch {
			case at.New == nil:
			case sc.hides(m, at, at.New), jsonvalue.Is[jsonvalue.Marker](at.New), jsonvalue.IsComposite(at.New):
				parts = append(parts, "")
			default:
				parts = append(parts, strconv.Quote(fmt.Sprint(at.New)))
			}
		}
		if len(parts) > 0 && !slices.Contains(parts, "") {
			return strings.Join(parts, ",")
		}
	}
	return strconv.Itoa(item.Index)
}
