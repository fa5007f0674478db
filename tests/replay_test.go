package tests

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/azmend/azmend/tests/needs"
)

func replayed(t *testing.T, args ...string) []reportedFinding {
	t.Helper()
	return ask[struct{ Findings []reportedFinding }](
		t,
		append([]string{"replay", "--specs", needs.Corpus(t)}, args...)...).Findings
}

func subjectOf(f reportedFinding) string {
	return strings.TrimSpace(f.Rule + " " + f.Type + " " + f.Path)
}

func TestLongRecordedDraftsLoadAndClearTheirFindings(t *testing.T) {
	specs, recordings := needs.Corpus(t), filepath.Join(needs.Recordings(t), "har")
	// An entry follows its heading with no empty line between them.
	drafted := regexp.MustCompile(`(?m)^  # ([\w-]+), \w+ confidence: (.*)\n(?:  .*\n)*?    evidence: recording$`)
	for _, noCatalog := range []bool{true, false} {
		flag, file := fmt.Sprint("--no-catalog=", noCatalog), filepath.Join(t.TempDir(), "drafts.yaml")
		drafts := succeed(t, t.TempDir(), binary, "suggest", "--specs", specs, "--recordings", recordings, flag)
		writeFile(t, file, drafts)
		after := replayed(t, recordings, flag, "--overrides", file)
		for _, m := range drafted.FindAllStringSubmatch(drafts, -1) {
			if at := slices.IndexFunc(after, func(f reportedFinding) bool {
				return subjectOf(f) == m[1]+" "+m[2] && strings.Contains(m[0], f.Evidence[1]) &&
					strings.Contains(m[0], f.Summary)
			}); at >= 0 {
				t.Errorf("%s: the draft does not clear %s: %s", flag, subjectOf(after[at]), after[at].Evidence)
			}
		}
		if noCatalog {
			before := replayed(t, recordings, flag)
			t.Logf("without the catalog there are %d findings, and %d with the drafts", len(before), len(after))
			if len(after) == len(before) || 2*len(after) > len(before) {
				t.Error("the drafts clear less than half")
			}
		}
	}
}

func TestCassettesGiveTheFindingsOfTheirHARFiles(t *testing.T) {
	root := needs.Recordings(t)
	cassettes, _ := filepath.Glob(filepath.Join(root, "native", "*", "*.yaml"))
	var twins []string
	for _, name := range cassettes {
		twins = append(
			twins,
			filepath.Join(
				root,
				"har",
				filepath.Base(filepath.Dir(name)),
				strings.TrimSuffix(filepath.Base(name), ".yaml")+".har",
			),
		)
	}
	// The citations differ, since a HAR file has fewer entries.
	brief := func(names []string) (lines []string) {
		for _, f := range replayed(t, append(names, "--no-catalog", "--min-confidence=low")...) {
			lines = append(lines, fmt.Sprint(subjectOf(f), f.APIVersions, f.Confidence, f.Summary, f.Evidence[0]))
		}
		return lines
	}
	want := brief(twins)
	if diff := cmp.Diff(want, brief(cassettes)); diff != "" || len(want) == 0 {
		t.Errorf("there are no findings, or the cassettes give others:\n%s", diff)
	}
}

func TestRecordersFormsAreRead(t *testing.T) {
	const lost = "not-returned Microsoft.Network/virtualNetworks properties.flowTimeoutInMinutes"
	for name, c := range map[string]struct{ replayed, has, lacks string }{
		"dotnet-session.json":       {replayed: "7 writes", lacks: "requiresSession"},
		"portal-batch-mixed.har":    {replayed: "2 writes", lacks: "flowTimeout"},
		"portal-batch.har":          {replayed: "1 write", has: lost},
		"powershell.Recording.json": {replayed: "1 write", has: lost},
		"sanitized-host.json":       {replayed: "1 write", has: lost},
		"sanitized-name.json":       {replayed: "1 write", lacks: "sku.name"},
	} {
		file := filepath.Join(needs.Recordings(t), "forms", name)
		got := ask[struct {
			Replayed []string
			Findings []struct{ Rule, Type, Path string }
		}](t, "replay", file, "--specs", needs.Corpus(t), "--min-confidence=low")
		found := fmt.Sprint(got.Findings)
		if !strings.HasPrefix(got.Replayed[0], "Replayed "+c.replayed) || !strings.Contains(found, c.has) ||
			c.lacks != "" && strings.Contains(found, c.lacks) {
			t.Errorf("%s: %s %s", name, got.Replayed[0], found)
		}
	}
}
