package findings

// Package replay finds what the rules below describe, in recorded traffic.

// These are contradictions: the metadata says one thing, and Azure did another.
var (
	ChangedInPlace = &Rule{
		Name:        "changed-in-place",
		Doc:         "Azure changed the value in place, where a plan replaces the resource or refuses.",
		Harm:        LosesData,
		Contradicts: true,
		Run:         contradictOverrides,
	}
	WipedChildren = &Rule{
		Name:        "wiped-children",
		Doc:         "A PUT of the parent deleted items that were written on their own, and a plan omits them too.",
		Harm:        LosesData,
		Contradicts: true,
	}
	RefusedChange = &Rule{
		Name:        "refused-change",
		Doc:         "Azure answered that the value cannot change, where a plan updates it.",
		Contradicts: true,
	}
	IgnoredChange = &Rule{
		Name:        "ignored-change",
		Doc:         "Azure took an update of the value and kept the old one, where a plan updates it.",
		Contradicts: true,
	}
	RejectedValue = &Rule{
		Name:        "rejected-value",
		Doc:         "Azure took a value that fails the spec's schema, so a provider rejects it.",
		Contradicts: true,
	}
	ResetValue = &Rule{
		Name:        "reset-value",
		Doc:         "A PUT reset most of the values that it left out, where an override says that the type merges.",
		Contradicts: true,
	}
)

// These are facts that the metadata lacks.
var (
	KeptValue = &Rule{
		Name: "kept-value",
		Doc:  "A PUT kept a value that it left out, so a plan that removes the value does nothing.",
	}
	PatchedOnly = &Rule{
		Name: "patched-only",
		Doc:  "Every recorded update is a PATCH, where a plan sends a second PUT, which may fail.",
	}
	NotReturned = &Rule{
		Name: "not-returned",
		Doc:  "The GET leaves out a value that was sent, so every refresh shows drift.",
		Harm: Drifts,
	}
	MaskedValue = &Rule{
		Name: "masked-value",
		Doc:  "The GET shows a mask in place of a value that was sent, so every refresh shows drift.",
		Harm: Drifts,
	}
	RespelledValue = &Rule{
		Name: "respelled-value",
		Doc:  "The GET spells a value differently from how it was sent, so every refresh shows drift.",
		Harm: Drifts,
	}
	IgnoredValue = &Rule{
		Name: "ignored-value",
		Doc:  "The GET shows a different value from the one that was sent, so every refresh shows drift.",
		Harm: Drifts,
	}
	AddedItems = &Rule{
		Name: "added-items",
		Doc:  "The service adds items to an array or a map, so every refresh shows drift.",
		Harm: Drifts,
	}
	OwnedValue = &Rule{
		Name: "owned-value",
		Doc:  "The value changed between two GETs with no write, so a provider would change it back.",
		Harm: Drifts,
	}
	TransientError = &Rule{
		Name: "transient-error",
		Doc:  "The same request succeeded after this error, and a provider would give up.",
	}
)
