package secret

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"sync"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
)

// Known holds the secrets that have been seen, so that they are also hidden where a service repeats them.
// The zero value has none. It is safe for concurrent use.
type Known struct {
	mu    sync.Mutex
	texts map[string]bool
}

// add leaves out a text that is too common to be told from the words of a message.
func (k *Known) add(text string) {
	if len(text) >= 3 && !strings.EqualFold(text, "true") && !strings.EqualFold(text, "false") {
		k.addTexts(append(credentialsIn(text), text))
	}
}

func (k *Known) addTexts(texts []string) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.texts == nil {
		k.texts = map[string]bool{}
	}
	for _, text := range texts {
		k.texts[text] = true
	}
}

// AddHidden remembers what the redacted copy of a value hides.
func (k *Known) AddHidden(value, redacted any) {
	hidden := jsonvalue.Plain(redacted) == jsonvalue.Hidden
	switch value := jsonvalue.Plain(value).(type) {
	case jsonvalue.Object:
		for name, member := range value {
			if hidden {
				k.AddHidden(member, redacted)
			} else {
				k.AddHidden(member, jsonvalue.AsObject(redacted)[name])
			}
		}
	case []any:
		for i, item := range value {
			if copies := jsonvalue.AsArray(redacted); i < len(copies) {
				k.AddHidden(item, copies[i])
			} else {
				k.AddHidden(item, redacted)
			}
		}
	case string, json.Number:
		if hidden {
			k.add(fmt.Sprint(value))
		}
	}
}

// envelope lists the members that describe a resource or an operation, in lower case. They hold no secret.
var envelope = []string{"id", "name", "type", "location", "status", "provisioningstate", "starttime", "endtime"}

// AddAll remembers the texts of a value that no schema describes, such as the answer to listKeys.
func (k *Known) AddAll(value any) {
	switch value := jsonvalue.Plain(value).(type) {
	case jsonvalue.Object:
		for name, member := range value {
			if name = strings.ToLower(name); name != "error" && name != "tags" && !slices.Contains(envelope, name) {
				k.AddAll(member)
			}
		}
	case []any:
		for _, item := range value {
			k.AddAll(item)
		}
	case string:
		k.add(value)
	}
}

// Add remembers the secrets of another, which may be nil.
func (k *Known) Add(other *Known) { k.addTexts(other.all()) }

// With returns a copy that also has the secrets of another, which may be nil.
func (k *Known) With(other *Known) *Known {
	both := &Known{}
	both.addTexts(append(k.all(), other.all()...))
	return both
}

func (k *Known) all() []string {
	if k == nil {
		return nil
	}
	k.mu.Lock()
	defer k.mu.Unlock()
	return slices.Collect(maps.Keys(k.texts))
}

// HideIn hides, in place, each text of a body that has a whole secret in it, and the secrets in its messages.
func (k *Known) HideIn(o jsonvalue.Object) { k.With(nil).hideIn("", o) }

func (k *Known) hideIn(name string, value any) any {
	const distinctive = 8 // A shorter secret stands inside many other values by chance.
	switch value := value.(type) {
	case jsonvalue.Object:
		for name, member := range value {
			value[name] = k.hideIn(strings.ToLower(name), member)
		}
	case []any:
		for i, item := range value {
			value[i] = k.hideIn(name, item)
		}
	case string:
		if strings.HasSuffix(name, "message") || strings.HasSuffix(name, "error") || name == "details" {
			return k.Hide(value)
		}
		for text := range k.texts {
			echoes := len(text) >= distinctive && strings.Contains(value, text) || value == text && !isPlain(text)
			if echoes && !body.IsResourceID(value) && !slices.Contains(envelope, name) {
				return string(jsonvalue.Hidden)
			}
		}
	}
	return value
}
