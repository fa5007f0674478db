package override

import "maps"

// A schema is a JSON Schema. A test puts those of the keys together as overrides/schema.json.
type schema map[string]any

var (
	textSchema      = schema{"type": "string", "minLength": 1}
	pathSchema      = textSchema
	exactPathSchema = schema{"type": "string", "pattern": `^([^*\\]|\\.)+$`}
)

func typed(kind string) schema { return schema{"type": kind} }

func enum[T ~string](words ...T) schema { return schema{"enum": words} }

func anyOf(alternatives ...schema) schema { return schema{"anyOf": alternatives} }

// oneOrMore takes a list, one item in its place, or null for none.
func oneOrMore(item schema) schema {
	return anyOf(item, schema{"type": []string{"array", "null"}, "items": item})
}

func byPath(value schema) schema {
	return schema{"type": []string{"object", "null"}, "propertyNames": pathSchema, "additionalProperties": value}
}

// with returns a copy of a schema that has one more key.
func with(s schema, key string, value any) schema {
	s = maps.Clone(s)
	s[key] = value
	return s
}

func mapping(options []*option, required ...string) schema {
	properties := schema{}
	for _, o := range options {
		properties[o.name] = with(o.schema, "description", o.doc)
	}
	s := schema{"type": "object", "additionalProperties": false, "properties": properties}
	if required != nil {
		s["required"] = required
	}
	return s
}

// needsAny makes the schema of a mapping require one of some keys.
func needsAny(mapping schema, keys ...string) schema {
	var each []schema
	for _, key := range keys {
		each = append(each, schema{"required": []string{key}})
	}
	return with(mapping, "anyOf", each)
}
