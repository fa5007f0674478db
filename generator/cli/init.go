package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/azmend/azmend/generator/internal/project/config"
	"github.com/azmend/azmend/generator/internal/project/lockfile"
	"github.com/azmend/azmend/generator/internal/project/scaffold"
	"github.com/azmend/azmend/generator/internal/project/upstream"
	"github.com/azmend/azmend/generator/internal/read/prose"
)

// An initRun is the init command with its own flags.
type initRun struct {
	*session
	cmd                              *cobra.Command
	repository, ref, out, importPath string
	sample, workflow                 bool
	// provider has no engine unless the flag gives one.
	provider scaffold.Provider
}

func initCommand(s *session) *cobra.Command {
	cmd := &cobra.Command{
		Use:   "init",
		Short: "Start a provider's repository: config, overrides file, go:generate line and lock",
		Long: `Init sets up the working folder. From then on, go generate ./... does the rest.
It never overwrites a file, so a second run adds only what is missing.

With --provider it also writes the main package of a typed provider, and adds azmend to go.mod, which it makes
if there is none. The module terraform-provider-acme makes the provider acme.

It fetches the specs with git to pin their commit. With no network it starts on the embedded sample.`,
		Example: `  azmend init --provider terraform --select 'Microsoft.Storage/*'
  go tool azmend init --select 'Microsoft.Storage/*' --out internal/azure --workflow
  go tool azmend init --sample`,
		Args: cobra.NoArgs,
	}
	r := &initRun{session: s, cmd: cmd}
	cmd.Flags().StringVar(&r.repository, "repository", upstream.DefaultRepository,
		"the `URL` or path that git fetches the specs from")
	cmd.Flags().StringVar(&r.ref, "ref", upstream.DefaultRef,
		"the branch, tag or commit to start at, and the `REF` that sync follows")
	cmd.Flags().StringVar(&r.out, "out", "", "the output `DIR` (default: out)")
	cmd.Flags().StringVar(&r.importPath, "package", "",
		"the import `PATH` of the output folder (default: from the nearest go.mod)")
	cmd.Flags().BoolVar(&r.sample, "sample", false, "start on the embedded sample, and fetch nothing")
	cmd.Flags().BoolVar(&r.workflow, "workflow", false, "also write a GitHub Actions workflow that syncs every night")
	cmd.Flags().StringVar(&r.provider.Engine, "provider", "",
		"also write a typed provider for an `ENGINE`: terraform or pulumi")
	cmd.RunE = func(*cobra.Command, []string) error { return r.run() }
	return cmd
}

func (r *initRun) run() error {
	existing, err := config.In(".")
	if err != nil && r.given.File == "" {
		return err
	}
	name := cmp.Or(r.given.File, existing, config.FileName)
	module, isNew, err := r.module(filepath.Dir(name))
	if err != nil {
		return err
	}
	files, created := []scaffold.File(nil), map[string]bool(nil)
	defer func() {
		if isNew && created == nil {
			_ = os.Remove(filepath.Join(module.Dir, "go.mod")) // An init that fails leaves nothing.
		}
	}()
	c, err := r.config(name)
	if err != nil {
		return err
	}
	if files, err = r.plainFiles(c, module); err != nil {
		return err
	}
	lock := scaffold.File{Name: lockfile.Beside(name)}
	if !scaffold.Exists(lock.Name) {
		if c.Lock, err = r.firstLock(c); err == nil {
			lock.Content, err = c.Lock.Bytes()
		}
		if err != nil {
			return err
		}
	}
	files = slices.Insert(files, 1, lock)
	if created, err = scaffold.Create(files); err != nil {
		return err
	}
	if r.progress.clear(); r.provider.Engine != "" {
		r.say("Adding azmend and its adapter to go.mod.")
		if err := r.provider.Require(r.cmd.Context(), module.Dir); err != nil {
			return fmt.Errorf("%w\nThe files are written. To finish, run azmend init --provider %s",
				err, r.provider.Engine)
		}
	}
	return r.tell(r.cmd.OutOrStdout(), c, module, files, created)
}

// module returns the module of a folder, and names the provider after it. A provider's own folder becomes a module.
func (r *initRun) module(dir string) (module *config.Module, isNew bool, err error) {
	engine := strings.ToLower(r.provider.Engine)
	if r.cmd.Flags().Changed("provider") && engine != "terraform" && engine != "pulumi" {
		return nil, false, fmt.Errorf("--provider takes terraform or pulumi, not %q", r.provider.Engine)
	}
	if dir, err = filepath.Abs(dir); err == nil {
		module, err = config.FindModule(dir)
	}
	if isNew = engine != "" && (module == nil || module.Dir != dir && scaffold.IsProviderFolder(dir)); isNew &&
		err == nil {
		line := "module " + scaffold.NewProvider(engine, filepath.Base(dir)).Program() + "\n\ngo 1.26.0\n"
		if _, err = scaffold.Create([]scaffold.File{{Name: filepath.Join(dir, "go.mod"),
			Content: []byte(line)}}); err == nil {
			module, err = config.FindModule(dir)
		}
	}
	if module == nil || err != nil {
		return nil, false, cmp.Or(err,
			errors.New("init needs a Go module, and there is no go.mod here or above; run go mod init first"))
	}
	r.provider = scaffold.NewProvider(engine, module.ImportPath)
	return module, isNew, nil
}

// config returns the settings of an existing file, or else those that the flags give.
func (r *initRun) config(name string) (*config.Config, error) {
	for _, one := range []struct {
		file  string
		flags []string
	}{
		{name, []string{"repository", "specs", "select", "versions", "overrides", "no-catalog", "out", "package"}},
		{lockfile.Beside(name), []string{"ref", "sample"}},
	} {
		if i := slices.IndexFunc(one.flags, r.cmd.Flags().Changed); i >= 0 && scaffold.Exists(one.file) {
			return nil, fmt.Errorf("%s already exists and is never overwritten, so --%s would have no effect; "+
				"edit the file, or run azmend sync", one.file, one.flags[i])
		}
	}
	if scaffold.Exists(name) {
		c, err := config.Load(name)
		if engine := r.provider.Engine; err == nil && engine != "" && engine != c.Provider {
			err = fmt.Errorf("%s already exists and is never overwritten; set provider: %s in it first", name, engine)
		}
		return c, err
	}
	dir := filepath.Dir(name)
	c := &config.Config{
		File: name, Repository: r.repository, Out: cmp.Or(r.out, filepath.Join(dir, "out")), Package: r.importPath,
	}
	c.Provider = r.provider.Engine
	_, importErr := config.ImportPath(c.Out, c.Package)
	if err := errors.Join(r.applyFlags(c), upstream.CheckRepository(r.repository),
		upstream.CheckRef(r.ref), importErr); err != nil {
		return nil, err
	}
	if upstream.Redact(r.repository) != r.repository {
		return nil, fmt.Errorf("the URL holds a user name or a token, which would be committed in %s; "+
			"give it to git's credential helper instead", name)
	}
	if c.Specs != "" {
		if r.cmd.Flags().Changed("repository") || r.cmd.Flags().Changed("ref") || r.sample {
			return nil, errors.New("--specs names the specs, and so cannot go with --repository, --ref or --sample")
		}
		c.Repository = ""
	}
	if starter := filepath.Join(dir, scaffold.OverridesFile); !slices.ContainsFunc(c.Overrides, isPath(starter)) {
		c.Overrides = append(c.Overrides, starter)
	}
	return c, nil
}

func isPath(name string) func(string) bool {
	return func(other string) bool { return filepath.Clean(other) == name }
}

// plainFiles returns the files that do not depend on the specs, the config first.
func (r *initRun) plainFiles(c *config.Config, module *config.Module) ([]scaffold.File, error) {
	text, err := c.Bytes()
	files, errs := []scaffold.File{{Name: c.File, Content: text}}, []error{err}
	if dir := filepath.Dir(c.File); slices.ContainsFunc(c.Overrides,
		isPath(filepath.Join(dir, scaffold.OverridesFile))) {
		starter, err := scaffold.Overrides(dir)
		files, errs = append(files, starter...), append(errs, err)
	}
	directive, err := scaffold.Directive(c.File)
	files, errs = append(files, directive), append(errs, err)
	if dir := filepath.Dir(c.File); r.provider.Engine != "" {
		generated, err := config.ImportPath(cmp.Or(c.Out, filepath.Join(dir, "out")), c.Package)
		files, errs = append(files, r.provider.Files(dir, generated)...), append(errs, err)
	}
	if r.workflow {
		workflow, err := scaffold.Workflow(module.Dir, c.File, false)
		files, errs = append(files, workflow), append(errs, err)
	}
	return files, errors.Join(errs...)
}

// firstLock pins the ref's commit, and the versions that the selection has there.
func (r *initRun) firstLock(c *config.Config) (lock *lockfile.Lock, err error) {
	lock = &lockfile.Lock{Ref: r.ref, Versions: c.Mode()}
	if c.Specs == "" && !r.sample {
		lock.Commit, err = upstream.Resolve(c.Upstream(), r.ref)
		// Whoever names a repository or a ref wants that one, and is better served by an error.
		switch unreachable := errors.Is(err, upstream.ErrUnreachable); {
		case unreachable && c.Upstream() == upstream.DefaultRepository && r.ref == upstream.DefaultRef:
			r.warn(err)
		case unreachable:
			return nil, fmt.Errorf("%w\nWith --sample, init starts on the embedded sample instead", err)
		case err != nil:
			return nil, err
		}
	}
	// The starter file is not there yet.
	existing := *c
	existing.Overrides = slices.DeleteFunc(slices.Clone(c.Overrides), func(name string) bool {
		return filepath.Base(name) == scaffold.OverridesFile && filepath.Dir(name) == filepath.Dir(c.File) &&
			!scaffold.Exists(name)
	})
	p, err := r.openAt(&existing, lock.Commit, nil)
	if err != nil {
		return nil, err
	}
	if _, err := p.Metadata(r.ctx); err != nil && c.Specs == "" && lock.Commit == "" {
		return nil, fmt.Errorf("%w\nThat is in the embedded sample, whose types azmend list shows", err)
	} else if err != nil {
		return nil, err
	}
	lock.Resources = p.Versions()
	return lock, nil
}

// tell lists the files, and says what to do next.
func (r *initRun) tell(
	w io.Writer, c *config.Config, module *config.Module, files []scaffold.File, created map[string]bool,
) error {
	here, _ := os.Getwd()
	text := ""
	for _, file := range files {
		verb, name := "kept ", file.Name
		if created[name] {
			verb = "wrote"
		}
		if near, err := filepath.Rel(here, name); err == nil {
			name = near
		}
		text += prose.Line(verb+" "+name) + "\n"
	}
	switch {
	case c.Lock == nil:
	case c.Commit() != "":
		text += fmt.Sprintf("\nThe lock pins %s at commit %.12s.\n",
			prose.Count(len(c.Lock.Resources), "resource type"), c.Commit())
	case c.Specs == "":
		text += "\nThe lock is on the embedded sample. To move to the real specs, " +
			"run this once you are online:\n  go tool azmend sync\n"
	}
	text += "\nNext:\n"
	if r.provider.Engine == "" && !module.HasTool(scaffold.Tool) {
		text += "  go get -tool " + scaffold.Tool + "\n"
	}
	if text += "  go generate ./...\n"; r.provider.Engine != "" {
		text += "  go build -o " + r.provider.Program() + "\n"
	}
	_, err := io.WriteString(w, text)
	return err
}
