package typed

import (
	"regexp"
	"slices"
	"strings"
	"sync"
)

// respelled turns the words with capitals inside them into plain ones of the same length.
var respelled = strings.NewReplacer(
	"IPv4", "Ipv4", "IPv6", "Ipv6", "IPV4", "Ipv4", "IPV6", "Ipv6", "IPsec", "Ipsec", "IPSec", "Ipsec",
	"DDoS", "Ddos", "VNet", "Vnet", "QoS", "Qos", "p2S", "p2s", "iSCSI", "Iscsi", "VCore", "Vcore", "VCPU", "Vcpu",
	"MBps", "Mbps", "KiB", "Kib", "MiB", "Mib", "GiB", "Gib", "TiB", "Tib",
	"MySQL", "Mysql", "MySql", "Mysql", "PostgreSQL", "Postgresql", "PostgreSql", "Postgresql",
	"MariaDB", "Mariadb", "MongoDB", "Mongodb", "DBfor", "DbFor", "GraphQL", "Graphql", "OData", "Odata",
	"GitHub", "Github", "DevOps", "Devops", "VMware", "Vmware", "SignalR", "Signalr", "NetApp", "Netapp",
	"SaaS", "Saas", "IoT", "Iot", "OAuth", "Oauth", "ETag", "Etag",
)

// word matches, in this order: a word whose second letter is a capital, as eTag; an acronym in the plural, as IPs; an
// acronym before a word; any other acronym; and a plain word. Its groups leave out what it has read of the next word.
var word = regexp.MustCompile(`^(?:(eTag|vCores?|vCPUs?|vNets?|[A-Z]{2,}s)(?:[^a-z]|$)` +
	`|([A-Z][A-Z\d]*)(?:[A-Z][a-z]|[^A-Za-z\d]|$)|([A-Z]?[a-z\d]+))`)

// wordsOf remembers the results of words, since most names stand in many resources.
var wordsOf sync.Map

// words splits a name as people do, and keeps its letters' case: outboundIPs has the words outbound and IPs.
// The result must not be modified.
func words(name string) (all []string) {
	if known, ok := wordsOf.Load(name); ok {
		return known.([]string)
	}
	defer func() { wordsOf.Store(name, slices.Clip(all)) }()
	plain := respelled.Replace(name)
	for at := 0; at < len(name); {
		groups := word.FindStringSubmatch(plain[at:])
		if groups == nil {
			at++
			continue
		}
		size := len(groups[1]) + len(groups[2]) + len(groups[3])
		all, at = append(all, name[at:at+size]), at+size
	}
	return all
}

// Spell returns a name, in any case, as the style has it.
func (s Style) Spell(name string) string {
	all := words(name)
	if all == nil || all[0][0] <= '9' {
		all = append([]string{"x"}, all...)
	}
	if s == Terraform {
		return strings.ToLower(strings.Join(all, "_"))
	}
	if all[0][0] < 'a' {
		return strings.ToLower(all[0]) + Title(strings.Join(all[1:], "_"))
	}
	return all[0] + Title(strings.Join(all[1:], "_"))
}

// Title returns a name in snake case or camel case with a capital for each word, as in StorageAccount.
func Title(name string) string {
	var title strings.Builder
	for part := range strings.FieldsFuncSeq(name, func(r rune) bool { return r == '_' }) {
		title.WriteString(strings.ToUpper(part[:1]) + part[1:])
	}
	return title.String()
}

// ResourceName returns the name of a type in snake case: the words of its namespace, and then each level of the type
// in the singular. Words that would stand twice in a row stand once, so Microsoft.Storage/storageAccounts is
// storage_account.
func ResourceName(armType string) string {
	namespace, levels, _ := strings.Cut(armType, "/")
	name := strings.Split(ServiceName(namespace), "_")
	for level := range strings.SplitSeq(levels, "/") {
		next := strings.Split(Terraform.Spell(level), "_")
		next[len(next)-1] = singular(next[len(next)-1])
		shared := min(len(name), len(next))
		for !slices.EqualFunc(name[len(name)-shared:], next[:shared], sameWord) {
			shared--
		}
		// A child that is named like its parent keeps its words, or it would have the parent's name.
		if shared == len(next) && !strings.HasPrefix(levels+"/", level+"/") {
			shared = 0
		}
		name = append(name[:len(name)-shared], next...)
	}
	return strings.Join(name, "_")
}

// ServiceName returns the name of a namespace in snake case, such as key_vault.
func ServiceName(namespace string) string {
	if vendor, service, ok := strings.Cut(namespace, "."); ok && strings.EqualFold(vendor, "Microsoft") {
		namespace = service
	}
	return Terraform.Spell(namespace)
}

func sameWord(a, b string) bool { return a == b || singular(a) == singular(b) }

// The endings of words that only look like plurals, and of the plurals that take "es".
var (
	noPlural = regexp.MustCompile(`(ss|[^kp]us|[sd]is|tics|series|alias|dns|aws|[ps]aas|https|devops|kubernetes|\ds)$`)
	takesES  = regexp.MustCompile(`(ss|x|tch|nch|sh|alias|status|bus)es$`)
)

func singular(word string) string {
	switch {
	case len(word) < 3, !strings.HasSuffix(word, "s"), noPlural.MatchString(word):
		return word
	case takesES.MatchString(word):
		return strings.TrimSuffix(word, "es")
	case strings.HasSuffix(word, "ies"):
		return strings.TrimSuffix(word, "ies") + "y"
	}
	return strings.TrimSuffix(word, "s")
}

// taken returns the names that no attribute of a body gets: HCL's keywords anywhere and, at the top of a resource,
// the names that the engine and the provider use there.
func (s Style) taken(atTop bool) []string {
	switch {
	case s == Terraform && atTop:
		return append(s.taken(false), "api_version", "opt_in", "parent_id", "timeouts", "original",
			"connection", "count", "depends_on", "for_each", "lifecycle", "provider", "provisioner")
	case s == Terraform:
		return []string{"for", "null", "true", "false"}
	case atTop:
		return []string{"api_version", "opt_in", "urn", "pulumi"}
	}
	return nil
}

// volatileWords are those in the names of the outputs that an update may move.
var volatileWords = []string{
	"etag", "state", "status", "count", "version", "revision", "last", "latest", "current", "modified", "updated",
	"changed",
}

func isVolatile(name string) bool {
	return name == "systemData" || slices.ContainsFunc(words(name), func(word string) bool {
		return slices.Contains(volatileWords, strings.ToLower(word))
	})
}
