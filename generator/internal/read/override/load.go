package override

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/azmend/azmend/generator/internal/read/textfile"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
	"github.com/azmend/azmend/overrides"
)

// Load reads the user's layer from files, and from the .yaml and .yml files below folders.
// Like Parse it returns the sound entries along with all the errors.
func Load(paths []string) (entries []*Entry, err error) {
	var errs []error
	seen := map[string]bool{}
	for _, root := range paths {
		names, _, err := list(root)
		for _, name := range names {
			if abs, err := filepath.Abs(name); err == nil {
				if seen[abs] {
					continue
				}
				seen[abs] = true
			}
			text, err := textfile.Read(name, yamlfile.MaxSize)
			if err == nil {
				var parsed []*Entry
				parsed, err = Parse(name, text, User)
				entries = append(entries, parsed...)
			}
			errs = append(errs, err)
		}
		errs = append(errs, err)
	}
	entries, err = latestReviews(entries)
	return entries, errors.Join(append(errs, err)...)
}

// Warnings says what among some paths looks like overrides, though Load finds none there.
func Warnings(paths []string) (all []string) {
	for _, root := range paths {
		_, warnings, _ := list(root) // Load returns the error.
		all = append(all, warnings...)
	}
	return all
}

// list returns a file itself, or the YAML files below a folder that are not hidden.
func list(root string) (names, warnings []string, err error) {
	start := root
	if isFolder(root) {
		start += string(filepath.Separator) // The walk then enters a link to a folder too.
	}
	err = filepath.WalkDir(start, func(name string, d fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return fmt.Errorf("cannot read the overrides: %w", err)
		case name != start && d.Name()[0] == '.' && d.IsDir():
			return fs.SkipDir
		case d.IsDir() || name != start && d.Name()[0] == '.':
		case name == start || isYAML(name):
			names = append(names, name)
			if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() && info.Size() == 0 {
				warnings = append(warnings, name+" is empty, so it gives no overrides")
			}
		case isYAML(strings.TrimSuffix(strings.ToLower(name), ".txt")):
			warnings = append(warnings, name+" is not read as overrides, since its name ends in .txt")
		case d.Type()&fs.ModeSymlink != 0 && isFolder(name):
			warnings = append(warnings, name+" is a link to a folder, which is read as overrides only if you name it")
		}
		return nil
	})
	if err == nil && len(names) == 0 {
		warnings = append(warnings, root+" has no .yaml or .yml file, so it gives no overrides")
	}
	return names, warnings, err
}

func isYAML(name string) bool {
	ext := strings.ToLower(filepath.Ext(name))
	return ext == ".yaml" || ext == ".yml"
}

func isFolder(name string) bool {
	info, err := os.Stat(name)
	return err == nil && info.IsDir()
}

// catalogs maps each namespace, in lower case, to the function that parses its entries once.
var catalogs sync.Map

// LoadCatalog returns the built-in entries of one namespace. They are shared and must not be modified.
func LoadCatalog(namespace string) ([]*Entry, error) {
	once, _ := catalogs.LoadOrStore(strings.ToLower(namespace), sync.OnceValues(func() ([]*Entry, error) {
		return parseCatalog(namespace)
	}))
	return once.(func() ([]*Entry, error))()
}

func parseCatalog(namespace string) ([]*Entry, error) {
	files, err := fs.ReadDir(overrides.Files, ".")
	if err != nil {
		return nil, err
	}
	for _, file := range files {
		if strings.EqualFold(file.Name(), namespace+".yaml") {
			text, err := fs.ReadFile(overrides.Files, file.Name())
			if err != nil {
				return nil, err
			}
			return Parse("catalog/"+file.Name(), text, Catalog)
		}
	}
	return nil, nil
}
