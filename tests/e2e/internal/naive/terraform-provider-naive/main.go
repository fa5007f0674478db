// Terraform-provider-naive serves package naive to OpenTofu. Its resource takes the body as JSON text.
package main

import (
	"context"
	"encoding/json"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	"github.com/hashicorp/terraform-plugin-framework/provider"
	providerschema "github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-framework/resource/schema"

	"github.com/azmend/azmend/tests/e2e/internal/naive"
)

func main() {
	newProvider := func() provider.Provider { return &naiveProvider{} }
	err := providerserver.Serve(context.Background(), newProvider,
		providerserver.ServeOpts{Address: "example.com/azmend/naive"})
	if err != nil {
		log.Fatal(err)
	}
}

type naiveProvider struct{ client naive.Client }

func (*naiveProvider) Metadata(_ context.Context, _ provider.MetadataRequest, resp *provider.MetadataResponse) {
	resp.TypeName = "naive"
}

func (*naiveProvider) Schema(_ context.Context, _ provider.SchemaRequest, resp *provider.SchemaResponse) {
	resp.Schema.Attributes = map[string]providerschema.Attribute{
		"endpoint": providerschema.StringAttribute{Required: true},
	}
}

func (p *naiveProvider) Configure(
	ctx context.Context,
	req provider.ConfigureRequest,
	resp *provider.ConfigureResponse,
) {
	resp.Diagnostics.Append(req.Config.GetAttribute(ctx, path.Root("endpoint"), &p.client)...)
}

func (p *naiveProvider) Resources(context.Context) []func() resource.Resource {
	return []func() resource.Resource{func() resource.Resource { return naiveResource{p} }}
}

func (*naiveProvider) DataSources(context.Context) []func() datasource.DataSource { return nil }

type naiveResource struct{ *naiveProvider }

func (naiveResource) Metadata(_ context.Context, _ resource.MetadataRequest, resp *resource.MetadataResponse) {
	resp.TypeName = "naive_resource"
}

func (naiveResource) Schema(_ context.Context, _ resource.SchemaRequest, resp *resource.SchemaResponse) {
	text := schema.StringAttribute{Required: true}
	resp.Schema.Attributes = map[string]schema.Attribute{"id": text, "api_version": text, "body": text}
}

func (naiveResource) ModifyPlan(
	ctx context.Context,
	req resource.ModifyPlanRequest,
	resp *resource.ModifyPlanResponse,
) {
	if req.State.Raw.IsNull() || req.Plan.Raw.IsNull() {
		return
	}
	if naive.Replaces(read(ctx, req.State.Get, &resp.Diagnostics), read(ctx, req.Plan.Get, &resp.Diagnostics)) {
		resp.RequiresReplace = path.Paths{path.Root("id"), path.Root("body")}
	}
}

func (r naiveResource) Create(ctx context.Context, req resource.CreateRequest, resp *resource.CreateResponse) {
	if report(&resp.Diagnostics, r.client.Create(ctx, read(ctx, req.Plan.Get, &resp.Diagnostics))) {
		resp.State.Raw = req.Plan.Raw
	}
}

func (r naiveResource) Update(ctx context.Context, req resource.UpdateRequest, resp *resource.UpdateResponse) {
	if report(&resp.Diagnostics, r.client.Update(ctx, read(ctx, req.Plan.Get, &resp.Diagnostics))) {
		resp.State.Raw = req.Plan.Raw
	}
}

func (r naiveResource) Delete(ctx context.Context, req resource.DeleteRequest, resp *resource.DeleteResponse) {
	report(&resp.Diagnostics, r.client.Delete(ctx, read(ctx, req.State.Get, &resp.Diagnostics)))
}

func (naiveResource) Read(context.Context, resource.ReadRequest, *resource.ReadResponse) {}

func read(
	ctx context.Context,
	get func(context.Context, any) diag.Diagnostics,
	diags *diag.Diagnostics,
) naive.Resource {
	var model struct {
		ID      string `tfsdk:"id"`
		Version string `tfsdk:"api_version"`
		Body    string `tfsdk:"body"`
	}
	diags.Append(get(ctx, &model)...)
	r := naive.Resource{ID: model.ID, Version: model.Version}
	report(diags, json.Unmarshal([]byte(model.Body), &r.Body))
	return r
}

func report(diags *diag.Diagnostics, err error) (ok bool) {
	if err != nil {
		diags.AddError("Request failed", err.Error())
	}
	return err == nil
}
