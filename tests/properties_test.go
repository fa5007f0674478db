package tests

import (
	"context"
	"testing"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
	"github.com/azmend/azmend/out"
	"github.com/azmend/azmend/tests/needs"
	"github.com/azmend/azmend/tests/plantest"
)

func TestPropertiesOnSample(t *testing.T) {
	checkProperties(t, out.Namespaces, 100)
}

// TestLongPropertiesOnCorpus takes a few scenarios for every resource. Pass -rapid.checks for a longer search.
func TestLongPropertiesOnCorpus(t *testing.T) {
	project, err := generator.Open(context.Background(), generator.Config{Specs: needs.Corpus(t)})
	if err != nil {
		t.Fatal(err)
	}
	defer project.Close()
	namespaces, err := project.Metadata(context.Background())
	if err != nil {
		t.Fatal(err)
	}
	checkProperties(t, namespaces, 10)
}

func checkProperties(t *testing.T, namespaces []*lifecycle.Namespace, scenarios int) {
	if len(namespaces) == 0 {
		t.Fatal("there are no resources")
	}
	for _, namespace := range namespaces {
		for i := range namespace.Resources {
			r := &namespace.Resources[i]
			for _, op := range []*metadata.Operation{r.Put, r.Patch, r.Get, r.Delete} {
				if op != nil {
					op.NeedsQuery, op.NeedsHeaders = "", "" // A parameter with no value fails every plan.
				}
			}
			t.Run(r.Type+"@"+r.APIVersion, func(t *testing.T) { plantest.Check(t, r, scenarios) })
		}
	}
}
