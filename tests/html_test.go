package tests

import (
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	sample "github.com/azmend/azmend/specs"
)

// reportOf returns the HTML report and the findings of one run's flags.
func reportOf(t *testing.T, flags ...string) (string, []reportedFinding) {
	t.Helper()
	page := succeed(t, t.TempDir(), binary, slices.Concat([]string{"report", "--format", "html"}, flags)...)
	return page, reported(t, flags...)
}

func reported(t *testing.T, flags ...string) []reportedFinding {
	t.Helper()
	return ask[struct{ Findings []reportedFinding }](t, append([]string{"report"}, flags...)...).Findings
}

func those(all []reportedFinding, are func(reportedFinding) bool) []reportedFinding {
	return slices.DeleteFunc(slices.Clone(all), func(f reportedFinding) bool { return !are(f) })
}

func ofRule(all []reportedFinding, rule string) []reportedFinding {
	return those(all, func(f reportedFinding) bool { return f.Rule == rule })
}

func (b *tab) requireResults(want []reportedFinding) {
	b.t.Helper()
	got := strings.ReplaceAll(b.text("#count"), ",", "")
	if len(want) == 0 || !strings.HasPrefix(got, fmt.Sprint(len(want), " ")) {
		b.t.Errorf("at %s the page counts %q, want %d", evaluate[string](b, "location.hash"), got, len(want))
	}
}

func (b *tab) requireOpen(f reportedFinding) {
	b.t.Helper()
	b.require(fmt.Sprintf(`[...document.querySelectorAll(".finding[open]")].map((row) => row.id).join() === %q`, f.ID))
	b.requireInSight(".finding[open] > summary")
}

// requireInSight requires that the top of an element is in the window, and under nothing else.
func (b *tab) requireInSight(selector string) {
	b.t.Helper()
	b.require(fmt.Sprintf(`((e, {x, y} = e.getBoundingClientRect()) =>
		e.contains(document.elementFromPoint(x + 4, y + 4)))(document.querySelector(%q))`, selector))
}

func TestHTMLShowsAFindingInItsSpec(t *testing.T) {
	page, all := reportOf(t, "--specs", filepath.Join(moduleRoot, "specs"))
	f := those(all, func(f reportedFinding) bool { return f.Path == "properties.osType" })[0]
	b := browse(t, page, desktop,
		"namespace=Microsoft.ContainerInstance&rule=missing-create-only&q=OSTYPE+2023-05-01&open="+f.ID)
	b.requireResults([]reportedFinding{f})
	b.requireText(".excerpt", strconv.Itoa(f.Spec.Line)+` "osType": {`)
	b.requireText(".excerpt ins", `+  "x-ms-mutability": ["create", "read"],`)
	b.requireText(".finding summary", f.Evidence[0])
	const blob = "https://github.com/Azure/azure-rest-api-specs/blob/"
	b.require(fmt.Sprintf(`document.querySelector("a[href='%s%s/%s#L%d']")`, blob, sample.CatalogCommit(),
		f.Spec.File, f.Spec.Line))
	b.requireText(".bar", "Microsoft.ContainerInstance0 of ")
}

func TestHTMLFiltersAndGoesBack(t *testing.T) {
	page, all := reportOf(t, "--versions", "all")
	containers := those(all, func(f reportedFinding) bool {
		return strings.HasPrefix(f.Type, "Microsoft.ContainerInstance/")
	})
	mended := those(containers, func(f reportedFinding) bool { return f.Status == "mended" })
	b := browse(t, page, desktop, "")
	b.click(".bar[value='Microsoft.ContainerInstance']")
	b.requireResults(containers)
	b.requireText("#status option", fmt.Sprintf("mended (%d)", len(mended)))
	b.choose("status", "mended")
	b.requireResults(mended)
	b.requireText("#namespace option", fmt.Sprintf("Microsoft.ContainerInstance (%d)", len(mended)))
	b.press("/no such words")
	b.requireText("#count", "0 of")
	b.requireText("#progress", "0 skipped") // The s of the search is no shortcut.

	b.travel(-1)
	b.requireResults(mended)
	b.travel(-1)
	b.requireResults(containers)
	b.travel(-1)
	b.requireResults(all)
	b.travel(2)
	b.requireResults(mended)
	b.click("#clear")
	b.click("#rules [value=missing-delete]")
	b.requireResults(those(all, func(f reportedFinding) bool { return f.Rule == "missing-delete" }))

	for query, want := range map[string][]reportedFinding{
		"Microsoft.ContainerInstance/*": containers,
		"microsoft.containerinstance/containergroups@2021-03-01": those(containers, func(f reportedFinding) bool {
			return f.Type == "Microsoft.ContainerInstance/containerGroups" && slices.Contains(f.APIVersions,
				"2021-03-01")
		}),
		"*@2023-05-01": those(all, func(f reportedFinding) bool {
			return slices.ContainsFunc(f.APIVersions, func(v string) bool { return strings.HasPrefix(v, "2023-05-01") })
		}),
	} {
		b.click("#clear")
		b.press("/" + query)
		b.requireResults(want)
	}
}

func TestHTMLFollowsOrExplainsAnyAddress(t *testing.T) {
	own := filepath.Join(t.TempDir(), "own.yaml")
	writeFile(t, own, `overrides:
- resource: Microsoft.ContainerInstance/containerGroups
  reason: It goes one way.
  refuse: [{path: properties.restartPolicy, from: Always}, {path: properties.restartPolicy, to: Never}]`)
	page, all := reportOf(t, "--overrides", own)
	// These share a fingerprint with another, which an address must not confuse them with.
	twins := those(all, func(f reportedFinding) bool {
		return len(those(all, func(other reportedFinding) bool { return other.Fingerprint == f.Fingerprint })) > 1
	})
	last := twins[len(twins)-1]
	b := browse(t, page, desktop, "OPEN="+strings.ToUpper(last.ID)+"&Rule="+strings.ToUpper(last.Rule))
	b.requireOpen(last)
	b.requireResults(those(all, func(f reportedFinding) bool { return f.Rule == last.Rule }))
	b.require(`!document.getElementById("notice").checkVisibility()`)
	b.load("open=" + twins[0].Fingerprint)
	b.requireOpen(twins[0])
	for fragment, notice := range map[string]string{
		"open=0123": "“0123” has since been mended", "rule=none-such": "rule=none-such", "colour=red": "colour=red",
		"constructor=x": "constructor=x",
		"page=-1":       "page=-1",
	} {
		b.load(fragment)
		b.requireText("#notice", notice)
		b.requireInSight("#notice")
		b.requireResults(all)
	}
}

func TestHTMLHasAFindingOnTheFirstScreen(t *testing.T) {
	page, _ := reportOf(t)
	for _, width := range []int64{desktop, phone} {
		b := browse(t, page, width, "")
		b.requireInSight("#findings summary .says small")
		if width == phone {
			b.click("#overview > summary")
		}
		b.requireInSight("#share")
		b.requireText("#coverage h2", "Create-only properties")
		b.requireText(".bar .share", " marked")
		b.require(`document.documentElement.scrollWidth <= document.documentElement.clientWidth`)
	}
}

func TestHTMLOpensAFindingAsAStepOfTheHistory(t *testing.T) {
	page, all := reportOf(t, "--no-catalog")
	guesses := ofRule(all, "missing-create-only")
	b := browse(t, page, desktop, "rule=missing-create-only")
	b.press("jj")
	b.travel(-1)
	b.requireOpen(guesses[0])
	b.travel(-1)
	b.require(`!document.querySelector(".finding[open]")`)
	b.click("#findings > .finding > summary")
	b.travel(-1)
	b.require(`location.hash === "#rule=missing-create-only"`)
}

func TestHTMLTakesKeysWhileASelectHasTheFocus(t *testing.T) {
	page, all := reportOf(t, "--no-catalog")
	b := browse(t, page, desktop, "")
	focus := `(document.getElementById("namespace").focus(), true)`
	b.require(focus)
	b.press("j")
	b.requireOpen(all[0])
	b.require(focus)
	b.press("/")
	b.require(`document.activeElement.id === "q"`)
	b.requireResults(all)
}

func TestHTMLShowsARecordedErrorAtItsOperation(t *testing.T) {
	const url = "https://management.azure.com/subscriptions/s/resourceGroups/g/providers/" +
		"Microsoft.ContainerInstance/containerGroups/c?api-version=2023-05-01"
	exchange := func(status int, body string) string {
		return fmt.Sprintf(`{"request": {"method": "DELETE", "url": %q},
			"response": {"status": %d, "content": {"text": %q}}}`, url, status, body)
	}
	dir := t.TempDir()
	writeFile(t, filepath.Join(dir, "groups", "delete.har"),
		`{"log": {"entries": [`+exchange(409, `{"error": {"code": "StillStarting"}}`)+","+exchange(200, "")+"]}}")
	page, all := reportOf(t, "--recordings", dir)
	b := browse(t, page, desktop, "open="+ofRule(all, "transient-error")[0].ID)
	b.requireText(".finding[open] dd", "See groups/delete.har, entry 1, where the DELETE got status 409.")
	b.requireText(".excerpt", `"delete": {`)
	if strings.Contains(page, filepath.Base(filepath.Dir(dir))) {
		t.Errorf("the page names the folder %s", dir)
	}
}

func TestReportsLinkToTheLocksCommit(t *testing.T) {
	u := newUpstream(t)
	dir, base := u.provider(), "https://github.com/Azure/azure-rest-api-specs/blob/"+u.git("rev-parse", "HEAD")+"/"
	expect(t, dir, "report --format html", 0, `"linkBase":"`+base)
	expect(t, dir, "report", 0, base+groupsFile+"#L")
	other := succeed(t, dir, binary, "report", "--specs", filepath.Join(moduleRoot, "specs"))
	if strings.Contains(other, base) {
		t.Error("the report of other specs links to the lock's commit")
	}
}
