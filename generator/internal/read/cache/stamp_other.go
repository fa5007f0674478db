//go:build !linux && !darwin

package cache

import "io/fs"

func changed(fs.FileInfo) int64 { return 0 }
