package infer

// required asks whether every creation must give the value.
var required = &Signal{
	Name:     "required",
	Outcomes: []*Outcome{always},
	Read: func(f *Field) *Outcome {
		for around := range f.outward {
			if !around.Required {
				return nil
			}
		}
		return always
	},
}

var always = &Outcome{Name: "always", Prior: 0.5, Evidence: says("It is required at creation.")}
