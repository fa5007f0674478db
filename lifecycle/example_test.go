package lifecycle_test

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A provider takes its namespaces from the generated root package. These are written out to keep the examples whole.
var generated = []*lifecycle.Namespace{{Name: "Contoso.Net", Resources: []lifecycle.Resource{{
	Type: "Contoso.Net/networks", APIVersion: "2024-01-01",
	Template: "/subscriptions/{subscription}/providers/Contoso.Net/networks/{name}",
	Put:      &metadata.Operation{Body: &metadata.Property{Kind: metadata.KindObject}},
	Get:      &metadata.Operation{},
	Delete:   &metadata.Operation{},
	Behavior: metadata.Behavior{Facts: []metadata.Fact{
		{Path: "size", Kind: metadata.FactForceNew, When: metadata.WhenDecreases, Source: metadata.SourceOverride, Reason: "A network cannot shrink."},
		{Path: "subnets", Kind: metadata.FactPreserve, Source: metadata.SourceRule},
	}},
}}}}

const networkID = "/subscriptions/s/providers/Contoso.Net/networks/n"

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// apply takes a resource from its state, which may be nil, to the wanted body. It returns the state to store.
func apply(ctx context.Context, r *lifecycle.Resource, send lifecycle.Sender, in lifecycle.Inputs) (*lifecycle.State, error) {
	plan, err := r.Plan(in) // Show its Changes and Notes, and have the user approve them.
	if err != nil {
		return in.State, err
	}
	action := plan.Action
	switch action {
	case lifecycle.ActionRefuse:
		return in.State, plan.Err()
	case lifecycle.ActionReplace:
		if state, err := apply(ctx, r, send, lifecycle.Inputs{State: in.State, OptIn: in.OptIn}); err != nil {
			return state, err
		}
		action, in.State, in.Replaces = lifecycle.ActionCreate, nil, in.State
	}
	result, err := r.Apply(ctx, send, action, in)
	switch {
	case result != nil:
		return result.State, err // Store it even if there is an error.
	case err != nil:
		return in.State, err
	}
	return nil, nil // The resource is deleted.
}

func Example() {
	// A provider's sender speaks HTTP. This one keeps the network in a variable.
	var live map[string]any
	send := func(_ context.Context, request lifecycle.Request) (int, map[string]any, error) {
		if request.Method != "GET" {
			live = request.Body
			fmt.Println(request.Method, live)
		} else if live == nil {
			return 404, nil, errors.New("not found")
		}
		return 200, live, nil
	}
	network := must(lifecycle.Lookup(generated, networkID, ""))
	var state *lifecycle.State
	for _, wanted := range []map[string]any{{"size": 128}, {"size": 256}, {"size": 256}, {"size": 64}, nil} {
		state = must(apply(context.Background(), network, send, lifecycle.Inputs{ID: networkID, State: state, New: wanted}))
	}
	// Output:
	// PUT map[size:128]
	// PUT map[size:256]
	// DELETE map[]
	// PUT map[size:64]
	// DELETE map[]
}

func ExampleResource_Plan() {
	network := must(lifecycle.Lookup(generated, networkID, ""))
	plan := must(network.Plan(lifecycle.Inputs{
		ID:  networkID,
		Old: map[string]any{"size": 256, "adminPassword": "one"},
		New: map[string]any{"size": 128, "adminPassword": "two"},
	}))
	fmt.Println(plan.Action, "deleteFirst:", plan.DeleteFirst)
	for _, c := range plan.Changes {
		fmt.Printf("%s: %v -> %v: %s\n", c.Where, c.Old, c.New, c.Reason)
	}
	for _, note := range plan.Notes() {
		fmt.Println("Note:", note)
	}
	// Output:
	// replace deleteFirst: true
	// adminPassword: (sensitive value) -> (sensitive value): Nothing is known against changing the value in place.
	// size: 256 -> 128: A network cannot shrink.
	// Note: size forces a replacement: A network cannot shrink.
	// Note: Deleting the resource also destroys any of its children that are managed elsewhere.
}

func ExamplePlan_Requests() {
	network := must(lifecycle.Lookup(generated, "Contoso.Net/networks", "2024-01-01"))
	plan := must(network.Plan(lifecycle.Inputs{ID: networkID, Old: map[string]any{"size": 128}, New: map[string]any{"size": 256}}))

	// Somebody has added a subnet since the plan was made.
	live := map[string]any{"etag": "7", "size": 128, "subnets": []any{map[string]any{"name": "theirs"}}}
	for _, request := range must(plan.Requests(live)) {
		fmt.Println(request.Method, request.URL, request.Headers)
		fmt.Println(string(must(json.Marshal(network.Redact(request.Body)))))
	}
	// Output:
	// PUT /subscriptions/s/providers/Contoso.Net/networks/n?api-version=2024-01-01 map[If-Match:7]
	// {"size":256,"subnets":[{"name":"theirs"}]}
}

func ExampleResource_Replan() {
	network := must(lifecycle.Lookup(generated, networkID, ""))
	in := lifecycle.Inputs{ID: networkID, Old: map[string]any{"size": 256}, New: map[string]any{"size": lifecycle.Unknown}}
	preview := must(network.Plan(in))
	fmt.Println(preview.Action, "uncertain:", preview.Uncertain)

	in.New = map[string]any{"size": 128}
	_, err := network.Replan(preview.Action, in)
	fmt.Println(errors.Is(err, lifecycle.ErrNotApproved))
	fmt.Println(err)
	// Output:
	// update uncertain: true
	// true
	// the plan goes beyond what was approved: update was approved, but the inputs now call for replace
	//   size: A network cannot shrink.
}

func ExampleResource_Refreshed() {
	network := must(lifecycle.Lookup(generated, networkID, ""))
	inputs := map[string]any{"location": "West US", "size": 128}
	live := map[string]any{"location": "westus", "size": 64, "subnets": []any{map[string]any{"name": "theirs"}}}
	state := must(network.Written(lifecycle.Inputs{ID: networkID, New: inputs}, inputs))
	fmt.Println(must(network.Refreshed(state, live)).Body())
	// Output: map[location:West US size:64]
}
