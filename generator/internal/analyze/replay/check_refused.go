package replay

import (
	"encoding/json"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/analyze/findings"
	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

var (
	// saysImmutable matches the codes and messages by which services say that a value cannot change.
	saysImmutable = regexp.MustCompile(`(?i)immutable|InvalidResourceLocation|` +
		`only (be (set|specified) )?(at|during|on) creat|` +
		`(change|update|modification|downgrade)s? ?(is ?)?not ?(allowed|supported|permitted)|` +
		`(can ?not|can't|may not|not ?(allowed|permitted|supported) ?to) ?(be ?)?` +
		`(chang|updat|modif|disabl|decreas|reduc|downgrad|shr[iu]nk)|` +
		`\b(changing|updating|modifying|disabling|decreasing|reducing)\b.{0,120}\bnot (allowed|supported|permitted)`)
	// saysOneWay matches those that speak of one direction.
	saysOneWay = regexp.MustCompile(`(?i)disabl|decreas|reduc|downgrad|shr[iu]nk|smaller|once\b`)
	// saysForNow matches those that blame a passing state.
	saysForNow = regexp.MustCompile(`(?i)\b(while|until|in ?progress|in use|try again|retry|locked)\b`)
)

// The variants of a change that a service allows in one direction only.
const decreases, turnsOff, otherWay = "decreases", "turns off", "other"

func direction(e edit) string {
	switch {
	case e.from == true && e.to == false:
		return turnsOff
	case jsonvalue.Is[json.Number](e.from) && jsonvalue.Is[json.Number](e.to) && jsonvalue.Growth(e.from, e.to) < 0:
		return decreases
	}
	return otherWay
}

var refusedChange = &check{
	rule: findings.RefusedChange, against: changeMade,
	run: func(t *trial) {
		said := t.failure.text
		if t.failure.overcome != 0 || !saysImmutable.MatchString(said) || saysForNow.MatchString(said) {
			return
		}
		for _, e := range blamed(t.edits, said) {
			v := vote{at: e.at}
			if way := direction(e); way != otherWay && saysOneWay.MatchString(said) {
				v.variant = way
			} else {
				t.object(changeDenied, e.at.Path, "")
			}
			if t.plansUpdate(e) {
				t.vote(v)
			}
		}
	},
	conclude: func(t *tally, s *subject) (string, string, any) {
		switch {
		case t.variant == decreases && t.places[s].Kind != metadata.KindBoolean:
			return "Azure refused to decrease it.", "refuse", []object{{"path": t.path, "when": decreases}}
		case t.variant == turnsOff && t.places[s].Kind == metadata.KindBoolean:
			return "Azure refused to turn it off.", "refuse", []object{{"path": t.path, "from": true, "to": false}}
		}
		// A replace may be the way, but that deletes the resource, and so is for a person to write.
		return "Azure refused to change it.", "refuse", []string{t.path}
	},
}

// blamed returns the edits of whose paths an error names the most, or else the only edit that sends a value.
func blamed(edits []edit, said string) []edit {
	said = strings.ToLower(strings.NewReplacer(" ", "", "_", "", "-", "").Replace(said))
	edits = slices.DeleteFunc(slices.Clone(edits), func(e edit) bool { return e.kind == observed.Drop })
	// score counts the names at the end of a path that the error has.
	score := func(e edit) (n int) {
		for at := e.at; at.Parent != nil && at.Name != "properties"; at = at.Parent {
			if !strings.Contains(said, strings.ToLower(at.Name)) {
				break
			} else if at.Name != "" {
				n++
			}
		}
		return n
	}
	best := 0
	for _, e := range edits {
		best = max(best, score(e))
	}
	if best == 0 && len(edits) > 1 {
		return nil
	}
	return slices.DeleteFunc(edits, func(e edit) bool { return score(e) < best })
}
