package typespec

import (
	"slices"
	"strings"
)

// prelude takes the doc comment, the directives and the decorators that precede a declaration.
func (f *file) prelude(c *cursor) (d decorated) {
	for {
		if doc := c.peek().doc; doc != "" {
			d.doc = doc
		}
		if _, ok := c.take("#"); ok {
			for c.next(); c.peek().isString() && (*c)[1:].peek().text != ":" && (*c)[1:].peek().text != "?"; {
				c.next()
			}
		} else if at, ok := c.take("@"); ok {
			d.decorators = append(d.decorators, f.decorator(c, at.start))
		} else {
			return d
		}
	}
}

func (f *file) decorator(c *cursor, start int) decorator {
	name, end := c.dotted()
	args, _ := c.take("(")
	return decorator{file: f, name: last(name), start: start, end: max(end, args.end), args: cursor(args.inner).split()}
}

// read takes in the statements of a file, or of a namespace in it.
func (all *declarations) read(f *file, c cursor, namespace []string) {
	for len(c) > 0 {
		start := c.peek().start
		d := f.prelude(&c)
		switch keyword := c.next().text; keyword {
		case "@@":
			a := f.decorator(&c, start)
			if semicolon, ok := c.take(";"); ok && len(a.args) > 0 {
				a.target = slices.DeleteFunc(a.args[0].names(), func(name string) bool { return name == "." })
				a.args, a.end = a.args[1:], semicolon.end
				all.augments = append(all.augments, a)
			}
		case "namespace":
			name, _ := c.dotted()
			if name = slices.Concat(namespace, name); d.find("service", "armProviderNamespace") != nil {
				all.services = append(all.services, strings.Join(name, "."))
			}
			for _, versioned := range d.find("versioned") {
				all.versions = last(slices.Concat(versioned.args...)).name()
			}
			if body := c.next(); body.text == "{" {
				all.read(f, body.inner, name)
			} else {
				namespace = name
			}
		case "model", "alias":
			d.name = c.next().name()
			m := &model{decorated: d, file: f, alias: keyword == "alias"}
			_, m.template = c.take("<")
			m.read(&c)
			all.inOrder, all.models[m.name] = append(all.inOrder, m), append(all.models[m.name], m)
			all.declared[m.name] = true
		case "scalar", "enum", "union", "interface":
			name, head := c.next().name(), c.until("{;")
			all.declared[name] = true
			if _, ok := head.take("extends"); ok && keyword == "scalar" {
				base, _ := head.dotted()
				all.scalars[name] = last(base)
			}
			for body := cursor(c.next().inner); keyword == "enum" && len(body) > 0; {
				if body.next().text == ":" {
					all.enums[name] = append(all.enums[name], body.next().name())
				}
			}
		}
	}
}

// read takes what follows a model's name and parameters.
func (m *model) read(c *cursor) {
	for more := true; more; {
		if head := c.until("{;"); len(head) > 1 {
			m.takes = append(m.takes, head[1:]) // The first is "is", "extends", "=" or "&".
		}
		body := c.next()
		m.end, more = body.end, m.alias && body.text == "{"
		m.readMembers(body.inner)
	}
	if semicolon, ok := c.take(";"); ok {
		m.end = semicolon.end
	}
}

func (m *model) readMembers(c cursor) {
	for ; len(c) > 0; c.next() {
		p := &property{decorated: m.file.prelude(&c), model: m, key: c.next()}
		if p.key.text == "..." {
			m.takes = append(m.takes, c.until(";,"))
			continue
		}
		p.name = p.key.name()
		p.mark, _ = c.take("?")
		c.take(":")
		p.kind = c.until("=;,")
		p.value = c.until(";,")
		if len(p.kind) > 0 {
			m.properties = append(m.properties, p)
		}
	}
}
