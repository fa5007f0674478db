// Package scaffold makes the files that start a provider's repository, and never overwrites one.
package scaffold

import (
	"embed"
	"errors"
	"os"
	"path/filepath"

	"github.com/azmend/azmend/generator/internal/emit/outdir"
	"github.com/azmend/azmend/overrides"
)

//go:embed files
var files embed.FS

// OverridesFile is the name of the starter overrides file.
const OverridesFile = "overrides.yaml"

// A File is one to create.
type File struct {
	Name    string
	Content []byte
}

// Overrides returns the starter overrides file of a folder, and the schema that it points editors to.
func Overrides(dir string) ([]File, error) {
	starter, err := files.ReadFile("files/" + OverridesFile)
	schema, schemaErr := overrides.Files.ReadFile("schema.json")
	return []File{
		{Name: filepath.Join(dir, OverridesFile), Content: starter},
		{Name: filepath.Join(dir, "overrides.schema.json"), Content: schema},
	}, errors.Join(err, schemaErr)
}

// Exists reports whether a name is taken, if only by a broken link.
func Exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// Create writes the files that do not exist, all or none, and reports which those were.
func Create(all []File) (created map[string]bool, err error) {
	var missing []outdir.File
	created = map[string]bool{}
	for _, file := range all {
		if !Exists(file.Name) {
			missing, created[file.Name] = append(missing, outdir.File{Name: file.Name, Content: file.Content}), true
		}
	}
	if err := outdir.Replace(missing...); err != nil {
		return nil, err
	}
	return created, nil
}
