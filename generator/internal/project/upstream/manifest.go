package upstream

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"

	"github.com/zeebo/xxh3"
)

// manifestFile cannot be the name of a fetched file, since hidden ones are not taken.
const manifestFile = ".manifest"

// A manifest maps the files of a checkout to what they were when they were fetched.
type manifest map[string]entry

type entry struct {
	checksum
	// Blob is git's id of the content.
	Blob string
}

type checksum struct {
	Size int64
	Hash uint64
}

func checksumOf(content []byte) checksum { return checksum{int64(len(content)), xxh3.Hash(content)} }

// write must be called after the checkout's last file is written.
func (m manifest) write(dir string) error {
	text, err := json.Marshal(m)
	if err != nil {
		return err
	}
	return os.WriteFile(filepath.Join(dir, manifestFile), text, 0o666)
}

func readManifest(dir string) (m manifest, err error) {
	text, err := os.ReadFile(filepath.Join(dir, manifestFile))
	if err == nil {
		err = json.Unmarshal(text, &m)
	}
	return m, err
}

// read returns a file of the manifest's checkout, if that still has the content of a blob.
func (m manifest) read(dir, name, blob string) ([]byte, bool) {
	if m[name].Blob != blob {
		return nil, false
	}
	content, err := os.ReadFile(filepath.Join(dir, filepath.FromSlash(name)))
	return content, err == nil && checksumOf(content) == m[name].checksum
}

// verify returns the first way in which a checkout differs from its manifest. It reads only the files that are
// no older than the manifest, so it is quick, and a cache that was copied without its times still passes.
func verify(dir string) error {
	fsys := os.DirFS(dir)
	written, statErr := fs.Stat(fsys, manifestFile)
	m, readErr := readManifest(dir)
	if statErr != nil || readErr != nil || len(m) == 0 {
		return errors.New("its list of files cannot be read")
	}
	err := fs.WalkDir(fsys, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		want, listed := m[name]
		if !listed {
			if wanted(name) && !hidden(name) {
				return fmt.Errorf("%s is not from the commit", name)
			}
			return nil
		}
		delete(m, name)
		info, err := d.Info()
		if err != nil || info.Size() == want.Size && info.ModTime().Before(written.ModTime()) {
			return err
		}
		content, err := fs.ReadFile(fsys, name)
		if err == nil && checksumOf(content) != want.checksum {
			return fmt.Errorf("%s has changed", name)
		}
		return err
	})
	if err == nil && len(m) > 0 {
		return fmt.Errorf("%s is missing", slices.Min(slices.Collect(maps.Keys(m))))
	}
	return err
}
