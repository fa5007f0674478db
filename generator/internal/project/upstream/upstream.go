// Package upstream fetches commits of the specs' repository into a cache, with the git program.
//
// A fetch is shallow and sparse: it takes one commit, and of that only the files that azmend reads.
// The cache holds plain folders, each of which is checked against its manifest before it is used.
package upstream

import (
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"strings"
	"unicode"
)

// The repository and the ref that are followed when none is named. HEAD is a repository's default branch.
const (
	DefaultRepository = "https://github.com/Azure/azure-rest-api-specs"
	DefaultRef        = "HEAD"
)

// ErrUnreachable marks the failure to ask a repository anything, as when there is no network.
var ErrUnreachable = errors.New("cannot reach")

var (
	commitPattern = regexp.MustCompile(`^[0-9a-f]{40}([0-9a-f]{24})?$`)
	shortCommit   = regexp.MustCompile(`^[0-9a-f]{7,39}$`)
	// remote matches a URL, and the host:path of ssh. A single letter before the colon is a Windows drive.
	remote = regexp.MustCompile(`^[^/\\:]{2,}:`)
	// helper matches git's way to name a program that reaches a repository.
	helper = regexp.MustCompile(`^[^/:]*::|^(?i:ext|fd):`)
)

// IsCommit reports whether s is a full commit id, of SHA-1 or SHA-256, in lower case.
func IsCommit(s string) bool { return commitPattern.MatchString(s) }

// IsPath reports whether git takes a repository for a local path.
func IsPath(repository string) bool { return !remote.MatchString(repository) }

// CheckRepository refuses what git would take for anything but the address of a repository.
func CheckRepository(repository string) error {
	if repository == "" || repository[0] == '-' || helper.MatchString(repository) ||
		strings.ContainsFunc(repository, unicode.IsControl) {
		return fmt.Errorf("%q is neither the URL nor the path of a repository", repository)
	}
	return nil
}

// CheckRef refuses what git would take for anything but one branch, tag or commit.
func CheckRef(ref string) error {
	if ref == "" || ref[0] == '-' || ref[0] == '+' || strings.ContainsAny(ref, ` ~^:?*[\`) ||
		strings.ContainsFunc(ref, unicode.IsControl) {
		return fmt.Errorf("%q is not a branch, a tag or a commit", ref)
	}
	return nil
}

// Redact returns a repository without the password or token that its URL may hold.
func Redact(repository string) string {
	if u, err := url.Parse(repository); err == nil && u.User != nil && strings.HasPrefix(u.Scheme, "http") {
		u.User = nil
		return u.String()
	}
	return repository
}

// Resolve returns the commit that a ref names now. A tag wins over a branch of the same name, as in git.
// A full commit id is returned as it is, without asking the repository.
func Resolve(repository, ref string) (string, error) {
	if err := errors.Join(CheckRepository(repository), CheckRef(ref)); err != nil {
		return "", err
	}
	if commit := strings.ToLower(ref); IsCommit(commit) {
		return commit, nil
	}
	// A name that ends in ^{} is the commit of an annotated tag.
	names := []string{ref + "^{}", ref, "refs/tags/" + ref + "^{}", "refs/tags/" + ref, "refs/heads/" + ref}
	args := []string{"ls-remote"}
	if ref != DefaultRef && !strings.HasPrefix(ref, "refs/") {
		// Without these, GitHub lists the head of every pull request too.
		args = append(args, "--heads", "--tags")
	}
	listing, err := git{}.output(append(append(args, "--", repository), names...)...)
	if err != nil {
		return "", fmt.Errorf("%w %s: %w", ErrUnreachable, Redact(repository), err)
	}
	commits := map[string]string{}
	for line := range strings.Lines(listing) {
		commit, name, _ := strings.Cut(strings.TrimSpace(line), "\t")
		commits[name] = commit
	}
	for _, name := range names {
		if IsCommit(commits[name]) {
			return commits[name], nil
		}
	}
	if shortCommit.MatchString(strings.ToLower(ref)) {
		return "", fmt.Errorf("%s has no branch or tag %q; a commit needs all its 40 digits", Redact(repository), ref)
	}
	return "", fmt.Errorf("%s has no branch or tag %q", Redact(repository), ref)
}
