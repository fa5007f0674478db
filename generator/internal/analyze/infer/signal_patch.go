package infer

import "fmt"

// patchBody compares the PUT body with the PATCH body. What a PATCH leaves out on purpose is often create-only.
// The reverse is weak: many specs reuse the PUT's schema for the PATCH.
var patchBody = &Signal{
	Name:     "patch",
	Outcomes: []*Outcome{omitted, omittedAround, omittedWithMost, picked, copied, tagsOnly},
	Read: func(f *Field) *Outcome {
		switch b := f.body; {
		case b.PatchBody() == nil:
			return nil
		case f.patch != nil && b.patchable < b.properties:
			return picked
		case f.patch != nil:
			return copied
		case b.patchable == 0:
			return tagsOnly
		}
		switch gap := f.gap(); {
		case gap == f && f.parent.patchableInside() > 0:
			return omitted
		case gap.parent.patchableInside()*4 < len(gap.parent.inside):
			return omittedWithMost
		}
		return omittedAround
	},
}

var (
	omitted         = &Outcome{Name: "omitted", Prior: 2, Evidence: omission}
	omittedAround   = &Outcome{Name: "omitted-around", Prior: 1, Evidence: omission}
	omittedWithMost = &Outcome{Name: "omitted-with-most", Prior: 0.5, Evidence: omission}
	picked          = &Outcome{Name: "picked", Prior: -1,
		Evidence: says("The PATCH body has it, and leaves other properties out.")}
	copied = &Outcome{Name: "copied", Prior: -0.5,
		Evidence: says("The PATCH body has it, but that body has every property.")}
	tagsOnly = &Outcome{Name: "tags-only"}
)

func omission(f *Field) string {
	gap := f.gap()
	if n := gap.parent.patchableInside(); n > 0 {
		return fmt.Sprintf("The PATCH body leaves out %s, and has %d of its %d siblings.", gap.Path, n,
			len(gap.parent.inside)-1)
	}
	return fmt.Sprintf("The PATCH body leaves out %s.", gap.Path)
}

// gap returns the outermost field around f that the PATCH body lacks.
func (f *Field) gap() *Field {
	for f.parent.patch == nil {
		f = f.parent
	}
	return f
}

func (f *Field) patchableInside() (n int) {
	for _, inner := range f.inside {
		if inner.patch != nil {
			n++
		}
	}
	return n
}
