package infer

import "strings"

// standing looks at what the resource is to its parent. One that cannot be deleted, or that has a fixed name,
// is mostly a page of the parent's settings, and exists in order to be changed.
var standing = &Signal{
	Name:     "standing",
	Outcomes: []*Outcome{settings, child},
	Read: func(f *Field) *Outcome {
		switch b := f.body; {
		case b.Delete == nil || len(b.Names) == 1:
			return settings
		case strings.Count(b.Type, "/") > 1:
			return child
		}
		return nil
	},
}

var (
	settings = &Outcome{Name: "settings", Prior: -1.5}
	child    = &Outcome{Name: "child"}
)
