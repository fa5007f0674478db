package upstream

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A git runs the git program on one bare repository, or on none.
type git struct {
	dir      string
	progress func(stage string, done, total int)
}

// settings hold for every call. The user's own still give proxies, credentials and mirrors.
var settings = []string{
	"protocol.version=2", // Earlier versions serve only the commits that a ref names.
	"gc.auto=0", "maintenance.auto=false", "fetch.writeCommitGraph=false", "core.hooksPath=" + os.DevNull,
	"fetch.negotiationAlgorithm=noop", "fetch.unpackLimit=1",
	"http.lowSpeedLimit=1", "http.lowSpeedTime=300",
}

// repositoryVariables lists the variables that tie git to another repository, as they do inside a hook.
var repositoryVariables = []string{
	"GIT_DIR", "GIT_WORK_TREE", "GIT_COMMON_DIR", "GIT_INDEX_FILE", "GIT_OBJECT_DIRECTORY",
	"GIT_ALTERNATE_OBJECT_DIRECTORIES", "GIT_SHALLOW_FILE", "GIT_GRAFT_FILE", "GIT_NAMESPACE", "GIT_QUARANTINE_PATH",
	"GIT_PREFIX", "GIT_DEFAULT_HASH",
}

func (g git) command(args ...string) (*exec.Cmd, *messages) {
	var all []string
	if g.dir != "" {
		all = append(all, "--git-dir="+g.dir)
	}
	for _, setting := range settings {
		all = append(all, "-c", setting)
	}
	cmd, stderr := exec.Command("git", append(all, args...)...), &messages{progress: g.progress}
	// A later entry wins, so users can still ask for git's prompt for a password.
	cmd.Env = append([]string{"GIT_TERMINAL_PROMPT=0"}, slices.DeleteFunc(os.Environ(), func(entry string) bool {
		name, _, _ := strings.Cut(entry, "=")
		return slices.Contains(repositoryVariables, name)
	})...)
	cmd.Stderr = stderr
	return cmd, stderr
}

func (g git) output(args ...string) (string, error) {
	cmd, stderr := g.command(args...)
	out, err := cmd.Output()
	return string(out), stderr.explain(err)
}

// Messages takes git's standard error. It passes progress on, and keeps the rest for an error.
type messages struct {
	progress func(stage string, done, total int)
	partial  []byte
	lines    []string
}

var progressLine = regexp.MustCompile(`^(?:remote: )?([^:]+): +\d+% \((\d+)/(\d+)\)`)

func (m *messages) Write(p []byte) (int, error) {
	m.partial = append(m.partial, p...)
	for end := bytes.IndexAny(m.partial, "\r\n"); end >= 0; end = bytes.IndexAny(m.partial, "\r\n") {
		line := strings.TrimSpace(string(m.partial[:end]))
		m.partial = m.partial[end+1:]
		if match := progressLine.FindStringSubmatch(line); match != nil && m.progress != nil {
			done, _ := strconv.Atoi(match[2])
			total, _ := strconv.Atoi(match[3])
			m.progress(strings.ToLower(match[1]), done, total)
		} else if line != "" {
			m.lines = append(m.lines, line)
		}
	}
	return len(p), nil
}

// explain puts git's last words in the place of its exit status.
func (m *messages) explain(err error) error {
	const most = 6
	switch {
	case errors.Is(err, exec.ErrNotFound):
		return errors.New("the git program is not on PATH; install it, or pass --specs DIR")
	case err != nil && len(m.lines) > 0:
		return fmt.Errorf("git says:\n  %s", strings.Join(m.lines[max(0, len(m.lines)-most):], "\n  "))
	}
	return err
}
