package findings

// Package replay finds what the rules below describe, in recorded traffic.

// ChangedInPlace and the next five are contradictions: the metadata says one thing, and Azure did another.
var ChangedInPlace = &Rule{
	Name:        "changed-in-place",
	Doc:         "Azure changed the value in place, where a plan replaces the resource or refuses.",
	Harm:        LosesData,
	Contradicts: true,
	Run:         contradictOverrides,
}

// WipedChildren is about children that a plan would delete.
var WipedChildren = &Rule{
	Name:        "wiped-children",
	Doc:         "A PUT of the parent deleted items that were written on their own, and the planned update leaves them out too.",
	Harm:        LosesData,
	Contradicts: true,
}

// RefusedChange is about an update that would fail.
var RefusedChange = &Rule{
	Name:        "refused-change",
	Doc:         "Azure answered that the value cannot change, where a plan updates it.",
	Contradicts: true,
}

// IgnoredChange is about an update that would do nothing.
var IgnoredChange = &Rule{
	Name:        "ignored-change",
	Doc:         "Azure took an update of the value and kept the old one, where a plan updates it.",
	Contradicts: true,
}

// RejectedValue is about a schema that is stricter than the service.
var RejectedValue = &Rule{
	Name:        "rejected-value",
	Doc:         "Azure took a value that fails the spec's schema, so a provider rejects it.",
	Contradicts: true,
}

// ResetValue is about an override that says that a PUT merges, where it does not.
var ResetValue = &Rule{
	Name:        "reset-value",
	Doc:         "A PUT reset most of the values that it left out, where an override says that the type merges.",
	Contradicts: true,
}

// KeptValue is about a removal that would do nothing.
var KeptValue = &Rule{
	Name: "kept-value",
	Doc:  "A PUT kept a value that it left out, so a plan that removes the value does nothing.",
}

// PatchedOnly is about an update verb that no recording shows working.
var PatchedOnly = &Rule{
	Name: "patched-only",
	Doc:  "Every recorded update is a PATCH, where a plan sends a second PUT, which may fail.",
}

// NotReturned and the rest are missing facts. All but the last show as drift that no apply ends.
var NotReturned = &Rule{
	Name: "not-returned",
	Doc:  "The GET leaves out a value that was sent, so every refresh shows drift.",
	Harm: Drifts,
}

// MaskedValue is about a secret that the spec does not mark.
var MaskedValue = &Rule{
	Name: "masked-value",
	Doc:  "The GET shows a mask in place of a value that was sent, so every refresh shows drift.",
	Harm: Drifts,
}

// RespelledValue is about two spellings of one value.
var RespelledValue = &Rule{
	Name: "respelled-value",
	Doc:  "The GET spells a value otherwise than it was sent, so every refresh shows drift.",
	Harm: Drifts,
}

// IgnoredValue is about a value that the service chooses, whatever is sent.
var IgnoredValue = &Rule{
	Name: "ignored-value",
	Doc:  "The GET shows another value than was sent, so every refresh shows drift.",
	Harm: Drifts,
}

// AddedItems is about an array or a map that the service shares with the user.
var AddedItems = &Rule{
	Name: "added-items",
	Doc:  "The service adds items to an array or a map, so every refresh shows drift.",
	Harm: Drifts,
}

// OwnedValue is about a value that the service changes by itself.
var OwnedValue = &Rule{
	Name: "owned-value",
	Doc:  "The value changed between two GETs with no write, so a provider would change it back.",
	Harm: Drifts,
}

// TransientError is about an error that is worth a retry.
var TransientError = &Rule{
	Name: "transient-error",
	Doc:  "The same request succeeded after this error, and a provider would give up.",
}
