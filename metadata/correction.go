package metadata

import (
	"encoding/json"
	"fmt"

	"github.com/azmend/azmend/internal/jsonvalue"
)

// Corrected lays the Value of a FactSchema over the spec's constraints, which may be nil. A new type drops them all.
func Corrected(spec *Constraints, correction JSON) *Constraints {
	schema := jsonvalue.AsObject(jsonvalue.Decode(correction))
	var c Constraints
	if spec != nil && schema["type"] == nil {
		c = *spec
	}
	bounds := map[string]*JSON{
		"minimum": &c.Minimum, "maximum": &c.Maximum, "minLength": &c.MinLength, "maxLength": &c.MaxLength,
		"minItems": &c.MinItems, "maxItems": &c.MaxItems,
	}
	for key, value := range schema {
		switch number, _ := value.(json.Number); {
		case bounds[key] != nil:
			*bounds[key] = JSON(number)
			c.ExclusiveMinimum = c.ExclusiveMinimum && key != "minimum"
			c.ExclusiveMaximum = c.ExclusiveMaximum && key != "maximum"
		case key == "pattern":
			c.Pattern, _ = value.(string)
		case key == "enum":
			c.Enum = nil
			for _, entry := range jsonvalue.AsArray(value) {
				c.Enum = append(c.Enum, fmt.Sprint(entry))
			}
		}
	}
	return &c
}
