package recording

import (
	"net/http"
	"slices"
	"strings"
	"time"
)

// sortByTime orders entries by the second of their answers. Those of one second, or of none, keep their order.
func sortByTime(entries []entry) {
	var at time.Time
	for i := range entries {
		header := entries[i].response.header
		// Resource Manager's own stamp, as in WESTUS:20191023T233241Z:GUID, is exact where Date lags.
		_, stamp, _ := strings.Cut(header.Get("X-Ms-Routing-Request-Id"), ":")
		stamp, _, _ = strings.Cut(stamp, ":")
		if stamped, err := time.Parse("20060102T150405Z", stamp); err == nil {
			at = stamped
		} else if dated, err := http.ParseTime(header.Get("Date")); err == nil {
			at = dated
		}
		entries[i].at = at
	}
	slices.SortStableFunc(entries, func(a, b entry) int { return a.at.Compare(b.at) })
}

// ungroup restores the order of a file that lists together all the entries with one method and URL.
// It leaves out a GET that may have come before or after a write to its resource, since that proves nothing.
func ungroup(entries []entry) []entry {
	// The groups stand in the order of their first entries, so such an entry came before all that follow it.
	first := map[int]bool{}
	for i, e := range entries {
		first[e.number] = i == 0 || e.method != entries[i-1].method || e.url != entries[i-1].url
	}
	sortByTime(entries)
	writes := map[string][]entry{}
	key := func(e entry) string { return e.at.String() + e.resource() }
	for _, e := range entries {
		if !e.isGet() {
			writes[key(e)] = append(writes[key(e)], e)
		}
	}
	return slices.DeleteFunc(entries, func(e entry) bool {
		unordered := func(w entry) bool { return !first[min(e.number, w.number)] }
		return e.isGet() && slices.ContainsFunc(writes[key(e)], unordered)
	})
}

func (e entry) isGet() bool { return strings.EqualFold(e.method, http.MethodGet) }

// resource returns an entry's URL in lower case, without its query.
func (e entry) resource() string {
	address, _, _ := strings.Cut(e.url, "?")
	return strings.ToLower(address)
}
