package shapes

import (
	"encoding/binary"

	"github.com/zeebo/xxh3"

	"github.com/azmend/azmend/generator/internal/read/specs"
)

// A graph holds objects in the order in which they were first reached.
type graph struct {
	nodes []node
	index map[*specs.Object]int
	// text is scratch space for describing one object.
	text []byte
}

type node struct {
	object  *specs.Object
	version string
	// own is a hash of the object without the objects that it leads to, and next lists those.
	own  uint64
	next []int
}

// add takes in all that a body reaches.
func (g *graph) add(body *specs.Property, version string) {
	if g.index == nil {
		g.index = map[*specs.Object]int{}
	}
	done := len(g.nodes)
	for p := body; p != nil; p = p.Elem {
		if p.Object != nil {
			g.reach(p.Object, version)
		}
	}
	for ; done < len(g.nodes); done++ {
		o := g.nodes[done].object
		var next []int
		g.text = g.text[:0]
		g.write(o.Name, o.Discriminator)
		for _, member := range o.Properties {
			for p := member; p != nil; p = p.Elem {
				if g.describe(p); p.Object != nil {
					next = append(next, g.reach(p.Object, version))
				}
			}
		}
		for _, v := range o.Variants {
			g.write(v.Value)
			next = append(next, g.reach(v.Object, version))
		}
		g.nodes[done].own, g.nodes[done].next = xxh3.Hash(g.text), next
	}
}

func (g *graph) reach(o *specs.Object, version string) int {
	i, ok := g.index[o]
	if !ok {
		i = len(g.nodes)
		g.index[o] = i
		g.nodes = append(g.nodes, node{object: o, version: version})
	}
	return i
}

func (g *graph) describe(p *specs.Property) {
	g.write(p.Name, string(p.Kind), string(p.Default), p.ClientName, string(p.ClientDefault))
	g.write(p.Identifiers...)
	g.flags(p.Flatten, p.Required, p.ReadOnly, p.Secret, p.Mutability.Unreadable(), p.Object != nil,
		p.Elem != nil, p.Constraints != nil)
	if c := p.Constraints; c != nil {
		g.write(c.Format, c.Pattern, string(c.Minimum), string(c.Maximum), string(c.MultipleOf),
			string(c.MinLength), string(c.MaxLength), string(c.MinItems), string(c.MaxItems))
		g.write(c.Enum...)
		g.flags(c.OpenEnum, c.ExclusiveMinimum, c.ExclusiveMaximum, c.UniqueItems)
	}
}

func (g *graph) write(texts ...string) {
	g.text = binary.AppendUvarint(g.text, uint64(len(texts)))
	for _, text := range texts {
		g.text = append(binary.AppendUvarint(g.text, uint64(len(text))), text...)
	}
}

func (g *graph) flags(flags ...bool) {
	var bits byte
	for i, set := range flags {
		if set {
			bits |= 1 << i
		}
	}
	g.text = append(g.text, bits)
}

// classes gives two nodes the same number when nothing that they reach tells them apart.
// It splits classes until none splits, which also settles cycles.
func (g *graph) classes() []uint64 {
	classes, refined := make([]uint64, len(g.nodes)), make([]uint64, len(g.nodes))
	for i, n := range g.nodes {
		classes[i] = n.own
	}
	distinct := map[uint64]struct{}{}
	for count := -1; count != len(distinct); classes, refined = refined, classes {
		count = len(distinct)
		clear(distinct)
		for i, n := range g.nodes {
			g.text = binary.LittleEndian.AppendUint64(g.text[:0], classes[i])
			for _, next := range n.next {
				g.text = binary.LittleEndian.AppendUint64(g.text, classes[next])
			}
			refined[i] = xxh3.Hash(g.text)
			distinct[refined[i]] = struct{}{}
		}
	}
	return classes
}
