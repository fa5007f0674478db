package body

import (
	"slices"

	"github.com/azmend/azmend/internal/jsonvalue"
)

// mostCandidates bounds the pairs of items that are weighed against each other, which keeps pairing linear.
const mostCandidates = 4096

// pairClosest pairs the items that are left and may pair, those first that have the most values in common.
func (n *Node) pairClosest(m Pairing, items, others []any, may func(i, j int) bool) {
	if !slices.Contains(m, -1) {
		return
	}
	inverse := m.Inverse(len(others))
	left, right := m.alone(), inverse.alone()
	if count := len(left) * len(right); count < 2 || count > mostCandidates {
		return
	}
	holders := map[string][]int{}
	for _, j := range right {
		for value := range n.Item().scalars("", others[j], pairingDepth, map[string]bool{}) {
			holders[value] = append(holders[value], j)
		}
	}
	type candidate struct{ i, j, shared int }
	var all []candidate
	for _, i := range left {
		shared := map[int]int{}
		for value := range n.Item().scalars("", items[i], pairingDepth, map[string]bool{}) {
			for _, j := range holders[value] {
				shared[j]++
			}
		}
		for _, j := range right {
			if shared[j] > 0 && may(i, j) {
				all = append(all, candidate{i, j, shared[j]})
			}
		}
	}
	slices.SortStableFunc(all, func(a, b candidate) int { return b.shared - a.shared })
	for _, c := range all {
		if m[c.i] < 0 && inverse[c.j] < 0 {
			m[c.i], inverse[c.j] = c.j, c.i
		}
	}
}

// alone returns the indexes of the items that have no partner.
func (m Pairing) alone() []int {
	return slices.DeleteFunc(inOrder(len(m)), func(i int) bool { return m[i] >= 0 })
}

// scalars adds to a set a text for each scalar in a value, made of its place and its fingerprint, and returns the set.
func (n *Node) scalars(place string, value any, levels int, set map[string]bool) map[string]bool {
	if jsonvalue.IsScalar(value) {
		set[place+n.Fingerprint(value, Alike)] = true
	} else if levels > 0 {
		for _, item := range jsonvalue.AsArray(value) {
			n.Item().scalars(place, item, levels-1, set)
		}
		o := jsonvalue.AsObject(value)
		for name, member := range o {
			n.Variant(o).Member(name).scalars(place+name+".", member, levels-1, set)
		}
	}
	return set
}
