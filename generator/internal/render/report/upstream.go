package report

import (
	"fmt"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/specs"
	sample "github.com/azmend/azmend/specs"
)

// An Upstream is a commit of the specs' repository.
type Upstream struct {
	// Repository is what git clones. Unless it is on GitHub, it is taken for a mirror of Azure's.
	Repository, Commit string
}

// A linker makes links to the lines of spec files.
type linker struct {
	// base ends in a slash. It is empty when no link can be true.
	base string
	// exact is unset when the commit is a stand-in, at which the lines may differ.
	exact bool
	// note tells the reader where links lead.
	note string
}

func (r *Report) linker() linker {
	if r.Pinned.Commit != "" {
		return linker{r.Pinned.base(), true, fmt.Sprintf("Links lead to the pinned commit %.12s.", r.Pinned.Commit)}
	}
	if r.Tree.Root() == "" {
		return linker{note: "These specs are the embedded sample, which upstream does not have."}
	}
	if head := checkedOut(r.Tree.Root()); head.Commit != "" {
		return linker{head.base(), true,
			fmt.Sprintf("Links lead to the checkout's commit %.12s, without any uncommitted changes.", head.Commit)}
	}
	return linker{Upstream{Commit: sample.CatalogCommit()}.base(), false,
		fmt.Sprintf("The commit of these specs is not known. Links lead to %.12s, "+
			"which the catalog is checked against, and lines may differ there.", sample.CatalogCommit())}
}

func (l linker) to(at specs.Pos) string {
	if l.base == "" || at.File == "" {
		return ""
	}
	return fmt.Sprintf("%s%s#L%d", l.base, escapePath(at.File), at.Line)
}

// onGitHub keeps only the owner and the name, so a token in the address never reaches a report.
var onGitHub = regexp.MustCompile(`^(?:(?:https|ssh)://)?(?:[^@/]+@)?github\.com[:/]([\w.-]+/[\w.-]+?)(?:\.git)?/?$`)

func (u Upstream) base() string {
	repository := "Azure/azure-rest-api-specs"
	if m := onGitHub.FindStringSubmatch(u.Repository); m != nil {
		repository = m[1]
	}
	return fmt.Sprintf("https://github.com/%s/blob/%s/", repository, url.PathEscape(u.Commit))
}

// checkedOut returns the commit of a clone whose root is the given folder, or zero. Specs that were only
// copied into a repository have no commit upstream, so the repository must have been cloned from somewhere.
func checkedOut(root string) Upstream {
	gitDir := filepath.Join(root, ".git")
	if _, err := os.Stat(gitDir); err != nil {
		return Upstream{}
	}
	git := func(args ...string) string {
		out, err := exec.Command("git", append([]string{"--git-dir", gitDir}, args...)...).Output()
		if err != nil {
			return ""
		}
		return strings.TrimSpace(string(out))
	}
	origin := git("config", "--get", "remote.origin.url")
	if origin == "" {
		return Upstream{}
	}
	return Upstream{Repository: origin, Commit: git("rev-parse", "--verify", "HEAD")}
}
