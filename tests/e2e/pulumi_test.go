package e2e

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/blang/semver"
	pulumiengine "github.com/pulumi/pulumi/pkg/v3/engine"
	"github.com/pulumi/pulumi/pkg/v3/engine/lifecycletest/framework"
	"github.com/pulumi/pulumi/pkg/v3/resource/deploy"
	"github.com/pulumi/pulumi/pkg/v3/resource/deploy/deploytest"
	"github.com/pulumi/pulumi/pkg/v3/resource/plugin"
	pulumistack "github.com/pulumi/pulumi/pkg/v3/resource/stack"
	"github.com/pulumi/pulumi/pkg/v3/secrets/b64"
	"github.com/pulumi/pulumi/sdk/v3/go/common/apitype"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource/config"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
	"github.com/pulumi/pulumi/sdk/v3/go/property"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/grpc/credentials/insecure"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/typed"
	"github.com/azmend/azmend/lifecycle"
	adapter "github.com/azmend/azmend/providers/pulumi"
	"github.com/azmend/azmend/tests/e2e/internal/naive"
	"github.com/azmend/azmend/tests/e2e/internal/sample"
)

// A pulumi runs Pulumi's engine in this process. It talks to the provider over gRPC, as to a plugin.
type pulumi struct {
	*settings
	t          *testing.T
	form       form
	namespaces []*lifecycle.Namespace
	program    []declaration
	// script, if set, runs in place of the program.
	script   func(*deploytest.ResourceMonitor) error
	snapshot *deploy.Snapshot
	// provider is that of the run that is under way.
	provider atomic.Pointer[pulumirpc.ResourceProviderServer]
	// events are those of the last run.
	events []pulumiengine.Event

	mu          sync.Mutex
	diagnostics strings.Builder
}

func startPulumi(t *testing.T, f form, s *settings) engine {
	return &pulumi{t: t, form: f, settings: s}
}

func (e *pulumi) preview(program []declaration) (map[string]string, error) {
	e.program = program
	if e.snapshot != nil {
		if err := e.refresh(); err != nil {
			return nil, fmt.Errorf("refresh: %w", err)
		}
	}
	return e.run(pulumiengine.Update, true)
}

// apply is not bound by an update plan, just as `pulumi up` is not.
func (e *pulumi) apply() error {
	_, err := e.run(pulumiengine.Update, false)
	return err
}

func (e *pulumi) refresh() error {
	_, err := e.run(pulumiengine.Refresh, false)
	return err
}

// save writes secrets in base64, as the engine's own tests do.
func (e *pulumi) save() string {
	deployment, err := pulumistack.SerializeDeployment(e.t.Context(), e.snapshot, false)
	if err != nil {
		e.t.Fatal(err)
	}
	state, err := json.Marshal(deployment)
	if err != nil {
		e.t.Fatal(err)
	}
	return string(state)
}

func (e *pulumi) open(state string) {
	var deployment apitype.DeploymentV3
	err := json.Unmarshal([]byte(state), &deployment)
	if err == nil {
		e.snapshot, err = pulumistack.DeserializeDeploymentV3(e.t.Context(), deployment, b64.Base64SecretsProvider)
	}
	if err != nil {
		e.t.Fatal(err)
	}
}

func (e *pulumi) shown() string { return e.diagnostics.String() }

func (e *pulumi) show(_, message string) {
	e.mu.Lock()
	defer e.mu.Unlock()
	fmt.Fprintln(&e.diagnostics, message)
}

// interrupt sends what the engine sends at a Ctrl-C.
func (e *pulumi) interrupt() { _, _ = (*e.provider.Load()).Cancel(e.t.Context(), nil) }

func (e *pulumi) taint(d declaration) {
	for _, r := range e.snapshot.Resources {
		r.Taint = r.Taint || r.URN.Name() == d.name
	}
}

// pulumiTokens are those of the typed resources of the scenarios.
var pulumiTokens = map[string]tokens.Type{
	"container_instance_container_group":              "azmend:containerinstance:ContainerGroup",
	"db_for_postgresql_flexible_server_configuration": "azmend:dbforpostgresql:FlexibleServerConfiguration",
	"network_virtual_network":                         "azmend:network:VirtualNetwork",
	"network_virtual_network_subnet":                  "azmend:network:VirtualNetworkSubnet",
	"storage_account_management_policy":               "azmend:storage:AccountManagementPolicy",
}

// declare returns the type of a declaration, its inputs and its id for an import.
func (e *pulumi) declare(d declaration) (kind tokens.Type, inputs map[string]any, importID string) {
	if e.form != typedForm {
		inputs = map[string]any{"resourceId": d.id, "apiVersion": d.version, "body": decode(d.body)}
		return tokens.Type(e.form.provider() + ":index:Resource"), inputs, d.id + "@" + d.version
	}
	r, values := d.typedValues(typed.Pulumi)
	ofDepot := "azmend:contosodepot:" + typed.Title(strings.TrimPrefix(r.Name, "contoso_depot_"))
	return cmp.Or(pulumiTokens[r.Name], tokens.Type(ofDepot)), decode(jsonvalue.Encode(values)).(map[string]any), d.id
}

// serve starts the provider, and returns the engine's own client of it.
func (e *pulumi) serve() (plugin.Provider, error) {
	if e.form == naiveForm {
		return naivePulumiProvider(naive.Client(e.endpoint)), nil
	}
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return nil, err
	}
	namespaces := e.namespaces
	if namespaces == nil {
		namespaces = sample.At(e.version)
	}
	server, provider := grpc.NewServer(), adapter.NewServer("azmend", "1.0.0", namespaces, e.show)
	e.provider.Store(&provider)
	pulumirpc.RegisterResourceProviderServer(server, provider)
	go func() { _ = server.Serve(listener) }() // It ends with the test.
	e.t.Cleanup(server.Stop)
	conn, err := grpc.NewClient(listener.Addr().String(), grpc.WithTransportCredentials(insecure.NewCredentials()))
	return plugin.NewProviderWithClient(nil, pulumirpc.NewResourceProviderClient(conn), false), err
}

func (e *pulumi) run(op framework.TestOp, dryRun bool) (map[string]string, error) {
	e.diagnostics.Reset()
	name := e.form.provider()
	loader := deploytest.NewProviderLoader(
		tokens.Package(name),
		semver.Version{Major: 1},
		e.serve,
		deploytest.WithoutGrpc,
	)
	stack := framework.TestPlan{Config: config.Map{}}
	for key, value := range map[string]string{"endpoint": e.endpoint, "optIn": e.optIn, "recording": e.recording} {
		if value != "" {
			stack.Config[config.MustMakeKey(name, key)] = config.NewValue(value)
		}
	}
	options := framework.TestUpdateOptions{
		T: e.t, SkipDisplayTests: true,
		HostF: deploytest.NewPluginHostF(nil, nil, deploytest.NewLanguageRuntimeF(e.register), nil, nil, loader),
	}
	for _, d := range e.program {
		if kind, _, _ := e.declare(d); d.recreate {
			options.ReplaceTargets = deploy.NewUrnTargetsFromUrns([]resource.URN{stack.NewURN(kind, d.name, "")})
		}
	}
	actions := map[string]string{}
	observe := func(
		_ workspace.Project, _ deploy.Target, _ pulumiengine.JournalEntries, events []pulumiengine.Event, err error,
	) error {
		e.events = events
		for _, event := range events {
			switch payload := event.Payload().(type) {
			case pulumiengine.DiagEventPayload:
				e.show("", payload.Message)
			case pulumiengine.ResourcePreEventPayload:
				step := payload.Metadata
				if step.Type.Package().String() == name && step.Logical && step.Op != deploy.OpSame &&
					step.Op != deploy.OpImport {
					actions[step.URN.Name()] = string(step.Op)
				}
			}
		}
		return err
	}
	snapshot, err := op.Run(stack.GetProject(), stack.GetTarget(e.t, e.snapshot), options, dryRun, nil, observe)
	if snapshot != nil {
		e.snapshot = snapshot
	}
	return actions, err
}

// register is the Pulumi program.
func (e *pulumi) register(_ plugin.RunInfo, monitor *deploytest.ResourceMonitor) error {
	if e.script != nil {
		return e.script(monitor)
	}
	outputs := map[string]property.Value{}
	for _, d := range e.program {
		kind, inputs, importID := e.declare(d)
		if d.optIn != nil {
			inputs["optIn"] = d.optIn
		}
		options := deploytest.ResourceOptions{Inputs: resolve(inputs, outputs).AsMap()}
		if d.timeout != 0 {
			options.CustomTimeouts = &resource.CustomTimeouts{Create: d.timeout.Seconds()}
		}
		if d.adopt {
			options.ImportID = resource.ID(importID)
		}
		if d.deleteFirst {
			options.DeleteBeforeReplace = &d.deleteFirst
		}
		registered, err := monitor.RegisterResource(kind, d.name, true, options)
		if err != nil {
			return err
		}
		if outputs[d.name] = property.New(registered.Outputs); e.form != typedForm {
			outputs[d.name] = registered.Outputs.Get("output")
		}
	}
	return nil
}

// secretMark is a string that the program marks as secret.
const secretMark = "for-your-eyes-only"

// resolve converts a JSON value, and follows its references as a Pulumi SDK would.
func resolve(value any, outputs map[string]property.Value) property.Value {
	return resource.FromResourcePropertyValue(
		resource.NewPropertyValueRepl(value, nil, func(value any) (resource.PropertyValue, bool) {
			text, _ := value.(string)
			if text == secretMark {
				return resource.MakeSecret(resource.NewProperty(text)), true
			}
			names := reference(text)
			if names == nil {
				return resource.PropertyValue{}, false
			}
			found := outputs[names[0]]
			for _, name := range names[1:] {
				if found.IsMap() {
					found = found.AsMap().Get(name)
				}
			}
			return resource.ToResourcePropertyValue(found), true
		}),
	)
}
