package patch

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/render/typespec"
)

// sources says what becomes of the changes to files that are compiled from TypeSpec.
type sources struct {
	// traced holds the changes that an edit of a source makes, in any version.
	traced map[change]*traced
	// doubtful holds those that such an edit may make too, and which must therefore be true.
	doubtful map[change]bool
	// untraced holds the reason why a change is left to a person.
	untraced map[change]error
}

// traced is a fix of a property in TypeSpec.
type traced struct {
	*typespec.Source
	fix  findings.Fix
	edit typespec.Edit
}

// trace looks for the source of each change that is proposed for a compiled file.
func trace(proposals []proposal, fs *files) *sources {
	checkout := typespec.Open(fs.tree)
	src := &sources{traced: map[change]*traced{}, doubtful: map[change]bool{}, untraced: map[change]error{}}
	for _, pr := range proposals {
		for _, ch := range pr.changes {
			if src.traced[ch] == nil && src.untraced[ch] == nil && typespec.Generated(fs.open(ch.at.File).original) {
				src.untraced[ch] = src.add(checkout, ch)
			}
		}
	}
	return src
}

func (src *sources) add(checkout *typespec.Checkout, ch change) (err error) {
	t := &traced{fix: ch.fix}
	if t.Source, err = checkout.Trace(ch.at); err != nil {
		return err
	}
	if t.edit, err = t.Edit(ch.fix); err != nil {
		return err
	}
	for _, at := range t.Copies {
		src.traced[change{at, ch.fix}] = t
		delete(src.untraced, change{at, ch.fix})
	}
	for _, at := range t.Doubtful {
		src.doubtful[change{at, ch.fix}] = true
	}
	return nil
}

// copies returns the changes that come, or may come, with one that is made in a source.
func (src *sources) copies(ch change) (all []change) {
	if t := src.traced[ch]; t != nil {
		for _, at := range slices.Concat(t.Copies, t.Doubtful) {
			all = append(all, change{at, ch.fix})
		}
	}
	return all
}

// of returns the fixes of sources that make some changes, once each.
func (src *sources) of(changes []change) (all []*traced) {
	for _, ch := range changes {
		if t := src.traced[ch]; t != nil && !slices.Contains(all, t) {
			all = append(all, t)
		}
	}
	return all
}

// leaves returns the PATCH models that the fix takes the property out of.
func (t *traced) leaves() []string {
	if mutability(t.fix).CreateOnly() || t.fix == (findings.Fix{Key: findings.KeyReadOnly, Value: "true"}) {
		return t.PatchModels
	}
	return nil
}

// consequences returns a clause that says what some fixes of sources do, or "" if there are none.
func consequences(all []*traced) string {
	var clauses []string
	for _, t := range all {
		clause := fmt.Sprintf("%s changes in %s, and so in every API version", t.Name, path.Base(t.edit.File))
		if models := t.leaves(); models != nil {
			clause += ", and leaves the derived PATCH model " + strings.Join(models, " and ")
		}
		clauses = append(clauses, clause)
	}
	return strings.Join(clauses, "; ")
}
