package config

import (
	"testing"

	"github.com/azmend/azmend/specs"
)

func TestCatalogCommitIsTheLocks(t *testing.T) {
	c, err := Load("../../../../specs/catalog/azmend.yaml")
	if err != nil {
		t.Fatal(err)
	}
	if got := specs.CatalogCommit(); got == "" || got != c.Commit() {
		t.Errorf("got %q, and the lock has %q", got, c.Commit())
	}
}
