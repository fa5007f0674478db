package main

import (
	"path/filepath"
	"testing"

	"github.com/aymanbagabas/go-udiff"

	"github.com/azmend/azmend/overrides"
	"github.com/azmend/azmend/tests/needs"
)

func TestFileIsFresh(t *testing.T) {
	table, err := observe(needs.Corpus(t), filepath.Join(needs.Recordings(t), "har"))
	if err != nil {
		t.Fatal(err)
	}
	if diff := udiff.Unified("observed.tsv", "recordings", overrides.Observed, table.String()); diff != "" {
		t.Errorf("overrides/observed.tsv is stale; run make observed\n%s", diff)
	}
}
