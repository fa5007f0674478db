//go:build unix

package tests

import (
	"os"
	"path/filepath"
	"strconv"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

// BenchmarkProvider measures what a provider pays for all of Azure at the newest versions, beside one that has a
// single type. Run it with -benchtime 1x.
func BenchmarkProvider(b *testing.B) {
	specs := needs.Corpus(b)
	for _, size := range []struct {
		name string
		args []string
	}{{"one-type", []string{"--select", "Microsoft.Storage/storageAccounts"}}, {"all-types", nil}} {
		b.Run(size.name, func(b *testing.B) {
			dir := providerModule(b)
			measure(b, dir, append([]string{"generate", "--specs", specs}, size.args...)...)
			writeFile(b, filepath.Join(dir, "main.go"), readFile(b, filepath.Join("testdata", "footprint", "main.go")))
			// With these in Go's cache, the build compiles only the provider, which no cache has under this folder's name.
			succeed(b, dir, "go", "build", "log", "github.com/azmend/azmend/lifecycle")
			program := filepath.Join(dir, "provider")
			build := measureProgram(b, dir, "go", "build", "-o", program, ".")
			info, err := os.Stat(program)
			if err != nil {
				b.Fatal(err)
			}

			const starts = 50
			cpu := 0.0
			for range starts {
				cpu += measureProgram(b, dir, program).cpu
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(goMegabytes(b, dir), "Go-MB")
			b.ReportMetric(build.cpu, "build-cpu-s")
			b.ReportMetric(build.mebibytes, "build-peak-MiB")
			b.ReportMetric(float64(info.Size())/1e6, "binary-MB")
			b.ReportMetric(cpu/starts*1000, "start-cpu-ms")
			if peak, err := strconv.ParseFloat(succeed(b, dir, program), 64); err == nil {
				b.ReportMetric(peak/1024, "start-peak-MiB")
			}
		})
	}
}
