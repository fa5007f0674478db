package outdir

import (
	"fmt"
	"os"
	"path/filepath"
)

// tempSuffix marks a file that is still being written. Go's tools ignore it.
const tempSuffix = ".azmend-tmp"

// A File is one to write, or to remove.
type File struct {
	Name    string
	Content []byte
	Remove  bool
}

// Replace puts every file beside its place before it renames any. So a full disk changes nothing,
// and a kill leaves each file either old or new.
func Replace(files ...File) (err error) {
	defer func() {
		for i := 0; err != nil && i < len(files); i++ {
			_ = remove(files[i].Name + tempSuffix)
		}
	}()
	for _, f := range files {
		if err = os.MkdirAll(filepath.Dir(f.Name), 0o777); err == nil && !f.Remove {
			err = os.WriteFile(f.Name+tempSuffix, f.Content, 0o666)
		}
		if err != nil {
			return fmt.Errorf("nothing was changed: %w", err)
		}
	}
	for _, f := range files {
		if f.Remove {
			err = remove(f.Name)
		} else {
			err = os.Rename(f.Name+tempSuffix, f.Name)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// remove also removes the file's folder if that leaves it empty.
func remove(name string) error {
	if err := os.Remove(name); err != nil {
		return err
	}
	if info, err := os.Lstat(filepath.Dir(name)); err == nil && info.IsDir() {
		_ = os.Remove(filepath.Dir(name))
	}
	return nil
}
