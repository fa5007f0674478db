package typed

import (
	"slices"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
)

// Locate returns the path of the attribute that holds a value of the body. The steps to that value are names, [Key]s
// and indexes. Values say which variant each object has; one that they lack has the first variant that fits.
func (a *Attribute) Locate(steps Path, values any) Path {
	switch {
	case len(steps) == 0 || a.Kind == Set:
		return nil
	case a.Elem != nil:
		step := steps[0]
		if name, ok := step.(string); ok {
			step = Key(name)
		}
		return append(Path{step}, a.Elem.Locate(steps[1:], Path{step}.In(values))...)
	}
	var best Path
	for _, m := range a.Attributes {
		value := jsonvalue.AsObject(values)[m.Name]
		shared := min(len(m.Route), len(steps))
		switch {
		case m.Variant != "":
			if inner := m.Locate(steps, value); inner != nil && value != nil {
				return append(Path{m.Name}, inner...)
			} else if inner != nil && best == nil {
				best = append(Path{m.Name}, inner...)
			}
		case m.Route == nil || !slices.EqualFunc(m.Route[:shared], steps[:shared], isStep):
		case shared == len(m.Route) || m.Kind == String && shared == len(m.Route)-1 && m.Route[shared] == "id":
			best = append(Path{m.Name}, m.Locate(steps[shared:], value)...)
		}
	}
	return best
}

func isStep(name string, step any) bool { return step == name || step == Key(name) }

// Names returns the names of the attributes on the way to a wire path, such as properties.subnets[].name.
// They end early inside free-form JSON, and there are none for a flattened object or for a path that the body lacks.
func (a *Attribute) Names(path string) (names []string) {
	var steps Path
	split, _ := wirepath.Split(path)
	for _, step := range split {
		steps = append(steps, wirepath.Unescape(step))
	}
	for _, step := range a.Locate(steps, nil) {
		if name, ok := step.(string); ok {
			names = append(names, name)
		}
	}
	return names
}
