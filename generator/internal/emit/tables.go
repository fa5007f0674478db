package emit

import (
	"bytes"
	"fmt"
	"path"
	"reflect"
	"strings"

	"github.com/zeebo/xxh3"

	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// repeated is how often a template, an operation or a set of constraints must occur to be declared once, under a name.
// Below that it stays in place, where it reads better.
const repeated = 3

// A declarer names the values that the versions of a type share, after the first version that has them.
type declarer struct {
	names map[[2]string]string
	taken map[string]bool
}

// declare writes a declaration unless the resource's type has an equal one, and returns its name.
func (d declarer) declare(out *bytes.Buffer, keyword string, r *lifecycle.Resource, suffix, source string) string {
	key := [2]string{r.Type, source}
	if d.names[key] == "" {
		_, typeName, _ := strings.Cut(r.Type, "/")
		version := r.APIVersion
		// Reviewers read the behaviors, so those spell out the type and the version. Less does for the rest.
		if suffix != "" && suffix != "Cases" {
			typeName, version = path.Base(typeName), strings.TrimSuffix(version, "-preview")
		}
		d.names[key] = unique(variableName(typeName+suffix, version), d.taken)
		fmt.Fprintf(out, "\n%s %s = %s\n", keyword, d.names[key], source)
	}
	return d.names[key]
}

// resourceTables prints the resources and, apart from them, their behaviors.
func resourceTables(all []lifecycle.Resource, table *printer, behaviors *bytes.Buffer) {
	// A part is a field of a resource that may be declared apart.
	type part struct{ field, suffix, keyword, prefix, source string }
	parts, uses := make([][]part, len(all)), map[[2]string]int{}
	for i := range all {
		r := &all[i]
		parts[i] = append(make([]part, 0, 4), part{"Template", "URL", "const", "", literal(&r.Template)})
		for j, op := range []*metadata.Operation{r.Put, r.Patch, r.Get} {
			if field := []string{"Put", "Patch", "Get"}[j]; op != nil {
				parts[i] = append(parts[i], part{field, field, "var", "&", literal(op)})
			}
		}
		for _, p := range parts[i] {
			uses[[2]string{r.Type, p.source}]++
		}
	}

	var shared bytes.Buffer
	d := declarer{map[[2]string]string{}, map[string]bool{}}
	table.names = map[string]string{"Shapes": "shapes"}
	table.WriteString("\nvar resources = []lc.Resource{\n")
	for i := range all {
		r := &all[i]
		// Most versions behave as the one before, and comparing is quicker than printing.
		if i == 0 || r.Type != all[i-1].Type || !reflect.DeepEqual(&r.Behavior, &all[i-1].Behavior) {
			table.names["Behavior"] = d.declare(behaviors, "var", r, "", literal(&r.Behavior))
		}
		// Every list but the shapes is declared apart, since the versions of a type mostly agree on it.
		for j, field := range fieldNames(resourceType) {
			list := reflect.ValueOf(r).Elem().Field(j)
			if list.Kind() == reflect.Slice && !list.IsZero() && field != "Shapes" {
				out := &shared
				if field == "Cases" {
					out = behaviors
				}
				table.names[field] = d.declare(out, "var", r, field, literalOf(list))
			}
		}
		for _, p := range parts[i] {
			source := p.source
			if uses[[2]string{r.Type, p.source}] >= repeated {
				source = d.declare(&shared, p.keyword, r, p.suffix, source)
			}
			table.names[p.field] = p.prefix + source
		}
		table.item(reflect.ValueOf(r).Elem(), 1)
	}
	table.WriteString("}\n")
	table.Write(shared.Bytes())
}

// shapeTable prints the shapes. Repeated constraints are named after their content, so no other change renames them.
func shapeTable(shapes []metadata.Shape, table *printer) {
	var order []string
	uses, sources := map[string][]*metadata.Constraints{}, map[*metadata.Constraints]string{}
	for _, shape := range shapes {
		for i := range shape.Properties {
			for p := &shape.Properties[i]; p != nil; p = p.Elem {
				if c := p.Constraints; c != nil {
					if sources[c] == "" {
						sources[c] = literal(c)
					}
					source := sources[c]
					if uses[source] = append(uses[source], c); len(uses[source]) == repeated {
						order = append(order, source)
					}
				}
			}
		}
	}
	table.shared = map[*metadata.Constraints]string{}
	var constraints bytes.Buffer
	taken := map[string]bool{}
	for _, source := range order {
		name := unique(fmt.Sprintf("limits%06x", xxh3.HashString(source)>>40), taken)
		fmt.Fprintf(&constraints, "\nvar %s = %s\n", name, source)
		for _, c := range uses[source] {
			table.shared[c] = name
		}
	}
	table.WriteString("\nvar shapes = ")
	table.value(reflect.ValueOf(shapes), 0, true)
	table.WriteByte('\n')
	table.Write(constraints.Bytes())
}
