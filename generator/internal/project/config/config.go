// Package config reads azmend.yaml, which gives a repository's commands their flags.
package config

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"gopkg.in/yaml.v3"

	"github.com/azmend/azmend/generator/internal/project/lockfile"
	"github.com/azmend/azmend/generator/internal/project/upstream"
	"github.com/azmend/azmend/generator/internal/read/textfile"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
)

// FileName is the name that a new file gets. One that is called shortName is found too.
const FileName, shortName = "azmend.yaml", "azmend.yml"

// format is the version of the file format that this release reads and writes.
const format = "1"

// A Config is the content of a file. Its paths lead from the working folder, though the file gives them from its own.
type Config struct {
	// File is empty when there is no file.
	File string

	Repository string
	Specs      string
	Overrides  []string
	Recordings []string
	NoCatalog  bool
	Select     []string
	Versions   string
	Out        string
	Package    string
	Export     string
	Provider   string

	// Lock is the lock beside the file, or nil.
	Lock *lockfile.Lock
}

// Commit returns the upstream commit that the specs come from, or "" when they are a folder or the sample.
func (c *Config) Commit() string {
	if c.Specs != "" || c.Lock == nil {
		return ""
	}
	return c.Lock.Commit
}

// Upstream returns the repository to fetch from.
func (c *Config) Upstream() string { return cmp.Or(c.Repository, upstream.DefaultRepository) }

// Mode returns the versions setting, or its default.
func (c *Config) Mode() string { return cmp.Or(strings.ToLower(c.Versions), "newest") }

// Pins returns the lock's API versions. They hold only under the setting that picked them,
// or else asking for all versions would have no effect.
func (c *Config) Pins() map[string][]string {
	if c.Lock == nil || c.Lock.Versions != c.Mode() {
		return nil
	}
	return c.Lock.Resources
}

// In returns the config file of a folder, which is azmend.yaml or azmend.yml, or "". It is an error to have both.
func In(dir string) (string, error) {
	var found []string
	for _, name := range []string{filepath.Join(dir, FileName), filepath.Join(dir, shortName)} {
		if _, err := os.Stat(name); err == nil {
			found = append(found, name)
		} else if !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	if len(found) > 1 {
		return "", fmt.Errorf("both %s and %s are there; remove one, or name one with --config", found[0], found[1])
	}
	return cmp.Or(found...), nil
}

// Find returns the nearest config file from the working folder upwards, or "".
func Find() (string, error) {
	dir, err := os.Getwd()
	if err != nil {
		return "", err
	}
	for up := "."; ; up, dir = filepath.Join(up, ".."), filepath.Dir(dir) {
		if name, err := In(up); name != "" || err != nil || dir == filepath.Dir(dir) {
			return name, err
		}
	}
}

// Load reads a file and its lock. The error has every fault in them.
func Load(name string) (*Config, error) {
	text, err := textfile.Read(name, yamlfile.MaxSize)
	if err != nil {
		return nil, err
	}
	c := &Config{File: name}
	f := yamlfile.Parse(name, text)
	// A path typed on Windows must also work in CI on Linux.
	path := func(n *yaml.Node, key string) string {
		path := filepath.FromSlash(strings.ReplaceAll(f.Text(n, key), `\`, "/"))
		if filepath.IsAbs(path) {
			return path
		}
		return filepath.Join(filepath.Dir(name), path)
	}
	paths := func(n *yaml.Node, key string) (list []string) {
		for _, item := range yamlfile.Items(n) {
			list = append(list, path(item, key))
		}
		return list
	}
	noCatalog := func(n *yaml.Node) { c.NoCatalog = f.Bool(n, "no-catalog") }
	// A key may stand again in a later document or in its other spelling. Only the lists of paths then add up.
	lines := map[string]int{}
	for _, root := range f.Documents {
		for i := 0; root.Kind == yaml.MappingNode && i < len(root.Content); i += 2 {
			key := root.Content[i]
			name := strings.Replace(key.Value, "noCatalog", "no-catalog", 1)
			if lines[name] != 0 && !slices.Contains([]string{"format", "overrides", "recordings"}, name) {
				f.Errorf(key, "%q is given twice; it also stands on line %d", name, lines[name])
			}
			lines[name] = key.Line
		}
		f.Read(root, "the file", yamlfile.Keys{
			"format": func(n *yaml.Node) { f.Format(n, format) },
			"repository": func(n *yaml.Node) {
				if c.Repository = f.Text(n, "repository"); c.Repository == "" {
					return
				}
				if err := upstream.CheckRepository(c.Repository); err != nil {
					f.Errorf(n, "%v", err)
				} else if upstream.IsPath(c.Repository) {
					c.Repository = path(n, "repository")
				}
			},
			"ref": func(n *yaml.Node) {
				f.Errorf(n, "the ref is kept in the lock; set it with azmend sync --ref")
			},
			"specs":      func(n *yaml.Node) { c.Specs = path(n, "specs") },
			"overrides":  func(n *yaml.Node) { c.Overrides = append(c.Overrides, paths(n, "overrides")...) },
			"recordings": func(n *yaml.Node) { c.Recordings = append(c.Recordings, paths(n, "recordings")...) },
			"no-catalog": noCatalog,
			"noCatalog":  noCatalog,
			"select":     func(n *yaml.Node) { c.Select = f.Texts(n, "select") },
			"versions": func(n *yaml.Node) {
				c.Versions = yamlfile.Choice(f, n, "versions", "newest", "stable", "all")
			},
			"out":      func(n *yaml.Node) { c.Out = path(n, "out") },
			"export":   func(n *yaml.Node) { c.Export = path(n, "export") },
			"provider": func(n *yaml.Node) { c.Provider = yamlfile.Choice(f, n, "provider", "terraform", "pulumi") },
			"package":  func(n *yaml.Node) { c.Package = f.Text(n, "package") },
		})
	}
	if c.Lock, err = lockfile.Read(lockfile.Beside(name)); errors.Is(err, fs.ErrNotExist) {
		err = nil
	}
	return c, errors.Join(f.Err(), err)
}
