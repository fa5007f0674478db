package terraform

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"
	"github.com/hashicorp/terraform-plugin-framework/tfsdk"
	"github.com/hashicorp/terraform-plugin-go/tftypes"

	"github.com/azmend/azmend/internal/provider"
)

// managed is one type of resource.
type managed struct{ t *provider.Type }

// privateKey is where private state has what [provider.Record] calls private.
const privateKey = "memo"

// private is the framework's private state, whose type it does not export.
type private interface {
	GetKey(context.Context, string) ([]byte, diag.Diagnostics)
	SetKey(context.Context, string, []byte) diag.Diagnostics
}

func (r managed) Metadata(_ context.Context, req resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_" + r.t.Name
}

func (r managed) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	o := r.t.Schema()
	timeouts := o.Member(provider.Timeouts)
	resp.Schema = schema.Schema{
		MarkdownDescription: markdown.Replace(o.Description),
		Attributes:          attributes[schema.Attribute](o),
		Blocks: map[string]schema.Block{timeouts.Name: schema.SingleNestedBlock{
			Attributes: attributes[schema.Attribute](timeouts), MarkdownDescription: timeouts.Description,
		}},
	}
}

func stored(ctx context.Context, state tfsdk.State, from private) provider.Record {
	text, _ := from.GetKey(ctx, privateKey) // Only a reserved key fails.
	return provider.Record{Values: valuesOf(state.Raw), Private: text}
}

// store takes the types of dynamic values from some others, as wholeOf does.
func store(
	ctx context.Context,
	record *provider.Record,
	state *tfsdk.State,
	to private,
	others ...tftypes.Value,
) diag.Diagnostics {
	if record == nil {
		return nil
	}
	state.Raw = wholeOf(state.Schema.Type().TerraformType(ctx), record.Values, others...)
	return to.SetKey(ctx, privateKey, record.Private)
}

// ModifyPlan is the preview. The engine calls it again during the apply, and stops if an update has become a replace.
func (r managed) ModifyPlan(ctx context.Context, req resource.ModifyPlanRequest, resp *resource.ModifyPlanResponse) {
	call := provider.Call{Prior: stored(ctx, req.State, req.Private), Config: valuesOf(req.Config.Raw)}
	preview, diags := r.t.Plan(call)
	if report(&resp.Diagnostics, r.t.Schema(), diags); preview == nil || preview.Values == nil {
		return
	}
	resp.Plan.Raw = wholeOf(req.Plan.Schema.Type().TerraformType(ctx), preview.Values, req.State.Raw, req.Config.Raw)
	resp.Diagnostics.Append(resp.Private.SetKey(ctx, privateKey, preview.Private)...)
	for _, path := range preview.Replace {
		resp.RequiresReplace = append(resp.RequiresReplace, pathOf(path))
	}
}

func (r managed) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	record, diags := r.t.Apply(ctx, provider.Call{Config: valuesOf(req.Config.Raw), Planned: valuesOf(req.Plan.Raw)})
	report(&resp.Diagnostics, r.t.Schema(), diags)
	resp.Diagnostics.Append(store(ctx, record, &resp.State, resp.Private, req.Plan.Raw)...)
}

func (r managed) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	record, diags := r.t.Apply(ctx, provider.Call{
		Prior: stored(ctx, req.State, req.Private), Config: valuesOf(req.Config.Raw), Planned: valuesOf(req.Plan.Raw),
	})
	report(&resp.Diagnostics, r.t.Schema(), diags)
	resp.Diagnostics.Append(store(ctx, record, &resp.State, resp.Private, req.Plan.Raw)...)
}

func (r managed) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	record, diags := r.t.Apply(ctx, provider.Call{Prior: stored(ctx, req.State, req.Private)})
	report(&resp.Diagnostics, r.t.Schema(), diags)
	resp.Diagnostics.Append(store(ctx, record, &resp.State, resp.Private, req.State.Raw)...)
}

func (r managed) Read(ctx context.Context, req resource.ReadRequest, resp *resource.ReadResponse) {
	record, diags := r.t.Refresh(ctx, provider.Call{Prior: stored(ctx, req.State, req.Private)})
	if report(&resp.Diagnostics, r.t.Schema(), diags); record == nil {
		resp.State.RemoveResource(ctx)
	}
	resp.Diagnostics.Append(store(ctx, record, &resp.State, resp.Private, req.State.Raw)...)
}

func (r managed) ImportState(ctx context.Context, req resource.ImportStateRequest, resp *resource.ImportStateResponse) {
	record, diags := r.t.Import(ctx, req.ID)
	report(&resp.Diagnostics, r.t.Schema(), diags)
	resp.Diagnostics.Append(store(ctx, record, &resp.State, resp.Private)...)
}
