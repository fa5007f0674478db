package outdir

import (
	"os"

	"github.com/gofrs/flock"
)

// lock waits until no other run holds the file of that name, which exists only until unlock is called, so that none
// stays in a user's repository.
// If its holder dies, the system releases the lock and the next holder removes the file.
func lock(name string) (unlock func(), err error) {
	for {
		l := flock.New(name, flock.SetPermissions(0o666))
		if err := l.Lock(); err != nil {
			return nil, err
		}
		held, err := l.Stat()
		if err != nil {
			_ = l.Close()
			return nil, err
		}
		// The last holder removes the file, and a lock on a removed file keeps nobody out.
		if named, err := os.Stat(name); err == nil && os.SameFile(held, named) {
			return func() {
				err := os.Remove(name)
				if _ = l.Close(); err != nil {
					_ = os.Remove(name) // Windows removes only a file that nobody has open.
				}
			}, nil
		}
		_ = l.Close()
	}
}
