package pulumi

import (
	"context"
	"fmt"
	"maps"
	"reflect"
	"time"

	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil/rpcerror"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc/codes"
	"google.golang.org/protobuf/types/known/emptypb"
	"google.golang.org/protobuf/types/known/structpb"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/provider"
)

// privateKey is the output that has what [provider.Record] calls private. The engine shows none that starts with __.
const privateKey = "__state"

// A change is a request about one resource: from its old inputs and outputs to its new inputs. What it lacks is nil.
type change struct {
	*server
	t                   *provider.Type
	urn                 string
	olds, outputs, news *structpb.Struct
}

func (s *server) change(urn string, olds, outputs, news *structpb.Struct) (change, error) {
	token := resource.URN(urn).Type().String()
	if s.types[token] == nil {
		return change{}, fmt.Errorf("the provider has no resource %s", token)
	}
	return change{s, s.types[token], urn, olds, outputs, news}, nil
}

func (c change) call(seconds float64) provider.Call {
	call := provider.Call{Key: c.urn, Timeout: time.Duration(seconds * float64(time.Second))}
	if c.news != nil {
		call.Config = valuesOf(c.news)
	}
	if len(c.outputs.GetFields()) == 0 {
		return call
	}
	all := jsonvalue.AsObject(toJSON(propertiesOf(c.outputs), false))
	private, isCurrent := all[privateKey].(string)
	if call.Prior.Values = valuesOf(c.outputs); !isCurrent {
		// Earlier releases kept these outputs, and the inputs only as inputs.
		maps.Copy(call.Prior.Values, valuesOf(c.olds))
		private = jsonvalue.Encode(object{
			"Original": all["__original"], "Written": all["__written"], "Applied": all["__applied"],
			"Imported": c.olds.GetFields()["__imported"] != nil,
		})
	}
	call.Prior.Private = []byte(private)
	return call
}

// marks returns what the program has marked as secret.
func (c change) marks() object {
	if c.news != nil {
		return marksOf(c.news)
	}
	return marksOf(c.olds)
}

func (c change) outputsOf(record *provider.Record) *structpb.Struct {
	values := maps.Clone(record.Values)
	values[privateKey] = string(record.Private)
	return structOf(values, record.Mask, c.marks(), object{privateKey: jsonvalue.Hidden})
}

func (c change) report(diags provider.Diagnostics) error {
	return c.server.report(c.urn, diags, c.olds, c.news)
}

// Check marks the secrets among the inputs, and reports invalid values, refusals and warnings.
func (s *server) Check(_ context.Context, req *rpc.CheckRequest) (*rpc.CheckResponse, error) {
	c, err := s.change(req.GetUrn(), req.GetOlds(), req.GetOldOutputs(), req.GetNews())
	if err != nil {
		return nil, err
	}
	inputs, mask := c.t.Check(valuesOf(c.news), valuesOf(c.olds))
	c.news = structOf(inputs, mask, c.marks())
	// An engine that does not send the old outputs gets the refusals from the preview of the update.
	if len(c.olds.GetFields()) == 0 || len(c.outputs.GetFields()) > 0 {
		_, diags := c.t.Plan(c.call(0))
		err = c.report(diags)
	}
	return &rpc.CheckResponse{Inputs: c.news}, err
}

// Diff leaves errors to Check, since a refresh also calls it, from the drifted inputs back to the applied ones.
func (s *server) Diff(_ context.Context, req *rpc.DiffRequest) (*rpc.DiffResponse, error) {
	c, err := s.change(req.GetUrn(), req.GetOldInputs(), req.GetOlds(), req.GetNews())
	if err != nil {
		return nil, err
	}
	call, diff := c.call(0), &rpc.DiffResponse{Changes: rpc.DiffResponse_DIFF_SOME}
	preview, _ := c.t.Plan(call)
	if preview == nil {
		return diff, nil
	}
	// The engine asks again during the update and obeys the new answer, so an uncertain preview shows the worst.
	if preview.MayReplace {
		preview.Replace = preview.Changed
	}
	for _, path := range preview.Changed {
		diff.Diffs = append(diff.Diffs, path.String())
	}
	for _, path := range preview.Replace {
		diff.Replaces = append(diff.Replaces, path[:1].String())
	}
	diff.DeleteBeforeReplace = preview.DeleteFirst || preview.MayReplace
	// Only an update stores outputs, so a value that has become secret needs one.
	outputs, stored := valuesOf(c.outputs), marksOf(c.outputs)
	if reflect.DeepEqual(preview.Values, call.Prior.Values) &&
		fromJSON(outputs, []any{stored, c.marks()}).Equals(fromJSON(outputs, []any{stored})) {
		diff.Changes = rpc.DiffResponse_DIFF_NONE
	}
	return diff, nil
}

// apply returns the outputs and the id, or in a preview the outputs that are known already.
// After an error it has the engine store any state that is left, as that of a resource which is not finished.
func (c change) apply(ctx context.Context, seconds float64, preview bool) (*structpb.Struct, string, error) {
	if preview {
		planned, diags := c.t.Plan(c.call(seconds))
		if planned == nil {
			return nil, "", c.report(diags)
		}
		_, mask := c.t.Check(planned.Values, nil)
		return structOf(planned.Values, mask, c.marks(), marksOf(c.outputs)), "", nil
	}
	ctx, done := c.untilCancelled(ctx)
	defer done()
	record, diags := c.t.Apply(ctx, c.call(seconds))
	err := c.report(diags)
	if record == nil {
		return nil, "", err
	}
	if err != nil {
		err = rpcerror.WithDetails(rpcerror.New(codes.Unknown, err.Error()), &rpc.ErrorResourceInitFailed{
			Id: record.ID, Properties: c.outputsOf(record), Inputs: structOf(record.Inputs, record.Mask, c.marks()),
			Reasons: []string{err.Error()}, RefreshBeforeUpdate: true,
		})
	}
	return c.outputsOf(record), record.ID, err
}

// Create, like Update and Read, asks for a refresh before each update, so that a preview shows drift.
func (s *server) Create(ctx context.Context, req *rpc.CreateRequest) (*rpc.CreateResponse, error) {
	c, err := s.change(req.GetUrn(), nil, nil, req.GetProperties())
	if err != nil {
		return nil, err
	}
	outputs, id, err := c.apply(ctx, req.GetTimeout(), req.GetPreview())
	return &rpc.CreateResponse{Id: id, Properties: outputs, RefreshBeforeUpdate: true}, err
}

func (s *server) Update(ctx context.Context, req *rpc.UpdateRequest) (*rpc.UpdateResponse, error) {
	c, err := s.change(req.GetUrn(), req.GetOldInputs(), req.GetOlds(), req.GetNews())
	if err != nil {
		return nil, err
	}
	outputs, _, err := c.apply(ctx, req.GetTimeout(), req.GetPreview())
	return &rpc.UpdateResponse{Properties: outputs, RefreshBeforeUpdate: true}, err
}

func (s *server) Delete(ctx context.Context, req *rpc.DeleteRequest) (*emptypb.Empty, error) {
	c, err := s.change(req.GetUrn(), req.GetOldInputs(), req.GetProperties(), nil)
	if err == nil {
		_, _, err = c.apply(ctx, req.GetTimeout(), false)
	}
	return &emptypb.Empty{}, err
}

// Read refreshes a resource or, with no outputs of its own, imports one.
func (s *server) Read(ctx context.Context, req *rpc.ReadRequest) (*rpc.ReadResponse, error) {
	c, err := s.change(req.GetUrn(), req.GetInputs(), req.GetProperties(), nil)
	if err != nil {
		return nil, err
	}
	ctx, done := s.untilCancelled(ctx)
	defer done()
	var record *provider.Record
	var diags provider.Diagnostics
	if fields := c.outputs.GetFields(); fields[privateKey] == nil && (c.t.Resource != nil || fields["output"] == nil) {
		record, diags = c.t.Import(ctx, req.GetId())
	} else {
		record, diags = c.t.Refresh(ctx, c.call(req.GetTimeout()))
	}
	if err := c.report(diags); err != nil || record == nil {
		return &rpc.ReadResponse{}, err
	}
	inputs := c.olds
	if record.Drifted || len(inputs.GetFields()) == 0 {
		inputs = structOf(record.Inputs, record.Mask, c.marks())
	}
	return &rpc.ReadResponse{
		Id:                  record.ID,
		Inputs:              inputs,
		Properties:          c.outputsOf(record),
		RefreshBeforeUpdate: true,
	}, nil
}
