package terraform

import (
	"context"
	"strings"

	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"

	"github.com/azmend/azmend/internal/jsonvalue"
)

// server is the framework's, but for what that has no hook for.
type server struct {
	tfprotov6.ProviderServer
	p *adapter
}

// UpgradeResourceState opens the state of a typed resource under whatever schema it was written. It drops the values
// that no longer fit, and the refresh that follows makes them anew from private state, which has the wire's names.
func (s server) UpgradeResourceState(
	ctx context.Context,
	req *tfprotov6.UpgradeResourceStateRequest,
) (*tfprotov6.UpgradeResourceStateResponse, error) {
	t := s.p.core.Type(strings.TrimPrefix(req.TypeName, s.p.name+"_"))
	if t == nil || t.Resource == nil || req.RawState == nil || req.RawState.JSON == nil {
		return s.ProviderServer.UpgradeResourceState(ctx, req)
	}
	var current resource.SchemaResponse
	managed{t}.Schema(ctx, resource.SchemaRequest{}, &current)
	kind := current.Schema.Type().TerraformType(ctx)
	state, err := tfprotov6.NewDynamicValue(kind, fromJSON(kind, jsonvalue.Decode(string(req.RawState.JSON))))
	return &tfprotov6.UpgradeResourceStateResponse{UpgradedState: &state}, err
}
