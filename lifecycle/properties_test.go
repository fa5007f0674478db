package lifecycle_test

import (
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
	"github.com/azmend/azmend/tests/plantest"
)

func TestProperties(t *testing.T) {
	facts := []metadata.Fact{
		locationRule, createOnly("/zones"), createOnly("network.plugin"), forceNew("nodes[].cpu"), forceNew("pools{}.image"),
		when(forceNew("ports"), metadata.WhenMembershipChanges), when(forceNew("size"), metadata.WhenDecreases), inGit(forceNew("source.ref")),
		fact(metadata.FactInstruction, "createMode"), fact(metadata.FactByPatch, "tier"), valued(metadata.FactOnRemove, "note", `""`),
		preserve("subnets"), preserve("subnets[].subnets"), preserve("network.subnets"),
	}
	for name, r := range map[string]*lc.Resource{
		"conditions": cluster(when(fact(metadata.FactRefuse, "size"), metadata.WhenIncreases), only(forceNew("note"), `{"properties.os":["Linux"]}`),
			only(fact(metadata.FactRefuse, "version"), `{"properties.state":["alpha"]}`), when(forceNew("network"), metadata.WhenAdded), when(forceNew("labels"), metadata.WhenRemoved),
			fromTo(forceNew("tier"), `"alpha"`, ""), item(fact(metadata.FactRefuse, "/zones"), metadata.WhenAdded, `"bravo"`), forceNew("ports[].note"),
			fact(metadata.FactSecret, "nodes[].image"), fact(metadata.FactWarn, "locked"), whole(metadata.FactHoldsData, "")),
		"no facts":      cluster(),
		"PUT":           cluster(facts...),
		"PATCH":         patched(metadata.UnpatchablePut, preserve("subnets"), preserve("network.subnets")),
		"PATCH or new":  patched(metadata.UnpatchableReplace, facts...),
		"all force-new": cluster(forceNew("/properties")),
		"no update":     changed(cluster(), func(r *lc.Resource) { r.Behavior.Update.Verb = metadata.VerbNone }),
	} {
		t.Run(name, func(t *testing.T) { plantest.Check(t, r, 200) })
	}
}
