package resolve

import (
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
)

// A Miss is an entry, or one of its claims, that does not fit the specs.
// In a user's file it is an error; in the catalog it is a finding.
type Miss struct {
	Entry *override.Entry
	Pos   yamlfile.Pos
	// Path is empty unless the miss is of a claim with a path.
	Path    string
	Message string
	// Versions are those in which the claim was tried and failed.
	Versions []string
}

func (m Miss) Error() string { return fmt.Sprintf("%s: %s", m.Pos, m.Message) }

// UnknownType is the miss of an entry whose type the specs lack.
func UnknownType(e *override.Entry, index *specs.Index) Miss {
	return Miss{
		Entry: e, Pos: e.ResourcePos,
		Message: fmt.Sprintf("the specs have no type %s%s", e.Resource, prose.Hint(e.Resource, index.Names())),
	}
}

// Judge returns the misses among the entries of a type. A claim must apply to some resource in its
// range, selected or not, and its value must fit every selected one that has its target.
// Others returns the type's other resources; it is called only when the selected ones do not settle the matter.
func Judge(t *specs.Type, entries []*override.Entry, selected []*Resource, others func() []*specs.Resource) []Miss {
	tried := map[*override.Claim][]attempt{}
	for _, r := range selected {
		for i, use := range r.Uses {
			tried[use.Claim] = append(tried[use.Claim], attempt{&r.Uses[i], r.Version})
		}
	}
	var misses []Miss
	for _, e := range entries {
		for _, c := range e.Claims {
			attempts := tried[c]
			failed := slices.DeleteFunc(slices.Clone(attempts), func(a attempt) bool { return !a.Invalid })
			if len(failed) == 0 && !slices.ContainsFunc(attempts, attempt.applied) {
				for _, spec := range others() {
					if meantFor(e, spec) {
						attempts = append(attempts, attempt{new(fit(c, spec, corrected(spec, entries))), spec.Version})
					}
				}
				if !slices.ContainsFunc(attempts, attempt.applied) {
					failed = attempts
				}
			}
			if len(attempts) == 0 {
				misses = append(misses, Miss{Entry: e, Pos: e.Pos, Message: selectsNothing(e, t)})
				break
			}
			if len(failed) > 0 {
				misses = append(misses, claimMiss(c, t, failed))
			}
		}
	}
	return misses
}

type attempt struct {
	*Use
	version string
}

func (a attempt) applied() bool { return a.Miss == nil }

// claimMiss words the failure that says most: a value that does not fit, or else the newest version's.
func claimMiss(c *override.Claim, t *specs.Type, failed []attempt) Miss {
	m := Miss{Entry: c.Entry, Pos: c.Pos, Path: c.Path}
	shown := attempt{Use: &Use{}}
	for _, version := range t.Versions() {
		for _, a := range failed {
			if a.version != version {
				continue
			}
			if m.Versions = append(m.Versions, version); a.Invalid || !shown.Invalid {
				shown = a
			}
		}
	}
	m.Versions = slices.Compact(m.Versions)
	subject := strings.TrimSpace(c.Key + " " + c.Path)
	if shown.Invalid {
		m.Message = fmt.Sprintf("%s does not fit %s@%s: %v", subject, t.Name, shown.version, shown.Miss)
	} else {
		m.Message = fmt.Sprintf("%s matches in no version of %s in range: %v", subject, t.Name, shown.Miss)
	}
	return m
}

func selectsNothing(e *override.Entry, t *specs.Type) string {
	var templates []string
	for _, entry := range t.Entries {
		if e.Versions.Contains(entry.Version) && !slices.Contains(templates, entry.Template) {
			templates = append(templates, entry.Template)
		}
	}
	if templates == nil {
		return fmt.Sprintf("no version of %s is in the range %s; it has %s",
			t.Name, e.Versions, strings.Join(t.Versions(), ", "))
	}
	var names []string
	for _, template := range templates {
		names = append(names, template[strings.LastIndexByte(template, '/')+1:])
	}
	if name := prose.Nearest(e.Name, names); e.Name != "" && name != "" && !strings.EqualFold(name, e.Name) {
		return fmt.Sprintf("no %s has the name %q; did you mean %q?", t.Name, e.Name, name)
	}
	return fmt.Sprintf("the name and scope match no template of %s, which has:\n  %s",
		t.Name, strings.Join(templates, "\n  "))
}
