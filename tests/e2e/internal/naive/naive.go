// Package naive is the provider of the bug reports: it has the specs, and the habits of its kind.
// The scenarios run it to show that the engines and the stand-in do bring the failures about.
package naive

import (
	"context"
	"net/http"
	"reflect"
	"strings"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore/arm"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/cloud"

	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/sender"
)

// A Resource is what a program declares.
type Resource struct {
	ID, Version string
	Body        map[string]any
}

// Replaces reports whether a change touches what the specs of the stand-in's types mark as create-only.
func Replaces(old, next Resource) bool {
	return old.ID != next.ID || !reflect.DeepEqual(old.Body["location"], next.Body["location"])
}

// A Client writes resources to the endpoint that it holds.
type Client string

func (c Client) send(ctx context.Context, method string, r Resource) (map[string]any, error) {
	options := &arm.ClientOptions{}
	options.Cloud.Services = map[cloud.ServiceName]cloud.ServiceConfiguration{
		cloud.ResourceManager: {Endpoint: string(c), Audience: string(c)},
	}
	send, err := sender.New(nil, options)
	if err != nil {
		return nil, err
	}
	_, body, err := send(ctx, lifecycle.Request{Method: method, URL: r.ID + "?api-version=" + r.Version, Body: r.Body})
	return body, err
}

// Create sends the declared body, and nothing of what is live.
func (c Client) Create(ctx context.Context, r Resource) error {
	fillDayCounts(r.Body)
	_, err := c.send(ctx, http.MethodPut, r)
	return err
}

// Update compares once more, as a bridged provider does, and with another version of the old state than the preview
// had.
func (c Client) Update(ctx context.Context, r Resource) error {
	live, err := c.send(ctx, http.MethodGet, Resource{ID: r.ID, Version: r.Version})
	if err == nil && Replaces(Resource{ID: r.ID, Body: live}, r) {
		err = c.Delete(ctx, r)
	}
	if err != nil {
		return err
	}
	return c.Create(ctx, r)
}

// Delete hands a PostgreSQL parameter, which has no DELETE, back to the system.
func (c Client) Delete(ctx context.Context, r Resource) error {
	method := http.MethodDelete
	if r.Body = nil; strings.Contains(r.ID, "/configurations/") {
		method, r.Body = http.MethodPut, map[string]any{"properties": map[string]any{"source": "system-default"}}
	}
	_, err := c.send(ctx, method, r)
	return err
}

// fillDayCounts sets the day counts that an action lacks to -1, since 0 is a real rule.
func fillDayCounts(value any) {
	switch value := value.(type) {
	case []any:
		for _, item := range value {
			fillDayCounts(item)
		}
	case map[string]any:
		for name, member := range value {
			if fillDayCounts(member); !strings.HasPrefix(name, "daysAfter") {
				continue
			}
			for _, event := range []string{"Creation", "Modification", "LastAccessTime"} {
				if count := "daysAfter" + event + "GreaterThan"; value[count] == nil {
					value[count] = -1
				}
			}
		}
	}
}
