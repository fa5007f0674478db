package main

import (
	"math"
	"runtime"
	"syscall"
)

// useHugePages asks the kernel to back the heap with huge pages, which many systems do only on request and Go never
// requests. That saves a run on all of the specs a tenth of its time. The block is never touched, so it costs no
// memory, and the heap grows into its addresses once it is collected.
func useHugePages() {
	for _, resource := range []int{syscall.RLIMIT_DATA, syscall.RLIMIT_AS} {
		if limit := new(syscall.Rlimit); syscall.Getrlimit(resource, limit) != nil || limit.Cur != math.MaxUint64 {
			return // A ulimit counts the block all the same.
		}
	}
	_ = syscall.Madvise(make([]byte, memoryTarget), syscall.MADV_HUGEPAGE) // A kernel that refuses is only slower.
	runtime.GC()
}
