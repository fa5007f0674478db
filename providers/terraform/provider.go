// Package terraform serves generated metadata as a provider for Terraform and OpenTofu. A provider's main package is:
//
//	func main() { terraform.Main("acme", azure.Namespaces) }
//
// It has a typed resource and a data source for each resource, a data source for each action that reads,
// and acme_resource, which takes any resource as an untyped body.
package terraform

import (
	"context"
	"log"

	"github.com/hashicorp/terraform-plugin-framework/datasource"
	"github.com/hashicorp/terraform-plugin-framework/diag"
	"github.com/hashicorp/terraform-plugin-framework/path"
	framework "github.com/hashicorp/terraform-plugin-framework/provider"
	providerschema "github.com/hashicorp/terraform-plugin-framework/provider/schema"
	"github.com/hashicorp/terraform-plugin-framework/providerserver"
	"github.com/hashicorp/terraform-plugin-framework/resource"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6/tf6server"

	"github.com/azmend/azmend/internal/provider"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
)

// Main serves the provider with a name to the engine that has started the program, and exits if that fails.
func Main(name string, namespaces []*lifecycle.Namespace) {
	newServer := func() tfprotov6.ProviderServer { return NewServer(name, namespaces) }
	if err := tf6server.Serve(name, newServer); err != nil {
		log.Fatal(err)
	}
}

// NewServer returns the provider with a name, for a program that serves it in its own way or beside another.
func NewServer(name string, namespaces []*lifecycle.Namespace) tfprotov6.ProviderServer {
	p := &adapter{name, provider.New(namespaces, typed.Terraform)}
	return server{providerserver.NewProtocol6(p)(), p}
}

type adapter struct {
	name string
	core *provider.Provider
}

func (p *adapter) Metadata(_ context.Context, _ framework.MetadataRequest, resp *framework.MetadataResponse) {
	resp.TypeName = p.name
}

func (p *adapter) Schema(_ context.Context, _ framework.SchemaRequest, resp *framework.SchemaResponse) {
	resp.Schema.Attributes = attributes[providerschema.Attribute](p.core.Settings())
}

func (p *adapter) Configure(_ context.Context, req framework.ConfigureRequest, resp *framework.ConfigureResponse) {
	report(&resp.Diagnostics, nil, p.core.Configure(valuesOf(req.Config.Raw)))
}

func (p *adapter) Resources(context.Context) (all []func() resource.Resource) {
	for _, t := range p.core.Types {
		all = append(all, func() resource.Resource { return managed{t} })
	}
	return all
}

func (p *adapter) DataSources(context.Context) (all []func() datasource.DataSource) {
	for _, f := range p.core.Functions {
		all = append(all, func() datasource.DataSource { return dataSource{f} })
	}
	return all
}

// report adds some diagnostics. The engine prints the source of an attribute that has one, so none is put on an
// attribute of the schema that may hold a secret. It folds warnings with one summary into one, so each has its own.
func report(to *diag.Diagnostics, schema *typed.Attribute, all provider.Diagnostics) {
	for _, d := range all {
		var one diag.Diagnostic = diag.NewWarningDiagnostic(d.Text, "")
		if d.Error {
			one = diag.NewErrorDiagnostic("Cannot go on with this configuration", d.Text)
		}
		if len(d.Path) > 0 {
			if top := schema.Member(d.Path[0].(string)); top != nil && !top.HasSecret() {
				one = diag.WithPath(pathOf(d.Path), one)
			}
		}
		to.Append(one)
	}
}

func pathOf(steps typed.Path) path.Path {
	p := path.Empty()
	for _, step := range steps {
		switch step := step.(type) {
		case string:
			p = p.AtName(step)
		case typed.Key:
			p = p.AtMapKey(string(step))
		case int:
			p = p.AtListIndex(step)
		}
	}
	return p
}
