package resolve

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/prose"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// fitRequest checks a step, a read or the request of a delete against the spec, and returns it as a fact holds it.
func fitRequest(written override.Request, r *specs.Resource) (metadata.JSON, error) {
	call, err := callOf(written, r)
	return metadata.JSON(jsonvalue.Encode(call)), err
}

func callOf(written override.Request, r *specs.Resource) (*metadata.Call, error) {
	call := &written.Call
	op, err := fitCall(call, r)
	if err != nil {
		return nil, err
	}
	body, err := fitBody(written, op, r)
	if call.Body = json.RawMessage(body); err != nil {
		return nil, err
	}
	err = cmp.Or(fitCopies("fromInputs", call.FromInputs, op, r), fitCopies("fromAdded", call.FromAdded, op, r),
		fitCopies("fromRemoved", call.FromRemoved, op, r))
	if err != nil {
		return nil, err
	}
	if written.Undo != nil {
		if call.Undo, err = callOf(*written.Undo, r); err != nil {
			return nil, fmt.Errorf("undo: %w", err)
		}
	}
	for _, path := range slices.Concat(call.Changes, []string{call.Into}) {
		if _, err := locateLive(r, path); err != nil && path != "" {
			return nil, err
		}
	}
	return call, fitRead(call, op, r)
}

// fitRead checks that what a read takes from its answer has the shape of the place that gets it.
func fitRead(call *metadata.Call, op *specs.Operation, r *specs.Resource) (err error) {
	from := []*specs.Place{specs.Root(op.Answer)}
	if call.From != "" {
		if from, err = from[0].Locate(call.From); err != nil {
			return fmt.Errorf("from: %w", err)
		}
	}
	if call.Into == "" {
		if call.Items != nil {
			return errors.New("items needs into, the list that gets them")
		}
		return nil
	}
	into, _ := locateLive(r, call.Into) // The caller has found it.
	given, wanted := from[0].Kind, into[0].Kind
	switch mapToList := given == metadata.KindObject && wanted == metadata.KindArray; {
	case mapToList && call.Items == nil:
		return fmt.Errorf("%s answers with a map, and %s is a list: say how to make its items, "+
			"as in items: {name: key, value: value}",
			call.Line(), call.Into)
	case !mapToList && call.Items != nil:
		return fmt.Errorf("items turns a map into a list, but this reads a value of type %s into one of type %s",
			given, wanted)
	case !mapToList && given != wanted && given != "" && wanted != "":
		return fmt.Errorf("%s answers with a value of type %s, and %s is of type %s",
			call.Line(), given, call.Into, wanted)
	}
	for _, member := range slices.Sorted(maps.Keys(call.Items)) {
		if _, err := into[0].Locate(wirepath.Append(wirepath.Items, member)); err != nil {
			return fmt.Errorf("items: %w", err)
		}
		if inner, ok := strings.CutPrefix(call.Items[member], "value."); ok {
			if _, err := from[0].Locate(wirepath.Append(wirepath.Values, inner)); err != nil {
				return fmt.Errorf("items: %w", err)
			}
		}
	}
	return nil
}

// fitCopies checks the paths of what a request takes from the inputs.
func fitCopies(key string, copies map[string]string, op *specs.Operation, r *specs.Resource) error {
	for _, to := range slices.Sorted(maps.Keys(copies)) {
		_, errTo := specs.Root(op.Body).Locate(to)
		if _, errFrom := specs.Root(r.Body()).Locate(copies[to]); errTo != nil || errFrom != nil {
			return fmt.Errorf("%s: %w", key, cmp.Or(errTo, errFrom))
		}
	}
	return nil
}

// fitCall finds the operation of a call, and gives the call what that says of polling and of required parameters.
func fitCall(call *metadata.Call, r *specs.Resource) (*specs.Operation, error) {
	reference, written, _ := strings.Cut(call.URL, "?")
	known := armid.Parameters(r.Template, r.Template)
	for _, segment := range armid.Segments(reference) {
		if name := strings.ToLower(strings.Trim(segment, "{}")); armid.IsParameter(segment) &&
			known[name] == "" && name != "location" && name != "guid" {
			return nil, fmt.Errorf("%s is neither {location}, {guid} nor a parameter of %s", segment, r.Template)
		}
	}
	op, err := r.Operation(call.Method, armid.Resolve(r.Template, reference))
	if err != nil {
		return nil, err
	}
	given, _ := url.ParseQuery(written)
	query, _ := url.ParseQuery(op.Query)
	for name := range given {
		if err := fitParameter(op, "query", name, given.Get(name)); err != nil {
			return nil, fmt.Errorf("%s: %w", call.Line(), err)
		}
		query[name] = given[name]
	}
	for _, name := range op.Needs("query") {
		if !query.Has(name) {
			return nil, fmt.Errorf("%s needs the query parameter %s", call.Line(), name)
		}
	}
	call.URL = strings.TrimSuffix(reference+"?"+query.Encode(), "?")
	call.IfMatch, call.LongRunning, call.FinalStateVia = op.IfMatch, op.LongRunning, op.FinalStateVia
	return op, nil
}

// fitBody checks what a request is to send against its operation, and returns the part that is written out.
func fitBody(written override.Request, op *specs.Operation, r *specs.Resource) (text metadata.JSON, err error) {
	if op.Body == nil && (written.Written != nil || len(written.FromLive) > 0) {
		return "", fmt.Errorf("%s takes no body", written.Line())
	}
	body := specs.Root(op.Body)
	if written.Written != nil {
		if text, err = value(written.Written, body, true); err != nil {
			return "", err
		}
	}
	for _, target := range slices.Sorted(maps.Keys(written.FromLive)) {
		to, err := body.Locate(target)
		switch {
		case err != nil:
			return "", fmt.Errorf("fromLive: %w", err)
		case !to[0].Writable():
			return "", fmt.Errorf("fromLive: the target %s is read-only", target)
		case r.Get == nil:
			return "", errors.New("fromLive: the resource has no GET")
		}
		if _, err := specs.Root(cmp.Or(r.Get.Body, r.Body())).Locate(written.FromLive[target]); err != nil {
			return "", fmt.Errorf("fromLive: %w", err)
		}
	}
	return text, nil
}

// fitParameters checks that each operation takes the parameters.
func fitParameters(p metadata.Parameters, r *specs.Resource) error {
	for _, method := range p.Methods {
		op := map[string]*specs.Operation{"PUT": r.Put, "PATCH": r.Patch, "GET": r.Get, "DELETE": r.Delete}[method]
		if op == nil {
			return fmt.Errorf("the resource has no %s", method)
		}
		for _, in := range []string{"query", "header"} {
			values := map[string]map[string]string{"query": p.Query, "header": p.Headers}[in]
			for _, name := range slices.Sorted(maps.Keys(values)) {
				if err := fitParameter(op, in, name, values[name]); err != nil {
					return fmt.Errorf("the %s: %w", method, err)
				}
			}
		}
	}
	return nil
}

func fitParameter(op *specs.Operation, in, name, value string) error {
	var names []string
	for _, p := range op.Parameters {
		switch {
		case p.In != in:
		case p.Name != name:
			names = append(names, p.Name)
		case len(p.Enum) > 0 &&
			!slices.ContainsFunc(p.Enum, func(entry string) bool { return strings.EqualFold(entry, value) }):
			return fmt.Errorf("%s cannot be %q%s", name, value, prose.Hint(value, p.Enum))
		default:
			return nil
		}
	}
	return fmt.Errorf("there is no %s parameter %q%s", in, name, prose.Hint(name, names))
}
