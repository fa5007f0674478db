package specs

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
)

// findVariants lists the definitions that inherit from an object with a discriminator. Nothing refers
// to a variant, so they are sought where AutoRest would have loaded them: in the folder of the
// operation and in the file of the base.
func (l *linker) findVariants(o *linked) {
	if o.Discriminator == "" || !o.node.isDefinition() {
		return
	}
	seen := map[node]bool{o.node: true}
	taken := map[string]bool{}
	for queue := []node{o.node}; len(queue) > 0; queue = queue[1:] {
		base := queue[0]
		subtypes := l.subtypesInFolder()[base]
		if !l.inFolder(base.in.doc.file) {
			subtypes = append(slices.Clip(subtypes), l.subtypesIn(base.in.doc)[base]...)
		}
		for _, subtype := range subtypes {
			if seen[subtype] {
				continue
			}
			seen[subtype] = true
			queue = append(queue, subtype)
			if value := cmp.Or(string(subtype.Rare.DiscriminatorValue), subtype.in.name); !taken[value] {
				taken[value] = true
				o.Variants = append(o.Variants, Variant{Value: value, Object: &l.object(subtype, "").Object})
			}
		}
	}
	slices.SortFunc(o.Variants, func(a, b Variant) int { return strings.Compare(a.Value, b.Value) })
}

func (l *linker) inFolder(name string) bool {
	_, listed := l.tree.search(name)
	return listed && (l.folder == "." || strings.HasPrefix(name, l.folder+"/"))
}

// subtypesInFolder passes over broken files: the index has reported them, and whether they matter.
func (l *linker) subtypesInFolder() map[node][]node {
	if l.subtypes[nil] == nil {
		all := map[node][]node{}
		for _, f := range l.tree.filesBelow(l.folder) {
			if doc, err := l.tree.document(f.Name); err == nil {
				l.addSubtypes(all, doc)
			}
		}
		l.subtypes[nil] = all
	}
	return l.subtypes[nil]
}

func (l *linker) subtypesIn(doc *document) map[node][]node {
	if l.subtypes[doc] == nil {
		l.subtypes[doc] = map[node][]node{}
		l.addSubtypes(l.subtypes[doc], doc)
	}
	return l.subtypes[doc]
}

// addSubtypes maps each base to the definitions of doc that name it in their allOf. A definition that
// is faulty may belong to another resource, so it is no error here.
func (l *linker) addSubtypes(subtypes map[node][]node, doc *document) {
	var derived []*part
	for _, p := range doc.definitions {
		// The end of "allOf" starts with a rare byte, which makes the search fast.
		if bytes.Contains(p.raw, []byte(`Of"`)) {
			derived = append(derived, p)
		}
	}
	slices.SortFunc(derived, func(a, b *part) int { return strings.Compare(a.name, b.name) })
	for _, p := range derived {
		s, err := decode[schema](p)
		if err != nil {
			continue
		}
		for _, parent := range s.AllOf {
			if parent == nil || parent.Ref == "" {
				continue
			}
			if base, err := l.tree.target(node{parent, p}); err == nil {
				subtypes[base] = append(subtypes[base], node{s, p})
			}
		}
	}
}
