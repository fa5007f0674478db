// Terraform-provider-azmend serves the sample, at the API version in $AZMEND_VERSION if there is one.
// With $AZMEND_EXPORT it serves that export, which saves a test a build.
package main

import (
	"log"
	"os"

	"github.com/azmend/azmend/export"
	"github.com/azmend/azmend/providers/terraform"
	"github.com/azmend/azmend/tests/e2e/internal/sample"
)

func main() {
	namespaces := sample.At(os.Getenv("AZMEND_VERSION"))
	if dir := os.Getenv("AZMEND_EXPORT"); dir != "" {
		var err error
		if namespaces, err = export.Load(os.DirFS(dir)); err != nil {
			log.Fatal(err)
		}
	}
	terraform.Main("azmend", namespaces)
}
