package findings

import "slices"

// GobEncode lets the cache keep a finding's rule by its name.
func (r *Rule) GobEncode() ([]byte, error) { return []byte(r.Name), nil }

// GobDecode gives a rule that has only its name, for Relink.
func (r *Rule) GobDecode(name []byte) error {
	r.Name = string(name)
	return nil
}

// Relink points findings that come from the cache at their rules again.
func Relink(all []Finding) {
	for i := range all {
		all[i].Rule = Rules[slices.IndexFunc(Rules, func(r *Rule) bool { return r.Name == all[i].Rule.Name })]
	}
}
