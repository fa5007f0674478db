// Dist builds the release archives and their checksums. Run it from the root of the repository.
package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func main() {
	version := flag.String("version", "unknown", "what azmend --version says")
	out := flag.String("out", "dist", "the folder for the archives")
	targets := flag.String("targets", "linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64",
		"the systems to build for")
	flag.Parse()
	if err := release(*version, *out, strings.Fields(*targets)); err != nil {
		log.Fatal(err)
	}
}

func release(version, out string, targets []string) error {
	if err := os.MkdirAll(out, 0o777); err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, target := range targets {
		goos, goarch, _ := strings.Cut(target, "/")
		name, pack := fmt.Sprintf("azmend_%s_%s_%s", version, goos, goarch), packTar
		if goos == "windows" {
			name, pack = name+".zip", packZip
		} else {
			name += ".tar.gz"
		}
		archive, err := build(version, goos, goarch, pack)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o666)
		}
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive), name)
		fmt.Println(filepath.Join(out, name))
	}
	return os.WriteFile(filepath.Join(out, "SHA256SUMS"), sums.Bytes(), 0o666)
}

// build returns an archive of the program, the manual and the licence.
func build(version, goos, goarch string, pack func(io.Writer, fs.FS) error) ([]byte, error) {
	stage, err := os.MkdirTemp("", "azmend-dist")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(stage)
	cmd := exec.Command("go", "build", "-trimpath", "-ldflags",
		"-s -w -X github.com/azmend/azmend/generator/cli.release="+version, "-o", stage, "./cmd/azmend")
	cmd.Env, cmd.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+goos, "GOARCH="+goarch), os.Stderr
	errs := []error{cmd.Run(), os.CopyFS(filepath.Join(stage, "docs"), os.DirFS("docs"))}
	for _, name := range []string{"README.md", "LICENSE"} {
		text, err := os.ReadFile(name)
		errs = append(errs, err, os.WriteFile(filepath.Join(stage, name), text, 0o666))
	}
	var archive bytes.Buffer
	err = errors.Join(append(errs, pack(&archive, os.DirFS(stage)))...)
	return archive.Bytes(), err
}

func packTar(w io.Writer, files fs.FS) error {
	compressed := gzip.NewWriter(w)
	archive := tar.NewWriter(compressed)
	return errors.Join(archive.AddFS(files), archive.Close(), compressed.Close())
}

func packZip(w io.Writer, files fs.FS) error {
	archive := zip.NewWriter(w)
	return errors.Join(archive.AddFS(files), archive.Close())
}
