// Package pulumi serves generated metadata as a provider for Pulumi. A provider's main package is:
//
//	func main() { pulumi.Main("acme", "1.0.0", azure.Namespaces) }
//
// It has a typed resource and a function for each resource, a function for each action that reads,
// and acme:index:Resource, which takes any resource as an untyped body.
package pulumi

import (
	"context"
	"encoding/json"
	"fmt"
	"log"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/diag"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	host "github.com/pulumi/pulumi/sdk/v3/go/pulumi/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/protobuf/types/known/emptypb"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/provider"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
)

// Main serves the provider with a name and a version to the engine that has started the program,
// and exits if that fails.
func Main(name, version string, namespaces []*lifecycle.Namespace) {
	err := host.Main(name, func(engine *host.HostClient) (rpc.ResourceProviderServer, error) {
		return NewServer(name, version, namespaces, func(urn, message string) {
			if engine == nil || engine.Log(context.Background(), diag.Warning, resource.URN(urn), message) != nil {
				log.Print(message)
			}
		}), nil
	})
	if err != nil {
		log.Fatal(err)
	}
}

// NewServer returns the provider, for a program that serves it in its own way. Warn shows a message to the user.
func NewServer(
	name, version string,
	namespaces []*lifecycle.Namespace,
	warn func(urn, message string),
) rpc.ResourceProviderServer {
	s := &server{name: name, version: version, core: provider.New(namespaces, typed.Pulumi), warn: warn}
	s.running, s.cancel = context.WithCancel(context.Background())
	s.assignTokens()
	return s
}

type server struct {
	rpc.UnimplementedResourceProviderServer
	name, version string
	core          *provider.Provider
	warn          func(urn, message string)

	// types and functions are keyed by token.
	types     map[string]*provider.Type
	functions map[string]*provider.Function
	// running ends when the engine cancels.
	running context.Context
	cancel  context.CancelFunc
}

func (s *server) GetPluginInfo(context.Context, *emptypb.Empty) (*rpc.PluginInfo, error) {
	return &rpc.PluginInfo{Version: s.version}, nil
}

func (s *server) GetSchema(context.Context, *rpc.GetSchemaRequest) (*rpc.GetSchemaResponse, error) {
	text, err := json.Marshal(s.schema())
	return &rpc.GetSchemaResponse{Schema: string(text)}, err
}

func (s *server) Handshake(context.Context, *rpc.ProviderHandshakeRequest) (*rpc.ProviderHandshakeResponse, error) {
	return &rpc.ProviderHandshakeResponse{AcceptSecrets: true}, nil
}

// Configure takes the opt-ins as a list, as its JSON, or with commas between them, since a stack's settings are text.
func (s *server) Configure(_ context.Context, req *rpc.ConfigureRequest) (*rpc.ConfigureResponse, error) {
	values := valuesOf(req.GetArgs())
	if text, ok := values["optIn"].(string); ok {
		names := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(`[]", `, r) })
		values["optIn"] = jsonvalue.Plain(names)
	}
	err := s.report(req.GetUrn(), s.core.Configure(values))
	return &rpc.ConfigureResponse{AcceptSecrets: true, SupportsPreview: true}, err
}

// Cancel ends the operations that are under way. Each then returns what it has done so far.
func (s *server) Cancel(context.Context, *emptypb.Empty) (*emptypb.Empty, error) {
	s.cancel()
	return &emptypb.Empty{}, nil
}

// untilCancelled returns a context that also ends when the engine cancels.
func (s *server) untilCancelled(ctx context.Context) (context.Context, func()) {
	ctx, cancel := context.WithCancel(ctx)
	stop := context.AfterFunc(s.running, cancel)
	return ctx, func() { stop(); cancel() }
}

func (s *server) Invoke(ctx context.Context, req *rpc.InvokeRequest) (*rpc.InvokeResponse, error) {
	f := s.functions[req.GetTok()]
	if f == nil {
		return nil, fmt.Errorf("the provider has no function %s", req.GetTok())
	}
	ctx, done := s.untilCancelled(ctx)
	defer done()
	values, mask, diags := f.Call(ctx, valuesOf(req.GetArgs()))
	err := s.report("", diags, req.GetArgs())
	return &rpc.InvokeResponse{Return: structOf(values, mask, marksOf(req.GetArgs()))}, err
}
