package lockfile

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
)

func TestConcurrentWritesTakeTurns(t *testing.T) {
	dir := t.TempDir()
	name, output := filepath.Join(dir, "azmend.lock"), filepath.Join(dir, "output")
	var runs sync.WaitGroup
	for i := range 20 {
		l := Lock{Ref: fmt.Sprint("branch", i), Versions: "newest"}
		runs.Go(func() {
			if err := l.Write(name, func() error { return os.WriteFile(output, []byte(l.Ref), 0o666) }); err != nil {
				t.Error(err)
			}
		})
	}
	runs.Wait()
	l, err := Read(name)
	if err != nil {
		t.Fatal(err)
	}
	written, _ := os.ReadFile(output)
	if entries, _ := os.ReadDir(dir); l.Ref != string(written) || len(entries) != 2 {
		t.Errorf("the lock is for %s and the output for %s, among %v", l.Ref, written, entries)
	}
}
