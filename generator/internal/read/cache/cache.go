// Package cache keeps results between runs. An entry is tied to the build of azmend that wrote it
// and carries a checksum, so one that is outdated or damaged is a miss. A cache only saves time:
// no failure to read or write it is an error.
package cache

import (
	"bytes"
	"encoding/gob"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/zeebo/xxh3"
)

// A Dir is a folder of entries. The empty Dir keeps nothing.
type Dir string

// build is a hash of the running program, which go tool may have built anew. It is empty if that cannot be read.
var build = sync.OnceValue(func() string {
	name, _ := os.Executable()
	program, err := os.Open(name)
	if err != nil {
		return ""
	}
	defer program.Close()
	hash := xxh3.New()
	if _, err := io.Copy(hash, program); err != nil {
		return ""
	}
	return fmt.Sprint(hash.Sum128())
})

// Load returns the value that Store kept under a key.
func Load[T any](dir Dir, key string) (value T, ok bool) {
	if dir == "" || build() == "" {
		return value, false
	}
	data, _ := os.ReadFile(dir.file(key))
	body := data[:max(0, len(data)-sumSize)]
	if !bytes.HasSuffix(data, checksum(body)) || gob.NewDecoder(bytes.NewReader(body)).Decode(&value) != nil {
		return *new(T), false
	}
	return value, true
}

// Store keeps a value. The key must stand for all that the value depends on. A write that is cut short,
// or that meets another, fails its checksum.
func Store[T any](dir Dir, key string, value T) {
	if dir == "" || os.MkdirAll(string(dir), 0o777) != nil {
		return
	}
	f, err := os.Create(dir.file(key))
	if err != nil {
		return
	}
	defer f.Close()
	if hash := xxh3.New(); gob.NewEncoder(io.MultiWriter(f, hash)).Encode(value) == nil {
		sum := hash.Sum128().Bytes()
		_, _ = f.Write(sum[:])
	}
}

// maxSize bounds the folder. All versions of all types take about 50 MB, and with their export 200.
const maxSize = 512 << 20

// Prune removes the entries that were written longest ago, until the rest are within a limit.
func (dir Dir) Prune() {
	entries, _ := os.ReadDir(string(dir))
	var infos []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			infos = append(infos, info)
		}
	}
	slices.SortFunc(infos, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var size int64
	for _, info := range infos {
		// The least size bounds the number of entries too.
		if size += max(info.Size(), 64<<10); size > maxSize {
			_ = os.Remove(filepath.Join(string(dir), info.Name()))
		}
	}
}

func (dir Dir) file(key string) string {
	return filepath.Join(string(dir), fmt.Sprintf("%x", checksum([]byte(build()+"\x00"+key))))
}

const sumSize = 16

func checksum(data []byte) []byte {
	sum := xxh3.Hash128(data).Bytes()
	return sum[:]
}
