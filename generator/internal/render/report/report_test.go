package report

import (
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/render/markdown"
	"github.com/azmend/azmend/generator/internal/resolve"
	sample "github.com/azmend/azmend/specs"
	"github.com/azmend/azmend/tests/needs"
)

// large returns a report with n findings of each confidence but recorded, spread over the rules, and n PUTs that are left out.
func large(n int) *Report {
	const file = "specification/a.json"
	at := specs.Pos{File: file, Line: 2, Offset: len("{\n\"p\"")}
	r := &Report{Tree: specs.OpenFS(fstest.MapFS{file: {Data: []byte("{\n\"p\": {\n  \"type\": \"string\"\n}\n}")}}), Warn: func(string) {}}
	for i := range n {
		for _, confidence := range []findings.Confidence{findings.Confirmed, findings.High, findings.Medium, findings.Low} {
			r.Findings = append(r.Findings, findings.Finding{
				Rule: findings.Rules[i%len(findings.Rules)], Type: fmt.Sprint("Contoso.Fleet/t", i%50), Path: fmt.Sprintf("item%d-%s", i, confidence),
				Confidence: confidence, Summary: "It is so.", Evidence: []string{"Größe."}, Sites: []findings.Site{{Version: "2024-01-01", Pos: at}},
				Fix: &findings.Fix{Key: "x-ms-mutability", Value: `["create"]`},
			})
		}
		r.LeftOut = append(r.LeftOut, specs.LeftOut{Template: fmt.Sprintf("/item%d-put", i), Version: "2024-01-01", Reason: "it is an action", Pos: at})
	}
	findings.Sort(r.Findings)
	return r
}

func written(t *testing.T, r *Report, format string) string {
	t.Helper()
	var out strings.Builder
	if err := r.Write(&out, format); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

// accounted returns how many items a text shows, and how many it says that it left out.
func accounted(text string) (shown, omitted int) {
	for _, m := range regexp.MustCompile(`lack of room: (\d+)`).FindAllStringSubmatch(text, -1) {
		n, _ := strconv.Atoi(m[1])
		omitted += n
	}
	return len(regexp.MustCompile(`item\d+-`).FindAllString(text, -1)), omitted
}

func TestMarkdownFitsACommentAndCountsTheRest(t *testing.T) {
	text := written(t, large(6000), "markdown")
	if len(text) > markdown.CommentLimit || len(text) < markdown.CommentLimit*9/10 {
		t.Errorf("the comment has %d bytes", len(text))
	}
	if shown, omitted := accounted(text); shown+omitted != 5*6000 {
		t.Errorf("%d shown and %d left out", shown, omitted)
	}
	if shown, omitted := accounted(written(t, large(20), "markdown")); shown != 5*20 || omitted != 0 {
		t.Errorf("of a small report, %d shown and %d left out", shown, omitted)
	}
}

func TestFileListsWhatMustBeDecidedAndCountsTheRest(t *testing.T) {
	r := large(20)
	r.Pinned.Commit = "abc123"
	stale := findings.Stale(resolve.Miss{Entry: &override.Entry{Resource: "Contoso.Fleet/gone"}}, nil)
	mended := findings.Finding{Rule: findings.ChangedInPlace, Confidence: findings.Confirmed, Origin: findings.FromOverride}
	mended.Path, r.Findings = "item0-mended", append(r.Findings, stale)
	r.Findings = append(r.Findings, mended)
	file, err := r.File()
	if err != nil {
		t.Fatal(err)
	}
	text := string(file)
	if shown, omitted := accounted(text); shown != 3*20 || omitted != 0 || r.ToDecide() != shown {
		t.Errorf("%d shown and %d left out", shown, omitted)
	}
	for _, count := range []string{"20 findings of low", "1 finding already mended", "1 finding about the upkeep", "20 PUTs"} {
		if !strings.Contains(text, count) {
			t.Errorf("the file lacks %q", count)
		}
	}
	if strings.Contains(text, "abc123") || strings.Contains(text, "gone") {
		t.Errorf("the file names a commit or a stale entry:\n%s", text)
	}
	file, _ = large(2000).File()
	if shown, omitted := accounted(string(file)); shown+omitted != 3*2000 || len(file) > fileRoom+1000 {
		t.Errorf("%d bytes show %d and leave out %d", len(file), shown, omitted)
	}
}

func TestSARIFKeepsTheSurest(t *testing.T) {
	t.Chdir(t.TempDir())
	r := large(1500)
	r.Findings[1] = r.Findings[0]
	var warnings string
	r.Warn = func(message string) { warnings += message }
	type message struct{ Text string }
	var log struct {
		Runs []struct {
			Tool struct {
				Driver struct{ Rules []struct{ ID string } }
			}
			Invocations []struct {
				Notifications []struct{ Message message } `json:"toolExecutionNotifications"`
			}
			Results []struct {
				RuleID       string
				RuleIndex    int
				Message      message
				Fingerprints map[string]string `json:"partialFingerprints"`
			}
		}
	}
	if err := json.Unmarshal([]byte(written(t, r, "sarif")), &log); err != nil {
		t.Fatal(err)
	}
	run, low, alerts := log.Runs[0], 0, map[string]bool{}
	for _, result := range run.Results {
		alerts[result.Fingerprints["primaryLocationLineHash"]] = true
		low += strings.Count(result.Message.Text, "Confidence: low")
		if run.Tool.Driver.Rules[result.RuleIndex].ID != result.RuleID {
			t.Fatalf("%s has the index %d", result.RuleID, result.RuleIndex)
		}
	}
	if len(run.Results) != maxResults || len(alerts) != maxResults || low != maxResults-3*1500 {
		t.Errorf("%d results, %d alerts, %d of low confidence", len(run.Results), len(alerts), low)
	}
	if note := run.Invocations[0].Notifications[0].Message.Text; !strings.Contains(note, "1000 findings") || !strings.Contains(warnings, note) {
		t.Errorf("the log says %q and the user is told %q", note, warnings)
	}
}

func TestLinksLeadToTheCommitThatWasRead(t *testing.T) {
	root := t.TempDir()
	if err := os.Mkdir(filepath.Join(root, "specification"), 0o777); err != nil {
		t.Fatal(err)
	}
	git := func(args ...string) string {
		out, err := exec.Command(needs.Program(t, "git"), append([]string{"-C", root, "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgsign=false"}, args...)...).CombinedOutput()
		if err != nil {
			t.Fatalf("%v: %s", err, out)
		}
		return strings.TrimSpace(string(out))
	}
	tree, err := specs.Open(root)
	if err != nil {
		t.Fatal(err)
	}
	defer tree.Close()
	r := &Report{Tree: tree}
	require := func(repository, commit string, exact bool) {
		t.Helper()
		want := fmt.Sprintf("https://github.com/%s/blob/%s/a%%20b.json#L7", repository, commit)
		if l := r.linker(); l.to(specs.Pos{File: "a b.json", Line: 7}) != want || l.exact != exact {
			t.Errorf("got %+v, want %s", l, want)
		}
	}
	require("Azure/azure-rest-api-specs", sample.CatalogCommit(), false)
	git("init")
	git("commit", "--allow-empty", "-m", "A copy that upstream has never seen")
	require("Azure/azure-rest-api-specs", sample.CatalogCommit(), false)
	git("remote", "add", "origin", "https://user:token@github.com/contoso/specs.git")
	require("contoso/specs", git("rev-parse", "HEAD"), true)
	r.Pinned = Upstream{"https://mirror.example/specs", "abc123"}
	require("Azure/azure-rest-api-specs", "abc123", true)

	if l := large(0).linker(); l.to(specs.Pos{File: "a.json", Line: 1}) != "" {
		t.Errorf("the embedded sample has links: %+v", l)
	}
}
