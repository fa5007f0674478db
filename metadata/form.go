package metadata

// A Form is a way in which a service respells a text. It is the Value of Compare, unless that lists aliases.
type Form string

// The forms.
const (
	FormExact        Form = "exact"
	FormCaseless     Form = "caseless"
	FormSpaceless    Form = "spaceless"
	FormLocation     Form = "location"
	FormXML          Form = "xml"
	FormJSON         Form = "json"
	FormAddressRange Form = "addressRange"
	FormDuration     Form = "duration"
	FormTime         Form = "time"
	FormUnordered    Form = "unordered"
	FormVersion      Form = "version"
	FormURLPath      Form = "urlPath"
	// FormOrdered belongs to an array whose order counts.
	FormOrdered Form = "ordered"
	// FormIdentityType belongs to a rule. It is Unordered, with None for no value.
	FormIdentityType Form = "identityType"
)

// Forms lists those that an override can name.
var Forms = []Form{FormXML, FormJSON, FormAddressRange, FormDuration, FormTime, FormUnordered, FormOrdered, FormVersion,
	FormURLPath, FormLocation, FormCaseless, FormSpaceless, FormExact}
