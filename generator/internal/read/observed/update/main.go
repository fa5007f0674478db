// Update writes overrides/observed.tsv from a checkout of the specs and a folder of recordings. It reads no override.
//
//	go run ./generator/internal/read/observed/update SPECS RECORDINGS FILE
package main

import (
	"bytes"
	"context"
	"log"
	"os"

	"github.com/natefinch/atomic"

	"github.com/azmend/azmend/generator/internal/analyze/replay"
	"github.com/azmend/azmend/generator/internal/read/observed"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/resolve"
)

func main() {
	log.SetFlags(0)
	if len(os.Args) != 4 {
		log.Fatal("usage: update SPECS RECORDINGS FILE")
	}
	table, err := observe(os.Args[1], os.Args[2])
	if err == nil {
		err = atomic.WriteFile(os.Args[3], table)
	}
	if err != nil {
		log.Fatal(err)
	}
}

func observe(checkout, recordings string) (*bytes.Buffer, error) {
	tree, err := specs.Open(checkout)
	if err != nil {
		return nil, err
	}
	defer tree.Close()
	index, err := tree.Index(context.Background(), "", func(int, int) {})
	if err != nil {
		return nil, err
	}
	files, err := replay.Survey(context.Background(), []string{recordings}, index, func(string, int, int) {})
	if err != nil {
		return nil, err
	}
	byNamespace := map[string][]specs.Entry{}
	for _, e := range files.Written {
		byNamespace[e.Namespace()] = append(byNamespace[e.Namespace()], e)
	}
	var subjects replay.Subjects
	for namespace, entries := range byNamespace {
		loaded, err := tree.Fork().Load(entries)
		if err != nil {
			return nil, err
		}
		resources := make([]*resolve.Resource, len(loaded))
		for i, r := range loaded {
			resources[i] = &resolve.Resource{Resource: r}
		}
		subjects.Add(namespace, resources)
	}
	changes, err := files.Observe(&subjects)
	if err != nil {
		return nil, err
	}
	var table bytes.Buffer
	return &table, observed.Write(&table, changes)
}
