// Package replay holds metadata against recorded traffic. It sends nothing.
//
// It goes over the files twice, and keeps none of them. [Survey] finds the types and versions that were written, so
// that the caller loads only those. [Judge] then follows each file's exchanges into writes, each with its outcome, the
// state before it and the settled GET after it.
//
// A check is a plain value in a file of its own, named in checks. It asks package lifecycle what a provider would have
// made of a write, and casts a vote where Azure did otherwise. Votes are tallied by type and path, one for each
// recording, and a tally becomes a finding whose confidence depends on the recordings for and against it.
//
// No text of a recording reaches a finding, but for error codes, the names of items and the values of enums.
package replay
