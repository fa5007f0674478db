package namerule

import "strings"

var wholeSecretRules = []*Rule{
	{Says: "Protected settings are secret, so they are hidden.",
		applies: func(n Name) bool {
			return n.Own == "protectedSettings" || strings.HasSuffix(n.Own, "ProtectedSettings")
		}},
}

// WholeSecretRule returns the rule that hides a property from view with all that is inside it, or nil.
func WholeSecretRule(n Name) *Rule { return first(wholeSecretRules, n) }

var secretRules = []*Rule{
	{Says: "Its name sounds like a secret, so it is hidden.", applies: func(n Name) bool { return SoundsSecret(n.Own) }},
	{Says: "It is a value of something that often holds secrets, so it is hidden.",
		applies: func(n Name) bool {
			return (n.IsKey || n.Own == "value") && (SoundsSecret(n.Owner) || endsIn(n.Owner, "secrets", "appSettings"))
		}},
	{Says: "It is the key of an account, so it is hidden.",
		applies: func(n Name) bool {
			return n.Own == "key" && endsIn(strings.TrimSuffix(n.Owner, "s"), "storage", "account", "credential")
		}},
}

// SecretRule returns the rule that hides the strings of a property from view, or nil. It never affects a plan.
func SecretRule(n Name) *Rule { return first(secretRules, n) }

// secretEndings end the names of strings that are secret although the specs often do not say so.
var secretEndings = []string{
	"password", "passwords", "passwd", "pwd", "passphrase", "secret", "secretvalue", "securevalue", "token",
	"credential", "credentials", "connectionstring", "connectionstrings", "sasurl", "sasuri",
	"accesskey", "accountkey", "adminkey", "apikey", "authkey", "authenticationkey", "authorizationkey",
	"clientkey", "encryptionkey", "licensekey", "masterkey", "primarykey", "privatekey", "saskey", "secondarykey",
	"secretkey", "servicekey", "sharedkey", "signingkey", "storagekey", "subscriptionkey", "workspacekey",
	"accesspolicykey", "base64key", "bitlockerkey", "integritykey", "validationkey", "keyvalue", "authcode",
	"credentialsbase64", "customdata", "encodedcertificate", "pfx", "pfxblob", "pfxcertificate",
}

// SoundsSecret reports whether a name is one that secrets have, such as adminPassword or SAS_TOKEN.
func SoundsSecret(name string) bool {
	return endsIn(strings.TrimRight(strings.ReplaceAll(strings.ReplaceAll(name, "_", ""), "-", ""), "0123456789"), secretEndings...)
}
