package specs

import (
	"cmp"
	"errors"
	"maps"
	"net/url"
	"path"
	"runtime"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/sync/errgroup"

	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/metadata"
)

// Load reads the resources of some of the index's entries, in the same order. What a resource
// holds does not depend on which others are loaded. The error joins every fault that was found,
// and the resources of a folder with a fault are nil.
func (t *Tree) Load(entries []Entry) ([]*Resource, error) {
	byFolder := map[string][]int{}
	for i, e := range entries {
		folder := path.Dir(e.Pos.File)
		byFolder[folder] = append(byFolder[folder], i)
	}
	resources := make([]*Resource, len(entries))
	linkers := make([]*linker, 0, len(byFolder))
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	for folder, indexes := range byFolder {
		l := t.linker(folder)
		linkers = append(linkers, l)
		group.Go(func() error {
			for _, i := range indexes {
				resources[i] = l.resource(entries[i])
			}
			if l.finish(); len(l.errs) > 0 {
				for _, i := range indexes {
					resources[i] = nil
				}
			}
			return nil
		})
	}
	_ = group.Wait()

	distinct := map[string]error{}
	for _, l := range linkers {
		for _, err := range l.errs {
			distinct[err.Error()] = err
		}
	}
	var errs []error
	for _, message := range slices.Sorted(maps.Keys(distinct)) {
		errs = append(errs, distinct[message])
	}
	return resources, errors.Join(errs...)
}

// BodyDefinition returns the Pos that the Object of an entry's PUT body has, without loading the resource.
func (t *Tree) BodyDefinition(e Entry) (Pos, bool) {
	doc, _ := t.document(e.Pos.File)
	at := slices.IndexFunc(doc.paths, func(item pathItem) bool { return item.name == e.Declared })
	if at < 0 {
		return Pos{}, false
	}
	in := &doc.paths[at].part
	m, err := decode[methods](in)
	if err != nil || m.Put == nil {
		return Pos{}, false
	}
	for _, written := range slices.Concat(m.Put.Parameters, m.Parameters) {
		if p, from, err := t.parameter(written, in); err == nil && p.In == "body" && p.Schema != nil {
			return (&linker{tree: t}).last(node{p.Schema, from}).pos(), true
		}
	}
	return Pos{}, false
}

// resource gathers the operations of every path item of the file that spells the entry's template,
// since some specs give the DELETE other parameter names than the PUT.
func (l *linker) resource(e Entry) *Resource {
	r := &Resource{Entry: e, tree: l.tree}
	doc, err := l.tree.document(e.Pos.File)
	if err != nil {
		l.errs = append(l.errs, err)
		return r
	}
	var items []*pathItem
	outline := Outline(e.Declared)
	for i := range doc.paths {
		if item := &doc.paths[i]; item.name == e.Declared {
			items = slices.Insert(items, 0, item)
		} else if item.outline == outline {
			items = append(items, item)
		}
	}
	for _, item := range items {
		m, err := decode[methods](&item.part)
		if err != nil {
			l.errs = append(l.errs, err)
			return r
		}
		take := func(into **Operation, op *operation) {
			if *into == nil && op != nil {
				*into = l.operation(r, &item.part, m, op)
			}
		}
		take(&r.Put, m.Put)
		take(&r.Patch, m.Patch)
		take(&r.Get, m.Get)
		take(&r.Delete, m.Delete)
	}
	if r.Put == nil && r.Patch == nil {
		l.errs = append(l.errs, e.Pos.Errorf("the path has neither a PUT nor a PATCH"))
	}
	if name := path.Base(e.Template); !armid.IsParameter(name) {
		r.Names = []string{name}
	}
	return r
}

func (l *linker) operation(r *Resource, in *part, m *methods, op *operation) *Operation {
	result := &Operation{
		Pos:         in.pos(op.at),
		ID:          string(op.ID),
		Description: strings.TrimSpace(string(op.Summary + " " + op.Description)),
		Statuses:    slices.Collect(maps.Keys(op.Responses.Others)),
		LongRunning: op.LongRunning.isTrue(),
	}
	if op.Responses.OK != nil {
		result.Statuses = append(result.Statuses, "200")
	}
	if slices.Sort(result.Statuses); result.LongRunning {
		result.FinalStateVia = string(op.Options.FinalStateVia)
	}
	label := func() string { return result.ID }
	query, headers := url.Values{}, url.Values{}
	for _, written := range slices.Concat(m.Parameters, op.Parameters) {
		p, from, err := l.tree.parameter(written, in)
		switch {
		case err != nil:
			l.errs = append(l.errs, err)
		case p.In == "body" && p.Schema != nil && op != m.Get && op != m.Delete:
			result.Body = l.property("", false, label, node{p.Schema, from}, nil)
		case p.In == "path":
			r.constrain(p, op == cmp.Or(m.Put, m.Patch))
		case p.In == "header" && strings.EqualFold(string(p.Name), "If-Match"):
			result.IfMatch = result.IfMatch || p.Required.isTrue()
		case p.In == "header" && strings.EqualFold(string(p.Name), "If-None-Match"):
			result.IfNoneMatch = op == m.Put
		case p.In == "header" || p.In == "query" && p.Name != "api-version":
			value := string(p.Default)
			if value == "" && len(p.Enum) == 1 {
				value = p.Enum[0]
			}
			if fixed := value != "" && p.Required.isTrue(); fixed && p.In == "query" {
				query.Set(string(p.Name), value)
			} else if fixed {
				headers.Set(string(p.Name), value)
			}
			result.Parameters = append(result.Parameters, Parameter{
				string(p.Name), string(p.In), p.Enum, value == "" && p.Required.isTrue(),
			})
		}
	}
	result.Query, result.Headers = query.Encode(), headers.Encode()
	if op == m.Get || op == m.Post {
		if response, from, err := l.tree.parameter(op.Responses.OK, in); err != nil {
			l.errs = append(l.errs, err)
		} else if response.Schema != nil {
			result.Answer = l.property("", false, label, node{response.Schema, from}, nil)
		}
	}
	if op == m.Get {
		result.Body = result.Answer
	}
	return result
}

// constrain takes in what a path parameter says of the resource's id. The limits are those of the operation that
// creates it.
func (r *Resource) constrain(p *parameter, creates bool) {
	name := string(p.Name)
	if r.Names == nil && path.Base(r.Template) == "{"+name+"}" && len(p.Enum) > 0 {
		r.Names = p.Enum
	}
	known := slices.ContainsFunc(r.Parameters, func(other metadata.Property) bool { return other.Name == name })
	if !creates || known || !strings.Contains(r.Template, "{"+name+"}") {
		return
	}
	length := func(limit text) metadata.JSON {
		if _, err := strconv.ParseUint(string(limit), 10, 32); err != nil {
			return ""
		}
		return metadata.JSON(limit)
	}
	c := metadata.Constraints{
		Enum: []string(p.Enum), OpenEnum: len(p.Enum) > 0, MinLength: length(p.MinLength),
		MaxLength: length(p.MaxLength),
	}
	if compiles(string(p.Pattern)) {
		c.Pattern = string(p.Pattern)
	}
	// No segment of an id is empty, so a least length of 1 says nothing.
	if c.MinLength == "1" || c.MinLength == "0" {
		c.MinLength = ""
	}
	if c.OpenEnum || c.Pattern != "" || c.MinLength != "" || c.MaxLength != "" {
		r.Parameters = append(r.Parameters, metadata.Property{Name: name, Kind: metadata.KindString, Constraints: &c})
	}
}
