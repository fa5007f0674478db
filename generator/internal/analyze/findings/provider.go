package findings

// A ProviderFix says where a finding shows in another provider, and what would mend it there.
type ProviderFix struct {
	// Token names the resource, and Property leads from its inputs, both as that provider's users write them.
	Token    string `json:"token"`
	Property string `json:"property"`
	// Entry is the text to paste into the Table. There is none where that table cannot say what is needed.
	Table string `json:"table,omitempty"`
	Entry string `json:"entry,omitempty"`
}

// Package pulumi finds what these rules describe, in a provider's schema.
var (
	ProviderNeedlessReplace = &Rule{
		Name: "provider-needless-replace",
		Doc:  "The provider replaces the resource for a change that Azure makes in place.",
		Harm: LosesData,
	}
	ProviderMissingReplace = &Rule{
		Name: "provider-missing-replace",
		Doc:  "The provider plans an update for a change that Azure does not make in place.",
	}
	ProviderBadDefault = &Rule{
		Name: "provider-bad-default",
		Doc:  "The provider fills in a default that is invalid, or harmful to send.",
	}
	ProviderMissingSecret = &Rule{
		Name: "provider-missing-secret",
		Doc:  "The provider does not mark a secret, so it is shown and stored in clear.",
	}
)
