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

	"github.com/natefinch/atomic"
	"github.com/zeebo/xxh3"
)

// A Dir is a folder of entries. The empty Dir keeps nothing.
type Dir string

// build identifies the running program. It is empty when that cannot be done.
var build = sync.OnceValue(func() string {
	name, err := os.Executable()
	if err != nil {
		return ""
	}
	info, err := os.Stat(name)
	if err != nil {
		return ""
	}
	return fmt.Sprint(name, StampOf(info))
})

// Load returns the value that Store last kept under name, if it was kept with the same inputs.
func Load[T any](dir Dir, name, inputs string) (value T, ok bool) {
	if dir == "" || build() == "" {
		return value, false
	}
	data, err := os.ReadFile(dir.file(name))
	if err != nil || len(data) < sumSize {
		return value, false
	}
	body, h := data[:len(data)-sumSize], newHash(inputs)
	if _, _ = h.Write(body); !bytes.HasSuffix(data, sum(h)) {
		return value, false
	}
	if err := gob.NewDecoder(bytes.NewReader(body)).Decode(&value); err != nil {
		var zero T
		return zero, false
	}
	return value, true
}

// Store keeps a value under name, in place of any other. Inputs must describe all that the value depends on.
func Store[T any](dir Dir, name, inputs string, value T) {
	if dir == "" || os.MkdirAll(string(dir), 0o777) != nil {
		return
	}
	// The pipe spares a copy of a value that may be large. So the checksum comes last.
	content, w := io.Pipe()
	var encoding sync.WaitGroup
	encoding.Go(func() {
		h := newHash(inputs)
		err := gob.NewEncoder(io.MultiWriter(h, w)).Encode(value)
		if err == nil {
			_, err = w.Write(sum(h))
		}
		w.CloseWithError(err)
	})
	_ = atomic.WriteFile(dir.file(name), content)
	_ = content.Close()
	encoding.Wait()
	dir.prune()
}

// maxEntries bounds the folder. An entry for all versions of all types has about 40 MB, a usual one far less.
const maxEntries = 32

// prune removes the entries that were written longest ago.
func (dir Dir) prune() {
	entries, _ := os.ReadDir(string(dir))
	var infos []fs.FileInfo
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil {
			infos = append(infos, info)
		}
	}
	slices.SortFunc(infos, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	for _, info := range infos[min(len(infos), maxEntries):] {
		_ = os.Remove(filepath.Join(string(dir), info.Name()))
	}
}

func (dir Dir) file(name string) string {
	return filepath.Join(string(dir), fmt.Sprintf("%016x", xxh3.HashString(name)))
}

const sumSize = 16

func newHash(inputs string) *xxh3.Hasher {
	h := xxh3.New()
	_, _ = h.WriteString(build() + "\x00" + inputs + "\x00")
	return h
}

func sum(h *xxh3.Hasher) []byte {
	sum := h.Sum128().Bytes()
	return sum[:]
}
