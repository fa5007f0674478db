package specs

import (
	"bytes"
	"sync"
	"sync/atomic"

	"github.com/zeebo/xxh3"
)

// A store holds what a tree has scanned. Most of a spec file repeats the version before it,
// and such a value is neither parsed nor kept again.
type store struct {
	mu sync.Mutex
	// blobs holds each blob by the hash of its text.
	blobs map[xxh3.Uint128]*blob
	// latest holds, by a member's name, the last object that stood under it.
	latest map[string]*scanned
}

// maxLatest is more names than one version of any service has. A small map is a quick one.
const maxLatest = 12_000

// A scanned is what the scan keeps of a member of a section, wherever it stands.
type scanned struct {
	member string
	// size and breaks count the bytes and the line breaks of the value.
	size, breaks int
	hash         xxh3.Uint128
	// outline and the methods are set for a path item alone.
	isPath                        bool
	outline                       string
	put, patch, get, delete, post bool
	// shared is the blob, once share has been asked for it.
	shared atomic.Pointer[blob]
}

// repeated returns the last member with a name if a text begins with that member's value, and otherwise nil.
func (st *store) repeated(name, text []byte) *scanned {
	st.mu.Lock()
	last := st.latest[string(name)]
	st.mu.Unlock()
	if last == nil || last.size > len(text) || text[last.size-1] != '}' || xxh3.Hash128(text[:last.size]) != last.hash {
		return nil
	}
	return last
}

// remember completes a member from the text of its value.
func (st *store) remember(value *scanned, raw []byte) {
	value.size, value.breaks, value.hash = len(raw), bytes.Count(raw, []byte("\n")), xxh3.Hash128(raw)
	st.mu.Lock()
	defer st.mu.Unlock()
	if st.latest == nil || len(st.latest) > maxLatest {
		st.latest = map[string]*scanned{}
	}
	st.latest[value.member] = value
}

// share returns the one blob that equal values have, given a text that begins with the member's value.
func (st *store) share(value *scanned, text []byte) *blob {
	if shared := value.shared.Load(); shared != nil {
		return shared
	}
	st.mu.Lock()
	defer st.mu.Unlock()
	shared := st.blobs[value.hash]
	if shared == nil {
		if st.blobs == nil {
			st.blobs = map[xxh3.Uint128]*blob{}
		}
		shared = &blob{raw: bytes.Clone(text[:value.size])}
		st.blobs[value.hash] = shared
	}
	value.shared.Store(shared)
	return shared
}
