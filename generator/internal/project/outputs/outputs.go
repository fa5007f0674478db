// Package outputs keeps a project's generated code and its export in step, for generate and sync alike.
package outputs

import (
	"errors"

	"github.com/azmend/azmend/generator"
)

// A Set is the generated code and, if one is asked for, the export, both rendered in memory.
type Set struct {
	Code *generator.Output

	export             *generator.Output
	codeDir, exportDir string
}

// Files lists paths in the folder of the code, and in that of the export.
type Files struct{ Code, Export []string }

// Render renders the code for a folder with an import path. With an empty exportDir there is no export.
func Render(p *generator.Project, codeDir, importPath, exportDir string) (s *Set, err error) {
	s = &Set{codeDir: codeDir, exportDir: exportDir}
	if s.Code, err = p.Generate(importPath); err == nil && exportDir != "" {
		s.export, err = p.Export()
	}
	return s, err
}

// Stale returns the files that Write would write or remove.
func (s *Set) Stale() (Files, error) {
	var stale Files
	var codeErr, exportErr error
	stale.Code, codeErr = s.Code.Stale(s.codeDir)
	if s.export != nil {
		stale.Export, exportErr = s.export.Stale(s.exportDir)
	}
	return stale, errors.Join(codeErr, exportErr)
}

// Write brings both folders up to date, and returns the files that it wrote or removed. Somebody's file that is
// in the way in either stops both. The code goes last, since it is what the next sync compares with.
func (s *Set) Write() (written Files, err error) {
	if s.export != nil {
		if _, err := s.Code.Stale(s.codeDir); err != nil {
			return written, err
		}
		if written.Export, err = s.export.Write(s.exportDir); err != nil {
			return written, err
		}
	}
	written.Code, err = s.Code.Write(s.codeDir)
	return written, err
}
