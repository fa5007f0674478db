package findings

import (
	"math"
	"slices"

	"github.com/azmend/azmend/generator/internal/resolve"
)

var conditionalChange = &Rule{
	Name: "conditional-change",
	Doc:  "Only some changes of the property are impossible. No annotation can state that, so the property's description should.",
	Run: func(p *Pass) {
		for use := range p.inForce() {
			facts := slices.DeleteFunc(slices.Clone(use.Facts), func(f resolve.Fact) bool { return !f.Guards() || annotatable(f) })
			if len(facts) == 0 {
				continue
			}
			at, c := use.Facts[0].Place, conditionOf(facts)
			f := Finding{Path: at.Path, Summary: "It cannot be updated " + c.words(namedValues) + "."}
			if all := c.words(math.MaxInt); all != c.words(namedValues) {
				f.Evidence = []string{"In full: " + all + "."}
			}
			p.confirm(at.Pos, use.Claim, f)
		}
	},
}
