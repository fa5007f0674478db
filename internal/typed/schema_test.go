package typed_test

import (
	"errors"
	"slices"
	"testing"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
	"github.com/azmend/azmend/out"
)

func TestIDs(t *testing.T) {
	const group, account = "/subscriptions/s/resourceGroups/g", "/providers/Microsoft.Storage/storageAccounts/a"
	const inGroup = "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}"
	const containers = inGroup + "/providers/Microsoft.Storage/storageAccounts/{a}/blobServices/default/containers/{c}"
	for _, one := range []struct{ template, id, terraform, pulumi string }{
		{"/subscriptions/{subscriptionId}/resourcegroups/{resourceGroupName}", group,
			`{"name":"g","parent_id":"/subscriptions/s"}`, `{"resourceGroupName":"g","subscriptionId":"s"}`},
		{"/{scope}/providers/A.B/locks/{lockName}", group + account + "/providers/A.B/locks/l",
			`{"name":"l","parent_id":"` + group + account + `"}`, `{"lockName":"l","scope":"` + group + account + `"}`},
		{"/{scope}/providers/A.B/locks/{id}", "/providers/A.B/locks/l",
			`{"name":"l","parent_id":"/"}`, `{"idParameter":"l","scope":"/"}`},
		{"/providers/A.B/settings/default", "/providers/A.B/settings/default", `{}`, `{}`},
		{containers, group + account + "/blobServices/default/containers/c",
			`{"name":"c","parent_id":"` + group + account + `/blobServices/default"}`,
			`{"a":"a","c":"c","resourceGroupName":"g","subscriptionId":"s"}`},
	} {
		for style, want := range map[typed.Style]string{typed.Terraform: one.terraform, typed.Pulumi: one.pulumi} {
			s := typed.Of(&lifecycle.Resource{Template: one.template, Put: &metadata.Operation{}}, style)
			parts := jsonvalue.AsObject(s.Filter(s.Split(one.id), func(a *typed.Attribute) bool { return a.InID }))
			if id, err := s.ID(parts); jsonvalue.Encode(parts) != want || id != one.id || err != nil {
				t.Errorf("%s is split into %v, which gives %s and %v", one.id, parts, id, err)
			}
		}
	}

	s := typed.Of(&lifecycle.Resource{Template: containers, Put: &metadata.Operation{}}, typed.Terraform)
	if id, _ := s.ID(jsonvalue.Object{"name": "c", "parent_id": group + account + "/"}); !s.Fits(id) {
		t.Errorf("with the account for a parent, the id is %q", id)
	}
	_, err := s.ID(jsonvalue.Object{"name": "c", "parent_id": group})
	if fault, ok := errors.AsType[*typed.Error](err); !ok || fault.Path.String() != "parent_id" {
		t.Errorf("with the group for a parent, the error is %v", err)
	}
}

func TestNamesOfAWirePath(t *testing.T) {
	r, err := out.Lookup("Microsoft.Network/virtualNetworks", "")
	if err != nil {
		t.Fatal(err)
	}
	s := typed.Of(r, typed.Terraform)
	for path, want := range map[string][]string{
		"properties.subnets[].properties.addressPrefix": {"subnets", "address_prefix"},
		"properties.subnets[].properties.natGateway.id": {"subnets", "nat_gateway"},
		"tags{}":     {"tags"},
		"properties": nil,
		"nothing":    nil,
	} {
		if got := s.Names(path); !slices.Equal(got, want) {
			t.Errorf("%s has the names %v, want %v", path, got, want)
		}
	}
}
