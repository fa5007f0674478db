// Package sample has the resources that the scenarios use.
package sample

import (
	"slices"

	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/out"
	depot "github.com/azmend/azmend/tests/e2e/internal/depot/out"
)

// Namespaces are those of the project's sample, and that of an invented service.
var Namespaces = slices.Concat(out.Namespaces, depot.Namespaces)

// At returns the namespaces with only the resources of one API version, or with all if that is empty.
func At(version string) (all []*lifecycle.Namespace) {
	for _, ns := range Namespaces {
		other := func(r lifecycle.Resource) bool { return version != "" && r.APIVersion != version }
		all = append(
			all,
			&lifecycle.Namespace{Name: ns.Name, Resources: slices.DeleteFunc(slices.Clone(ns.Resources), other)},
		)
	}
	return all
}
