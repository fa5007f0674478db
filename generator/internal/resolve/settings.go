package resolve

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/azmend/azmend/generator/internal/read/override"
	"github.com/azmend/azmend/generator/internal/read/specs"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// fitSetting tries a claim about the whole resource.
func fitSetting(use *Use, r *specs.Resource) {
	c := use.Claim
	if c.AboutReport() {
		if c.Path != "" {
			_, use.Miss = locateLive(r, c.Path)
		}
		return
	}
	if c.Key != override.KeyDelete {
		if verb := metadata.Verb(c.Setting); verb == metadata.VerbPut || verb == metadata.VerbPatch {
			_, use.Miss = writer(r, verb)
		}
		return
	}
	use.Delete = metadata.Deleting{
		Strategy: metadata.Strategy(c.Setting), OptIn: c.Request.OptIn, Source: metadata.SourceOverride,
		Reason: c.Entry.Reason,
	}
	request := c.Request
	request.OptIn = ""
	switch strategy := use.Delete.Strategy; {
	case c.Request.Method != "":
		use.Delete.Request, use.Miss = fitRequest(request, r)
	case strategy == metadata.StrategyDelete && r.Delete == nil:
		use.Miss = errors.New("the resource has no DELETE")
	case strategy == metadata.StrategyRestore && r.Get == nil && !slices.ContainsFunc(c.Entry.Claims, readsWhole):
		use.Miss = errors.New("the resource has no GET, and the entry no reads, to read the original state with")
	case strategy == metadata.StrategyReset:
		use.Delete.Request, use.Miss = fitReset(request, r)
		use.Invalid = use.Miss != nil
	}
}

// writer returns the operation of a verb, if it has a body.
func writer(r *specs.Resource, verb metadata.Verb) (*specs.Operation, error) {
	op := r.Put
	if verb == metadata.VerbPatch {
		op = r.Patch
	}
	if op == nil || op.Body == nil {
		return nil, fmt.Errorf("the resource has no %s with a body", verb)
	}
	return op, nil
}

func readsWhole(c *override.Claim) bool { return c.Kind == metadata.FactRead && c.Request.Into == "" }

// fitReset returns the request of a reset by one of the resource's own operations.
func fitReset(reset override.Request, r *specs.Resource) (metadata.JSON, error) {
	verb := cmp.Or(reset.Verb, metadata.VerbPut)
	if reset.Verb == "" && r.Put == nil {
		verb = metadata.VerbPatch
	}
	op, err := writer(r, verb)
	if err != nil {
		return "", err
	}
	body, err := fitBody(reset, op, r)
	call := metadata.Call{Method: string(verb), URL: ".", Body: json.RawMessage(body), FromLive: reset.FromLive}
	return metadata.JSON(jsonvalue.Encode(call)), err
}

// set applies a claim about the whole resource.
func (b *Behavior) set(use Use) {
	c := use.Claim
	b.Settings[c.Key] = c
	switch c.Key {
	case override.KeyUpdate:
		b.Update.Verb = metadata.Verb(c.Setting)
		b.Update.Source, b.Update.Reason = metadata.SourceOverride, c.Entry.Reason
	case override.KeyUnpatchable:
		b.Update.Unpatchable = metadata.Unpatchable(c.Setting)
		b.Update.Source, b.Update.Reason = metadata.SourceOverride, c.Entry.Reason
	case override.KeyDelete:
		b.Delete = use.Delete
	case override.KeyLock:
		b.LockParent = c.Setting == "parent"
	}
}
