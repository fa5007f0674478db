package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A comparison collects the changes between two resources.
type comparison struct {
	// stub has the fields that all the changes share.
	stub          Change
	before, after *lifecycle.Resource
	shapes        *pairs

	changes []Change
	// index finds a change by its verdict and path.
	index map[located]int
}

type located struct {
	verdict
	path string
}

func (c *comparison) run() []Change {
	c.operation("PUT", c.before.Put, c.after.Put)
	c.operation("PATCH", c.before.Patch, c.after.Patch)
	c.operation("GET", c.before.Get, c.after.Get)
	c.operation("DELETE", c.before.Delete, c.after.Delete)
	c.bodies()
	c.names()
	c.behavior(&c.before.Behavior, &c.after.Behavior, "")
	for _, one := range slices.Concat(c.before.Cases, c.after.Cases) {
		c.behavior(behaviorIn(c.before, one), behaviorIn(c.after, one), caseLabel(one))
	}
	return c.changes
}

// add records a change. Only limits it to a variant or a case; the same change for another is merged with it.
func (c *comparison) add(v verdict, path, cause, only string) {
	if i, ok := c.index[located{v, path}]; ok {
		if known := &c.changes[i].Only; only == "" {
			*known = nil
		} else if *known != nil && !slices.Contains(*known, only) {
			*known = append(*known, only)
		}
		return
	}
	change := c.stub
	change.Kind, change.Severity, change.Detail = v.kind, v.severity, v.detail
	change.Path, change.Cause = path, cmp.Or(cause, namespaceOf(change.Type))
	if only != "" {
		change.Only = []string{only}
	}
	if c.index == nil {
		c.index = map[located]int{}
	}
	c.index[located{v, path}] = len(c.changes)
	c.changes = append(c.changes, change)
}

// whole records a change to the resource as a whole.
func (c *comparison) whole(v verdict) { c.add(v, "", "", "") }

func (c *comparison) operation(method string, before, after *metadata.Operation) {
	switch {
	case before == nil && after == nil:
		return
	case before == nil:
		c.whole(verdict{verbAdded, Info, method + " added"})
		return
	case after == nil:
		c.whole(verdict{verbRemoved, Breaking, method + " removed"})
		return
	}
	setting := func(name, was, is string) {
		if was != is {
			c.whole(verdict{operationChanged, Info, transition(method+" "+name, was, is)})
		}
	}
	setting("query", before.Query, after.Query)
	setting("headers", before.Headers, after.Headers)
	if needs := join(after.NeedsQuery, after.NeedsHeaders); needs != "" &&
		needs != join(before.NeedsQuery, before.NeedsHeaders) {
		c.whole(verdict{operationChanged, Breaking, method + " now needs a value for " + needs})
	}
	setting("needs If-Match", fmt.Sprint(before.IfMatch), fmt.Sprint(after.IfMatch))
	setting("is long-running", fmt.Sprint(before.LongRunning), fmt.Sprint(after.LongRunning))
	if before.LongRunning && after.LongRunning {
		setting("final state via", before.FinalStateVia, after.FinalStateVia)
	}
}

// behaviorIn returns what holds for the ids of a case, which may be the other side's.
func behaviorIn(r *lifecycle.Resource, wanted metadata.Case) *metadata.Behavior {
	for i, one := range r.Cases {
		if (one.Scope == "" || one.Scope == wanted.Scope) &&
			(one.Name == "" || strings.EqualFold(one.Name, wanted.Name)) {
			return &r.Cases[i].Behavior
		}
	}
	return &r.Behavior
}

func caseLabel(one metadata.Case) string {
	return join(prefixed("scope ", string(one.Scope)), prefixed("name ", one.Name))
}

func variantLabel(variants []string) string {
	return prefixed("variant ", strings.Join(variants, "/"))
}

func prefixed(prefix, s string) string {
	if s == "" {
		return ""
	}
	return prefix + s
}

// join joins two conditions, of which either may be empty.
func join(a, b string) string {
	if a == "" || b == "" {
		return a + b
	}
	return a + " and " + b
}
