package tests

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/azmend/azmend/internal/wirepath"
	sample "github.com/azmend/azmend/specs"
	"github.com/azmend/azmend/tests/needs"
)

func TestLongHTMLOnTheCorpus(t *testing.T) {
	corpus := needs.Corpus(t)
	page, all := reportOf(t, "--specs", corpus)

	t.Run("findings", func(t *testing.T) {
		ids, causes, status := map[string]bool{}, map[string]bool{}, "undecided"
		for i, f := range all {
			if ids[f.ID] || len(f.Summary) > 300 || len(f.Evidence) == 0 || strings.Contains(f.Summary,
				"another from") {
				t.Errorf("its id is taken, it has no evidence, or its summary is unreadable: %+v", f)
			}
			if causes[f.Cause] && all[i-1].Cause != f.Cause || status == "mended" && f.Status != status {
				t.Errorf("it is out of order: %+v", f)
			}
			ids[f.ID], causes[f.Cause], status = true, true, f.Status
		}
	})
	t.Run("desktop", func(t *testing.T) {
		b := browse(t, page, desktop, "")
		for _, selector := range []string{"#share", "#rules tr:nth-child(2)", ".bar", "#findings summary"} {
			b.requireInSight(selector)
		}
		b.require(`new Set([...document.querySelectorAll(".bar:not([hidden]) i:last-child")]
			.map((i) => i.getBoundingClientRect().right)).size > 3`)
		b.click("#next")
		b.requireText("#pages", "Page 2 of")
		b.requireInSight("#findings summary")
		b.require(`(scrollBy(0, 1500), true)`)
		b.choose("confidence", "medium")
		b.requireText("#pages", "Page 1 of")
		b.requireInSight("#findings summary")

		b.load("open=" + all[len(all)-1].ID)
		b.requireOpen(all[len(all)-1])
		b.require(`document.querySelectorAll("#findings > details").length <= 50`)
	})
	t.Run("phone", func(t *testing.T) {
		b := browse(t, page, phone, "")
		b.requireInSight("#findings summary .says")
		b.click("#overview > summary")
		b.click(".bar")
		b.requireInSight("#findings summary")
		// Of each rule, the finding with the longest word is the likeliest to be too wide.
		widest := map[string]reportedFinding{}
		for _, f := range all {
			if longestWord(f) > longestWord(widest[f.Rule]) {
				widest[f.Rule] = f
			}
		}
		for rule, f := range widest {
			b.load("rule=" + rule + "&open=" + f.ID)
			b.requireOpen(f)
			b.require(`document.documentElement.scrollWidth <= document.documentElement.clientWidth`)
		}
	})
	t.Run("links", func(t *testing.T) {
		requireLinksFit(t, corpus, page, all)
	})
}

func longestWord(f reportedFinding) (longest int) {
	for word := range strings.FieldsSeq(fmt.Sprint(f.Type, " ", f.Path, " ", f.Summary, f.Evidence)) {
		longest = max(longest, len(word))
	}
	return longest
}

// requireLinksFit requires that each finding's line in the corpus names its property or its operation,
// and that the page links to just that line.
func requireLinksFit(t *testing.T, corpus, page string, all []reportedFinding) {
	lines, firstOfRule := map[string][]string{}, map[string]reportedFinding{}
	for _, f := range those(all, func(f reportedFinding) bool { return f.Spec.File != "" }) {
		if lines[f.Spec.File] == nil {
			text, err := os.ReadFile(filepath.Join(corpus, f.Spec.File))
			if err != nil {
				t.Fatal(err)
			}
			lines[f.Spec.File] = strings.Split(string(text), "\n")
		}
		keys := []string{"put", "patch"}
		if f.Rule == "missing-parameter" {
			keys = []string{strings.ToLower(strings.Fields(f.Summary)[1])}
		}
		if steps, _ := wirepath.Split(f.Path); f.Path != "" && f.Rule != "stale-override" {
			last := steps[len(steps)-1]
			if keys = []string{strings.ReplaceAll(last, `\`, "")}; last == wirepath.Items || last == wirepath.Values {
				keys = []string{"items", "additionalProperties"}
			}
		}
		line := lines[f.Spec.File][f.Spec.Line-1]
		if !slices.ContainsFunc(keys, func(key string) bool { return strings.Contains(line, strconv.Quote(key)) }) {
			t.Errorf("%s of %s %s leads to %s:%d, which is %s", f.Rule, f.Type, f.Path, f.Spec.File, f.Spec.Line, line)
		}
		if _, ok := firstOfRule[f.Rule]; !ok || strings.Contains(f.Spec.File, " ") {
			firstOfRule[f.Rule] = f
		}
	}
	b := browse(t, page, desktop, "")
	for _, f := range firstOfRule {
		b.load("open=" + f.ID)
		link, err := url.Parse(evaluate[string](b, `document.querySelector(".finding[open] code a").href`))
		if err != nil || !strings.HasSuffix(link.Path, "/"+sample.CatalogCommit()+"/"+f.Spec.File) ||
			link.Fragment != fmt.Sprint("L", f.Spec.Line) {
			t.Errorf("%s links to %s: %v", f.ID, link, err)
		}
	}
}

func TestLongHTMLDownloadClearsTheCorpus(t *testing.T) {
	requireClears(t, "--specs", needs.Corpus(t), "--recordings", filepath.Join(needs.Recordings(t), "har"))
}

func TestHTMLRejectsOneConditionAlone(t *testing.T) {
	flags := []string{"--specs", needs.Corpus(t), "--select", "Microsoft.Cache/redis"}
	page, all := reportOf(t, flags...)
	onSKU := func(f reportedFinding) bool { return f.Path == "properties.sku.name" && f.Status == "mended" }
	upgrade := those(all, func(f reportedFinding) bool {
		return onSKU(f) && strings.Contains(f.Summary, `from "Basic" to "Premium"`)
	})[0]
	b := browse(t, page, desktop, "open="+upgrade.ID)
	b.press("r")
	file := b.download()
	others := those(all, func(f reportedFinding) bool { return onSKU(f) && f.ID != upgrade.ID })
	after := those(reported(t, append(flags, "--overrides", file)...), onSKU)
	if len(others) == 0 || fmt.Sprint(after) != fmt.Sprint(others) {
		t.Errorf("got %v, want %v", after, others)
	}
	explained := succeed(t, t.TempDir(), binary, "explain", "--specs", needs.Corpus(t), "--overrides", file,
		upgrade.Type, upgrade.Path)
	if strings.Contains(explained, `from "Basic" to "Premium"`) || !strings.Contains(explained,
		`refuse from "Premium"`) {
		t.Errorf("the plan is not that of the other conditions alone:\n%s", explained)
	}
}
