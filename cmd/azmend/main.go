// Command azmend turns Azure's OpenAPI specs and curated overrides into Go metadata for infrastructure
// providers, and reports the annotations that the specs lack. Run azmend help for its commands.
package main

import (
	"os"

	"github.com/azmend/azmend/generator/cli"
)

func main() {
	paceCollector()
	os.Exit(cli.Run(os.Args[1:], os.Stdout, os.Stderr))
}
