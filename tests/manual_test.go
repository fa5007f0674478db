package tests

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/azmend/azmend/tests/needs"
)

// blocks returns the code blocks of one language in a page of the manual.
func blocks(t testing.TB, page, language string) (all []string) {
	for _, m := range regexp.MustCompile("(?ms)^```"+language+"\n(.*?)^```").FindAllStringSubmatch(readFile(t, filepath.Join(moduleRoot, "docs", page)), -1) {
		all = append(all, m[1])
	}
	if all == nil {
		t.Fatalf("%s has no %s block", page, language)
	}
	return all
}

func TestTheManualsOverridesFitTheCorpus(t *testing.T) {
	specs, resource := needs.Corpus(t), regexp.MustCompile(`resource: (\S+)`)
	for _, page := range []string{"overrides.md", "readback.md", "operations.md", "../overrides/custom-resources.md"} {
		for _, block := range blocks(t, page, "yaml") {
			dir := t.TempDir()
			writeFile(t, filepath.Join(dir, "example.yaml"), block)
			succeed(t, dir, binary, "explain", resource.FindStringSubmatch(block)[1], "--specs", specs, "--overrides", "example.yaml")
		}
	}
}

func TestTheManualsLegalHoldSendsWhatChanged(t *testing.T) {
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "hold.yaml"), blocks(t, "../overrides/custom-resources.md", "yaml")[1])
	for name, tags := range map[string]string{"old": `{"tag":"case1"}`, "new": `{"tag":"case2"}`, "live": `{"tag":"case1"},{"tag":"theirs"}`} {
		writeFile(t, filepath.Join(dir, name+".json"), `{"properties":{"legalHold":{"tags":[{"tag":"audit"},`+tags+`]}}}`)
	}
	got := succeed(t, dir, binary, "plan", "Microsoft.Storage/storageAccounts/blobServices/containers", "--specs", needs.Corpus(t),
		"--overrides", "hold.yaml", "--old", "old.json", "--new", "new.json", "--live", "live.json")
	if !regexp.MustCompile(`/setLegalHold\S+{"tags":\["case2"]}POST\S+/clearLegalHold\S+{"tags":\["case1"]}`).MatchString(strings.Join(strings.Fields(got), "")) {
		t.Errorf("the plan is:\n%s", got)
	}
}

func TestFromABugReportToAnOverride(t *testing.T) {
	script := "PATH='" + filepath.Dir(binary) + string(os.PathListSeparator) + "'$PATH\n" + strings.Join(blocks(t, "bug-report.md", "sh"), "")
	got := succeed(t, t.TempDir(), needs.Program(t, "sh"), "-ec", script)
	if !regexp.MustCompile(`(?s)will be updated in place.*Nothing is known against.*must be replaced.*only after the group is deleted`).MatchString(got) {
		t.Errorf("the page's commands print:\n%s", got)
	}
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	pages, _ := filepath.Glob(filepath.Join(moduleRoot, "docs", "*.md"))
	link, heading, punctuation := regexp.MustCompile(`\]\(([^):#]*)(?:#([^)]*))?\)`), regexp.MustCompile(`(?m)^#+ (.*)$`), regexp.MustCompile(`[^\w -]`)
	for _, page := range append(pages, filepath.Join(moduleRoot, "README.md")) {
		for _, m := range link.FindAllStringSubmatch(readFile(t, page), -1) {
			target := page
			if m[1] != "" {
				target = filepath.Join(filepath.Dir(page), m[1])
			}
			_, err := os.Stat(target)
			found := err == nil && m[2] == ""
			if err == nil && !found {
				for _, h := range heading.FindAllStringSubmatch(readFile(t, target), -1) {
					found = found || strings.ReplaceAll(punctuation.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-") == m[2]
				}
			}
			if !found {
				t.Errorf("%s: %s leads nowhere", filepath.Base(page), m[0])
			}
		}
	}
}
