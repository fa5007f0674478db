package compat

import (
	"testing"

	"golang.org/x/exp/apidiff"
	"golang.org/x/tools/go/packages"

	"github.com/azmend/azmend/tests/needs"
)

var public = []string{"./lifecycle", "./generator", "./overrides", "./specs"}

func api(t *testing.T, root string) *apidiff.Module {
	t.Helper()
	loaded, err := packages.Load(&packages.Config{Dir: root, Mode: packages.NeedName | packages.NeedTypes}, public...)
	check(t, err)
	if packages.PrintErrors(loaded) > 0 || len(loaded) != len(public) {
		t.Fatalf("the packages in %s do not load", root)
	}
	module := &apidiff.Module{Path: "github.com/azmend/azmend"}
	for _, p := range loaded {
		module.Packages = append(module.Packages, p.Types)
	}
	return module
}

func TestAPIOfTheReleaseStillHolds(t *testing.T) {
	for _, change := range apidiff.ModuleChanges(api(t, needs.Env(t, "AZMEND_RELEASE")), api(t, checkout(t))).Changes {
		if !change.Compatible {
			t.Error(change.Message)
		}
	}
}
