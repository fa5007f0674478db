// Package diff says what changes for a provider between two sets of metadata.
//
// It compares meaning. It sees neither files nor annotations, only what package lifecycle would act on,
// so a moved file, a renamed definition and an annotation spelled another way are no change.
package diff

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/apiversion"
)

// A Severity says how much a change can cost a provider's users.
type Severity = string

// The severities.
const (
	// Destructive changes can delete what an apply used to keep.
	Destructive Severity = "destructive"
	// Breaking changes can make a configuration fail, or act differently.
	Breaking Severity = "breaking"
	// Info is for the rest.
	Info Severity = "info"
)

// Severities lists the severities, worst first.
var Severities = []Severity{Destructive, Breaking, Info}

// severityRank is 0 for the worst severity.
func severityRank(s Severity) int { return slices.Index(Severities, s) }

// A Kind names a sort of change. Scripts match on these names, so they are stable.
type Kind = string

// The kinds. docs/diff.md describes each.
const (
	becomesReplace   Kind = "becomes-replace"
	becomesRefuse    Kind = "becomes-refuse"
	becomesUpdate    Kind = "becomes-update"
	preserveChanged  Kind = "preserve-changed"
	updateChanged    Kind = "update-changed"
	deleteChanged    Kind = "delete-changed"
	resourceRemoved  Kind = "resource-removed"
	versionRemoved   Kind = "version-removed"
	templateRemoved  Kind = "template-removed"
	templateChanged  Kind = "template-changed"
	verbRemoved      Kind = "verb-removed"
	secretRemoved    Kind = "secret-removed"
	propertyRenamed  Kind = "property-renamed"
	nameChanged      Kind = "name-changed"
	propertyRemoved  Kind = "property-removed"
	variantRemoved   Kind = "variant-removed"
	typeChanged      Kind = "type-changed"
	becomesReadOnly  Kind = "becomes-read-only"
	becomesRequired  Kind = "becomes-required"
	defaultChanged   Kind = "default-changed"
	valuesChanged    Kind = "values-changed"
	handlingChanged  Kind = "handling-changed"
	operationChanged Kind = "operation-changed"
	secretAdded      Kind = "secret-added"
	becomesWritable  Kind = "becomes-writable"
	becomesOptional  Kind = "becomes-optional"
	resourceAdded    Kind = "resource-added"
	versionAdded     Kind = "version-added"
	templateAdded    Kind = "template-added"
	verbAdded        Kind = "verb-added"
	propertyAdded    Kind = "property-added"
	variantAdded     Kind = "variant-added"
)

// Kinds lists the kinds in the order in which changes of one severity are shown.
var Kinds = []Kind{
	becomesReplace, preserveChanged, becomesRefuse, becomesUpdate, updateChanged, deleteChanged,
	resourceRemoved, versionRemoved, templateRemoved, templateChanged, verbRemoved,
	secretRemoved, propertyRenamed, nameChanged, propertyRemoved, variantRemoved, typeChanged,
	becomesReadOnly, becomesRequired,
	resourceAdded, versionAdded, templateAdded, verbAdded,
	defaultChanged, secretAdded, becomesWritable, becomesOptional, propertyAdded, variantAdded,
	valuesChanged, handlingChanged, operationChanged,
}

func kindRank(k Kind) int { return slices.Index(Kinds, k) }

// A Change is one difference in one resource.
type Change struct {
	Kind       Kind     `json:"kind"`
	Severity   Severity `json:"severity"`
	Type       string   `json:"type"`
	APIVersion string   `json:"apiVersion"`
	// Path is empty when the change is about the whole resource. For a rename it is the old path.
	Path string `json:"path"`
	// Detail is a phrase that names no resource, because changes with one cause share it.
	Detail string `json:"detail"`
	// PreviousVersion is what a new version was compared with. It is empty for a change in place.
	PreviousVersion string `json:"previousVersion,omitempty"`
	// Template is set when the version has several.
	Template string `json:"template,omitempty"`
	// Only lists the variants, names and scopes that the change is limited to.
	Only []string `json:"only,omitempty"`
	// Cause is what changed: a namespace, a member of a shared definition, or an override as its reason words it.
	Cause string `json:"cause"`

	// origin is the cause as it was first found, which tells the members of a namespace's definitions apart.
	origin string
}

// Arrange gives changes their final cause and order: by severity, those in place before those of new versions,
// then by kind, with each group together. It drops repeats.
//
// A definition stays the cause where it did the same to several namespaces, as one in common-types does.
// Within one namespace, all changes with the same effect are taken for one edit by the service's team.
func Arrange(changes []Change) []Change {
	type edit struct{ cause, detail string }
	home, shared := map[edit]string{}, map[edit]bool{}
	for _, c := range changes {
		e, namespace := edit{c.Cause, c.Detail}, namespaceOf(c.Type)
		shared[e] = shared[e] || home[e] != "" && home[e] != namespace
		home[e] = namespace
	}
	for i, c := range changes {
		if changes[i].origin = c.Cause; !shared[edit{c.Cause, c.Detail}] &&
			!strings.HasPrefix(c.Cause, overridePrefix) {
			changes[i].Cause = namespaceOf(c.Type)
		}
	}
	slices.SortFunc(changes, compare)
	return slices.CompactFunc(changes, func(a, b Change) bool { return compare(a, b) == 0 })
}

func compare(a, b Change) int {
	if order := compareGroups(&a, &b); order != 0 {
		return order
	}
	if a.Type != b.Type {
		return strings.Compare(a.Type, b.Type)
	}
	return cmp.Or(strings.Compare(a.Path, b.Path), apiversion.Compare(a.APIVersion, b.APIVersion),
		strings.Compare(a.PreviousVersion, b.PreviousVersion), strings.Compare(a.Template, b.Template),
		slices.Compare(a.Only, b.Only))
}

// compareGroups returns 0 for changes that have the same cause and the same effect.
func compareGroups(a, b *Change) int {
	switch {
	case a.Severity != b.Severity:
		return severityRank(a.Severity) - severityRank(b.Severity)
	case a.inPlace() && !b.inPlace():
		return -1
	case b.inPlace() && !a.inPlace():
		return 1
	case a.Kind != b.Kind:
		return kindRank(a.Kind) - kindRank(b.Kind)
	}
	return cmp.Or(strings.Compare(a.Cause, b.Cause), strings.Compare(a.Detail, b.Detail))
}

func (c *Change) inPlace() bool { return c.PreviousVersion == "" }

// A verdict is the part of a change that says what happened, and how bad that is.
type verdict struct {
	kind     Kind
	severity Severity
	detail   string
}

// transition words a change of one setting, whose values may be empty.
func transition[T ~string | bool](subject string, was, is T) string {
	return subject + ": " + cmp.Or(fmt.Sprint(was), "none") + " → " + cmp.Or(fmt.Sprint(is), "none")
}
