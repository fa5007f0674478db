package e2e

import "strings"

const providers = "/subscriptions/s/resourceGroups/g/providers/"

var (
	group = declaration{
		name: "group", version: "2023-05-01", id: providers + "Microsoft.ContainerInstance/containerGroups/group",
		body: `{"location": "westus", "tags": {"stage": "test"}, "properties": {"osType": "Linux", "containers": [
			{"name": "app", "properties": {"image": "app:1",
				"resources": {"requests": {"cpu": 1, "memoryInGB": 1.1}}}}]}}`,
	}
	parameter = declaration{
		name:    "parameter",
		version: "2022-12-01",
		id:      providers + "Microsoft.DBforPostgreSQL/flexibleServers/db/configurations/work_mem",
		body:    `{"properties": {"value": "8192", "source": "user-override"}}`,
	}
	network = declaration{
		name:    "network",
		version: "2024-05-01",
		id:      providers + "Microsoft.Network/virtualNetworks/network",
		body: `{"location": "westus", "tags": {"stage": "test"},
			"properties": {"addressSpace": {"addressPrefixes": ["10.0.0.0/16"]}}}`,
	}
	subnet = declaration{
		name: "subnet", version: "2024-05-01", id: network.id + "/subnets/subnet",
		body: `{"properties": {"addressPrefix": "10.0.1.0/24"}}`,
	}
	policy = declaration{
		name:    "policy",
		version: "2023-05-01",
		id:      providers + "Microsoft.Storage/storageAccounts/store/managementPolicies/default",
		body: `{"properties": {"policy": {"rules": [{"name": "expire", "type": "Lifecycle", "definition": {"actions": {
			"baseBlob": {"delete": {"daysAfterModificationGreaterThan": 0}}}}}]}}}`,
	}
	pump = declaration{
		name:    "pump",
		version: "2024-01-01",
		id:      providers + "Contoso.Depot/pumps/pump",
		body: `{"location": "westus", "tags": {"stage": "test"},
			"properties": {"size": 1, "fluid": "water", "zone": "north"}}`,
	}
	rule = declaration{
		name:    "rule",
		version: pump.version,
		id:      pump.id + "/rules/default",
		body:    `{"properties": {"filter": "fine"}}`,
	}
	dial = declaration{
		name:    "dial",
		version: pump.version,
		id:      pump.id + "/dials/dial",
		body:    `{"properties": {"combination": "left-right-left"}}`,
	}
	valve = declaration{
		name:    "valve",
		version: pump.version,
		id:      pump.id + "/valves/valve",
		body:    `{"properties": {"position": "open"}}`,
	}
	timer = declaration{
		name:    "timer",
		version: pump.version,
		id:      providers + "Contoso.Depot/timers/timer",
		body:    `{"properties": {"period": "1h"}}`,
	}
	tank = declaration{
		name:    "tank",
		version: pump.version,
		id:      providers + "Contoso.Depot/tanks/tank",
		body: `{"location": "westus", "tags": {"stage": "test"},
			"properties": {"material": "steel", "capacity": 5, "adminPassword": "hunter2"}}`,
	}
)

// with returns the declaration with one text of its body replaced.
func (d declaration) with(old, next string) declaration {
	if strings.Count(d.body, old) != 1 {
		panic(d.name + " does not have " + old + " exactly once")
	}
	d.body = strings.Replace(d.body, old, next, 1)
	return d
}

// named returns the declaration with another last segment in its id.
func (d declaration) named(name string) declaration {
	d.id = d.id[:strings.LastIndex(d.id, "/")+1] + name
	return d
}

func (d declaration) at(version string) declaration { d.version = version; return d }
func (d declaration) deletedFirst() declaration     { d.deleteFirst = true; return d }
func (d declaration) adopted() declaration          { d.adopt = true; return d }
func (d declaration) recreated() declaration        { d.recreate = true; return d }

func (d declaration) optedIn(names ...any) declaration { d.optIn = names; return d }

func (w world) osType() string { return w.spell("properties.osType", "os_type", "osType") }
