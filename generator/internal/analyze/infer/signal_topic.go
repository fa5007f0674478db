package infer

import (
	"slices"

	"github.com/azmend/azmend/generator/internal/read/prose"
)

// topic sorts a value by what its name is about. Services fix what a resource is built on, and let its operation be
// tuned.
var topic = &Signal{
	Name:     "topic",
	Outcomes: topicOutcomes(),
	Read:     func(f *Field) *Outcome { return f.worded().topic },
}

// A subject is a topic with the words that show it. Words are singular, as prose.Singular makes them.
type subject struct {
	Outcome
	// name is sought in the value's name, ending at the end of that name, and around in the names around it.
	name, ending, around prose.PhraseSet
	// unless, in the value's name, rules the subject out.
	unless prose.PhraseSet
	// top limits the subject to the resource's own properties.
	top bool
}

// subjects are tried in order.
var subjects = []*subject{
	{
		Outcome: Outcome{Name: "status", Prior: -2},
		name: prose.Phrases("created, modified, last, error, health, progress, updated, result, creation time, " +
			"creation date, action required"),
		around: prose.Phrases("instance view, error, status"),
	},
	{
		Outcome: Outcome{Name: "label", Prior: -1},
		name: prose.Phrases("description, display, friendly, note, comment, metadata, annotation, email, " +
			"contact, title, phone, message"),
	},
	{
		Outcome: Outcome{Name: "access", Prior: -1.5},
		name: prose.Phrases("rule, acl, allowed, tls, ssl, http, cor, bypass, public network access, whitelist, " +
			"allowlist, whitelisted, excluded"),
		around: prose.Phrases("rule, acl, cor, firewall, restriction, access control, access policy"),
	},
	{
		Outcome: Outcome{Name: "layout", Prior: 2,
			Evidence: says("Its name is about how data is laid out, which services seldom convert.")},
		name: prose.Phrases("collation, charset, character set, partition, partitioning, architecture, " +
			"infrastructure encryption, double encryption, encryption type, file system, filesystem, sector size, " +
			"key size, key type, curve"),
		ending: prose.Phrases("schema, format, generation"),
		around: prose.Phrases("partition key, schema mapping, unique key"),
		unless: prose.Phrases("use, log"),
	},
	{
		Outcome: Outcome{Name: "time", Prior: -1.5},
		name: prose.Phrases("timeout, retention, interval, duration, period, schedule, frequency, day, hour, " +
			"minute, second, ttl, time to live, expiration, expiry, delay, maintenance, window"),
		around: prose.Phrases("retention, schedule, maintenance, recurrence"),
		unless: prose.Phrases("window profile, window configuration"),
	},
	{
		Outcome: Outcome{Name: "placement", Prior: 1.5,
			Evidence: says("Its name is about where the resource runs, which services seldom move.")},
		name: prose.Phrases("zone, zonal, location, region, placement, fault domain, update domain, host group, " +
			"availability set, dedicated host, " +
			"capacity reservation, geo redundant, data residency, data location, resource group"),
		around: prose.Phrases("resource group"),
		unless: prose.Phrases("dns, time, store"),
	},
	{
		Outcome: Outcome{Name: "network", Prior: 1.5,
			Evidence: says("Its name is about the network that the resource is built in, " +
				"which services seldom change.")},
		name: prose.Phrases("subnet, vnet, cidr, virtual network, address prefix, ip version, address version, " +
			"prefix length, static ip, network plugin, service ip, ip family"),
		around: prose.Phrases("subnet, virtual network"),
		unless: prose.Phrases("enable, enabled, allow, ignore, filter"),
	},
	{
		Outcome: Outcome{Name: "origin", Prior: 1.5,
			Evidence: says("Its name is about what the resource is made from, which matters only at creation.")},
		name: prose.Phrases("source, restore, recoverable, restorable, snapshot, image, template, clone, creation, " +
			"initial, parent, " +
			"create mode, create option, point in time, offer, publisher, marketplace, custom data"),
		around: prose.Phrases("restore, creation, image reference, clone, cloning, marketplace, plan"),
		unless: prose.Phrases("enable, enabled, allow, key source, policy, port, address, ip, auto"),
	},
	{
		Outcome: Outcome{Name: "platform", Prior: 1.5,
			Evidence: says("Its name is about the machines that the resource is built on, " +
				"which services seldom swap.")},
		name: prose.Phrases("os type, os state, operating system, secure boot, tpm, security type, confidential, " +
			"fip, ephemeral, spot, eviction, " +
			"gpu, dedicated, private cluster, internal load balancer, vm size, instance type, engine, stack"),
		unless: prose.Phrases("version, count"),
	},
	{
		Outcome: Outcome{Name: "credential", Prior: -1},
		name: prose.Phrases("password, secret, certificate, cert, thumbprint, credential, token, auth, " +
			"authentication, authorization, identity, connection string"),
		ending: prose.Phrases("key"),
		around: prose.Phrases("identity, certificate, credential, auth, authentication"),
	},
	{
		Outcome: Outcome{Name: "login", Prior: 1.5, Evidence: says("It names an account that is set up at creation.")},
		name:    prose.Phrases("user name, username, login, computer name"),
		unless:  prose.Phrases("enable, enabled, disable, url"),
	},
	{
		Outcome: Outcome{Name: "kind", Prior: 1, Evidence: says("Its name says which kind of resource this is.")},
		ending:  prose.Phrases("type, kind"),
		unless:  prose.Phrases("license, billing, access"),
		top:     true,
	},
	{
		Outcome: Outcome{Name: "identifier", Prior: 0.7, Evidence: says("It is a name that others come to depend on.")},
		ending:  prose.Phrases("name, prefix, suffix, namespace, subdomain, scope, principal id, object id"),
		top:     true,
	},
	{
		Outcome: Outcome{Name: "amount", Prior: -1},
		name: prose.Phrases("capacity, count, size, max, maximum, min, minimum, limit, quota, throughput, " +
			"autoscale, scaling, unit, " +
			"threshold, weight, priority, percent, percentage, iop, replica, core"),
		around: prose.Phrases("autoscale, auto scale, scaling, limit"),
	},
	{
		Outcome: Outcome{Name: "sku"},
		name:    prose.Phrases("sku, tier, edition"),
		around:  prose.Phrases("sku"),
	},
	{
		Outcome: Outcome{Name: "operation", Prior: -1},
		name: prose.Phrases("state, status, log, logging, monitoring, diagnostic, alert, notification, upgrade, " +
			"update, auto, automatic, " +
			"backup, allow, access, license, retry, filter, label"),
		around: prose.Phrases("log, logging, monitor, monitoring, diagnostic, alert, notification, upgrade, retry, " +
			"filter, probe"),
	},
}

func topicOutcomes() (all []*Outcome) {
	for _, s := range subjects {
		all = append(all, &s.Outcome)
	}
	return all
}

func topicOf(f *Field, name []string, around [][]string) *Outcome {
	for _, s := range subjects {
		shown := s.name.In(name) || s.ending.Ends(name) || slices.ContainsFunc(around, s.around.In)
		if shown && !s.unless.In(name) && (!s.top || f.depth == 1) {
			return &s.Outcome
		}
	}
	return nil
}
