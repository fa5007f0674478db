package specs

import (
	"cmp"
	"slices"
	"strings"

	"github.com/azmend/azmend/metadata"
)

// A linker turns the schemas that one folder's operations reach into a graph.
// It works alone; the linkers of different folders share only the tree.
type linker struct {
	tree   *Tree
	folder string

	objects map[node]*linked
	// pending holds the objects whose members are still to be linked. A queue keeps cycles off the stack.
	pending  []*linked
	subtypes map[*document]map[node][]node
	errs     []error
}

type linked struct {
	Object
	node            node
	required        []string
	filling, filled bool
}

func (t *Tree) linker(folder string) *linker {
	return &linker{tree: t, folder: folder, objects: map[node]*linked{}, subtypes: map[*document]map[node][]node{}}
}

func (l *linker) finish() {
	for len(l.pending) > 0 {
		next := l.pending[0]
		l.pending = l.pending[1:]
		l.fill(next)
		l.findVariants(next)
	}
}

// chain returns a schema and, strongest first, those that it stands for through $ref or an allOf that only wraps one.
// It is small enough to be inlined, which keeps a short chain on the caller's stack.
func (l *linker) chain(n node) []node { return l.appendChain(make([]node, 0, 4), n) }

func (l *linker) appendChain(chain []node, n node) []node {
	chain = append(chain, n)
	for {
		switch {
		case len(chain) > maxRefChain:
			l.errs = append(l.errs,
				chain[0].pos().Errorf("the chain of $refs is a loop or longer than the limit of %d", maxRefChain))
			return chain[:1]
		case n.Ref != "":
			var err error
			if n, err = l.tree.target(n); err != nil {
				l.errs = append(l.errs, err)
				return chain
			}
		case !n.isDefinition() && len(n.AllOf) == 1 && n.AllOf[0] != nil && len(n.Properties) == 0:
			n = n.inner(n.AllOf[0])
		default:
			return chain
		}
		chain = append(chain, n)
	}
}

// last returns the end of a schema's chain.
func (l *linker) last(n node) node {
	chain := l.chain(n)
	return chain[len(chain)-1]
}

// withBases extends a chain by all that its last schema inherits from. The limit counts every base, at any depth.
func (l *linker) withBases(chain []node) []node {
	own := len(chain)
	for i := own - 1; i < len(chain); i++ {
		for _, base := range l.bases(chain[i]) {
			if !slices.Contains(chain, base) {
				chain = append(chain, base)
			}
			if len(chain)-own > maxRefChain {
				l.errs = append(l.errs,
					chain[own-1].pos().Errorf("the chain of allOfs is longer than the limit of %d", maxRefChain))
				return chain[:own]
			}
		}
	}
	return chain
}

func (l *linker) bases(n node) []node {
	var bases []node
	for _, s := range n.AllOf {
		if s != nil {
			bases = append(bases, l.last(n.inner(s)))
		}
	}
	return bases
}

// property links one use of a schema. An inline object is named by label.
// Around holds the collections that the use is an element of.
func (l *linker) property(name string, required bool, label func() string, n node, around []node) *Property {
	if known := n.scalar.Load(); known != nil {
		p := *known
		p.Name, p.Required, p.Pos = name, required, n.pos()
		return &p
	}
	p := l.linkProperty(name, label, n, around)
	if p.Required = required; n.Ref == "" && n.AllOf == nil && p.Object == nil && p.Elem == nil && len(l.errs) == 0 {
		n.scalar.Store(p)
	}
	return p
}

func (l *linker) linkProperty(name string, label func() string, n node, around []node) *Property {
	p := &Property{Name: name, Pos: n.pos()}
	chain := l.chain(n)
	annotate(p, chain)
	for i, n := range chain[1:] {
		if chain[i].Ref != "" && !n.isDefinition() {
			p.Via = append(p.Via, n.pos())
		}
	}
	last := chain[len(chain)-1]
	named := func() string {
		if last.isDefinition() {
			return last.in.name
		}
		return label()
	}

	// A base class lends its structure, but its annotations describe only itself.
	var elem node
	var kind, beside text
	members := false
	all := l.withBases(chain)
	for _, n := range all {
		// AutoRest allows no type beside a $ref, so the target's wins.
		if n.Ref != "" {
			beside = cmp.Or(beside, n.Type)
		} else {
			kind = cmp.Or(kind, n.Type)
		}
		members = members || len(n.Properties) > 0 || n.Rare.Discriminator != ""
		if s := cmp.Or(n.Items, n.Rare.Additional); s != nil && !s.boolean && elem.schema == nil {
			elem = n.inner(s)
			if n.Items != nil {
				kind = cmp.Or(kind, "array")
			}
		}
	}
	p.Kind = cmp.Or(kindOf(kind, members || elem.schema != nil), kindOf(beside, false))
	if stray := kindOf(beside, false); stray != p.Kind {
		p.StrayKind = stray
	}
	p.Constraints = constraints(all)
	if p.Kind != metadata.KindObject && p.Kind != metadata.KindArray {
		return p
	}
	if members && p.Kind == metadata.KindObject {
		p.Object = &l.object(last, named()).Object
	}
	switch {
	case elem.schema == nil:
	case len(around) > maxRefChain:
		l.errs = append(l.errs,
			around[0].pos().Errorf("the chain of collections is longer than the limit of %d", maxRefChain))
	case slices.Contains(around, elem):
		p.Elem = &Property{Pos: elem.pos()} // A collection of itself has no end, so the inner one takes any value.
	default:
		p.Elem = l.property("", false, func() string { return named() + "[]" }, elem, append(around, elem))
	}
	return p
}

func kindOf(declared text, structured bool) metadata.Kind {
	switch kind := metadata.Kind(declared); kind {
	case metadata.KindString, metadata.KindInteger, metadata.KindNumber, metadata.KindBoolean,
		metadata.KindArray, metadata.KindObject:
		return kind
	}
	if structured {
		return metadata.KindObject
	}
	return ""
}

func (l *linker) object(n node, label string) *linked {
	o := l.objects[n]
	if o == nil {
		if n.isDefinition() {
			label = n.in.name
		}
		o = &linked{Object: Object{Name: label, Pos: n.pos()}, node: n}
		l.objects[n] = o
		l.pending = append(l.pending, o)
	}
	return o
}

// fill links an object's members. Its own win over inherited ones, and a later base over an earlier one.
func (l *linker) fill(o *linked) {
	if o.filled || o.filling {
		return
	}
	o.filling = true
	// No property need refer to a variant, so its bases are held to the limit here. That also bounds the recursion.
	if len(o.node.AllOf) > 0 && len(l.withBases(append(make([]node, 0, 4), o.node))) == 1 && len(l.errs) > 0 {
		return
	}
	var inherited []*Property
	o.required = slices.Clone(o.node.Rare.Required)
	for _, n := range l.bases(o.node) {
		base := l.object(n, o.Name)
		l.fill(base)
		inherited = append(slices.Clip(base.Properties), inherited...)
		o.Discriminator = cmp.Or(base.Discriminator, o.Discriminator)
		o.required = append(o.required, base.required...)
	}
	slices.Sort(o.required)
	o.required = slices.Compact(o.required)
	o.Discriminator = cmp.Or(string(o.node.Rare.Discriminator), o.Discriminator)
	members := make([]*Property, 0, len(o.node.Properties)+len(inherited))
	for _, m := range o.node.Properties {
		label := func() string { return o.Name + "." + m.name }
		required := slices.Contains(o.required, m.name)
		members = append(members, l.property(m.name, required, label, o.node.inner(m.schema), nil))
	}
	if o.Properties = members; inherited != nil {
		members = append(members, inherited...)
		slices.SortStableFunc(members, func(a, b *Property) int { return strings.Compare(a.Name, b.Name) })
		o.Properties = slices.CompactFunc(members, func(a, b *Property) bool { return a.Name == b.Name })
	}
	for _, name := range o.required {
		if i, ok := o.search(name); ok && !o.Properties[i].Required {
			required := *o.Properties[i]
			required.Required = true
			o.Properties[i] = &required
		}
	}
	o.filled = true
}
