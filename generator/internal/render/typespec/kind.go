package typespec

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
)

// These match the scalars of TypeSpec and of Azure's core library.
var (
	stringType = regexp.MustCompile(
		`^(string|url|uuid|eTag|azureLocation|armResource(Identifier|Type)|ipV[46]Address)$`)
	numberType  = regexp.MustCompile(`^(u?int(8|16|32|64)|safeint|integer|float(32|64)?|decimal(128)?|numeric)$`)
	integerType = regexp.MustCompile(`^(u?)int(\d+)$`)
)

// typeOf returns the library's scalar that a property's type is or extends, "Array", or another name or "".
// Direct is false if the type is a scalar of the project's own.
func (all *declarations) typeOf(p *property) (name string, direct bool) {
	expression := p.kind
	parts, _ := expression.dotted()
	expression.take("<")
	switch {
	case len(expression) == 1 && expression.peek().text == "[":
		return "Array", true
	case len(expression) > 0:
		return "", false
	}
	name = last(parts)
	for range len(all.scalars) { // Scalars that extend each other do not compile, and end here.
		if base := all.scalars[name]; base != "" {
			name = base
		}
	}
	if all.declared[name] {
		return "", false
	}
	return name, name == last(parts)
}

// suits returns an error unless the compiler is sure to take a new decorator or default on a property.
func (all *declarations) suits(p *property, fix findings.Fix) error {
	name, direct := all.typeOf(p)
	value, ok := string(fix.Value), true
	switch fix.Key {
	case "minItems", "maxItems":
		ok = name == "Array"
	case "minLength", "maxLength", "pattern", findings.KeySecret:
		ok = stringType.MatchString(name)
	case "minimum", "maximum":
		ok = holds(name, value)
	case findings.KeyDefault:
		// The emitter leaves out the default of a named scalar.
		ok = direct && (name == "string" && strings.HasPrefix(value, `"`) ||
			name == "boolean" && (value == "true" || value == "false") || holds(name, value))
	}
	if !ok {
		return fmt.Errorf("the type of %s may not take it", p)
	}
	return nil
}

// holds reports whether a scalar can have a number.
func holds(scalar, number string) bool {
	_, err := strconv.ParseFloat(number, 64)
	if m := integerType.FindStringSubmatch(scalar); m != nil {
		bits, _ := strconv.Atoi(m[2])
		if _, err = strconv.ParseInt(number, 10, bits); m[1] == "u" {
			_, err = strconv.ParseUint(number, 10, bits)
		}
	} else if strings.Contains(scalar, "int") {
		_, err = strconv.ParseInt(number, 10, 54)
	}
	return err == nil && numberType.MatchString(scalar)
}
