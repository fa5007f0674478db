package typespec

import (
	"bytes"
	"fmt"
	"strings"

	"github.com/go-json-experiment/json"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/metadata"
)

// Generated reports whether a spec file is compiled from TypeSpec, so that its next build would undo an edit.
func Generated(text []byte) bool {
	// The mark stands in info, which the compiler writes first.
	top := text[:min(len(text), 16<<10)]
	return bytes.Contains(top, []byte(`"x-typespec-generated"`)) || bytes.Contains(top, []byte(`"x-cadl-generated"`))
}

// decorators names the one that gives each key of a schema.
var decorators = map[string]string{
	findings.KeyMutability: "visibility", findings.KeyReadOnly: "visibility", findings.KeySecret: "secret",
	"minimum": "minValue", "maximum": "maxValue", "minLength": "minLength", "maxLength": "maxLength",
	"minItems": "minItems", "maxItems": "maxItems", "pattern": "pattern",
}

// removes reports whether a fix comes to taking a decorator or a default away.
func removes(fix findings.Fix) bool {
	return fix.Value == "" || fix.Value == "false" && fix.Key != findings.KeyDefault
}

// arguments returns those of the decorator that makes a fix. Enum is the name of TypeSpec's Lifecycle.
func arguments(fix findings.Fix, enum string) (args []string) {
	switch fix.Key {
	case findings.KeySecret:
		return nil
	case findings.KeyReadOnly:
		return []string{enum + ".Read"}
	case findings.KeyMutability:
		for _, phase := range phases {
			if strings.Contains(string(fix.Value), strings.ToLower(phase)) {
				args = append(args, enum+"."+phase)
			}
		}
		return args
	}
	return []string{literal(fix.Value)}
}

// call returns a decorator's text, without the @.
func call(name string, args []string) string {
	if len(args) == 0 {
		return name
	}
	return name + "(" + strings.Join(args, ", ") + ")"
}

var escapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "${", `\${`, "\n", `\n`, "\r", `\r`, "\t", `\t`)

// literal returns a string, a number or a boolean as TypeSpec spells it.
func literal(value metadata.JSON) string {
	var text string
	if json.Unmarshal([]byte(value), &text) == nil {
		return `"` + escapes.Replace(text) + `"`
	}
	return strings.ToLower(string(value))
}

// Advice says, as a clause, how to make a fix in the TypeSpec source of a property.
func Advice(fix findings.Fix) string {
	switch name := decorators[fix.Key]; {
	case name != "" && removes(fix):
		return "remove its @" + name
	case name != "":
		return "give it @" + call(name, arguments(fix, "Lifecycle"))
	case fix.Key == findings.KeyDefault && removes(fix):
		return "remove its default value"
	case fix.Key == findings.KeyDefault:
		return fmt.Sprintf("give it the default value %s", fix.Value)
	case fix.Key == findings.KeyRequired && removes(fix):
		return "make it optional"
	case fix.Key == findings.KeyRequired:
		return "make it required"
	case fix.Key == findings.KeyType && removes(fix):
		return "give it the type unknown"
	case fix.Key == findings.KeyType:
		return fmt.Sprintf("give it a type that compiles to %s", fix.Value)
	case removes(fix):
		return "give it a type that takes any value"
	}
	return fmt.Sprintf("give it a union of the values %s", fix.Value)
}
