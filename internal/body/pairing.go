package body

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// pairingDepth is how far into items the pairing looks. The bound keeps the work on nested arrays linear in their
// depth.
const pairingDepth = 12

// A Key holds the routes, inside an item, to the values that tell it from the others.
type Key [][]string

// A Pairing holds, for each item of one array, the index of its partner in another, or -1.
type Pairing []int

func unpaired(n int) Pairing {
	return slices.Repeat(Pairing{-1}, n)
}

func inOrder(n int) Pairing {
	m := make(Pairing, n)
	for i := range m {
		m[i] = i
	}
	return m
}

// Partner returns the partner of item i, or nil.
func (m Pairing) Partner(i int, others []any) any {
	if i < 0 || m[i] < 0 {
		return nil
	}
	return others[m[i]]
}

// Taken says which of the n items of the other array have a partner.
func (m Pairing) Taken(n int) []bool {
	taken := make([]bool, n)
	for _, j := range m {
		if j >= 0 {
			taken[j] = true
		}
	}
	return taken
}

// Inverse returns the pairing from the n items of the other array.
func (m Pairing) Inverse(n int) Pairing {
	inverse := unpaired(n)
	for i, j := range m {
		if j >= 0 {
			inverse[j] = i
		}
	}
	return inverse
}

// Order returns the indexes of the items, in the order of their partners.
func (m Pairing) Order() []int {
	order := inOrder(len(m))
	slices.SortStableFunc(order, func(i, j int) int { return m[i] - m[j] })
	return order
}

// fill pairs, in order, the items that are left and have equal labels. An empty label pairs with nothing.
func (m Pairing) fill(n int, label, otherLabel func(int) string) {
	if !slices.Contains(m, -1) {
		return
	}
	// The other items with one label form a chain, from first[label] through following. Links count from 1.
	first, following := make(map[string]int, n), make([]int, n)
	for j, taken := range slices.Backward(m.Taken(n)) {
		if !taken {
			l := otherLabel(j)
			following[j], first[l] = first[l], j+1
		}
	}
	for i := range m {
		if m[i] < 0 {
			l := label(i)
			if j := first[l] - 1; l != "" && j >= 0 {
				m[i], first[l] = j, following[j]
			}
		}
	}
}

// byPosition labels all items alike, so that fill pairs them in order.
func byPosition(int) string { return "any" }

func labelIf(ok bool) string {
	if ok {
		return byPosition(0)
	}
	return ""
}

// Keys returns the keys that the items of the array may have, best first.
func (n *Node) Keys() []Key {
	var keys []Key
	add := func(paths []string) {
		var k Key
		for _, path := range paths {
			k = append(k, wirepath.Route(path))
		}
		if k != nil {
			keys = append(keys, k)
		}
	}
	if f := n.Fact(metadata.FactPreserve); f != nil {
		add(f.Key)
	}
	if len(n.props) > 0 {
		add(n.props[0].Keys)
	}
	if keys == nil {
		return usualKeys
	}
	return append(keys, usualKeys...)
}

var usualKeys = []Key{{{"name"}}, {{"id"}}}

// identities returns each item's value of a key: "" if it has none, and Unknown's text if that is not known yet.
func (n *Node) identities(k Key, items []any, l Tolerance) []string {
	at, ids := n.Item(), make([]string, len(items))
	id := make([]byte, 0, 128)
	var all strings.Builder // The identities share its memory.
	all.Grow(16 * len(items))
	for i, item := range items {
		id = id[:0]
		present, unknown := false, item == jsonvalue.Unknown
		for _, route := range k {
			part, value := at.Follow(item, route)
			id = part.appendFingerprint(id, value, l, pairingDepth)
			present, unknown = present || value != nil, unknown || jsonvalue.HoldsUnknown(value)
		}
		if unknown {
			ids[i] = string(jsonvalue.Unknown)
		} else if present {
			all.Write(id)
			ids[i] = all.String()[all.Len()-len(id):]
		}
	}
	return ids
}

// distinct reports whether every item has an identity of its own, as far as they are known.
func distinct(ids []string) bool {
	seen := make(map[string]bool, len(ids))
	for _, id := range ids {
		if id == "" || seen[id] {
			return false
		}
		seen[id] = id != string(jsonvalue.Unknown)
	}
	return true
}

// Pair finds the old item for each new one. It also reports whether an identity is not known yet.
// An item whose key is only respelled is still the same item.
func (n *Node) Pair(next, old []any) (m Pairing, unsure bool) {
	m = unpaired(len(next))
	for _, k := range n.Keys() {
		ids := n.identities(k, next, Alike)
		if !distinct(ids) {
			continue
		}
		if n.inStep(k, next, old) {
			return inOrder(len(next)), false
		}
		oldIDs := n.identities(k, old, Alike)
		if !distinct(oldIDs) {
			continue
		}
		m.fillBy(ids, oldIDs)
		if unsure = slices.Contains(ids, string(jsonvalue.Unknown)); unsure {
			m.fill(len(old), func(i int) string { return labelIf(ids[i] == string(jsonvalue.Unknown)) }, byPosition)
		} else if slices.Contains(m, -1) {
			m.fillBy(n.identities(k, next, Similar), n.identities(k, old, Similar))
		}
		return m, unsure
	}
	if len(next) > 1 || len(old) > 1 {
		n.pairEqual(m, next, old, Same, Alike, Similar)
		n.pairClosest(m, next, old, func(int, int) bool { return true })
	}
	m.fill(len(old), byPosition, byPosition)
	return m, false
}

// inStep reports whether two arrays have the same known values of a key, in the same order, as most do.
func (n *Node) inStep(k Key, items, others []any) bool {
	return slices.EqualFunc(items, others, func(item, other any) bool {
		return !slices.ContainsFunc(k, func(route []string) bool {
			at, value := n.Item().Follow(item, route)
			otherAt, otherValue := n.Item().Follow(other, route)
			return at != otherAt || !jsonvalue.IsScalar(value) || !jsonvalue.Identical(value, otherValue)
		})
	})
}

func (m Pairing) fillBy(labels, others []string) {
	m.fill(len(others), func(i int) string { return labels[i] }, func(j int) string { return others[j] })
}

// pairEqual pairs the items that are left and equal, at each tolerance in turn.
func (n *Node) pairEqual(m Pairing, items, others []any, tolerances ...Tolerance) {
	for _, l := range tolerances {
		label := func(item any) string { return string(n.Item().appendFingerprint(nil, item, l, pairingDepth)) }
		m.fill(len(others), func(i int) string { return label(items[i]) }, func(j int) string {
			return label(others[j])
		})
	}
}

// Membership says whether an array of scalars gains and loses items from one value to another.
func (n *Node) Membership(before, after []any) (moves metadata.Moves) {
	m := unpaired(len(after))
	if n.pairEqual(m, after, before, Similar); slices.Contains(m, -1) {
		moves |= metadata.MoveGain
	}
	if slices.Contains(m.Taken(len(before)), false) {
		moves |= metadata.MoveLose
	}
	return moves
}

// Surplus returns the values at a path, which may lead through arrays, that one cleaned value has and another lacks.
// Spelling does not count.
func (n *Node) Surplus(path string, has, lacks any) (values []any) {
	steps, _ := wirepath.Split(path)
	seen := map[string]bool{}
	n.visit(steps, lacks, func(at *Node, value any) { seen[at.Fingerprint(value, Similar)] = true })
	n.visit(steps, has, func(at *Node, value any) {
		if label := at.Fingerprint(value, Similar); !seen[label] {
			seen[label], values = true, append(values, value)
		}
	})
	return values
}

// visit calls a function with each value at the end of some steps, or with an unknown one on the way there.
func (n *Node) visit(steps []string, value any, each func(*Node, any)) {
	switch {
	case value == nil:
	case len(steps) == 0 || value == jsonvalue.Unknown:
		each(n, value)
	case steps[0] == wirepath.Items:
		for _, item := range jsonvalue.AsArray(value) {
			n.Item().visit(steps[1:], item, each)
		}
	default:
		at, member := n.Follow(value, []string{wirepath.Unescape(steps[0])})
		at.visit(steps[1:], member, each)
	}
}
