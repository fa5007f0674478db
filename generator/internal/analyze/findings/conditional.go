package findings

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/resolve"
)

// namedValues is how many values of a list a summary names.
const namedValues = 3

var conditionalChange = &Rule{
	Name: "conditional-change",
	Doc: "Only some changes of the property are impossible. No annotation can state that, " +
		"so the property's description should.",
	Run: func(p *Pass) {
		for use := range p.inForce() {
			facts := slices.DeleteFunc(slices.Clone(use.Facts), func(f resolve.Fact) bool {
				return !f.Guards() || annotatable(f)
			})
			if len(facts) == 0 {
				continue
			}
			at, set := use.Facts[0].Place, setOf(facts)
			short := set.Worded(namedValues).ConditionWords()
			f := Finding{Path: at.Path, Summary: "It cannot be updated " + short + "."}
			if set.Condition() != short {
				f.Evidence = []string{"In full: " + set.Condition() + "."}
			}
			p.confirm(at.Pos, use.Claim, f)
		}
	},
}
