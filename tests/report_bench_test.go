//go:build unix

package tests

import (
	"bytes"
	"context"
	"testing"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/tests/needs"
)

// BenchmarkReport measures each format once the findings of all versions are known.
// Markdown does the work that report.md adds to generate.
func BenchmarkReport(b *testing.B) {
	p, err := generator.Open(context.Background(), generator.Config{Specs: needs.Corpus(b), Versions: "all"})
	if err != nil {
		b.Fatal(err)
	}
	defer p.Close()
	r, err := p.Report(context.Background())
	if err != nil {
		b.Fatal(err)
	}
	for _, format := range []string{"markdown", "json", "html", "sarif", "patch"} {
		b.Run(format, func(b *testing.B) {
			for b.Loop() {
				var out bytes.Buffer
				b.ReportMetric(ownCPU(b, func() { err = r.Write(&out, format) }), "cpu-s")
				b.ReportMetric(float64(out.Len())/1e6, "MB")
				if err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

// BenchmarkReportPatch holds the patch against a generate of the newest versions, each with only the index warm.
func BenchmarkReportPatch(b *testing.B) {
	dir, specs := b.TempDir(), needs.Corpus(b)
	measure(b, dir, "list", "--specs", specs)
	patch := measure(b, dir, "report", "--specs", specs, "--format", "patch")
	whole := measure(b, dir, "generate", "--specs", specs, "--out", "out", "--package", "example.com/out")
	patch.report(b)
	b.ReportMetric(patch.cpu/whole.cpu, "this/generate")
}
