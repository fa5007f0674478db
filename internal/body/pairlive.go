package body

import (
	"math"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// PairLive finds the live item for each declared one. A live item has more members than were declared,
// so each declared item goes by the best key that it has itself. A preserved child is never paired by
// position, which would take somebody else's child for a declared one.
func (n *Node) PairLive(declared, live []any) Pairing { return n.pairLive(declared, live, true) }

// PairLiveExactly is PairLive, but leaves alone the items that only their position would pair.
func (n *Node) PairLiveExactly(declared, live []any) Pairing {
	return n.pairLive(declared, live, false)
}

// PairAnswers pairs the items of two GETs. The service spells both alike, so a scalar pairs only with its equal.
func (n *Node) PairAnswers(earlier, later []any) Pairing {
	return n.pairLive(earlier, later, slices.ContainsFunc(earlier, jsonvalue.IsComposite))
}

// AddedItemsChanged reports whether an item that the service had added at the last write is no longer as it was.
// The pairing leads from the declared items to the applied ones.
func (n *Node) AddedItemsChanged(declared Pairing, applied, live []any) bool {
	if n.Fact(metadata.FactAdds) == nil {
		return false
	}
	same := unpaired(len(applied))
	n.pairEqual(same, applied, live, Alike)
	for i, isDeclared := range declared.Taken(len(applied)) {
		if !isDeclared && same[i] < 0 && n.AddedByService(applied[i]) {
			return true
		}
	}
	return false
}

func (n *Node) pairLive(declared, live []any, byOrder bool) Pairing {
	m := unpaired(len(declared))
	if len(declared) == 0 || len(live) == 0 {
		return m
	}
	keyed, keys := make([]bool, len(declared)), n.Keys()
	if n.inStep(keys[0], declared, live) && distinct(n.foldedIdentities(keys[0], declared)) {
		return inOrder(len(declared))
	}
	for _, k := range keys {
		if slices.Contains(keyed, false) {
			n.pairLiveBy(k, m, keyed, declared, live)
		}
	}
	if !slices.Contains(keyed, false) {
		return m
	}
	if byOrder && len(declared) == 1 && len(live) == 1 && n.Fact(metadata.FactPreserve) == nil &&
		n.Fact(metadata.FactAdds) == nil {
		return Pairing{0}
	}
	var seen outline
	seen.add(declared, pairingDepth)
	n.pairEqual(m, declared, live, Same, Alike)
	whole := live
	declared, live = jsonvalue.AsArray(seen.trim(n, declared, pairingDepth)),
		jsonvalue.AsArray(seen.trim(n, live, pairingDepth))
	if n.Fact(metadata.FactPreserve) == nil {
		if n.pairEqual(m, declared, live, Same, Alike, Similar); !byOrder {
			return m
		}
		n.pairClosest(m, declared, live, func(i, j int) bool { return !keyed[i] && !n.AddedByService(whole[j]) })
		unkeyed := func(i int) string { return labelIf(!keyed[i]) }
		m.fill(len(live), unkeyed, func(j int) string { return labelIf(!n.AddedByService(whole[j])) })
		m.fill(len(live), unkeyed, byPosition)
		return m
	}
	// What is declared of a child must say something, and fit one live child alone.
	labels, count := make([]string, len(live)), map[string]int{}
	for j, item := range live {
		labels[j] = n.Item().Fingerprint(item, Alike)
		count[labels[j]]++
	}
	m.fill(len(live), func(i int) string {
		if label := n.Item().Fingerprint(declared[i], Alike); count[label] == 1 &&
			jsonvalue.Contains(declared[i], jsonvalue.IsScalar) {
			return label
		}
		return ""
	}, func(j int) string { return labels[j] })
	return m
}

// PairSince finds the applied and the live item for each declared one, and says which live items are either
// declared or were there when it was applied. The service spells those two alike, so they pair best.
func (n *Node) PairSince(declared, applied, live []any) (inApplied, inLive Pairing, known []bool) {
	inApplied, inLive = n.PairLive(declared, applied), unpaired(len(declared))
	since := n.PairLive(applied, live)
	for i, j := range inApplied {
		if j >= 0 {
			inLive[i] = since[j]
		}
	}
	known = since.Taken(len(live))
	if slices.Contains(inLive, -1) {
		for i, j := range n.PairLive(declared, live) {
			if inLive[i] < 0 && j >= 0 && !known[j] {
				inLive[i], known[j] = j, true
			}
		}
	}
	return inApplied, inLive, known
}

// pairLiveBy settles the declared items that are not keyed yet and for which the key is unambiguous.
func (n *Node) pairLiveBy(k Key, m Pairing, keyed []bool, declared, live []any) {
	tally := func(items []any) ([]string, map[string]int) {
		ids, count := n.foldedIdentities(k, items), make(map[string]int, len(items))
		for _, id := range ids {
			count[id]++
		}
		return ids, count
	}
	ids, count := tally(declared)
	liveIDs, liveCount := tally(live)
	if liveCount[""] == len(live) {
		return
	}
	for i, id := range ids {
		if keyed[i] || id == "" || count[id] > 1 || liveCount[id] > 1 {
			ids[i] = ""
		} else {
			keyed[i] = true
		}
	}
	m.fillBy(ids, liveIDs)
}

func (n *Node) foldedIdentities(k Key, items []any) []string {
	ids := n.identities(k, items, Alike)
	for i := range ids {
		ids[i] = strings.ToLower(ids[i])
	}
	return ids
}

// Covers reports whether a live value has all that a declared one says, whatever more it has.
func (n *Node) Covers(live, declared any) bool {
	var seen outline
	seen.add(declared, math.MaxInt)
	return n.Equal(seen.trim(n, declared, math.MaxInt), seen.trim(n, live, math.MaxInt), Similar)
}

// An outline holds the names that declared items use, at every depth.
type outline struct {
	members map[string]*outline
}

func (o *outline) add(value any, levels int) {
	if levels == 0 {
		return
	}
	for _, item := range jsonvalue.AsArray(value) {
		o.add(item, levels-1)
	}
	for name, member := range jsonvalue.AsObject(value) {
		if o.members == nil {
			o.members = map[string]*outline{}
		}
		if name = foldID(name); o.members[name] == nil {
			o.members[name] = &outline{}
		}
		o.members[name].add(member, levels-1)
	}
}

// trim returns a value without the members that the outline lacks or that a GET does not show.
func (o *outline) trim(n *Node, value any, levels int) any {
	if levels == 0 {
		return nil
	}
	switch value := value.(type) {
	case []any:
		out := make([]any, len(value))
		for i, item := range value {
			out[i] = o.trim(n.Item(), item, levels-1)
		}
		return out
	case jsonvalue.Object:
		n, out := n.Variant(value), jsonvalue.Object{}
		for name, member := range value {
			if inner := o.members[foldID(name)]; inner != nil && !n.Member(name).mayBeMissing() {
				out[name] = inner.trim(n.Member(name), member, levels-1)
			}
		}
		return out
	}
	return value
}
