package provider

import (
	"errors"
	"strings"
	"testing"

	"github.com/Azure/azure-sdk-for-go/sdk/azcore"
	"github.com/Azure/azure-sdk-for-go/sdk/azcore/cloud"
	"github.com/Azure/azure-sdk-for-go/sdk/azidentity"

	"github.com/azmend/azmend/internal/typed"
)

// The sign-in is replaced, and reports what it was asked for. Nothing is sent.
func TestWhoGetsACredential(t *testing.T) {
	usual := signIn
	t.Cleanup(func() { signIn = usual })
	signIn = func(o *azidentity.DefaultAzureCredentialOptions) (azcore.TokenCredential, error) {
		service := o.Cloud.Services[cloud.ResourceManager]
		return nil, errors.New(
			strings.Join(
				[]string{o.TenantID, o.Cloud.ActiveDirectoryAuthorityHost, service.Endpoint, service.Audience},
				" ",
			),
		)
	}
	for _, one := range []struct {
		settings object
		want     string
	}{
		{object{"tenant_id": "t"}, "t https://login.microsoftonline.com/ https://management.azure.com"},
		{object{"cloud": "China"}, "https://login.chinacloudapi.cn/ https://management.chinacloudapi.cn"},
		{object{"endpoint": "https://management.usgovcloudapi.net/"}, "https://login.microsoftonline.us/"},
		{object{"endpoint": "https://arm.example"}, "https://arm.example https://arm.example"},
		{object{"endpoint": "https://localhost.example"}, "https://localhost.example https://localhost.example"},
		{object{"endpoint": "http://arm.example"}, "must start with https://"},
		{object{"endpoint": "arm.example"}, "must be a URL"},
		{object{"cloud": "mars"}, "china, public, usgovernment"},
		{object{"endpoint": "http://127.0.0.1:1"}, ""},
		{object{"endpoint": "https://[::1]:1"}, ""},
		{object{"endpoint": "http://LocalHost:1", "cloud": "china"}, ""},
	} {
		err := New(nil, typed.Terraform).Configure(one.settings).Err()
		if (err == nil) != (one.want == "") || err != nil && !strings.Contains(err.Error(), one.want) {
			t.Errorf("%v gives %v, want %q", one.settings, err, one.want)
		}
	}
}
