package infer

// Signals lists every signal. After a change to one, fit the weights again.
var Signals = []*Signal{
	patchBody,
	description,
	otherVersions,
	collection,
	topic,
	form,
	position,
	required,
	namesake,
	standing,
	putName,
}

// A Signal asks one question about a value.
type Signal struct {
	Name string
	// Outcomes lists all that Read can return.
	Outcomes []*Outcome
	// Read returns nil when the signal has nothing to say.
	Read func(*Field) *Outcome
}

// An Outcome is one answer of a signal, and has a weight of its own.
type Outcome struct {
	// Name is the outcome's key in the weights.
	Name string
	// Prior is the weight, in logarithmic odds, that the fit starts from and is drawn back to.
	// It decides where the labels have few examples.
	Prior float64
	// Evidence words the outcome for a reader. It is nil for one that would tell a reader nothing.
	Evidence func(*Field) string
}

// says returns the Evidence of an outcome that is always worded the same.
func says(sentence string) func(*Field) string {
	return func(*Field) string { return sentence }
}
