package infer

// position looks at how deep a value lies. What defines a resource mostly stands at the top.
var position = &Signal{
	Name:     "position",
	Outcomes: []*Outcome{atTop, inItem, deep, buried},
	Read: func(f *Field) *Outcome {
		switch {
		case f.depth > 3 || f.depth > 2 && f.inItems:
			return buried
		case f.inItems:
			return inItem
		case f.depth <= 1:
			return atTop
		case f.depth > 2:
			return deep
		}
		return nil
	},
}

var (
	atTop  = &Outcome{Name: "top"}
	inItem = &Outcome{Name: "item", Prior: -0.5}
	deep   = &Outcome{Name: "deep", Prior: -0.5}
	buried = &Outcome{Name: "buried", Prior: -2}
)
