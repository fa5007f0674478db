package main

import (
	"os"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
)

// A run on all of the specs keeps 300 to 500 MiB alive, by the number of cores. Above tooMuchAlive, the collector would
// spend most of the time on holding memoryTarget.
const memoryTarget, tooMuchAlive = 800 << 20, 640 << 20

// paceCollector makes collections rare, since a run is short and keeps much of what it allocates,
// but frequent enough to stay near memoryTarget. A run that outgrows it gets Go's usual pace.
func paceCollector() {
	if os.Getenv("GOGC") == "" && os.Getenv("GOMEMLIMIT") == "" {
		useHugePages()
		debug.SetGCPercent(300)
		watchHeap(debug.SetMemoryLimit(memoryTarget))
	}
}

// watchHeap looks at the heap after each collection.
func watchHeap(usualLimit int64) {
	alive := []metrics.Sample{{Name: "/gc/heap/live:bytes"}}
	if metrics.Read(alive); alive[0].Value.Uint64() < tooMuchAlive {
		runtime.AddCleanup(new([32]byte), watchHeap, usualLimit)
		return
	}
	debug.SetGCPercent(100)
	debug.SetMemoryLimit(usualLimit)
}
