// Package preview runs lifecycle on JSON files and shows the result, for the plan command.
package preview

import (
	"cmp"
	"errors"
	"slices"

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
	// advice says what follows from a refusal. It is also the last warning.
	advice string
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

// A History says how the resource came to be as it is. The bodies are answers to a GET, and may be nil.
type History struct {
	// Original is from before the create, and Applied from after it.
	Original, Applied map[string]any
	Imported, Refresh bool
}

// WithState returns the inputs with the state that a provider would have after the history, in place of their old body.
func (h History) WithState(r *lifecycle.Resource, in lifecycle.Inputs) (_ lifecycle.Inputs, err error) {
	id := cmp.Or(in.OldID, in.ID)
	// A state trusts the answers that it is given, but a file may be another resource's. A plan without a state checks.
	if plan, err := r.Plan(lifecycle.Inputs{ID: id, Old: map[string]any{}, New: map[string]any{}}); err == nil {
		if _, err := plan.Requests(in.Live); errors.Is(err, lifecycle.ErrMalformed) {
			return in, err
		}
	}
	switch {
	case in.Live == nil && (h.Refresh || h.Imported && in.Old == nil):
		return in, errors.New("--refresh, and --imported without --old, need --live")
	case h.Imported && in.Live != nil:
		in.State, err = r.Imported(id, in.Live)
		return in, err
	case h.Imported:
		in.State, err = r.Imported(id, in.Old)
		return in, err
	case in.Old == nil && (h.Refresh || h.Applied != nil || h.Original != nil):
		return in, errors.New("--refresh, --applied and --original need --old")
	case !h.Refresh && h.Applied == nil && h.Original == nil:
		return in, nil
	}
	in.State, err = r.Written(lifecycle.Inputs{ID: id, New: in.Old, Live: h.Original}, h.Applied)
	if err == nil && h.Refresh {
		in.State, err = r.Refreshed(in.State, in.Live)
	}
	in.Old = nil
	return in, err
}

// Plan plans a change and builds its requests, with the inputs' live state standing for the fresh one.
// While a value is unknown there are no requests.
func Plan(r *lifecycle.Resource, in lifecycle.Inputs) (*View, error) {
	plan, err := r.Plan(in)
	if err != nil {
		return nil, err
	}
	v := &View{
		Type: r.Type, APIVersion: r.APIVersion, Action: plan.Action, DeleteFirst: plan.DeleteFirst,
		Uncertain: plan.Uncertain, Changes: []change{}, Warnings: append([]string{}, plan.Warnings...),
		Requests: []request{}, Err: plan.Err(),
	}
	for _, c := range plan.Changes {
		v.Changes = append(v.Changes,
			change{c.Path, c.Where, c.Effect, c.Source, c.Reason, c.Old, c.New, c.Secret, c.Unknown, c.Uncertain})
	}
	for _, d := range plan.Diagnostics {
		if d.Kind == lifecycle.DiagnosticRefusal && d.Where == "" {
			v.advice = d.String()
		}
	}
	if v.Err == nil && len(in.Unknown) == 0 {
		var requests []lifecycle.Request
		if requests, v.Err = plan.Preview(); errors.Is(v.Err, lifecycle.ErrMalformed) {
			return nil, v.Err
		}
		for _, one := range requests {
			v.Requests = append(v.Requests, shown(r, one))
		}
	}
	puts := slices.ContainsFunc(v.Requests, func(r request) bool { return r.Method == "PUT" })
	if in.Live == nil && v.Action == lifecycle.ActionUpdate && puts {
		v.Warnings = append(v.Warnings, "Without --live, the plan cannot know what others have set. "+
			"A provider reads the resource first, and its PUT keeps those values too.")
	}
	if v.advice != "" {
		v.Warnings = append(v.Warnings, v.advice)
	}
	if v.Err != nil {
		v.Error = v.Err.Error()
	}
	return v, nil
}
