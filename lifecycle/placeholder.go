package lifecycle

import (
	"encoding/json"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
)

// A Placeholder stands in a body for a value that is not there to be read.
type Placeholder string

const (
	// Unknown marks a value that is not known yet. It may stand anywhere inside [Inputs.New].
	Unknown = Placeholder(jsonvalue.Unknown)
	// Hidden takes the place of a secret in what is meant to be shown. As an input it is an error.
	Hidden = Placeholder(jsonvalue.Hidden)
)

type object = jsonvalue.Object

// export returns a copy of a value for a caller, who knows placeholders and nil in the place of markers.
func export(value any) any {
	return jsonvalue.Convert(value, func(m jsonvalue.Marker) any {
		switch m {
		case jsonvalue.Null:
			return nil
		case jsonvalue.Invalid:
			return m
		}
		return Placeholder(m)
	})
}

// exportBody is export for a whole body. Nil stays nil.
func exportBody(o object) object {
	if o == nil {
		return nil
	}
	return jsonvalue.AsObject(export(o))
}

// standIns are what engines and their logs print for a value that they hide or do not know yet.
var standIns = []string{"(sensitive)", "<sensitive>", "[secret]", "[unknown]", "04da6b54-80e4-46f7-96ec-b56ff0331ba9"}

// isPlaceholder reports whether a value only stands for another, and so must never be sent.
// That is a marker, or a text that has come from something printed.
func isPlaceholder(value any) bool {
	text, isText := value.(string)
	if !isText {
		return jsonvalue.Unsendable(value)
	}
	return strings.Contains(text, string(Hidden)) || strings.Contains(text, string(Unknown)) ||
		slices.Contains(standIns, text)
}

// isEmpty reports whether a value is 0, "" or [].
func isEmpty(value any) bool {
	items, isArray := value.([]any)
	return value == "" || value == json.Number("0") || isArray && len(items) == 0
}
