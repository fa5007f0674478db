//go:build unix

package tests

import (
	"bytes"
	"flag"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/go-json-experiment/json/jsontext"
	"github.com/go-openapi/loads"

	"github.com/azmend/azmend/tests/needs"
)

var loadsEvery = flag.Int("loads-every", 10, "open one file in this many with loads.Spec, and scale its cost up by bytes")

// ownCPU returns the CPU seconds, user and system, that work takes in this process.
func ownCPU(b *testing.B, work func()) float64 {
	now := func() float64 {
		var usage syscall.Rusage
		if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
			b.Fatal(err)
		}
		return time.Duration(usage.Utime.Nano() + usage.Stime.Nano()).Seconds()
	}
	start := now()
	work()
	return now() - start
}

type cost struct{ cpu, wall, mebibytes float64 }

// measure runs azmend in a folder, with the cache in that folder too.
func measure(b *testing.B, dir string, args ...string) cost {
	b.Helper()
	return measureProgram(b, dir, binary, args...)
}

// measureProgram counts the CPU of the program's own children too.
func measureProgram(b *testing.B, dir, program string, args ...string) cost {
	b.Helper()
	cmd := exec.Command(program, args...)
	var stderr bytes.Buffer
	cmd.Dir, cmd.Stderr, cmd.Env = dir, &stderr, append(os.Environ(), "AZMEND_CACHE="+filepath.Join(dir, "cache"))
	start := time.Now()
	if err := cmd.Run(); err != nil {
		b.Fatalf("%s %q: %v\n%s", program, args, err, &stderr)
	}
	state := cmd.ProcessState
	peak := float64(state.SysUsage().(*syscall.Rusage).Maxrss) / 1024
	if runtime.GOOS == "darwin" {
		peak /= 1024
	}
	return cost{(state.UserTime() + state.SystemTime()).Seconds(), time.Since(start).Seconds(), peak}
}

func (c cost) report(b *testing.B) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(c.cpu, "cpu-s")
	if c.wall > 0 {
		b.ReportMetric(c.wall, "wall-s")
		b.ReportMetric(c.mebibytes, "peak-MiB")
	}
}

// goMegabytes returns the size of the Go that generate has written in a folder.
func goMegabytes(b *testing.B, dir string) (size float64) {
	err := filepath.Walk(filepath.Join(dir, "out"), func(name string, info fs.FileInfo, err error) error {
		if err == nil && strings.HasSuffix(name, ".go") {
			size += float64(info.Size()) / 1e6
		}
		return err
	})
	if err != nil {
		b.Fatal(err)
	}
	return size
}

// BenchmarkCorpus measures the whole job and its yardsticks side by side. Run it with -benchtime 1x.
func BenchmarkCorpus(b *testing.B) {
	specs := needs.Corpus(b)
	files := specFiles(b, specs)
	var whole cost
	b.Run("generate-all-cold", func(b *testing.B) {
		dir := b.TempDir()
		whole = measure(b, dir, "generate", "--specs", specs, "--versions", "all")
		whole.report(b)
		b.ReportMetric(goMegabytes(b, dir), "Go-MB")
	})

	dir := b.TempDir()
	writeFile(b, filepath.Join(dir, "old.json"), `{"location": "westus"}`)
	writeFile(b, filepath.Join(dir, "new.json"), `{"location": "westus", "tags": {"a": "1"}}`)
	for _, args := range [][]string{
		{"explain", "Microsoft.Network/virtualNetworks"},
		{"explain", "Microsoft.Storage/storageAccounts"}, // These two have the most conditional facts on one path.
		{"explain", "Microsoft.Sql/servers/databases"},
		{"plan", "Microsoft.Network/virtualNetworks", "--old=old.json", "--new=new.json", "--live=old.json"},
		{"generate", "--select=Microsoft.Storage"},
		{"generate", "--select=Microsoft.Network"},
	} {
		name := args[0] + "-" + strings.TrimPrefix(filepath.Base(args[1]), "--select=")
		args = append(args, "--specs", specs)
		measure(b, dir, args...)
		b.Run(name+"-warm", func(b *testing.B) {
			warm := measure(b, dir, args...)
			warm.report(b)
			b.ReportMetric(whole.cpu/warm.cpu, "whole/this")
		})
	}

	size := 0
	b.Run("bare-json-scan", func(b *testing.B) {
		size = 0
		scan := cost{cpu: ownCPU(b, func() {
			for _, name := range files {
				text := jsontext.Value(readFile(b, name))
				size += len(text)
				text.IsValid(jsontext.AllowDuplicateNames(true))
			}
		})}
		scan.report(b)
		b.ReportMetric(whole.cpu/scan.cpu, "whole/this")
	})
	b.Run("loads.Spec", func(b *testing.B) {
		sampled := 0
		opened := cost{cpu: ownCPU(b, func() {
			for i := 0; i < len(files); i += *loadsEvery {
				sampled += len(readFile(b, files[i]))
				_, _ = loads.Spec(files[i]) // A few files are not Swagger; they cost what they cost.
			}
		})}
		opened.cpu *= float64(size) / float64(sampled)
		opened.report(b)
		b.ReportMetric(opened.cpu/whole.cpu, "this/whole")
	})
}
