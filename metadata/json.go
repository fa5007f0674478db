package metadata

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
)

// MarshalJSON returns the text as it is.
func (j JSON) MarshalJSON() ([]byte, error) { return []byte(cmp.Or(j, "null")), nil }

// UnmarshalJSON keeps the value as it is spelled, without white space, so that no number is rounded.
func (j *JSON) UnmarshalJSON(text []byte) error {
	var compact bytes.Buffer
	err := json.Compact(&compact, text)
	*j = JSON(compact.String())
	return err
}

// UnmarshalJSON takes a list of values of any type.
func (e *Enum) UnmarshalJSON(text []byte) error {
	var values []JSON
	err := json.Unmarshal(text, &values)
	*e = make(Enum, len(values))
	for i, value := range values {
		if (*e)[i] = string(value); value[0] == '"' {
			(*e)[i] = Payload[string](value)
		}
	}
	return err
}

// setKnown refuses a constant of a later release. A plan would pass over it, and could replace what it should refuse.
func setKnown[T ~string](to *T, text []byte, known ...T) error {
	i := slices.Index(known, T(text))
	if i < 0 {
		return fmt.Errorf("%q is no %T that this release knows", text, *to)
	}
	*to = known[i]
	return nil
}

var factKinds = FactKinds()

// UnmarshalText takes only the constants of this release.
func (k *FactKind) UnmarshalText(text []byte) error { return setKnown(k, text, factKinds...) }

// UnmarshalText takes only the constants of this release.
func (c *Condition) UnmarshalText(text []byte) error { return setKnown(c, text, Conditions()...) }

// UnmarshalText takes only the constants of this release.
func (s *Strategy) UnmarshalText(text []byte) error {
	return setKnown(s, text, StrategyDelete, StrategyReset, StrategyRestore, StrategySkip, StrategyUnresolved)
}

// UnmarshalText takes only the constants of this release.
func (v *Verb) UnmarshalText(text []byte) error {
	return setKnown(v, text, VerbPut, VerbPatch, VerbNone)
}

// UnmarshalText takes only the constants of this release.
func (u *Unpatchable) UnmarshalText(text []byte) error {
	return setKnown(u, text, UnpatchableRefuse, UnpatchableReplace, UnpatchablePut)
}

// UnmarshalText takes only the constants of this release.
func (s *Scope) UnmarshalText(text []byte) error {
	return setKnown(s, text, ScopeTenant, ScopeManagementGroup, ScopeSubscription, ScopeResourceGroup, ScopeResource)
}

// UnmarshalText takes only the constants of this release, and no source at all.
func (s *Source) UnmarshalText(text []byte) error {
	return setKnown(s, text, "", SourceSpec, SourceRule, SourceOverride, SourceRecording)
}

// UnmarshalText takes only the constants of this release.
func (k *Kind) UnmarshalText(text []byte) error {
	return setKnown(k, text, "", KindString, KindInteger, KindNumber, KindBoolean, KindArray, KindObject)
}
