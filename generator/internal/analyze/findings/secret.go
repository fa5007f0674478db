package findings

import (
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/namerule"
	"github.com/azmend/azmend/metadata"
)

var missingSecret = &Rule{
	Name: "missing-secret",
	Doc: "The property holds a secret and lacks x-ms-secret, " +
		"so a client that trusts the spec prints it and stores it in clear.",
	Harm:  Drifts, // A plan hides most of them already, for their names.
	Wants: maybeSecret,
	Run:   both(confirmSecrets, guessSecrets),
}

func confirmSecrets(p *Pass) {
	summary := func(Fix, metadata.JSON) string { return "It is a secret." }
	p.judgeCorrections(metadata.FactSecret, summary, "The spec marks it secret.")
}

// guessSecrets names each schema once, at the shortest path to it, and each path once.
func guessSecrets(p *Pass) {
	found := slices.Collect(p.wanted)
	for i, at := range found {
		repeats := func(other *specs.Place) bool { return other.Pos == at.Pos || other.Path == at.Path }
		if slices.ContainsFunc(found[:i], repeats) || p.secrecyIsKnown(at) {
			continue
		}
		if confidence, evidence := Secrecy(at); confidence != "" {
			p.Report(at.Pos, Finding{Path: at.Path, Confidence: confidence, Summary: "It looks like a secret.",
				Evidence: evidence, Fix: &Fix{Key: KeySecret, Value: "true"},
				Draft: p.draft("secret", []string{at.Path})})
		}
	}
}

// secrecyIsKnown reports whether the spec marks a value around a place, or an override says anything of its secrecy.
func (p *Pass) secrecyIsKnown(at *specs.Place) bool {
	return at.Parent != nil && (at.Secret || p.claimed(metadata.FactSecret, at.Path) || p.secrecyIsKnown(at.Parent))
}

// vagueEndings end the names of strings that only a description can show to be secret.
var vagueEndings = []string{"value", "data", "key", "content", "contents", "blob", "certificate", "cert", "pin", "code",
	"pass", "sas", "string", "url", "uri"}

// maybeSecret is the quick test that every property of every body gets.
func maybeSecret(p *specs.Property) bool {
	if p.Kind != metadata.KindString || p.Secret || p.Name == "" {
		return false
	}
	if c := p.Constraints; c != nil &&
		(c.Enum != nil || c.Format == "arm-id" || c.Format == "date-time" || c.Format == "duration") {
		return false
	}
	return namerule.SoundsSecret(p.Name) || slices.ContainsFunc(vagueEndings, func(ending string) bool {
		return len(p.Name) >= len(ending) && strings.EqualFold(p.Name[len(p.Name)-len(ending):], ending)
	})
}

var (
	secretNouns = prose.Phrases("password, passphrase, secret, private key, shared key, preshared key, access key, " +
		"account key, api key, license key, authorization key, authentication key, sas token, sas key, " +
		"access token, pfx, pkcs, connection string")
	// pointers describe a value that only names a secret, or tells where it is.
	pointers = prose.Phrases("name of, names of, id of, identifier of, identifier, reference, references, " +
		"referencing, url of, uri of, url to, uri to, path to, path of, secret name, secret url, secret uri, " +
		"secret id, key vault, keyvault, arn, version of, thumbprint, public key, location of, whether, type of, " +
		"key name, file path, key in the, akv, key management service, identify, non secret, not secret")
	// doubtful end the names that are hidden to be safe, and that as often hold nothing secret.
	// Their description must say more.
	doubtful = prose.Phrases("custom data, encoded certificate, continuation token, next token, skip token, " +
		"page token, client token, creation token")
	// An address is a secret only if it has one inside.
	addresses = prose.Phrases("url, uri")
	inclusion = prose.Phrases("containing, contains, including, includes, with, connection string")
)

// Secrecy guesses whether an unmarked value is a secret, and says why. The confidence is "" for one that is not.
func Secrecy(at *specs.Place) (Confidence, []string) {
	if !maybeSecret(at.Property) {
		return "", nil
	}
	var first string
	for first = range prose.Sentences(at.Description) {
		break
	}
	words, name := prose.Words(first), prose.Words(at.Name)
	sounds := namerule.SoundsSecret(at.Name) && !doubtful.Ends(name)
	if pointers.In(words) || !sounds && addresses.Ends(name) && (!inclusion.In(words) || pointers.In(name)) {
		return "", nil
	}
	var evidence []string
	if sounds {
		evidence = append(evidence, "Its name is one that secrets have.")
	}
	if secretNouns.In(words) {
		evidence = append(evidence, "The description says: "+prose.Quote(first))
	}
	return []Confidence{"", Medium, High}[len(evidence)], evidence
}
