package tests

// A reportedFinding is an item of the report's JSON.
type reportedFinding struct {
	ID, Rule, Type, Path, Confidence, Summary, Fingerprint, Status, Cause string
	APIVersions, Evidence                                                 []string
	Spec                                                                  struct {
		File string
		Line int
	}
}
