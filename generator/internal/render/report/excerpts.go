package report

import (
	"runtime"

	"golang.org/x/sync/errgroup"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/render/specedit"
	"github.com/azmend/azmend/generator/internal/render/typespec"
)

// An excerpt shows a finding in the spec of its newest version.
type excerpt struct {
	lines []specedit.Line
	// advice is a sentence for a finding that has a fix in a file compiled from TypeSpec.
	advice string
}

// excerpts reads each file that the findings stand in once.
func (r *Report) excerpts(of []*findings.Finding, size specedit.Size) (map[*findings.Finding]*excerpt, error) {
	all := make(map[*findings.Finding]*excerpt, len(of))
	byFile := map[string][]*findings.Finding{}
	for _, f := range of {
		if all[f] = new(excerpt); f.Pos().File != "" {
			byFile[f.Pos().File] = append(byFile[f.Pos().File], f)
		}
	}
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for file, here := range byFile {
		group.Go(func() error {
			text, err := r.Tree.Text(file)
			generated := typespec.Generated(text)
			for _, f := range here {
				all[f].lines = specedit.Excerpt(text, f.Pos(), f.Fix, size)
				if generated && f.Fix != nil {
					all[f].advice = "The file is compiled from TypeSpec. In the source of the property, " +
						typespec.Advice(*f.Fix) + "."
				}
			}
			return err
		})
	}
	return all, group.Wait()
}
