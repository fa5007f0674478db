package e2e

import (
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing"
)

var buildAzmend = sync.OnceValue(func() error {
	build := exec.Command("go", "build", "-o", scratch+string(filepath.Separator), "./cmd/azmend")
	build.Dir = "../.."
	if output, err := build.CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, output)
	}
	return nil
})

// azmend runs the program on the invented service, and returns its standard output.
func azmend(t *testing.T, args ...string) string {
	t.Helper()
	if err := buildAzmend(); err != nil {
		t.Fatal(err)
	}
	var stderr strings.Builder
	cmd := exec.CommandContext(t.Context(), filepath.Join(scratch, "azmend"), args...)
	cmd.Dir, cmd.Stderr = "internal/depot", &stderr
	output, err := cmd.Output()
	if err != nil {
		t.Fatalf("azmend %s: %v\n%s%s", args[0], err, output, &stderr)
	}
	return string(output)
}

func TestDepotIsGenerated(t *testing.T) {
	t.Parallel()
	t.Log("`make -C tests/e2e depot` mends a failure.")
	azmend(t, "generate", "--check")
}

func TestRecordReplayDraft(t *testing.T) {
	t.Parallel()
	run(t, func(w world) {
		traffic, drafts := filepath.Join(w.TempDir(), "traffic.har"), filepath.Join(w.TempDir(), "drafts.yaml")
		w.settings.recording = traffic
		noted := pump.with(`"size"`, `"note": "oil weekly", "adminPassword": "hunter2", "size"`)
		w.given(noted)
		w.given(noted, dial)
		w.settles(noted, dial)
		har, err := os.ReadFile(traffic)
		text := string(har)
		if err != nil || !strings.Contains(text, "/dials/dial/list") || strings.Contains(text, "hunter2") ||
			strings.Contains(text, "left-right") {
			w.Fatalf("%v: want the read of the dial and no secret, got\n%s", err, har)
		}

		if found := azmend(w.T, "replay", traffic); !strings.Contains(found, "not-returned") ||
			!strings.Contains(found, "properties.note") {
			w.Fatalf("replay finds\n%s", found)
		}
		draft := azmend(w.T, "suggest", "--recordings", traffic, "--min-confidence", "recorded")
		if err := os.WriteFile(drafts, []byte(draft), 0o600); err != nil {
			w.Fatal(err)
		}
		left := azmend(w.T, "replay", traffic, "--overrides", "overrides.yaml", "--overrides", drafts)
		if strings.Contains(left, "properties.note") {
			w.Fatalf("with the draft\n%s\nreplay still finds\n%s", draft, left)
		}
	})
}
