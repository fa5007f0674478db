package cache

import (
	"io/fs"
	"time"
)

// A Stamp changes whenever a file's content does, provided that it was Settled when it was taken.
type Stamp struct {
	Size, Modified int64
	// Changed is the time of the last change to the inode, which no tool can set back. It is 0 on Windows.
	Changed int64
}

// StampOf returns a file's stamp.
func StampOf(info fs.FileInfo) Stamp {
	return Stamp{Size: info.Size(), Modified: info.ModTime().UnixNano(), Changed: changed(info)}
}

// Settled reports whether the stamp was old enough at the given time to be trusted.
// File times are coarse, so a file that was just written can change again and keep its stamp.
func (s Stamp) Settled(at time.Time) bool {
	return max(s.Modified, s.Changed) < at.Add(-2*time.Second).UnixNano()
}
