package locksync

import (
	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/project/lockfile"
	"github.com/azmend/azmend/generator/internal/project/outputs"
)

// A Move is a sync that is ready to be written.
type Move struct {
	// Was is the lock as it stands, or an empty one. Next is the lock that Apply writes.
	Was, Next lockfile.Lock
	// Target is the commit that the ref names now, or "" when the specs are a folder.
	// Next keeps the commit of Was if nothing changes for the selection up to Target.
	Target string
	// Dir is the output folder.
	Dir string
	// Changes must be shown before Apply, after which no run has them to show.
	Changes *generator.Changes

	request Request
	output  *outputs.Set
}

// Apply writes the output and then the lock, so a run that is killed is simply done again.
// It returns the files that it wrote or removed.
func (m *Move) Apply() (written outputs.Files, err error) {
	err = m.Next.Write(lockfile.Beside(m.request.Config.File), func() (err error) {
		written, err = m.output.Write()
		return err
	})
	return written, err
}
