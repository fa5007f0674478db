package namerule

import "strings"

// IsWholeSecret reports whether a name is that of a value which is hidden with all that is inside it, names included.
func IsWholeSecret(name string) bool { return endsIn(name, "protectedSettings") }

// HidesText reports whether the strings of a property are hidden for its name: it sounds like a secret, is text of the
// user's own, or is the address of a webhook, which often is its only credential.
func HidesText(n Name) bool {
	switch {
	case SoundsSecret(n.Own):
		return true
	case n.IsKey:
		return false
	case endsIn(n.Own, "url", "uri", "hook"):
		around := strings.ToLower(n.Owner + n.Own)
		return strings.Contains(around, "hook") || strings.Contains(around, "callback")
	}
	return mayBeKey(n) || (endsIn(n.Own, ownText...) || endsIn(n.Owner, "manageActions")) && !IsPublicText(n.Own)
}

// secretEndings end the names of strings that are secret although the specs often do not say so.
var secretEndings = strings.Fields(`password passwords passwd pwd passphrase secret secretvalue securevalue token
	credential credentials connectionstring connectionstrings sasurl sasuri
	accesskey accountkey adminkey apikey authkey authenticationkey authorizationkey
	clientkey encryptionkey licensekey masterkey primarykey privatekey saskey secondarykey
	secretkey servicekey sharedkey signingkey storagekey subscriptionkey workspacekey
	accesspolicykey base64key bitlockerkey integritykey validationkey keyvalue authcode
	credentialsbase64 customdata encodedcertificate pfx pfxblob pfxcertificate`)

var separators = strings.NewReplacer("_", "", "-", "")

// SoundsSecret reports whether a name is one that secrets have, such as adminPassword or SAS_TOKEN.
func SoundsSecret(name string) bool {
	return endsIn(strings.TrimRight(separators.Replace(name), "0123456789"), secretEndings...)
}

// MayBeSecret is SoundsSecret, and also takes in every key and code that is not known to be harmless.
func MayBeSecret(name string) bool { return SoundsSecret(name) || mayBeKey(Name{Own: name}) }

var (
	keyEndings = strings.Fields(`key keys sas pass pin authorization authorizationcode activationcode signature`)
	// harmlessKeys are public, or find something.
	harmlessKeys = strings.Fields(`publickey publickeys publicsigningkey partitionkey rowkey shardkey objectkey s3key
		kmskey highkey lowkey parameterkey outputkey subjectkey targetkey searchkey typekey tagkey labelkey cachekeys
		bypass`)
)

func mayBeKey(n Name) bool {
	if strings.EqualFold(n.Own, "key") || strings.EqualFold(n.Own, "keys") { // Alone, it mostly names a pair.
		owner := strings.TrimSuffix(n.Owner, "s")
		return endsIn(owner, "storage", "account", "credential", "certificate", "auth", "authentication")
	}
	own := separators.Replace(n.Own)
	return endsIn(own, keyEndings...) && !endsIn(own, harmlessKeys...)
}

var (
	// ownText ends the names of command lines, scripts, user data and configuration in a format of its own.
	ownText = strings.Fields(`command commands commandline args arguments entrypoint options params parameter parameters
		script scripts scriptlines inline content contents body payload data blob base64 querystring
		config configuration setting settings properties definition template json yaml yamlfragment xml`)
	publicText = strings.Fields(`keydata publickey publickeys publiccertdata publicblob publiccertificate
		urltemplate nametemplate query queries description message expression schema notes`)
)

// IsPublicText reports whether a name is that of a public key, a query or prose, which are shown however long they are.
func IsPublicText(name string) bool { return endsIn(name, publicText...) }

// plainHolders end the names of what labels, selects or measures.
var plainHolders = strings.Fields(`tags tag labels label selector taints tolerations limits requests capacities
	name names description rule rules filter filters match conditions expression expressions criteria criterion
	dimension dimensions exceptions records claims audiences tenants identities features capabilities
	selections location locations prefix shardkey hash digest min max minimum maximum
	allowed schema emptydir scaleaction`)

// HoldsPlainValues reports whether the values under a name are labels or conditions, in which nobody keeps a
// credential. Any other value for which the user also picks the name is hidden.
func HoldsPlainValues(name string) bool { return endsIn(name, plainHolders...) }
