package resolve

import (
	"fmt"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/generator/internal/read/yamlfile"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/internal/wirepath"
	"github.com/azmend/azmend/metadata"
)

// condition turns the if of a claim about a path into that of a fact.
func condition(tests []override.Test, r *specs.Resource, own string) (metadata.JSON, error) {
	if tests == nil {
		return "", nil
	}
	all := jsonvalue.Object{}
	for _, t := range tests {
		places, err := locateLive(r, t.Path)
		if err != nil {
			return "", fmt.Errorf("if: %w", err)
		}
		for at := places[0]; at != nil; at = at.Parent {
			if (at.Step == wirepath.Items || at.Step == wirepath.Values) && !wirepath.Covers(at.Path, own) {
				return "", fmt.Errorf("if: %s leads through %s, and the fact is about none of those", t.Path, at.Path)
			}
		}
		values := make([]any, len(t.Values))
		for i, n := range t.Values {
			// Variants may each have an enum of their own. The empty string stands for no value in many a GET,
			// and a number beyond its bounds for "you choose".
			var text metadata.JSON
			if !yamlfile.IsNull(n) && !slices.ContainsFunc(places, func(at *specs.Place) bool {
				text, err = value(n, at, n.Value != "" && at.Kind == metadata.KindString)
				return err == nil
			}) {
				return "", fmt.Errorf("if: %w", err)
			}
			values[i] = jsonvalue.Decode(text)
		}
		if all[t.Path] = values; t.Not {
			all[t.Path] = jsonvalue.Object{"not": values}
		}
	}
	return metadata.JSON(jsonvalue.Encode(all)), nil
}

// locateLive finds a path in the body or, failing that, in the GET response.
func locateLive(r *specs.Resource, path string) ([]*specs.Place, error) {
	places, err := specs.Root(r.Body()).Locate(path)
	if err != nil && r.Get != nil {
		if returned := specs.Root(r.Get.Body).Find(path); returned != nil {
			return returned, nil
		}
	}
	return places, err
}
