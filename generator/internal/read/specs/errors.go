package specs

import (
	"fmt"

	"github.com/azmend/azmend/internal/fileerr"
)

// Errorf returns a *fileerr.Error at the place. Its message starts with the place.
func (p Pos) Errorf(format string, args ...any) error {
	return &fileerr.Error{File: p.File, Line: p.Line, Err: fmt.Errorf(format, args...)}
}
