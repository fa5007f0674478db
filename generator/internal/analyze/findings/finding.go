// Package findings says what the specs should have said.
//
// A rule is a plain value in a file of its own, named in Rules. It looks at one resource at a time,
// and what it reports must not depend on which other resources are selected.
package findings

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
	"github.com/azmend/azmend/internal/apiversion"
	"github.com/azmend/azmend/metadata"
)

// A Confidence says how sure a finding is.
type Confidence string

// The confidences. Only the spec itself, or an override that is no guess, confirms a finding.
// Recorded is for what most of the recordings that speak of it show. The rest are guesses.
const (
	Confirmed Confidence = "confirmed"
	Recorded  Confidence = "recorded"
	High      Confidence = "high"
	Medium    Confidence = "medium"
	Low       Confidence = "low"
)

// Confidences lists the confidences, surest first.
var Confidences = []Confidence{Confirmed, Recorded, High, Medium, Low}

// Rank is 0 for the surest confidence.
func (c Confidence) Rank() int { return slices.Index(Confidences, c) }

// An Origin says where a finding came from.
type Origin string

// The origins.
const (
	// FromSpec means that the spec shows the finding by itself, so it holds for all that share the schema.
	FromSpec Origin = "spec"
	// FromOverride means that an entry of the catalog or of the user's files gave rise to it.
	FromOverride Origin = "override"
	// FromInference means that it is a guess.
	FromInference Origin = "inference"
	// FromRecording means that recorded traffic shows it.
	FromRecording Origin = "recording"
	// FromProvider means that another provider's schema disagrees with the metadata.
	FromProvider Origin = "provider"
)

// A Finding is one cause, in all the selected versions of a type that share it.
// It is plain data, which the cache keeps.
type Finding struct {
	Rule *Rule
	Type string
	// Path is empty when the finding is about the whole resource.
	Path       string
	Confidence Confidence
	Origin     Origin
	// Summary is one sentence. It names no version, because findings with the same summary are merged.
	Summary string
	// Evidence and Links are those of the newest version.
	Evidence []string
	Links    []string
	// Sites are sorted by version. There is none when the specs lack what the finding is about.
	Sites []Site

	// Fix is the change to the property at each site that would settle the finding, or nil.
	Fix *Fix
	// Draft is the override that would settle the finding, or nil.
	Draft *Draft
	// Override is the place in an overrides file that the finding comes from or is about.
	// It is zero when there is none.
	Override OverridePos
	// Grade and Checked are the evidence and checked of the override's entry, and Reason is its reason.
	Grade           override.Grade
	Checked, Reason string
	// Cancel is the override that takes back the entry of the catalog which the finding comes from, or nil.
	Cancel *Draft
	// AcceptedBy is the place of the entry whose review has accepted the finding, or the guess that it comes from.
	// It is zero when there is none.
	AcceptedBy yamlfile.Pos

	// Provider is zero unless the finding is about another provider's schema.
	Provider ProviderFix

	// Use grows with how much the type is used, from 1. Sort orders by it.
	Use int
	// ID is the finding's own, and Cause is the ID of the first finding that has the same cause. Sort sets both.
	ID, Cause string
}

// A Site is where a finding shows in one resource.
type Site struct {
	Version, Template string
	Pos               specs.Pos
}

// An OverridePos is a place in an overrides file.
type OverridePos struct {
	File string
	Line int
	// InCatalog is set when the file is built in, and so is not in the user's repository.
	InCatalog bool
}

// A Fix sets one key of a property's schema, or removes it when Value is empty.
type Fix struct {
	Key   string
	Value metadata.JSON
}

// A Draft is what an overrides entry needs besides its resource, versions and reason.
type Draft struct {
	// Name is the entry's name selector, or "".
	Name string
	// Key is a key of an entry, such as forceNew. Value is its value, as JSON.
	Key   string
	Value metadata.JSON
}

// Obsolete reports whether the finding says that an override can go.
func (f *Finding) Obsolete() bool { return f.Rule == obsoleteOverride }

// Versions returns the API versions of the sites, oldest first.
func (f *Finding) Versions() []string {
	versions := make([]string, len(f.Sites))
	for i, site := range f.Sites {
		versions[i] = site.Version
	}
	return slices.Compact(versions)
}

// Pos returns the place in the newest version's spec, or the zero Pos.
func (f *Finding) Pos() specs.Pos {
	if len(f.Sites) == 0 {
		return specs.Pos{}
	}
	return f.Sites[len(f.Sites)-1].Pos
}

// Fingerprint identifies a finding by its rule, type and path alone, so it outlives versions and moved files.
func (f *Finding) Fingerprint() string {
	sum := sha256.Sum256([]byte(f.Rule.Name + "\x00" + strings.ToLower(f.Type) + "\x00" + f.Path))
	return fmt.Sprintf("%x", sum[:8])
}

// Merge joins the findings that differ only in their sites.
func Merge(all []Finding) []Finding {
	type cause struct {
		rule               *Rule
		typ, path, summary string
		confidence         Confidence
		origin             Origin
		override           OverridePos
		draft              Draft
		acceptedBy         yamlfile.Pos
	}
	var merged []Finding
	index := map[cause]int{}
	slices.SortStableFunc(all, func(a, b Finding) int { return apiversion.Compare(newest(&a), newest(&b)) })
	for _, f := range all {
		key := cause{f.Rule, f.Type, f.Path, f.Summary, f.Confidence, f.Origin, f.Override, Draft{}, f.AcceptedBy}
		if f.Draft != nil {
			key.draft = *f.Draft
		}
		if f.Rule == staleOverride { // Nothing but their lines would tell those of one path apart.
			key.override = OverridePos{}
		}
		if i, ok := index[key]; ok {
			if f.Rule == staleOverride {
				f.Evidence = slices.Compact(slices.Sorted(slices.Values(slices.Concat(merged[i].Evidence, f.Evidence))))
			}
			f.Sites = append(merged[i].Sites, f.Sites...)
			merged[i] = f
		} else {
			index[key] = len(merged)
			merged = append(merged, f)
		}
	}
	return merged
}

func newest(f *Finding) string {
	if len(f.Sites) == 0 {
		return ""
	}
	return f.Sites[len(f.Sites)-1].Version
}
