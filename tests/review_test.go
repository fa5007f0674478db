package tests

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

// A review is the page of a report, and a folder with every file that was downloaded from it.
type review struct {
	*tab
	dir   string
	flags []string
	// all holds the findings of the first report, and guess is the first that would replace a resource.
	all   []reportedFinding
	guess reportedFinding
}

func startReview(t *testing.T, width int64, flags ...string) *review {
	t.Helper()
	r := &review{dir: t.TempDir()}
	writeFile(t, filepath.Join(r.dir, "own.yaml"), "overrides: []")
	r.flags = append(slices.Clip(flags), "--overrides", r.dir)
	page, all := reportOf(t, r.flags...)
	r.all, r.guess = all, ofRule(all, "missing-create-only")[0]
	r.tab = browse(t, page, width, "rule=missing-create-only&open="+r.guess.ID)
	return r
}

// keep downloads the decisions. Each file's name sorts before those of the earlier ones.
func (r *review) keep() {
	r.t.Helper()
	kept, _ := filepath.Glob(filepath.Join(r.dir, "*"))
	writeFile(r.t, filepath.Join(r.dir, fmt.Sprint(99-len(kept), ".yaml")), readFile(r.t, r.download()))
}

// again loads the report that follows from the kept files.
func (r *review) again(fragment string) {
	r.t.Helper()
	r.replace(succeed(r.t, r.dir, binary, slices.Concat([]string{"report", "--format", "html"}, r.flags)...), fragment)
}

// statuses returns those of the findings with the rule, the type and the path of one, given the kept files.
func (r *review) statuses(of reportedFinding) (words []string) {
	r.t.Helper()
	for _, f := range reported(r.t, r.flags...) {
		if f.Fingerprint == of.Fingerprint {
			words = append(words, f.Status)
		}
	}
	return words
}

// requireGuess requires a status of the guess, or "" for none, and that it decides plans only when it is mended.
func (r *review) requireGuess(want string) {
	r.t.Helper()
	explained := succeed(r.t, r.dir, binary, slices.Concat([]string{"explain", r.guess.Type, r.guess.Path}, r.flags)...)
	got := strings.Join(r.statuses(r.guess), " ")
	inForce := strings.Contains(explained, "Inferred and not verified")
	if got != want || inForce != (want == "mended") {
		r.t.Fatalf("%s is %q, want %q:\n%s", r.guess.Path, got, want, explained)
	}
}

func TestHTMLKeepsDecisionsMadeByKeyboard(t *testing.T) {
	r := startReview(t, desktop, "--no-catalog")
	guesses := ofRule(r.all, "missing-create-only")
	r.press("arsr")
	r.requireOpen(guesses[4])
	r.press("ku")
	r.do(chromedp.KeyEvent("a", chromedp.KeyModifiers(chromedp.ModifierCtrl)), chromedp.Reload())
	r.requireOpen(guesses[3])
	r.requireText("#progress", "1 accepted, 1 rejected, 1 skipped.")
	r.keep()
	for i, want := range []string{"mended", "", "undecided", "undecided"} {
		if got := strings.Join(r.statuses(guesses[i]), " "); got != want {
			t.Errorf("with the downloaded file, %s is %q, want %q", guesses[i].Path, got, want)
		}
	}
	r.choose("decision", "skipped")
	r.press("j")
	r.requireOpen(guesses[2])
}

func TestHTMLDecidesOnlyWhatTheReaderSees(t *testing.T) {
	r := startReview(t, desktop, "--no-catalog")
	for _, counted := range []bool{true, false} {
		r.load("rule=missing-create-only&open=" + r.guess.ID)
		r.clickTwice(".finding[open] [value=accepted]", counted)
		r.requireText("#progress", "1 accepted")
		r.requireText("#findings [id='"+r.guess.ID+"'] .badges", "accepted")
		r.press("u")
		r.requireText("#progress", "0 accepted")
	}

	r.load("open=" + r.guess.ID)
	r.require(`(scrollTo(0, document.body.scrollHeight), true)`)
	r.press("a")
	r.requireText("#progress", "0 accepted")
	r.requireOpen(r.guess)
	r.press("aa")
	r.requireText("#progress", "2 accepted")
	r.press("uu")
	r.requireText("#progress", "0 accepted")
	r.requireOpen(r.guess)
}

func TestHTMLKeepsItsFiltersAfterADecision(t *testing.T) {
	r := startReview(t, desktop, "--no-catalog")
	r.load("rule=missing-create-only&decision=none&open=" + r.guess.ID)
	r.click(".finding[open] [value=rejected]")
	r.do(chromedp.Reload())
	r.requireOpen(r.guess)
	r.requireResults(ofRule(r.all, "missing-create-only"))
	r.require(`document.getElementById("decision").value === "none"`)
}

func TestHTMLLetsTheLaterDecisionWin(t *testing.T) {
	r := startReview(t, desktop, "--no-catalog")
	for _, step := range [][2]string{
		{"accepted", "mended"}, {"rejected", ""}, {"accepted", "mended"}, {"none", "undecided"},
	} {
		r.click(".finding[open] [value=" + step[0] + "]")
		r.keep()
		r.requireGuess(step[1])
	}
}

func TestHTMLTakesBackAnEarlierDecision(t *testing.T) {
	r := startReview(t, desktop, "--no-catalog")
	link := "open=" + r.guess.ID
	r.press("a")
	r.keep()
	r.keep()
	r.again(link)
	r.requireText("#notice", "has since been accepted")
	r.requireText("#status option", "decided (1)")
	r.click(".finding[open] [value=rejected]")
	r.keep()
	r.requireGuess("")

	r.again(link)
	r.requireText(".finding[open]", "You rejected it on")
	r.click(".finding[open] [value=undone]")
	r.keep()
	r.requireGuess("undecided")
	r.again(link)
	r.requireOpen(r.guess)
	r.requireText("#progress", "0 accepted, 0 rejected") // The browser still has the first decision.
	r.press("a")
	r.keep()
	r.requireGuess("mended")
}

func TestHTMLLeadsALinkToTheMendedFinding(t *testing.T) {
	r := startReview(t, desktop, "--no-catalog")
	writeFile(t, filepath.Join(r.dir, "own.yaml"), fmt.Sprintf(`overrides:
- {resource: %s, reason: We tried it., forceNew: %q}
- {resource: %[1]s, reason: It updates., dismiss: {rule: update-verb}}`, r.guess.Type, r.guess.Path))
	r.again("open=" + r.guess.ID)
	r.requireText("#notice", "has since been mended by an override")
	r.requireText(".finding[open]", "We tried it.")
	r.choose("status", "decided")
	r.press("j")
	r.requireText(".finding[open]", "remove it from the file")
}

func TestHTMLKeepsAnAcceptedGuessAGuess(t *testing.T) {
	r := startReview(t, desktop, "--no-catalog")
	r.press("a")
	r.keep()
	after := those(reported(t, r.flags...), func(f reportedFinding) bool {
		return f.Fingerprint == r.guess.Fingerprint
	})
	if len(after) != 1 || after[0].Confidence != r.guess.Confidence {
		t.Errorf("a guess of %s confidence came back as %+v", r.guess.Confidence, after)
	}
	patch := succeed(t, r.dir, binary, slices.Concat([]string{"report", "--format", "patch"}, r.flags)...)
	if strings.Contains(patch, "x-ms-mutability") {
		t.Errorf("the guess is in the patch:\n%s", patch)
	}
	r.again("open=" + r.guess.ID)
	r.requireText(".finding[open] .badge", r.guess.Confidence)
}

func TestHTMLAcceptsAFindingThatHasNoDraft(t *testing.T) {
	r := startReview(t, desktop, "--no-catalog")
	f := ofRule(r.all, "unresolved-delete")[0]
	r.load("open=" + f.ID)
	r.press("a")
	r.keep()
	if got := r.statuses(f); !slices.Equal(got, []string{"accepted"}) {
		t.Errorf("the accepted finding is %q", got)
	}
	r.again("open=" + f.ID)
	r.requireText(".finding[open]", "You accepted it on")
}

// bySiblings gives findings with one rule, type and path. The first two share a cause.
const bySiblings = `overrides:
- resource: Microsoft.ContainerInstance/containerGroups
  reason: It goes one way.
  refuse: [{path: properties.restartPolicy, from: Always}, {path: properties.restartPolicy, to: Never}]`

func TestHTMLRejectsAFindingAloneOrWithItsCause(t *testing.T) {
	own := filepath.Join(t.TempDir(), "own.yaml")
	writeFile(t, own, bySiblings)
	r := startReview(t, phone, "--no-catalog", "--overrides", own)
	first := ofRule(r.all, "conditional-change")[0]
	r.load("open=" + first.ID)
	r.click(".finding[open] [value=rejected]")
	r.keep()
	if got := r.statuses(first); len(got) != 1 {
		t.Errorf("rejecting one of two findings leaves %q", got)
	}
	r.requireText("#cause-"+first.Cause+" > summary", "2 findings, one cause.")
	r.click("#cause-" + first.Cause + " > .choices [value=rejected]")
	r.keep()
	if got := r.statuses(first); got != nil {
		t.Errorf("rejecting both findings leaves %q", got)
	}
}

// requireClears decides findings, and requires after each round that the files kept so far clear those and no others.
// It first rejects every second finding, then accepts all that an override does not mend, and then rejects all.
func requireClears(t *testing.T, flags ...string) {
	t.Helper()
	r := startReview(t, desktop, flags...)
	decided := map[string]bool{}
	for round, decision := range []string{"rejected", "accepted", "rejected"} {
		var ids []string
		for i, f := range r.all {
			// Rejecting such a finding may cancel a fact of the catalog, on which other findings rest.
			cancels := f.Status == "mended" &&
				slices.Contains([]string{"missing-create-only", "conditional-change", "update-verb"}, f.Rule)
			if round == 0 && i%2 == 0 && !cancels || round == 1 && f.Status != "mended" || round == 2 {
				ids, decided[f.ID] = append(ids, f.ID), true
			}
		}
		r.require(fmt.Sprintf(`%q.split(" ").every((id) => !localStorage.setItem("azmend.decision." + id, %q))`,
			strings.Join(ids, " "), decision))
		r.load("")
		r.keep()
		left := map[string]bool{}
		for _, f := range reported(t, r.flags...) {
			if left[f.Fingerprint+f.Summary] = true; decided[f.ID] && f.Status != "accepted" && f.Status != "mended" {
				t.Errorf("%s of %s %s was %s, and is still %s", f.Rule, f.Type, f.Path, decision, f.Status)
			}
		}
		for _, f := range r.all {
			if round == 0 && !decided[f.ID] && !left[f.Fingerprint+f.Summary] {
				t.Errorf("%s of %s %s went with another finding: %s", f.Rule, f.Type, f.Path, f.Summary)
			}
		}
	}
}

func TestHTMLDownloadClearsWhatWasDecided(t *testing.T) {
	// On a folder the catalog is judged too, which gives findings about types and paths that the specs lack.
	requireClears(t, "--specs", filepath.Join(moduleRoot, "specs"), "--versions", "all")
}
