// Planner plans cases.json as a provider would, on generated code, and prints what azmend plan prints.
package main

import (
	"encoding/json"
	"log"
	"os"
	"strings"

	"example.com/provider/out"
	"github.com/azmend/azmend/lifecycle"
)

type printed struct {
	Action      lifecycle.Action
	DeleteFirst bool
	Changes     []lifecycle.Change
	Warnings    []string
	Requests    []lifecycle.Request
}

func main() {
	var cases []struct {
		Resource       string
		Flags          []string
		Old, New, Live map[string]any
	}
	text, err := os.ReadFile("cases.json")
	check(err)
	check(json.Unmarshal(text, &cases))
	var plans []printed
	for _, c := range cases {
		name, version, _ := strings.Cut(c.Resource, "@")
		r, err := out.Lookup(name, version)
		check(err)
		in := lifecycle.Inputs{Old: c.Old, New: c.New, Live: c.Live}
		for i, flag := range c.Flags {
			if flag == "--opt-in" {
				in.OptIn = append(in.OptIn, c.Flags[i+1])
			}
		}
		plan, err := r.Plan(in)
		check(err)
		p := printed{plan.Action, plan.DeleteFirst, append([]lifecycle.Change{}, plan.Changes...),
			append([]string{}, plan.Warnings...), []lifecycle.Request{}}
		for _, d := range plan.Diagnostics {
			if d.Kind == lifecycle.DiagnosticRefusal && d.Where == "" {
				p.Warnings = append(p.Warnings, d.String())
			}
		}
		if plan.Err() == nil {
			requests, err := plan.Preview()
			check(err)
			for _, request := range requests {
				if request.Body = r.Redact(request.Body); request.Headers == nil {
					request.Headers = map[string]string{}
				}
				p.Requests = append(p.Requests, request)
			}
		}
		plans = append(plans, p)
	}
	check(json.NewEncoder(os.Stdout).Encode(plans))
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}
