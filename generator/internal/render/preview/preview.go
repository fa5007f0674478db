// Package preview runs lifecycle on JSON files and shows the result, for the plan command.
package preview

import (
	"cmp"
	"errors"

	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// A View is a plan and its requests, with secrets hidden. It is the JSON output of the plan command.
type View struct {
	Type        string           `json:"type"`
	APIVersion  string           `json:"apiVersion"`
	Action      lifecycle.Action `json:"action"`
	DeleteFirst bool             `json:"deleteFirst"`
	Uncertain   bool             `json:"uncertain"`
	Changes     []change         `json:"changes"`
	Warnings    []string         `json:"warnings"`
	Requests    []request        `json:"requests"`
	// Err is set when the plan is refused, or its requests cannot be built. Error is its text.
	Err   error  `json:"-"`
	Error string `json:"error,omitempty"`
}

type change struct {
	Path      string           `json:"path"`
	Where     string           `json:"where"`
	Effect    lifecycle.Effect `json:"effect"`
	Source    metadata.Source  `json:"source"`
	Reason    string           `json:"reason"`
	Old       any              `json:"old,omitempty"`
	New       any              `json:"new,omitempty"`
	Secret    bool             `json:"secret,omitempty"`
	Unknown   bool             `json:"unknown,omitempty"`
	Uncertain bool             `json:"uncertain,omitempty"`
}

type request struct {
	Method  string            `json:"method"`
	URL     string            `json:"url"`
	Headers map[string]string `json:"headers"`
	Body    map[string]any    `json:"body,omitzero"`
	// OnFailure holds what is sent if the request fails.
	OnFailure []request `json:"onFailure,omitempty"`
}

func shown(r *lifecycle.Resource, one lifecycle.Request) request {
	view := request{Method: one.Method, URL: one.URL, Headers: one.Headers, Body: r.Redact(one.Body)}
	for _, undo := range one.OnFailure {
		view.OnFailure = append(view.OnFailure, shown(r, undo))
	}
	return view
}

// Start returns the old body that a plan starts from: the given one, refreshed if asked, or else what an import gives.
func Start(r *lifecycle.Resource, in lifecycle.Inputs, refresh bool) (map[string]any, error) {
	switch imports := in.Imported && in.Old == nil; {
	case !refresh && !imports:
		return in.Old, nil
	case in.Live == nil:
		return nil, errors.New("--refresh, and --imported without --old, need --live")
	case in.Old == nil && !imports:
		return nil, errors.New("--refresh needs --old, or --imported")
	}
	return r.RefreshSince(cmp.Or(in.OldID, in.ID), in.Old, in.Applied, in.Live), nil
}

// Plan plans a change and builds its requests, with the inputs' live state standing for the fresh one.
// While a value is unknown there are no requests.
func Plan(r *lifecycle.Resource, in lifecycle.Inputs) (*View, error) {
	plan, err := r.Plan(in)
	if err != nil {
		return nil, err
	}
	v := &View{
		Type: r.Type, APIVersion: r.APIVersion, Action: plan.Action, DeleteFirst: plan.DeleteFirst, Uncertain: plan.Uncertain,
		Changes: []change{}, Warnings: append([]string{}, plan.Warnings...), Requests: []request{}, Err: plan.Err(),
	}
	for _, c := range plan.Changes {
		v.Changes = append(v.Changes, change(c))
	}
	if v.Err == nil && len(in.Unknown) == 0 {
		var requests []lifecycle.Request
		if requests, v.Err = plan.Requests(in.Live); errors.Is(v.Err, lifecycle.ErrMalformed) {
			return nil, v.Err
		}
		for _, one := range requests {
			v.Requests = append(v.Requests, shown(r, one))
		}
	}
	if v.Err != nil {
		v.Error = v.Err.Error()
	}
	return v, nil
}
