package flat

import (
	"github.com/azmend/azmend/generator/internal/emit/emitjson"
	"github.com/azmend/azmend/generator/internal/resolve"
	"github.com/azmend/azmend/internal/typed"
)

// Typed renders the file of one namespace with the attributes that a Terraform provider gives each resource.
func Typed(namespace string, resources []*resolve.Resource) ([]byte, error) {
	type entry struct {
		Name       string             `json:"name"`
		Type       string             `json:"type"`
		APIVersion string             `json:"apiVersion"`
		Attributes []*typed.Attribute `json:"attributes"`
	}
	var all []entry
	for _, r := range resolve.Metadata(namespace, resources).Resources {
		all = append(all, entry{r.Name, r.Type, r.APIVersion, typed.Of(&r, typed.Terraform).Attributes})
	}
	return emitjson.File(Header("typed", emitjson.FileName(namespace)), map[string]any{"format": 1, "resources": all})
}
