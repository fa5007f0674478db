//go:build unix

package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

// BenchmarkReplay measures a replay of all the recordings beside a generate of the whole corpus, both with an empty
// cache. Two more, of each file once and three times, show how memory grows. Run it with -benchtime 1x.
func BenchmarkReplay(b *testing.B) {
	specs, recordings := needs.Corpus(b), filepath.Join(needs.Recordings(b), "har")
	var generate cost
	b.Run("generate-all-cold", func(b *testing.B) {
		generate = measure(b, b.TempDir(), "generate", "--specs", specs, "--versions", "all")
		generate.report(b)
	})
	b.Run("replay-cold", func(b *testing.B) {
		once := measure(b, b.TempDir(), "replay", "--specs", specs, recordings)
		once.report(b)
		b.ReportMetric(once.cpu/generate.cpu, "this/generate")
	})
	// The command lets garbage pile up to a limit, which would hide growth. GOGC turns that off.
	b.Setenv("GOGC", "100")
	for _, copies := range []int{1, 3} {
		b.Run(fmt.Sprintf("replay-%dx-gogc", copies), func(b *testing.B) {
			dir, args := b.TempDir(), []string{"replay", "--specs", specs}
			for i := range copies {
				link := filepath.Join(dir, fmt.Sprint("copy", i))
				if err := os.Symlink(recordings, link); err != nil {
					b.Fatal(err)
				}
				args = append(args, link)
			}
			measure(b, dir, args...).report(b)
		})
	}
}
