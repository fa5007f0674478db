package infer

import (
	"fmt"
	"testing"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/metadata"
)

// Each body here has some 10^10 ways through it, so a reader without its limits would not finish.
func TestReadingIsBounded(t *testing.T) {
	for _, variants := range []bool{false, true} {
		inner := &specs.Property{Kind: metadata.KindString}
		for range 8 {
			o := &specs.Object{}
			for i := range 100 {
				member := *inner
				if member.Name = "same"; variants {
					o.Variants = append(o.Variants, specs.Variant{Value: fmt.Sprint(i), Object: &specs.Object{Properties: []*specs.Property{&member}}})
				} else {
					member.Name, o.Properties = fmt.Sprintf("m%02d", i), append(o.Properties, &member)
				}
			}
			inner = &specs.Property{Kind: metadata.KindObject, Object: o}
		}
		r := &resolve.Resource{Resource: &specs.Resource{Entry: specs.Entry{Type: "A.B/c", Version: "2024-01-01"}, Put: &specs.Operation{Body: inner}}}
		n := 0
		for range NewReader([]string{r.Version}, nil).Read(r).Values() {
			n++
		}
		if n == 0 || n > 2*maxFields {
			t.Errorf("with variants %v there are %d values", variants, n)
		}
	}
}
