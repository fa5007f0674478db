package e2e

import (
	"context"

	"github.com/pulumi/pulumi/pkg/v3/resource/deploy/deploytest"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/property"

	"github.com/azmend/azmend/tests/e2e/internal/naive"
)

// naivePulumiProvider serves package naive to Pulumi.
func naivePulumiProvider(client naive.Client) plugin.Provider {
	read := func(inputs property.Map) (r naive.Resource) {
		r.ID, r.Version = inputs.Get("resourceId").AsString(), inputs.Get("apiVersion").AsString()
		r.Body = resource.ToResourcePropertyMap(inputs.Get("body").AsMap()).Mappable()
		return r
	}
	type writer func(context.Context, naive.Resource) error
	unlessPreview := func(ctx context.Context, preview bool, write writer, inputs property.Map) error {
		if preview {
			return nil
		}
		return write(ctx, read(inputs))
	}
	return &deploytest.Provider{
		DiffF: func(_ context.Context, req plugin.DiffRequest) (plugin.DiffResult, error) {
			if naive.Replaces(read(req.OldInputs), read(req.NewInputs)) {
				return plugin.DiffResult{Changes: plugin.DiffSome, ReplaceKeys: []resource.PropertyKey{"body"}}, nil
			}
			return plugin.DiffResult{}, nil // The engine compares the inputs itself.
		},
		CreateF: func(ctx context.Context, req plugin.CreateRequest) (plugin.CreateResponse, error) {
			return plugin.CreateResponse{
					ID: resource.ID(read(req.Properties).ID),
				}, unlessPreview(
					ctx,
					req.Preview,
					client.Create,
					req.Properties,
				)
		},
		UpdateF: func(ctx context.Context, req plugin.UpdateRequest) (plugin.UpdateResponse, error) {
			return plugin.UpdateResponse{}, unlessPreview(ctx, req.Preview, client.Update, req.NewInputs)
		},
		DeleteF: func(ctx context.Context, req plugin.DeleteRequest) (plugin.DeleteResponse, error) {
			return plugin.DeleteResponse{}, client.Delete(ctx, read(req.Inputs))
		},
		ReadF: func(_ context.Context, req plugin.ReadRequest) (plugin.ReadResponse, error) {
			return plugin.ReadResponse{
				ReadResult: plugin.ReadResult{ID: req.ID, Inputs: &req.Inputs, Outputs: &req.State},
			}, nil
		},
	}
}
