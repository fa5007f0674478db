package infer

import (
	"slices"
	"strings"
	"testing"
)

func TestStatements(t *testing.T) {
	for text, want := range map[string]statement{
		"The tier. This cannot be changed once the vault exists.": fixed,
		"Once set it can't be\nmodified.":                         fixed,
		"This property is not updatable.":                         fixed,
		"Can only be set at account creation.":                    fixed,
		"It is only used during initial creation of the share.":   fixed,
		"The kind of policy. Immutable.":                          fixed,
		"CHANGING THIS FORCES A NEW RESOURCE TO BE CREATED.":      fixed,
		"If it is Auto, it cannot be changed back to Manual.":     limited,
		"Users cannot change the option for ephemeral disks.":     limited,
		"The size to use when creating the pool.":                 ofCreation,
		"This value can be updated at any time.":                  changeable,
		"Only needed when creating or updating the share.":        nothing,
		"The immutable id of the rule.":                           nothing,
		"The creation time.":                                      nothing,
		"Automatically update the agent.":                         nothing,
		"":                                                        nothing,
	} {
		got, sentence := statementOf(text)
		if got != want || !strings.Contains(text, sentence) || (sentence == "") != (want == nothing) {
			t.Errorf("%q: got statement %d in %q, want %d", text, got, sentence, want)
		}
	}
}

func TestSince(t *testing.T) {
	versions := []string{"2020-01-01-preview", "2020-06-01-preview", "2021-01-01", "2022-01-01-preview", "2023-01-01", "2024-01-01"}
	for i, want := range []int{0, 0, 1, 2, 2, 4} {
		if got := Since(versions, versions[i]); got != versions[want] {
			t.Errorf("Since(%s) = %s, want %s", versions[i], got, versions[want])
		}
	}
}

func TestWeightsAreThoseOfTheSignals(t *testing.T) {
	m, err := parse(weights)
	if err != nil {
		t.Fatal(err)
	}
	if m.String() != strings.ReplaceAll(weights, "\r\n", "\n") {
		t.Error("weights.tsv is not as the fit writes it")
	}
	if !slices.IsSorted(m.Thresholds[:]) || len(m.Terms) == 0 {
		t.Errorf("thresholds %v, %d terms", m.Thresholds, len(m.Terms))
	}
	for _, stale := range []string{"", strings.Replace(weights, "patch\tomitted\t", "patch\tgone\t", 1), weights + "word\tzone\n"} {
		if _, err := parse(stale); err == nil {
			t.Errorf("faulty weights of %d bytes were accepted", len(stale))
		}
	}
}
