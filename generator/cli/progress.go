package cli

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

// A progress shows a bar for each stage of a run, on a terminal only.
type progress struct {
	// to is nil when standard error is not a terminal.
	to io.Writer

	mu    sync.Mutex
	stage string
	bar   *progressbar.ProgressBar
}

func newProgress(stderr io.Writer) *progress {
	if f, ok := stderr.(*os.File); ok && term.IsTerminal(int(f.Fd())) {
		return &progress{to: stderr}
	}
	return &progress{}
}

func (p *progress) update(stage string, done, total int) {
	if p.to == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar == nil || stage != p.stage {
		p.stage = stage
		p.bar = progressbar.NewOptions(total, progressbar.OptionSetWriter(p.to), progressbar.OptionShowCount(),
			progressbar.OptionSetDescription(stage), progressbar.OptionClearOnFinish(),
			progressbar.OptionThrottle(50*time.Millisecond))
	}
	// Goroutines report out of order, and the bar must not go back once it has finished.
	if int64(done) > p.bar.State().CurrentNum {
		_ = p.bar.Set(done)
	}
}

// clear takes the bar off the screen, so that other text can follow.
func (p *progress) clear() {
	p.mu.Lock()
	defer p.mu.Unlock()
	if p.bar != nil && !p.bar.IsFinished() {
		_ = p.bar.Clear()
	}
	p.bar = nil
}
