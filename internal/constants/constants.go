// Package constants lists the values that this release knows for lifecycle's enumerated types.
//
// Package lifecycle passes over a value that it does not know. The compiler keeps such values out of generated code,
// and whatever reads metadata without compiling it must ask here.
package constants

import (
	"reflect"
	"slices"

	"github.com/azmend/azmend/metadata"
)

var values = map[reflect.Type][]string{
	reflect.TypeFor[metadata.FactKind]():    texts(metadata.FactKinds()...),
	reflect.TypeFor[metadata.Condition]():   texts(metadata.Conditions()...),
	reflect.TypeFor[metadata.Strategy]():    texts(metadata.StrategyDelete, metadata.StrategyReset, metadata.StrategyRestore, metadata.StrategySkip, metadata.StrategyUnresolved),
	reflect.TypeFor[metadata.Verb]():        texts(metadata.VerbPut, metadata.VerbPatch, metadata.VerbNone),
	reflect.TypeFor[metadata.Unpatchable](): texts(metadata.UnpatchableRefuse, metadata.UnpatchableReplace, metadata.UnpatchablePut),
	reflect.TypeFor[metadata.Scope]():       texts(metadata.ScopeTenant, metadata.ScopeManagementGroup, metadata.ScopeSubscription, metadata.ScopeResourceGroup, metadata.ScopeResource),
	reflect.TypeFor[metadata.Source]():      texts(metadata.SourceSpec, metadata.SourceRule, metadata.SourceOverride, metadata.SourceRecording),
	reflect.TypeFor[metadata.Kind]():        texts(metadata.KindString, metadata.KindInteger, metadata.KindNumber, metadata.KindBoolean, metadata.KindArray, metadata.KindObject),
}

func texts[T ~string](all ...T) []string {
	list := make([]string, len(all))
	for i, value := range all {
		list[i] = string(value)
	}
	return list
}

// Of returns the values of a type, or nil if it takes any text. The result must not be modified.
func Of(t reflect.Type) []string { return values[t] }

// Known reports whether a type can have a value in this release. The empty value always stands for none.
func Known(t reflect.Type, value string) bool {
	return value == "" || values[t] == nil || slices.Contains(values[t], value)
}
