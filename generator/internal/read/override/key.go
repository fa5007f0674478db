package override

import "github.com/azmend/azmend/metadata"

// A Key is one thing that an entry can say. The parser and the JSON Schema both follow from it.
type Key struct {
	Name string
	// Doc is what an editor shows.
	Doc string
	// Kind is that of the facts that the key gives. It is empty for a setting of the whole resource.
	Kind metadata.FactKind
	// Value is that of the facts, if the key itself says it.
	Value metadata.JSON
	// Off, unless it is zero, is the fact that a disabled claim leaves in place of a built-in rule.
	Off metadata.Fact
	// ReadOnlyToo is set when the key can speak of a property that no request has.
	ReadOnlyToo bool

	syntax syntax
}

// The keys that other packages single out.
const (
	KeyUpdate      = "update"
	KeyUnpatchable = "unpatchable"
	KeyDelete      = "delete"
	KeyLock        = "lock"
	KeyDismiss     = "dismiss"
	KeyReview      = "review"
)

var (
	changeOptions = []*option{whenOption, fromOption, toOption, itemOption, ifOption}
	exact         = metadata.Fact{Kind: metadata.FactCompare, Value: `"exact"`}
)

// Keys lists every key that says something. A name with a dot stands inside the key before the dot.
var Keys = []*Key{
	{Name: "forceNew", Kind: metadata.FactForceNew, syntax: guards(changeOptions...),
		Doc: "Paths whose change replaces the resource."},
	{Name: "refuse", Kind: metadata.FactRefuse, syntax: guards(changeOptions...),
		Doc: "Paths whose change makes the plan an error."},
	{Name: "warn", Kind: metadata.FactWarn, syntax: guards(changeOptions...),
		Doc: "Paths whose change is an update, of which the plan warns."},
	{Name: "updatable", Kind: metadata.FactUpdatable, syntax: paths(),
		Doc: "Paths that update in place, whatever an annotation or a guess says."},
	{Name: "holdsData", Kind: metadata.FactHoldsData, syntax: flag(),
		Doc: "Whether a delete destroys data. If so, a replace needs the user's consent. " +
			"False says that it holds none."},
	{Name: "keepsName", Kind: metadata.FactKeepsName, syntax: flag(ifOption),
		Doc: "The name stays reserved after a delete, so a replace under the same id is refused."},

	{Name: "notReturned", Kind: metadata.FactNotReturned, syntax: paths(ifOption),
		Doc: "Paths that a GET may leave out."},
	{Name: "masked", Kind: metadata.FactMasked, syntax: paths(ifOption),
		Doc: "Paths for which a GET shows something else, so that only a change since the last write is drift."},
	{Name: "owned", Kind: metadata.FactOwned, syntax: paths(ifOption),
		Doc: "Paths whose value the service moves by itself. They never drift, and an update sends the live value."},
	{Name: "derived", Kind: metadata.FactDerived, syntax: paths(ifOption),
		Doc: "Paths whose value the service works out from the declared ones. An update does not send them back."},
	{Name: "adds", Kind: metadata.FactAdds, syntax: paths(itemOption),
		Doc: "Arrays and maps to which the service adds items or keys."},
	{Name: "ignoreCase", Kind: metadata.FactCompare, Off: exact, Value: `"caseless"`, syntax: paths(),
		Doc: "Paths whose strings compare without regard to case."},
	{Name: "compare", Kind: metadata.FactCompare, Off: exact, syntax: valued(asOption, aliasesOption, withOption),
		Doc: "Paths whose value the service respells, each with its form, its aliases, or the path that shows it."},
	{Name: "secret", Kind: metadata.FactSecret, Off: metadata.Fact{Kind: metadata.FactPublic},
		ReadOnlyToo: true, syntax: paths(ifOption),
		Doc: "Paths whose value is never shown. With enabled: false, it is shown whatever its name."},
	{Name: "schema", Kind: metadata.FactSchema, ReadOnlyToo: true, syntax: corrections,
		Doc: "For each path, the keys of its schema that the spec has wrong."},

	{Name: "sentinels", Kind: metadata.FactSentinel, syntax: values(false),
		Doc: `For each path, a value that means "not set" and is never sent.`},
	{Name: "onRemove", Kind: metadata.FactOnRemove, syntax: values(true),
		Doc: "For each path, the value to send when the property is dropped."},
	{Name: "preserve", Kind: metadata.FactPreserve, syntax: paths(keyOption),
		Doc: "Inline children and other values that are managed elsewhere, which an update keeps."},
	{Name: "defaults.drop", Kind: metadata.FactDefault, syntax: paths(),
		Doc: "Paths whose spec default is harmful."},
	{Name: "defaults.set", Kind: metadata.FactDefault, syntax: values(false),
		Doc: "For each path, its true default. It must pass the property's schema."},

	{Name: KeyUpdate, syntax: setting(metadata.VerbPut, metadata.VerbPatch, metadata.VerbNone),
		Doc: "The verb that updates. With none, every change replaces."},
	{Name: KeyUnpatchable,
		syntax: setting(metadata.UnpatchableRefuse, metadata.UnpatchableReplace, metadata.UnpatchablePut),
		Doc:    "What becomes of a change that PATCH cannot carry."},
	{Name: KeyLock, syntax: setting("parent", "none"),
		Doc: "With parent, a provider serialises the writes to the children of one parent."},
	{Name: KeyDelete, syntax: deletion,
		Doc: "How the resource is undone."},
	{Name: "alone", Kind: metadata.FactAlone, syntax: paths(ifOption),
		Doc: "Paths whose change goes in a PATCH of its own."},
	{Name: "merges", Kind: metadata.FactMerges, syntax: flag(),
		Doc: "The service keeps the values that a write leaves out, so a removal has to send the empty value."},
	{Name: "gone", Kind: metadata.FactGone, syntax: conditional,
		Doc: "The condition under which a resource that still answers a GET counts as deleted."},
	{Name: "alwaysExists", Kind: metadata.FactAlwaysExists, syntax: flag(),
		Doc: "The resource is there from the start, although it has a DELETE, so a create adopts it."},
	{Name: "parameters", Kind: metadata.FactParameter, syntax: parameters,
		Doc: "Query parameters and headers for the resource's own operations."},
	{Name: "steps", Kind: metadata.FactStep, syntax: steps,
		Doc: "Requests to send before or after a create, an update or a delete."},
	{Name: "reads", Kind: metadata.FactRead, syntax: reads,
		Doc: "Requests that read the resource in place of its GET, or a part that the GET lacks."},
	{Name: "retry", Kind: metadata.FactRetry, syntax: codes,
		Doc: "The error codes after which a request is worth sending again."},
	{Name: "timeouts", Kind: metadata.FactTimeout, syntax: timeouts,
		Doc: "The longest that a create, an update and a delete may take, as in 90m or 2h."},

	{Name: "rename", Kind: metadata.FactName, ReadOnlyToo: true, syntax: renames,
		Doc: "The names that a typed provider gives the resource and its attributes."},

	{Name: KeyDismiss, syntax: dismissals,
		Doc: "Findings to leave out of the report, each by its rule and path. No plan changes."},
	{Name: KeyReview, syntax: review,
		Doc: "The finding that the entry decides, as the report's page writes it. " +
			"A later decision replaces the entry."},
}
