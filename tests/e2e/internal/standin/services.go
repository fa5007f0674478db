package standin

import (
	"fmt"
	"path"
	"reflect"
	"strings"
)

// A service is the behavior of one resource type.
type service struct {
	// check refuses a PUT, or adds to its body what the service fills in. Existing is nil for a new resource.
	check func(existing, body object) *fault
	// provision runs once the resource is stored. If it fails, the resource stays.
	provision func(body object) *fault
	// pollBy is the header that leads to the operation of a write. Without one, writes end at once.
	pollBy string
	// inline names the children that are also an array in the resource's properties.
	inline string
	// permanent is set when there is no DELETE.
	permanent bool
	etags     bool
	// patched is set when only a PATCH updates, and listed when a POST of list takes the place of the GET.
	patched, listed bool
}

var services = map[string]*service{
	"containergroups":    {check: checkContainerGroup, provision: pullImages, pollBy: "Location"},
	"virtualnetworks":    {pollBy: "Azure-AsyncOperation", etags: true, inline: "subnets"},
	"subnets":            {pollBy: "Azure-AsyncOperation", etags: true},
	"configurations":     {check: checkConfiguration, pollBy: "Azure-AsyncOperation", permanent: true},
	"managementpolicies": {check: checkManagementPolicy},
	"pumps":              {check: checkPump, pollBy: "Azure-AsyncOperation", patched: true},
	"rules":              {},
	"tanks":              {check: checkTank, etags: true},
	"timers":             {check: checkTimer},
	"valves":             {permanent: true},
	"dials":              {listed: true},
}

func serviceOf(id string) *service {
	return services[key(path.Base(path.Dir(id)))]
}

// admit applies what holds for all services, and then the service's own check.
func (s *service) admit(existing, body object) *fault {
	if location, ok := body["location"].(string); ok {
		body["location"] = strings.ToLower(strings.ReplaceAll(location, " ", ""))
	}
	if existing != nil && existing["location"] != body["location"] {
		return &fault{409, "InvalidResourceLocation", "The resource exists in another location."}
	}
	properties(body)["provisioningState"] = "Succeeded"
	if s.check == nil {
		return nil
	}
	return s.check(existing, body)
}

// checkContainerGroup follows https://learn.microsoft.com/azure/container-instances/container-instances-update.
func checkContainerGroup(existing, body object) *fault {
	if at(body, "properties", "restartPolicy") == nil {
		properties(body)["restartPolicy"] = "Always"
	}
	if existing != nil && !reflect.DeepEqual(immutable(existing), immutable(body)) {
		return &fault{
			400,
			"InvalidContainerGroupUpdate",
			"Delete the container group first to change its OS type, restart policy, network profile or resources.",
		}
	}
	return nil
}

func immutable(group object) []any {
	resources := map[any]any{}
	for _, container := range containers(group) {
		resources[at(container, "name")] = at(container, "properties", "resources")
	}
	p := properties(group)
	return []any{p["osType"], p["restartPolicy"], p["networkProfile"], resources}
}

func containers(group object) []any {
	items, _ := at(group, "properties", "containers").([]any)
	return items
}

// pullImages fails for an image that is tagged "missing".
func pullImages(group object) *fault {
	for _, container := range containers(group) {
		if strings.HasSuffix(fmt.Sprint(at(container, "properties", "image")), ":missing") {
			properties(group)["provisioningState"] = "Failed"
			return &fault{400, "InaccessibleImage", "An image cannot be pulled."}
		}
	}
	return nil
}

// checkConfiguration follows https://github.com/Azure/azure-rest-api-specs/issues/30143.
// A parameter has the default value that it was first put with.
func checkConfiguration(existing, body object) *fault {
	p := properties(body)
	if p["value"] == nil || p["source"] == nil {
		return &fault{500, "InternalServerError", "An unexpected error occurred."}
	}
	if p["defaultValue"] = p["value"]; existing != nil {
		p["defaultValue"] = at(existing, "properties", "defaultValue")
	}
	return nil
}

func checkManagementPolicy(_, body object) (f *fault) {
	walk(body, func(o object) {
		for name, value := range o {
			if days, ok := value.(float64); ok && days < 0 && strings.HasPrefix(name, "daysAfter") {
				f = &fault{400, "InvalidManagementPolicyRule", fmt.Sprintf("%s must not be %v.", name, days)}
			}
		}
	})
	return f
}
