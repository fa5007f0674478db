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
	"time"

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
	// Reaches lists the files that its $refs name and that are fetched for that reason alone.
	Reaches []string `json:",omitempty"`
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

// A checkout is the folder of a fetched commit.
type checkout struct {
	dir   string
	files manifest
	// fetched is when the manifest was written.
	fetched time.Time
}

func openCheckout(dir string) (checkout, error) {
	c, name := checkout{dir: dir}, filepath.Join(dir, manifestFile)
	info, statErr := os.Stat(name)
	text, readErr := os.ReadFile(name)
	if statErr != nil || readErr != nil || json.Unmarshal(text, &c.files) != nil || len(c.files) == 0 {
		return checkout{}, errors.New("its list of files cannot be read")
	}
	c.fetched = info.ModTime()
	return c, nil
}

// check fails if a listed file has changed. It reads only one that is no older than the manifest, so it is quick, and
// a cache that was copied without its times still passes.
func (c checkout) check(name string) error {
	want, file := c.files[name].checksum, filepath.Join(c.dir, name)
	info, err := os.Lstat(file)
	if err != nil || info.Size() == want.Size && info.ModTime().Before(c.fetched) {
		return err
	}
	content, err := os.ReadFile(file)
	if err == nil && checksumOf(content) != want {
		return fmt.Errorf("%s has changed", name)
	}
	return err
}

// share links a file into another folder, and reports whether it could. The file must still have a blob's content.
func (c checkout) share(name, blob, dir string) bool {
	return c.files[name].Blob == blob && c.check(name) == nil &&
		os.Link(filepath.Join(c.dir, name), filepath.Join(dir, name)) == nil
}

// verify returns the first way in which a checkout differs from its manifest.
func verify(dir string) error {
	c, err := openCheckout(dir)
	if err != nil {
		return err
	}
	err = fs.WalkDir(os.DirFS(dir), ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || d.IsDir() {
			return err
		}
		if _, listed := c.files[name]; listed {
			defer delete(c.files, name)
			return c.check(name)
		}
		if wanted(name) && !hidden(name) {
			return fmt.Errorf("%s is not from the commit", name)
		}
		return nil
	})
	if err == nil && len(c.files) > 0 {
		return fmt.Errorf("%s is missing", slices.Min(slices.Collect(maps.Keys(c.files))))
	}
	return err
}
