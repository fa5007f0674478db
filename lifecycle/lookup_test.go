package lifecycle_test

import (
	"net/url"
	"strings"
	"testing"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

const (
	sites      = "/subscriptions/{s}/resourceGroups/{g}/providers/Contoso.Web/sites/{site}"
	siteID     = group + "/providers/Contoso.Web/sites/a"
	anyLocks   = "/{scope}/providers/Contoso.Web/locks/{name}"
	groupLocks = "/subscriptions/{s}/resourceGroups/{g}/providers/Contoso.Web/locks/{name}"
)

func resourceAt(kind, version, template string) lc.Resource {
	return lc.Resource{Type: kind, APIVersion: version, Template: template, Put: &metadata.Operation{}, Get: &metadata.Operation{}}
}

var namespaces = []*lc.Namespace{
	{Name: "Contoso.Web", Resources: []lc.Resource{
		resourceAt("Contoso.Web/locks", "2024-01-01-preview", anyLocks),
		resourceAt("Contoso.Web/locks", "2024-01-01-preview", groupLocks),
		resourceAt("Contoso.Web/sites", "2023-01-01", sites),
		resourceAt("Contoso.Web/sites", "2024-01-01", sites),
		resourceAt("Contoso.Web/sites", "2025-01-01-preview", sites),
		resourceAt("Contoso.Web/sites/config", "2024-01-01", sites+"/config/web"),
		resourceAt("Contoso.Web/sites/config", "2024-01-01", sites+"/config/{name}"),
		resourceAt("Contoso.Web/sites/policy", "2024-01-01", sites+"/policy"),
	}},
	{Name: "Microsoft.Resources", Resources: []lc.Resource{
		resourceAt("Microsoft.Resources/resourceGroups", "2024-01-01", "/subscriptions/{s}/resourcegroups/{g}"),
	}},
}

func TestLookup(t *testing.T) {
	for query, want := range map[string]string{
		"contoso.web/SITES":                         sites + "@2024-01-01",
		"Contoso.Web/sites@2025-01-01-PREVIEW":      sites + "@2025-01-01-preview",
		strings.ToUpper(siteID) + "@2023-01-01":     sites + "@2023-01-01",
		siteID[1:]:                                  sites + "@2024-01-01",
		siteID + "/config/WEB":                      sites + "/config/web@2024-01-01",
		siteID + "/config/logs":                     sites + "/config/{name}@2024-01-01",
		siteID + "/policy":                          sites + "/policy@2024-01-01",
		group + "/providers/Contoso.Web/locks/a":    groupLocks + "@2024-01-01-preview",
		siteID + "/providers/Contoso.Web/locks/a":   anyLocks + "@2024-01-01-preview",
		"/providers/Contoso.Web/locks/a":            anyLocks + "@2024-01-01-preview",
		anyLocks:                                    anyLocks + "@2024-01-01-preview",
		group:                                       "/subscriptions/{s}/resourcegroups/{g}@2024-01-01",
		"/subscriptions/s/resourceGroups/providers": "/subscriptions/{s}/resourcegroups/{g}@2024-01-01",
	} {
		name, version, _ := strings.Cut(query, "@")
		if r, err := lc.Lookup(namespaces, name, version); err != nil || r.Template+"@"+r.APIVersion != want {
			t.Errorf("%s: got %+v and %v, want %s", query, r, err, want)
		}
	}
}

func TestLookupListsCandidates(t *testing.T) {
	for query, want := range map[string][]string{
		"Contoso.Web/sites/config":       {"ambiguous", "/config/web", "/config/{name}"},
		"Contoso.Web/site":               {"unknown", "nearest are Contoso.Web/sites,"},
		"resourceGroups":                 {"unknown", "Microsoft.Resources/resourceGroups"},
		"Contoso.Web/sites@2020-01-01":   {"2025-01-01-preview, 2024-01-01, 2023-01-01"},
		"/providers/Contoso.Web/sites/a": {"fits no template", sites},
		"/nothing":                       {"neither"},
		"":                               {"unknown"},
	} {
		name, version, _ := strings.Cut(query, "@")
		_, err := lc.Lookup(namespaces, name, version)
		wantError(t, err, want...)
	}
}

func TestBehaviorAt(t *testing.T) {
	r := resourceAt("Contoso.Web/locks", "2024-01-01", anyLocks)
	r.Cases = []metadata.Case{{Scope: metadata.ScopeSubscription, Name: "default"}, {Scope: metadata.ScopeSubscription}, {Name: "other"}}
	for id, want := range map[string]*metadata.Behavior{
		"": &r.Behavior,
		"/subscriptions/s/providers/Contoso.Web/locks/DEFAULT": &r.Cases[0].Behavior,
		"/subscriptions/s/providers/Contoso.Web/locks/other":   &r.Cases[1].Behavior,
		group + "/providers/Contoso.Web/locks/other":           &r.Cases[2].Behavior,
		group + "/providers/Contoso.Web/locks/default":         &r.Behavior,
	} {
		if r.BehaviorAt(id) != want {
			t.Errorf("%q has the wrong behavior", id)
		}
	}
}

func TestLockKey(t *testing.T) {
	r := lc.Resource{Behavior: metadata.Behavior{LockParent: true}}
	for id, want := range map[string]string{siteID + "/config/web/": siteID, siteID + "/policy": siteID, siteID: group, siteID + "/providers/A.B/c/d": siteID, "": ""} {
		if got := r.LockKey(id); got != strings.ToLower(want) {
			t.Errorf("%s: got %q, want %q", id, got, want)
		}
	}
	if got := cluster().LockKey(clusterID); got != "" {
		t.Errorf("without a lock: got %q", got)
	}
}

// FuzzLookup checks that an id which is found is requested at its own path and no other.
func FuzzLookup(f *testing.F) {
	for _, seed := range []string{siteID, siteID + "/config/a b?c#d", group + "/..", "//providers/Contoso.Web/locks/%2f/", anyLocks, "Contoso.Web/sites", "/providers"} {
		f.Add(seed, "")
	}
	f.Fuzz(func(t *testing.T, id, version string) {
		r, err := lc.Lookup(namespaces, id, version)
		if (r == nil) == (err == nil) {
			t.Fatalf("got %v and %v", r, err)
		}
		if err != nil {
			return
		}
		request, err := readRequest(t, r, id)
		if err != nil {
			t.Skip("a type, or an id with dots for a segment")
		}
		want := "/" + strings.Join(strings.FieldsFunc(id, func(r rune) bool { return r == '/' }), "/")
		if u, err := url.Parse(request.URL); err != nil || u.Path != want || u.RawQuery != "api-version="+r.APIVersion {
			t.Errorf("%q is read at %s", id, request.URL)
		}
	})
}
