package lifecycle_test

import (
	"context"
	"errors"
	"fmt"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	lc "github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/metadata"
)

// readRequest returns the request that Read sends.
func readRequest(t *testing.T, r *lc.Resource, id string) (sent lc.Request, err error) {
	_, err = r.Read(t.Context(), func(_ context.Context, request lc.Request) (int, map[string]any, error) {
		sent = request
		return 200, map[string]any{}, nil
	}, id)
	return sent, err
}

// dialogue returns a sender that expects exactly some exchanges, written as "METHOD status body" with " | "
// between them. The body is the answer to a GET, and what any other request must have.
func dialogue(t *testing.T, script string) lc.Sender {
	exchanges := strings.FieldsFunc(script, func(r rune) bool { return r == '|' })
	t.Cleanup(func() {
		if len(exchanges) > 0 {
			t.Errorf("never sent: %q", exchanges)
		}
	})
	return func(_ context.Context, request lc.Request) (int, map[string]any, error) {
		if len(exchanges) == 0 {
			t.Fatalf("one request too many: %+v", request)
		}
		method, rest, _ := strings.Cut(strings.TrimSpace(exchanges[0]), " ")
		code, text, _ := strings.Cut(rest, " ")
		if request.Method != method || method != "GET" && text != "" && encode(t, request.Body) != encode(t, body(t, text)) {
			t.Fatalf("got %+v, want %s", request, exchanges[0])
		}
		exchanges = exchanges[1:]
		status, _ := strconv.Atoi(code)
		if status != 200 {
			return status, nil, fmt.Errorf("status %d", status)
		}
		return status, body(t, text), nil
	}
}

func TestApply(t *testing.T) {
	const create, update, remove = lc.ActionCreate, lc.ActionUpdate, lc.ActionDelete
	plain := cluster(forceNew("note"), preserve("subnets"), fact(metadata.FactAfterCreate, "tier"))
	reset := deleted(metadata.Deleting{Strategy: metadata.StrategyReset, Request: `{"method":"PUT","url":".","body":{"properties": {"size": 0}}}`})
	blind := changed(cluster(), func(r *lc.Resource) { r.Get = nil })
	for _, c := range []struct {
		name             string
		r                *lc.Resource
		approved         lc.Action
		old, new, script string
		// live is the result's, or empty for no result.
		live, err string
	}{
		{"create", plain, create, none, "size: 1", "GET 404 | PUT 200 size: 1 | GET 200 state: done", "state: done", ""},
		{"create over a resource", plain, create, none, "size: 1", "GET 200", "", "exists already"},
		{"create what is always there", reset, create, none, "size: 1", "GET 200 | PUT 200 | GET 200 size: 1", "size: 1", ""},
		{"create fails", plain, create, none, "", "GET 404 | PUT 400 | GET 404", "", "400"},
		{"create fails on what is always there", reset, create, none, "", "GET 200 | PUT 400", "", "400"},
		{"create fails and leaves a resource", plain, create, none, "", "GET 404 | PUT 500 | GET 200 state: failed", "state: failed", "500"},
		{"create fails halfway", plain, create, none, "tier: a", "GET 404 | PUT 200 | PUT 400 | GET 200 size: 1", "size: 1", "400"},
		{"create, and no answer", plain, create, none, "", "GET 404 | PUT 200 | GET 503", none, "503"},
		{"create that takes a while to show", plain, create, none, "", "GET 404 | PUT 200 | GET 404 | GET 200 size: 1", "size: 1", ""},
		{"create that never shows", plain, create, none, "", "GET 404 | PUT 200" + strings.Repeat("| GET 404", 6), none, "does not find"},
		{"create that loses a race", plain, create, none, "", "GET 404 | PUT 412", "", "412"},
		{"create that is rejected while a rival makes it", plain, create, none, "note: a", "GET 404 | PUT 400 | GET 200 note: b", "", "400"},
		{"create that is rejected, and made", plain, create, none, "note: a", "GET 404 | PUT 400 | GET 200 note: a", "note: a", "400"},
		{"noop", plain, lc.ActionNoop, "size: 1", "size: 1", "GET 200 size: 1", "size: 1", ""},
		{"noop that has become an update", plain, lc.ActionNoop, "size: 1", "size: 2", "GET 200 size: 1", "", "beyond what was approved"},
		{"no GET", blind, update, "size: 1", "size: 2", "PUT 200", none, ""},
		{"read fails", plain, update, "size: 1", "size: 2", "GET 403", "", "403"},
		{"update fails", plain, update, "size: 1", "size: 2", "GET 200 | PUT 400", "", "400"},
		{"update of nothing", plain, update, "size: 1", "size: 1.0", "GET 200 size: 1", "size: 1", ""},
		{"update of what has gone", plain, update, "size: 1", "size: 2", "GET 404", "", "no longer exists"},
		{"update that has become a replace", plain, update, "note: a", "note: b", "GET 200 note: a", "", "beyond what was approved"},
		{"stale etag", plain, update, "size: 1", "size: 2",
			"GET 200 {etag: a} | PUT 412 {etag: a, properties: {size: 2}} | GET 200 {etag: b, properties: {subnets: [{name: x}]}} | PUT 200 {etag: b, properties: {size: 2, subnets: [{name: x}]}} | GET 200 size: 2", "size: 2", ""},
		{"etag always stale", plain, update, "size: 1", "size: 2", strings.Repeat("GET 200 {etag: a} | PUT 412 |", 6), "", "412"},
		{"412 without an etag", plain, update, "size: 1", "size: 2", "GET 200 | PUT 412", "", "412"},
		{"delete", plain, remove, "", none, "GET 200 | DELETE 200", "", ""},
		{"delete what has gone", plain, remove, "", none, "GET 404 | DELETE 404", "", ""},
		{"reset what has gone", reset, remove, "", none, "GET 404", "", ""},
		{"delete fails", plain, remove, "", none, "GET 200 | DELETE 409", "", "409"},
		{"replace", plain, lc.ActionReplace, "note: a", "note: b", "", "", "a delete and a create"},
	} {
		t.Run(c.name, func(t *testing.T) {
			result, err := c.r.Apply(t.Context(), dialogue(t, c.script), c.approved, inputs(t, c.old, c.new, none))
			if c.err != "" {
				wantError(t, err, c.err)
			} else if err != nil {
				t.Error(err)
			}
			if (result == nil) != (c.live == "") || result != nil && encode(t, result.State.Live()) != encode(t, body(t, c.live)) {
				t.Errorf("got the result %s, want %q", encode(t, result), c.live)
			}
		})
	}
}

func TestApplyChecksTheIDFirst(t *testing.T) {
	for id, want := range map[[2]string]string{{}: "not given", {group, ""}: "does not fit", {clusterID, clusterID + "2"}: "id has changed"} {
		in := inputs(t, "size: 1", "size: 2", none)
		in.ID, in.OldID = id[0], id[1]
		_, err := cluster().Apply(t.Context(), dialogue(t, ""), lc.ActionUpdate, in)
		wantError(t, err, want)
	}
}

func TestApplyKeepsTheOriginal(t *testing.T) {
	r := deleted(metadata.Deleting{Strategy: metadata.StrategyRestore})
	for _, imported := range []bool{false, true} {
		in, first := inputs(t, none, "size: 2", none), lc.ActionCreate
		if imported {
			in.State, first = must(r.Imported(clusterID, body(t, "size: 1"))), lc.ActionUpdate
		}
		send := dialogue(t, "GET 200 size: 1 | PUT 200 | GET 200 | GET 200 size: 2 | PUT 200 | GET 200 | GET 200 size: 3 | PUT 200 size: 1")
		result := must(r.Apply(t.Context(), send, first, in))
		result = must(r.Apply(t.Context(), send, lc.ActionUpdate, lc.Inputs{State: result.State, New: body(t, "size: 3")}))
		must(r.Apply(t.Context(), send, lc.ActionDelete, lc.Inputs{State: result.State}))
	}
}

func TestApplyTakesTurns(t *testing.T) {
	for locked, want := range map[bool]time.Duration{false: 2 * time.Second, true: 6 * time.Second} {
		synctest.Test(t, func(t *testing.T) {
			r := changed(cluster(), func(r *lc.Resource) { r.Behavior.LockParent = locked })
			var requests atomic.Int32
			remove := func(ctx context.Context, name string) error {
				_, err := r.Apply(ctx, func(context.Context, lc.Request) (int, map[string]any, error) {
					requests.Add(1)
					time.Sleep(time.Second)
					return 200, map[string]any{}, nil
				}, lc.ActionDelete, lc.Inputs{ID: clusterID + name, Old: map[string]any{}})
				return err
			}
			start := time.Now()
			var siblings sync.WaitGroup
			for _, name := range []string{"1", "2", "3"} {
				siblings.Go(func() { must(name, remove(t.Context(), name)) })
			}
			synctest.Wait()
			ctx, cancel := context.WithTimeout(t.Context(), time.Second)
			defer cancel()
			if locked && !errors.Is(remove(ctx, "4"), context.DeadlineExceeded) {
				t.Error("a call kept waiting after its context had ended")
			}
			siblings.Wait()
			if took := time.Since(start); took != want || requests.Load() != 6 {
				t.Errorf("locked %t: %d requests took %s on the fake clock, want %s", locked, requests.Load(), took, want)
			}
		})
	}
}
