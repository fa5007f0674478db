package metadata

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
)

// A FactKind says what a fact is about.
type FactKind string

// The kinds of fact.
const (
	// FactForceNew replaces the resource on a change.
	FactForceNew FactKind = "forceNew"
	// FactRefuse makes a change an error.
	FactRefuse FactKind = "refuse"
	// FactInstruction marks a value that only creation reads and no GET shows.
	// Adding or dropping it is no change; changing it is refused.
	FactInstruction FactKind = "instruction"
	// FactUpdatable makes a change an update, whatever holds for a shorter path.
	FactUpdatable FactKind = "updatable"
	// FactByPatch makes a change an update that goes by PATCH.
	FactByPatch FactKind = "byPatch"
	// FactAfterCreate marks a value that is left out of the creating request and sent in a second one.
	FactAfterCreate FactKind = "afterCreate"
	// FactNotReturned marks a value that a GET may leave out.
	FactNotReturned FactKind = "notReturned"
	// FactPreserve marks an array of inline children, which an update merges with the live ones.
	FactPreserve FactKind = "preserve"
	// FactDefault replaces the spec's default with Value, or drops it when Value is empty.
	FactDefault FactKind = "default"
	// FactSentinel makes Value mean "not set". It is never sent.
	FactSentinel FactKind = "sentinel"
	// FactOnRemove sends Value when the property is dropped from the inputs.
	FactOnRemove FactKind = "onRemove"

	// FactWarn makes a change an update, of which the plan warns.
	FactWarn FactKind = "warn"
	// FactHoldsData marks a resource that is replaced only with the user's consent.
	FactHoldsData FactKind = "holdsData"
	// FactUnjudged marks a resource of which nobody has said whether it holds data. It is treated as if it did,
	// except that what an override says must replace it still does.
	FactUnjudged FactKind = "unjudged"
	// FactKeepsName marks a resource whose name stays reserved after a delete, so that it cannot be replaced under its
	// id.
	FactKeepsName FactKind = "keepsName"

	// FactMasked marks a value for which a GET shows something else. It can be compared only with an earlier GET.
	FactMasked FactKind = "masked"
	// FactOwned marks a value that the service moves by itself. It never drifts, and an update sends the live one.
	// If its If is about the value itself, the fact says only that such a value leaves the choice to the service.
	FactOwned FactKind = "owned"
	// FactAdds marks an array or a map to which the service adds items or keys: those that match Item, or else any.
	FactAdds FactKind = "adds"
	// FactKeep marks a value that is managed elsewhere: unless the inputs declare it, an update sends the live one.
	FactKeep FactKind = "keep"
	// FactCompare says how the service respells a value. Value names a form, such as "xml", or lists sets of aliases.
	FactCompare FactKind = "compare"
	// FactShownAt has in Value another path of the GET, which may show the declared value in the place of its own.
	FactShownAt FactKind = "shownAt"
	// FactDerived marks a value that the service works out from the declared ones. An update never sends the live
	// value back, and a change to it since the last write is drift.
	FactDerived FactKind = "derived"
	// FactSecret keeps a value from being shown.
	FactSecret FactKind = "secret"
	// FactPublic shows a value that the spec or a rule takes for a secret.
	FactPublic FactKind = "public"
	// FactName has in Value the name that a typed provider gives the value or, with no path, the resource.
	// For an object it may instead be true or false, which says whether the object is flattened.
	FactName FactKind = "name"
	// FactSchema corrects a property. Value is an object with the keys of JSON Schema that change.
	FactSchema FactKind = "schema"

	// FactAlone marks a value whose change goes in a PATCH of its own.
	FactAlone FactKind = "alone"
	// FactMerges marks a resource whose service keeps the values that a write leaves out.
	FactMerges FactKind = "merges"
	// FactGone says, in its If, when a resource that still answers a GET counts as deleted.
	FactGone FactKind = "gone"
	// FactAlwaysExists marks a resource that a create adopts, although it has a DELETE.
	FactAlwaysExists FactKind = "alwaysExists"
	// FactParameter gives operations the query parameters and headers in Value.
	FactParameter FactKind = "parameter"
	// FactStep sends the request in Value before or after a write or a delete.
	FactStep FactKind = "step"
	// FactRead reads the resource, or a part of it, by the request in Value.
	FactRead FactKind = "read"
	// FactRetry makes Value an error code after which a request is worth sending again.
	// After the code may come ": " and a text that the error's message must have.
	FactRetry FactKind = "retry"
	// FactTimeout has in Value the longest that a create, an update and a delete may take.
	FactTimeout FactKind = "timeout"
)

// Traits are what all the facts of one kind have in common.
type Traits struct {
	// Says words a fact, with %s for its value. It is empty for a kind that shows in the effect of a change.
	Says string
	// Decides is set for the kinds that have a say in the effect of a change. Those on the longest path apply.
	Decides bool
	// Inherited is set when a fact also holds for all that is inside its path.
	Inherited bool
	// Several is set when a path can have several facts of the kind, and Accrues when those of all layers add up.
	Several, Accrues bool
	// Equates is set when a fact makes two values one, so that losing it turns a spelling into a change.
	Equates bool
	// Protects is set when losing a fact lets a plan destroy something, and Sends when losing it changes the requests.
	Protects, Sends bool
}

var kinds = map[FactKind]*Traits{
	FactForceNew:    {Decides: true},
	FactRefuse:      {Decides: true},
	FactWarn:        {Decides: true},
	FactInstruction: {Decides: true},
	FactUpdatable:   {Decides: true},
	FactByPatch:     {Decides: true},
	FactHoldsData:   {Says: "it holds data, so a replace needs the opt-in replace", Protects: true},
	FactUnjudged: {Says: "nobody has said whether it holds data, so a replace needs the opt-in replace",
		Protects: true},
	FactShownAt: {Says: "a GET may show it at %s", Equates: true},
	FactDerived: {Says: "the service derives it, so an update does not send the live value back", Inherited: true,
		Several: true, Sends: true},
	FactMerges: {Says: "a write keeps what it leaves out, so a removal sends the empty value", Sends: true},
	FactGone:   {Says: "it counts as deleted", Several: true, Sends: true},
	FactKeepsName: {Says: "its name stays reserved after a delete, so a replace is refused", Several: true,
		Protects: true},
	FactAfterCreate:  {Says: "it can only be set after creation, by a second request"},
	FactAlone:        {Says: "a change goes in a request of its own", Several: true, Sends: true},
	FactPreserve:     {Says: "inline children are preserved", Protects: true},
	FactKeep:         {Says: "an update keeps the live value, unless the inputs declare one", Protects: true},
	FactDefault:      {},
	FactSentinel:     {Says: `%s means "not set" and is never sent`, Several: true, Equates: true},
	FactOnRemove:     {Says: "when it is dropped, %s is sent", Sends: true},
	FactCompare:      {Says: "it is compared as %s", Inherited: true, Several: true, Equates: true},
	FactNotReturned:  {Says: "a GET does not return it", Inherited: true, Several: true},
	FactMasked:       {Says: "a GET returns it masked", Inherited: true, Several: true},
	FactOwned:        {Says: "the service owns the value", Inherited: true, Several: true, Equates: true},
	FactAdds:         {Says: "the service adds items or keys of its own", Several: true, Accrues: true},
	FactSecret:       {Says: "it is a secret", Inherited: true, Several: true},
	FactPublic:       {Says: "it is no secret", Inherited: true},
	FactName:         {Says: "a typed provider calls it %s"},
	FactSchema:       {Says: "its schema is corrected to %s", Several: true, Accrues: true, Sends: true},
	FactAlwaysExists: {Says: "it always exists, so a create adopts it", Sends: true},
	FactParameter:    {Says: "%s", Several: true, Accrues: true, Protects: true},
	FactStep:         {Says: "%s", Several: true, Accrues: true, Sends: true},
	FactRead:         {Says: "%s", Several: true, Accrues: true, Sends: true},
	FactRetry:        {Says: "the error %s is retried", Several: true, Accrues: true},
	FactTimeout:      {Says: "its timeouts are: %s", Several: true, Accrues: true},
}

var noTraits Traits

// Traits returns zero traits for a kind that this release does not know. The result must not be modified.
func (k FactKind) Traits() *Traits { return cmp.Or(kinds[k], &noTraits) }

// Words says what the fact says, as a clause. It is empty for a kind that shows in the effect of a change.
func (f *Fact) Words() string {
	says, value := f.Kind.Traits().Says, string(f.Value)
	switch f.Kind {
	case FactStep:
		value = Payload[Call](f.Value).String()
	case FactRead:
		call := Payload[Call](f.Value)
		value = strings.TrimSuffix(call.String()+" reads the resource at "+call.Into, " at ")
		if call.From != "" {
			value += ", from " + call.From + " of its answer"
		}
		if call.Items != nil {
			value += ", as a list whose items are " + jsonvalue.Encode(call.Items)
		}
	case FactName:
		if value == "true" || value == "false" {
			says = "whether a typed provider flattens it is %s"
		}
	case FactTimeout:
		value = strings.NewReplacer(`{"`, "", `":"`, " ", `","`, ", ", `"}`, "").Replace(value)
	case FactParameter:
		value = Payload[Parameters](f.Value).String()
	}
	if says == "" {
		return ""
	}
	if f.Key != nil {
		says += " by " + strings.Join(f.Key, ", ")
	}
	if f.Item != "" {
		says += ", such as " + string(f.Item)
	}
	return strings.TrimSpace(strings.Replace(says, "%s", value, 1) + " " + f.ifWords())
}

// FactKinds returns every kind, sorted.
func FactKinds() []FactKind { return slices.Sorted(maps.Keys(kinds)) }
