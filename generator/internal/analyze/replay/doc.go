// Package replay holds metadata against recorded traffic. It sends nothing.
//
// It reads the files twice, and keeps none of them. [Survey] finds the types and versions that were written, so that
// the caller loads only those. [Files.Judge] then follows each file's exchanges into writes, each with its outcome,
// the state before it and the settled GET after it.
//
// A check is a plain value in a file of its own, named in checks. It asks package lifecycle what a provider would have
// made of a write, and votes for a finding where Azure did otherwise. Each recording has one vote on a path of a type,
// and the confidence of a finding depends on the recordings for and against it.
//
// No text of a recording reaches a finding, but for error codes, the names of items and the values of enums.
package replay
