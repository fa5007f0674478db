// Package sample has the resources that the scenarios use.
package sample

import (
	"slices"

	"github.com/azmend/azmend/out"
	depot "github.com/azmend/azmend/tests/e2e/internal/depot/out"
)

// Namespaces are those of the project's sample, and that of an invented service.
var Namespaces = slices.Concat(out.Namespaces, depot.Namespaces)
