package provider

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/arm"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/cloud"
	"github.com/Azure/azure-sdk-for-go/sdk/azidentity"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/sender"
)

// settings are what Configure has made of the provider's configuration.
type settings struct {
	send         lifecycle.Sender
	optIn        []string
	subscription string
}

var errUnconfigured = errors.New("the provider's settings are not known yet")

func unconfigured(context.Context, lifecycle.Request) (int, map[string]any, error) {
	return 0, nil, errUnconfigured
}

var clouds = map[string]cloud.Configuration{
	"public": cloud.AzurePublic, "china": cloud.AzureChina, "usgovernment": cloud.AzureGovernment,
}

// signIn returns Azure's usual chain of credentials. It asks for nothing until a request needs a token.
var signIn = func(options *azidentity.DefaultAzureCredentialOptions) (azcore.TokenCredential, error) {
	return azidentity.NewDefaultAzureCredential(options)
}

// Settings returns the attributes of the provider's configuration.
func (p *Provider) Settings() *typed.Attribute {
	o := &typed.Attribute{Kind: typed.Object}
	o.Add(
		p.apart("cloud", typed.String, "The cloud: public, which is the default, china or usgovernment."),
		p.apart("endpoint", typed.String,
			"The address of Resource Manager, in place of the cloud's. A loopback address gets no credential."),
		p.apart("tenant_id", typed.String, "The tenant to sign in to."),
		p.apart("opt_in", typed.List, `What you consent to for every resource, such as "purge" or "reset".`),
		p.apart("recording", typed.String, "A HAR file to add the traffic to, for azmend replay."),
	)
	if p.style == typed.Pulumi {
		o.Add(p.apart(typed.SubscriptionID, typed.String,
			"The subscription of the resources that name none. The default is $AZURE_SUBSCRIPTION_ID."))
	}
	return o
}

// Configure takes the provider's configuration. While a part of it is not known, the provider plans and sends nothing.
func (p *Provider) Configure(values object) (diags Diagnostics) {
	text := func(name string) string { return textOf(values[p.style.Spell(name)]) }
	p.subscription = cmp.Or(text(typed.SubscriptionID), os.Getenv("AZURE_SUBSCRIPTION_ID"))
	p.optIn = slices.DeleteFunc(p.optInOf(values), func(name string) bool {
		own := strings.EqualFold(name, lifecycle.OptInReplace) || strings.EqualFold(name, lifecycle.OptInUpdate)
		if own {
			diags.warn(fmt.Sprintf("The provider's opt-in %q has no effect: give it to a resource.", name))
		}
		return own
	})
	if jsonvalue.Contains(values, jsonvalue.Unsendable) {
		return diags
	}
	send, err := p.newSender(text("cloud"), text("endpoint"), text("tenant_id"), text("recording"))
	if !diags.failed(err) {
		p.send = send
	}
	return diags
}

func (p *Provider) newSender(cloudName, endpoint, tenant, recording string) (lifecycle.Sender, error) {
	options, loopback, err := clientOptions(cloudName, endpoint)
	if err != nil {
		return nil, err
	}
	var credential azcore.TokenCredential
	if !loopback {
		credential, err = signIn(&azidentity.DefaultAzureCredentialOptions{
			ClientOptions: options.ClientOptions, TenantID: tenant,
		})
		if err != nil {
			return nil, err
		}
	}
	if recording != "" {
		recorder, err := sender.Record(recording, p.namespaces)
		if err != nil {
			return nil, err
		}
		options.PerRetryPolicies = append(options.PerRetryPolicies, recorder)
	}
	return sender.New(credential, options)
}

// clientOptions returns the options for a cloud, or for the one at an endpoint. Either may be empty.
func clientOptions(cloudName, endpoint string) (_ *arm.ClientOptions, loopback bool, _ error) {
	config, known := clouds[strings.ToLower(cmp.Or(cloudName, "public"))]
	if !known {
		names := strings.Join(slices.Sorted(maps.Keys(clouds)), ", ")
		return nil, false, fmt.Errorf("the cloud is one of %s, not %q", names, cloudName)
	}
	service := config.Services[cloud.ResourceManager]
	if endpoint = strings.TrimRight(endpoint, "/"); endpoint != "" {
		address, err := url.Parse(endpoint)
		if err != nil || address.Host == "" {
			return nil, false, errors.New("the endpoint must be a URL, such as https://management.azure.com")
		}
		ip, _ := netip.ParseAddr(address.Hostname())
		loopback = ip.IsLoopback() || strings.EqualFold(address.Hostname(), "localhost")
		if !loopback && address.Scheme != "https" {
			return nil, false, errors.New("the endpoint must start with https://, since it gets your credential")
		}
		// Unless a cloud is named, a token is for the endpoint alone, or for the cloud that the endpoint is of.
		if service.Endpoint = endpoint; cloudName == "" {
			service.Audience = endpoint
		}
		for _, other := range clouds {
			own := other.Services[cloud.ResourceManager]
			if strings.EqualFold(strings.TrimRight(own.Endpoint, "/"), endpoint) {
				config, service = other, own
			}
		}
	}
	config.Services = map[cloud.ServiceName]cloud.ServiceConfiguration{cloud.ResourceManager: service}
	return &arm.ClientOptions{ClientOptions: azcore.ClientOptions{Cloud: config}}, loopback, nil
}

// optInOf returns the opt-ins that some values list.
func (p *Provider) optInOf(values object) []string {
	names := []string{}
	for _, item := range jsonvalue.AsArray(values[p.style.Spell("opt_in")]) {
		if name := textOf(item); name != "" {
			names = append(names, name)
		}
	}
	return names
}

// textOf returns "" unless a value is a known string.
func textOf(value any) string {
	text, _ := value.(string)
	return text
}
