package observed_test

import (
	"bytes"
	"context"
	"os"
	"path/filepath"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/azmend/azmend/generator/internal/analyze/replay"
	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/overrides"
	"github.com/azmend/azmend/tests/needs"
)

// With UPDATE=1 it writes the file. No override has a say in it.
func TestFileIsFresh(t *testing.T) {
	table, err := observe(needs.Corpus(t), filepath.Join(needs.Recordings(t), "har"))
	if err != nil {
		t.Fatal(err)
	}
	if os.Getenv("UPDATE") != "" {
		if err := os.WriteFile("../../../../overrides/observed.tsv", table.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
	} else if diff := udiff.Unified("observed.tsv", "recordings", overrides.Observed, table.String()); diff != "" {
		t.Errorf("overrides/observed.tsv is stale; run make observed\n%s", diff)
	}
}

func observe(checkout, recordings string) (*bytes.Buffer, error) {
	tree, err := specs.Open(checkout)
	if err != nil {
		return nil, err
	}
	defer tree.Close()
	index, err := tree.Index(context.Background(), "", func(int, int) {})
	if err != nil {
		return nil, err
	}
	files, err := replay.Survey(context.Background(), []string{recordings}, index, func(string, int, int) {})
	if err != nil {
		return nil, err
	}
	byNamespace := map[string][]specs.Entry{}
	for _, e := range files.Written {
		byNamespace[e.Namespace()] = append(byNamespace[e.Namespace()], e)
	}
	var subjects replay.Subjects
	for namespace, entries := range byNamespace {
		loaded, err := tree.Fork().Load(entries)
		if err != nil {
			return nil, err
		}
		resources := make([]*resolve.Resource, len(loaded))
		for i, r := range loaded {
			resources[i] = &resolve.Resource{Resource: r}
		}
		subjects.Add(namespace, resources)
	}
	changes, err := files.Observe(&subjects)
	if err != nil {
		return nil, err
	}
	var table bytes.Buffer
	return &table, observed.Write(&table, changes)
}
