package findings

import (
	"fmt"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// contradictOverrides reports the overrides that forbid an update which overrides/observed.tsv has seen succeed.
func contradictOverrides(p *Pass) {
	for use := range p.inForce() {
		for _, f := range use.Facts {
			seen := p.seenToChange(f)
			if seen == nil {
				continue
			}
			evidence := fmt.Sprintf("In recorded traffic, Azure changed %s in place at version %s.", seen.Path,
				seen.Newest)
			found := Finding{
				Path: f.Path, Confidence: Recorded,
				Summary: "It changes in place, although an override says that it cannot.",
				Evidence: []string{evidence,
					"Remove the override, or limit it to the changes that fail. Its reason is:"},
			}.from(use.Claim)
			found.Origin, found.Links = FromRecording, []string{seen.Link}
			if use.Claim.Entry.Layer == override.Catalog { // Beside the user's own entry, it would not load.
				found.Draft = p.draft("updatable", []string{seen.Path})
			}
			p.Report(f.Place.Pos, found)
		}
	}
}

// seenToChange returns the recorded change that a fact forbids whatever its values are, or nil.
func (p *Pass) seenToChange(f resolve.Fact) *observed.Change {
	if !f.Immutable() || f.When == metadata.WhenMembershipChanges {
		return nil
	}
	same := func(g resolve.Fact) bool { return g.Same(&f.Fact) }
	if !slices.ContainsFunc(observed.Of(p.Type),
		func(c observed.Change) bool { return wirepath.Covers(f.Path, c.Path) }) {
		return nil
	}
	for _, seen := range observed.Altered(p.Type, p.Version) {
		if slices.ContainsFunc(p.Behavior.Deciding(seen.Path), same) {
			return &seen
		}
	}
	return nil
}
