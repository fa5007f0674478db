package namerule

import (
	"slices"
	"strings"
)

// regions holds the regions of all of Azure's clouds, and the geographies that some services take in their place.
var regions = strings.Fields(`
	australiacentral australiacentral2 australiaeast australiasoutheast austriaeast belgiumcentral brazilsouth
	brazilsoutheast brazilus canadacentral canadaeast centralindia centralus chilecentral denmarkeast eastasia eastus
	eastus2 francecentral francesouth germanynorth germanywestcentral indonesiacentral israelcentral italynorth
	japaneast japanwest jioindiacentral jioindiawest koreacentral koreasouth malaysiasouth malaysiawest mexicocentral
	newzealandnorth northcentralus northeurope norwayeast norwaywest polandcentral qatarcentral southafricanorth
	southafricawest southcentralus southeastasia southindia spaincentral swedencentral swedensouth switzerlandnorth
	switzerlandwest taiwannorth taiwannorthwest uaecentral uaenorth uksouth ukwest westcentralus westeurope westindia
	westus westus2 westus3

	centraluseuap eastus2euap eastusstg southcentralusstg centralusstage eastasiastage eastusstage eastus2stage
	northcentralusstage southcentralusstage southeastasiastage westusstage westus2stage

	chinaeast chinaeast2 chinaeast3 chinanorth chinanorth2 chinanorth3
	usdodcentral usdodeast usgovarizona usgoviowa usgovtexas usgovvirginia

	global asia asiapacific australia brazil canada europe france germany india israel italy japan korea newzealand
	norway poland qatar singapore southafrica sweden switzerland uae uk unitedstates`)

// IsRegion reports whether a name, in lower case and without spaces, is that of a known region. New ones open every
// year.
func IsRegion(name string) bool { return slices.Contains(regions, name) }
