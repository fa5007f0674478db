package terraform

import (
	"context"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/datasource/schema"

	"github.com/azmend/azmend/internal/provider"
)

type dataSource struct{ f *provider.Function }

func (d dataSource) Metadata(_ context.Context, req datasource.MetadataRequest, resp *datasource.MetadataResponse) {
	resp.TypeName = req.ProviderTypeName + "_" + d.f.Name
}

func (d dataSource) Schema(_ context.Context, _ datasource.SchemaRequest, resp *datasource.SchemaResponse) {
	resp.Schema.MarkdownDescription = markdown.Replace(d.f.Schema().Description)
	resp.Schema.Attributes = attributes[schema.Attribute](d.f.Schema())
}

func (d dataSource) Read(ctx context.Context, req datasource.ReadRequest, resp *datasource.ReadResponse) {
	values, _, diags := d.f.Call(ctx, valuesOf(req.Config.Raw))
	if report(&resp.Diagnostics, d.f.Schema(), diags); values != nil {
		resp.State.Raw = wholeOf(req.Config.Schema.Type().TerraformType(ctx), values)
	}
}
