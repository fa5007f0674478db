package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/project/config"
	"github.com/azmend/azmend/generator/internal/project/lockfile"
	"github.com/azmend/azmend/generator/internal/project/upstream"
	"github.com/azmend/azmend/generator/internal/read/prose"
)

// A session holds what the commands share: the common flags, standard error and the open projects.
type session struct {
	ctx   context.Context
	flags *pflag.FlagSet
	given config.Config
	// pulumiSchema is a flag of report.
	pulumiSchema string
	stderr       io.Writer
	progress     *progress
	projects     []*generator.Project
}

func newSession(ctx context.Context, root *cobra.Command, stderr io.Writer) *session {
	s := &session{ctx: ctx, flags: root.PersistentFlags(), stderr: stderr, progress: newProgress(stderr)}
	s.flags.StringVar(&s.given.File, "config", "",
		"the config `FILE` (default: the nearest "+config.FileName+" from here upwards)")
	s.flags.StringVar(&s.given.Specs, "specs", "", "a checkout of azure-rest-api-specs, or any `DIR` in it")
	s.flags.StringArrayVar(&s.given.Overrides, "overrides", nil,
		"an overrides file, or a folder of them, at `PATH`, beside those of the config (repeatable)")
	s.flags.BoolVar(&s.given.NoCatalog, "no-catalog", false, "leave the built-in overrides out")
	s.flags.StringArrayVar(&s.given.Select, "select", nil,
		"the types that match `GLOB[@VERSION]` (repeatable; default: all)")
	s.flags.StringVar(&s.given.Versions, "versions", "", "`WHICH` API versions: newest (default), stable or all")
	return s
}

// recordingsFlag adds the flag of the commands that take recordings as evidence.
func (s *session) recordingsFlag(cmd *cobra.Command) {
	cmd.Flags().StringArrayVar(&s.given.Recordings, "recordings", nil,
		"take the recorded traffic in a file, or a folder of them, at `PATH` as evidence (repeatable)")
}

// settings returns the config file's settings, with each flag that was given in place of its key.
func (s *session) settings() (*config.Config, error) {
	c, name := &config.Config{}, s.given.File
	var err error
	if name == "" {
		name, err = config.Find()
	}
	if name != "" && err == nil {
		c, err = config.Load(name)
	}
	if err != nil {
		return nil, err
	}
	return c, s.applyFlags(c)
}

func (s *session) applyFlags(c *config.Config) error {
	if s.flags.Changed("specs") {
		if c.Specs = s.given.Specs; c.Specs == "" {
			return errors.New("--specs is empty")
		}
	}
	c.Overrides = append(c.Overrides, s.given.Overrides...)
	if s.given.Recordings != nil {
		if c.Recordings = s.given.Recordings; slices.Contains(c.Recordings, "") {
			return errors.New("a path of recordings is empty")
		}
	}
	if s.flags.Changed("no-catalog") {
		c.NoCatalog = s.given.NoCatalog
	}
	if s.flags.Changed("select") {
		c.Select = s.given.Select
	}
	if s.flags.Changed("versions") {
		c.Versions = s.given.Versions
	}
	return nil
}

// project opens the project that the flags, the config file and the lock describe.
func (s *session) project() (*generator.Project, *config.Config, error) {
	c, err := s.settings()
	switch {
	case err != nil:
		return nil, nil, err
	case c.Specs != "" || c.Commit() != "":
	case c.Lock != nil:
		s.say("Reading the embedded sample of four resource types. Run azmend sync to move to the real specs.")
	case c.Repository != "":
		return nil, nil, fmt.Errorf("%s names a repository, but %s is missing; restore it, or run azmend sync",
			c.File, lockfile.Beside(c.File))
	default:
		s.say("Reading the embedded sample of four resource types. Pass --specs DIR for the real specs.")
	}
	p, err := s.openAt(c, c.Commit(), c.Pins())
	return p, c, err
}

// openAt opens a project with some pins, on an upstream commit or, if that is empty, on the config's specs.
func (s *session) openAt(c *config.Config, commit string, pins map[string][]string) (*generator.Project, error) {
	config := s.generatorConfig(c)
	if config.Pins = pins; commit != "" {
		var err error
		cache := upstream.Cache{Dir: cacheDir(), Progress: s.progress.update, Say: s.say}
		if config.Specs, err = cache.Checkout(c.Upstream(), commit); err != nil {
			return nil, err
		}
	}
	return s.open(config)
}

func (s *session) generatorConfig(c *config.Config) generator.Config {
	return generator.Config{
		Specs: c.Specs, Overrides: c.Overrides, NoCatalog: c.NoCatalog, Recordings: c.Recordings,
		Select: c.Select, Versions: c.Versions, Pins: c.Pins(), Provider: c.Provider, PulumiSchema: s.pulumiSchema,
		CacheDir: cacheDir(), Progress: s.progress.update, Warn: func(message string) { s.say("warning: %s", message) },
	}
}

// open opens a project that closes with the session.
func (s *session) open(c generator.Config) (*generator.Project, error) {
	p, err := generator.Open(s.ctx, c)
	if err == nil {
		s.projects = append(s.projects, p)
	}
	return p, err
}

// say writes a line to standard error.
func (s *session) say(format string, args ...any) {
	s.progress.clear()
	fmt.Fprintln(s.stderr, prose.Line(fmt.Sprintf(format, args...)))
}

// warn writes an error that does not stop the run, on as many lines as it has.
func (s *session) warn(err error) {
	for line := range strings.Lines("warning: " + err.Error()) {
		s.say("%s", line)
	}
}

func (s *session) close() {
	s.progress.clear()
	for _, p := range s.projects {
		_ = p.Close() // It was only read.
	}
}

// cacheDir returns $AZMEND_CACHE, or else azmend's folder in the user's cache. It is empty when there is neither.
func cacheDir() string {
	if dir := os.Getenv("AZMEND_CACHE"); dir != "" {
		return dir
	}
	if dir, err := os.UserCacheDir(); err == nil {
		return filepath.Join(dir, "azmend")
	}
	return ""
}
