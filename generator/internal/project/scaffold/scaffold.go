// Package scaffold makes the files that start a provider's repository, and never overwrites one.
package scaffold

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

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
	return []File{{filepath.Join(dir, OverridesFile), starter}, {filepath.Join(dir, "overrides.schema.json"), schema}}, errors.Join(err, schemaErr)
}

// Exists reports whether a name is taken, if only by a broken link.
func Exists(name string) bool {
	_, err := os.Lstat(name)
	return err == nil
}

// Create writes the files that do not exist, and reports which those were. On an error it removes them again.
func Create(all []File) (created map[string]bool, err error) {
	created = map[string]bool{}
	for _, file := range all {
		if err := create(file); err == nil {
			created[file.Name] = true
		} else if !errors.Is(err, fs.ErrExist) {
			for name := range created {
				err = errors.Join(err, os.Remove(name))
			}
			return nil, fmt.Errorf("nothing was written: %w", err)
		}
	}
	return created, nil
}

// create fills a file under another name first, since a later run would keep one that a kill had cut short.
func create(file File) error {
	if Exists(file.Name) {
		return fs.ErrExist
	}
	temp := filepath.Join(filepath.Dir(file.Name), "."+filepath.Base(file.Name)+".tmp")
	defer os.Remove(temp)
	if err := os.MkdirAll(filepath.Dir(temp), 0o777); err != nil {
		return fmt.Errorf("cannot make the folder of %s: %s", file.Name, err.Error())
	}
	if err := os.WriteFile(temp, file.Content, 0o666); err != nil {
		return err
	}
	// A link fails where a rename would overwrite, but not every file system has links.
	if err := os.Link(temp, file.Name); err == nil || errors.Is(err, fs.ErrExist) {
		return err
	}
	return os.Rename(temp, file.Name)
}
