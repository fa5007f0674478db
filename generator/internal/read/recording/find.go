package recording

import (
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

var extensions = []string{".har", ".json", ".yaml", ".yml"}

// Find returns the files that paths name, sorted and each once. A folder stands for the files under it whose names
// end in .har, .json, .yaml or .yml, in any letter case. A path that gives no file is an error.
func Find(paths ...string) ([]string, error) {
	var names []string
	seen := map[string]bool{}
	for _, path := range paths {
		found, err := under(path)
		if err != nil {
			return nil, err
		}
		for _, name := range found {
			absolute, err := filepath.Abs(name)
			if err != nil {
				return nil, err
			}
			if !seen[absolute] {
				seen[absolute] = true
				names = append(names, name)
			}
		}
	}
	slices.Sort(names)
	return names, nil
}

func under(path string) ([]string, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	if !info.IsDir() {
		return []string{filepath.Clean(path)}, nil
	}
	var names []string
	// The separator makes the walk enter a folder that is named through a symbolic link.
	err = filepath.WalkDir(path+string(filepath.Separator), func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && slices.Contains(extensions, strings.ToLower(filepath.Ext(name))) {
			names = append(names, name)
		}
		return err
	})
	if err == nil && len(names) == 0 {
		err = fmt.Errorf("%s: the folder has no file that ends in %s", path, strings.Join(extensions, ", "))
	}
	return names, err
}
