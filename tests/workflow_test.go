//go:build unix

package tests

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/tests/needs"
)

func TestWorkflowsPassActionlint(t *testing.T) {
	needs.Program(t, "actionlint")
	dir := providerModule(t)
	succeed(t, dir, binary, "init", "--sample", "--workflow")
	own, _ := filepath.Glob(filepath.Join(moduleRoot, ".github", "workflows", "*"))
	if len(own) < 2 {
		t.Fatalf("this repository has only %q", own)
	}
	for _, name := range append(own, filepath.Join(dir, ".github", "workflows", "azmend-sync.yml")) {
		succeed(t, dir, "actionlint", name)
		for _, job := range readWorkflow(t, name).Jobs {
			for _, step := range job.Steps {
				if strings.Contains(step.Run, "${{") {
					t.Errorf("%s: an expression is pasted into the script of %q", name, step.Name)
				}
			}
		}
	}
}

type workflow struct {
	Env  map[string]string
	Jobs map[string]struct {
		Steps []struct{ Name, Run string }
	}
}

func readWorkflow(t *testing.T, name string) (w workflow) {
	t.Helper()
	if err := yaml.Unmarshal([]byte(readFile(t, name)), &w); err != nil {
		t.Fatal(err)
	}
	return w
}

// fakeGH logs each call but the first two of a night, and answers that the pull request $OPEN is open.
const fakeGH = `#!/bin/sh
case "$1 $2" in
  "auth setup-git") ;;
  "pr list") echo "$OPEN" ;;
  *) echo "$*" | sed 's/ --body-file [^ ]*//; s/ --title .* specs//; s/ --comment.*//' >> "$RUNNER_TEMP/calls" ;;
esac
`

// The scripts of the workflow run against a local origin and a stand-in for gh. Nothing here runs on GitHub.
func TestNightsOfTheWorkflow(t *testing.T) {
	u := newUpstream(t)
	provider, origin, tools := u.provider("--no-catalog", "--workflow"), t.TempDir(), t.TempDir()
	succeed(t, provider, "sh", "-ec", `git init -q -b main; git add -A; git commit -qm Start; git clone -q --bare . "$0"`, origin)
	if err := os.WriteFile(filepath.Join(tools, "gh"), []byte(fakeGH), 0o777); err != nil {
		t.Fatal(err)
	}
	w := readWorkflow(t, filepath.Join(provider, ".github", "workflows", "azmend-sync.yml"))
	setenv(t, w.Env)
	t.Setenv("PATH", tools+string(os.PathListSeparator)+os.Getenv("PATH"))

	night := func(open, tests string, wantStatus int, wantCalls string) {
		t.Helper()
		clone, temp := t.TempDir(), t.TempDir()
		succeed(t, clone, "sh", "-ec", `git clone -q --depth 1 "file://$0" .; ln -s "$1" "$2/azmend"; touch "$2/calls" "$2/output"`, origin, binary, temp)
		setenv(t, map[string]string{"RUNNER_TEMP": temp, "GITHUB_REF_NAME": "main", "GITHUB_OUTPUT": temp + "/output", "GITHUB_STEP_SUMMARY": temp + "/summary", "OPEN": open, "TESTS": tests})
		var r result
		for _, step := range w.Jobs["sync"].Steps {
			if r.status == 0 && (step.Name == "Sync" || strings.Contains(step.Name, "pull request")) {
				r = execute(t, clone, "bash", "-eo", "pipefail", "-c", `unset GIT_COMMITTER_EMAIL; . "$GITHUB_OUTPUT"; CHANGED=$changed STATUS=$status`+"\n"+step.Run)
			}
		}
		if calls := strings.TrimSpace(readFile(t, temp+"/calls")); r.status != wantStatus || calls != wantCalls {
			t.Fatalf("exit %d after %q; want %d after %q\n%s%s", r.status, calls, wantStatus, wantCalls, r.stdout, r.stderr)
		}
	}
	proposed := func() string { return succeed(t, origin, "git", "show", "azmend-sync:azmend.lock") }

	start := u.replace(storageFile, storageFile, `"type": "number"`, `"type": "string"`)
	night("", "skipped", 0, "")

	u.replace(groupsFile, groupsFile, `"Never"`, `"Never", "$(touch x) @team"`)
	night("", "failure", 1, "pr create --base main --head azmend-sync --draft")
	night("7", "success", 0, "pr edit 7\npr ready 7")

	commit := u.makeCreateOnly("image")
	night("7", "success", 1, "pr edit 7\npr ready 7 --undo")
	if !strings.Contains(proposed(), commit) {
		t.Errorf("the branch has:\n%s", proposed())
	}

	u.replace(groupsFile, groupsFile, `"definitions": {`, `"definitions": `)
	night("7", "success", 2, "")

	u.git("reset", "--quiet", "--hard", start)
	night("7", "skipped", 0, "pr close 7 --delete-branch")

	// A maintainer's commit on the branch is never overwritten.
	succeed(t, origin, "sh", "-ec", `git update-ref refs/heads/azmend-sync "$(git commit-tree -m Mine -p azmend-sync 'azmend-sync^{tree}')"`)
	u.makeCreateOnly("command")
	night("7", "success", 0, "")
	if !strings.Contains(proposed(), commit) {
		t.Errorf("the branch has:\n%s", proposed())
	}
}
