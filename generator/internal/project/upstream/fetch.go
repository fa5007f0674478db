package upstream

import (
	"bufio"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// fetch writes the wanted files of a commit, and all that their $refs reach, below a new folder, with their manifest.
//
// It asks for the commit's listing first, and then for just those files that the folder of an earlier commit lacks.
// The others are hard links. No checkout is made, so no hook, filter or line-ending setting can change a file.
func fetch(g git, repository, commit, dir, earlier string) (err error) {
	if IsPath(repository) {
		if repository, err = filepath.Abs(repository); err != nil {
			return err
		}
	}
	for _, args := range [][]string{
		{"init", "--quiet", "--bare", "--template=", "--object-format=" + objectFormat(commit)},
		{"remote", "add", "--", "origin", repository},
		slices.Concat(fetchArgs, []string{"--depth=1", "origin", commit}),
	} {
		if _, err := g.output(args...); err != nil {
			return err
		}
	}
	blobs, err := g.listing(commit)
	if err != nil {
		return err
	}
	names := slices.DeleteFunc(slices.Collect(maps.Keys(blobs)), func(name string) bool { return !wanted(name) })
	slices.Sort(names)
	if len(names) == 0 {
		return errors.New("it has no JSON file below specification/, so it is not azure-rest-api-specs")
	}
	have, _ := openCheckout(earlier)
	written, total := manifest{}, len(names)
	var reached []string
	var text []byte
	add := func(name string, e entry) {
		written[name], reached = e, append(reached, e.Reaches...)
		g.progress("writing specs", min(len(written), total), total)
	}
	write := func(name string, content []byte) error {
		text, _ = textfile.Decode(text[:0], content)
		add(name, entry{checksumOf(content), blobs[name], slices.DeleteFunc(specs.References(name, text), wanted)})
		return os.WriteFile(filepath.Join(dir, name), content, 0o666)
	}
	for len(names) > 0 {
		var missing, ids []string
		for i, name := range names {
			if i == 0 || path.Dir(name) != path.Dir(names[i-1]) {
				if err := os.MkdirAll(filepath.Join(dir, path.Dir(name)), 0o777); err != nil {
					return err
				}
			}
			if have.share(name, blobs[name], dir) {
				add(name, have.files[name])
			} else {
				missing, ids = append(missing, name), append(ids, blobs[name])
			}
		}
		if err := g.contents(ids, func(i int, content []byte) error { return write(missing[i], content) }); err != nil {
			return err
		}
		slices.Sort(reached)
		names, reached = slices.DeleteFunc(slices.Compact(reached), func(name string) bool {
			return blobs[name] == "" || written[name].Blob != ""
		}), nil
	}
	return written.write(dir)
}

// objectFormat returns the hash function of a commit's repository. Git fetches only between repositories
// that agree on it, and its default for a new one depends on its version and the user's settings.
func objectFormat(commit string) string {
	if len(commit) == 2*sha256.Size {
		return "sha256"
	}
	return "sha1"
}

var fetchArgs = []string{
	"fetch", "--progress", "--no-tags", "--no-write-fetch-head", "--recurse-submodules=no", "--filter=blob:none",
}

// listing maps the names of a commit's regular files to their ids. It leaves out hidden files, and so .git,
// and any name that would lead out of a folder.
func (g git) listing(commit string) (map[string]string, error) {
	out, err := g.output("ls-tree", "-r", "-z", "--full-tree", commit)
	blobs := make(map[string]string, strings.Count(out, "\x00"))
	for entry := range strings.SplitSeq(out, "\x00") {
		about, name, _ := strings.Cut(entry, "\t")
		if strings.HasPrefix(about, "100") && filepath.IsLocal(name) && !hidden(name) && !strings.Contains(name, `\`) {
			blobs[name] = about[strings.LastIndexByte(about, ' ')+1:]
		}
	}
	return blobs, err
}

// contents downloads some files in one request, and passes each to use. The bytes are valid only during the call.
func (g git) contents(ids []string, use func(i int, content []byte) error) error {
	if len(ids) == 0 {
		return nil
	}
	download, stderr := g.command(slices.Concat(fetchArgs, []string{"--stdin", "origin"})...)
	download.Stdin = strings.NewReader(strings.Join(slices.Compact(slices.Sorted(slices.Values(ids))), "\n") + "\n")
	if err := download.Run(); err != nil {
		return stderr.explain(err)
	}

	read, stderr := g.command("cat-file", "--buffer", "--batch=%(objectsize)")
	read.Stdin = strings.NewReader(strings.Join(ids, "\n") + "\n")
	out, err := read.StdoutPipe()
	if err == nil {
		err = read.Start()
	}
	if err != nil {
		return err
	}
	err = split(bufio.NewReaderSize(out, 1<<16), len(ids), use)
	// Closing the pipe ends a git that still has more to write.
	_ = out.Close()
	if waitErr := read.Wait(); err == nil || waitErr != nil && len(stderr.lines) > 0 {
		return errors.Join(err, stderr.explain(waitErr))
	}
	return err
}

// maxFileSize is far above the largest real spec file.
const maxFileSize = 256 << 20

// split reads n files, each after a line with its size and before a line break.
func split(r *bufio.Reader, n int, use func(i int, content []byte) error) error {
	var content []byte
	for i := range n {
		size := 0
		if _, err := fmt.Fscanln(r, &size); err != nil {
			return fmt.Errorf("git did not deliver a file: %w", err)
		}
		if size > maxFileSize {
			return fmt.Errorf("a file is larger than the limit of %d MiB", maxFileSize>>20)
		}
		content = slices.Grow(content[:0], size+1)[:size+1]
		if _, err := io.ReadFull(r, content); err != nil {
			return fmt.Errorf("git did not deliver a file: %w", err)
		}
		if err := use(i, content[:size]); err != nil {
			return err
		}
	}
	return nil
}
