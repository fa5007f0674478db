package emit

import (
	"reflect"
	"strings"

	"github.com/azmend/azmend/metadata"
)

// constantPrefixes holds the types whose values change what a plan does. Generated code names their constants,
// so it does not compile against a lifecycle that is too old to know one of them, and would ignore it.
// A constant's name is the prefix and then the value with a capital, so a new one needs no change here.
var constantPrefixes = map[reflect.Type]string{
	reflect.TypeFor[metadata.FactKind]():    "Fact",
	reflect.TypeFor[metadata.Condition]():   "When",
	reflect.TypeFor[metadata.Strategy]():    "Strategy",
	reflect.TypeFor[metadata.Verb]():        "Verb",
	reflect.TypeFor[metadata.Unpatchable](): "Unpatchable",
	reflect.TypeFor[metadata.Scope]():       "Scope",
}

// methods gives the values that are spelled in capitals, by the word that stands for them in a name.
var methods = map[string]string{"Put": "PUT", "Patch": "PATCH", "Post": "POST"}

// constantName returns the name of the metadata's constant for a value of a type, or "" if the value is to be quoted.
func constantName(t reflect.Type, value string) string {
	if t == reflect.TypeFor[string]() || value == "" {
		return ""
	}
	prefix := constantPrefixes[t]
	if prefix == "" {
		return ""
	}
	if word := value[:1] + strings.ToLower(value[1:]); methods[word] == value {
		return prefix + word
	}
	return prefix + alphanumeric(strings.ToUpper(value[:1])+value[1:])
}

// ConstantValue returns the value of a type that generated code means by the name of one of the metadata's constants.
func ConstantValue(t reflect.Type, name string) (value string, ok bool) {
	word, ok := strings.CutPrefix(name, constantPrefixes[t])
	if !ok || word == "" || word == name {
		return "", false
	}
	if method := methods[word]; method != "" &&
		(t == reflect.TypeFor[metadata.Verb]() || t == reflect.TypeFor[metadata.Unpatchable]()) {
		return method, true
	}
	return strings.ToLower(word[:1]) + word[1:], true
}
