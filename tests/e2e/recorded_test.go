package e2e

import (
	"encoding/json"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"github.com/azmend/azmend/export"
	"github.com/azmend/azmend/internal/armid"
	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/lifecycle"
	"github.com/azmend/azmend/tests/needs"
)

// A create is a recorded PUT that made a resource, with the GET that followed it.
type create struct {
	// name is the resource's in a program.
	name, file, id, version string
	request, answer         map[string]any
	resource                *lifecycle.Resource
}

// createsIn returns those of a HAR file.
func createsIn(t *testing.T, file string) (all []*create) {
	var har struct {
		Log struct {
			Entries []struct {
				Request struct {
					Method, URL string
					PostData    struct{ Text string }
				}
				Response struct {
					Status  int
					Content struct{ Text string }
				}
			}
		}
	}
	text, err := os.ReadFile(file)
	if err != nil || json.Unmarshal(text, &har) != nil {
		t.Fatalf("%s cannot be read: %v", file, err)
	}
	exists, pending := map[string]bool{}, map[string]*create{}
	for _, e := range har.Log.Entries {
		address, err := url.Parse(e.Request.URL)
		if err != nil || e.Response.Status/100 != 2 {
			continue
		}
		id, version := path.Clean(address.Path), address.Query().Get("api-version")
		key, c := strings.ToLower(id), pending[strings.ToLower(id)]
		if e.Request.Method != http.MethodGet {
			delete(pending, key)
		}
		request := jsonvalue.AsObject(jsonvalue.Decode(e.Request.PostData.Text))
		if e.Request.Method == http.MethodPut && !exists[key] &&
			request != nil {
			pending[key] = &create{file: filepath.Base(file), id: id, version: version, request: request}
		}
		if exists[key] = true; e.Request.Method != http.MethodGet || c == nil || c.version != version {
			continue
		}
		c.answer = jsonvalue.AsObject(jsonvalue.Decode(e.Response.Content.Text))
		state, _ := jsonvalue.Get(c.answer, "properties", "provisioningState").(string)
		if c.answer["id"] != nil && (state == "" || strings.EqualFold(state, "Succeeded")) {
			all = append(all, c)
			delete(pending, key)
		}
	}
	return all
}

// recordedCreates returns a create for each of some types, picked with a seed, and the folder and the content of
// an export of those types at the recorded API versions. With $AZMEND_ALL_TYPES set, it takes every type.
func recordedCreates(
	t *testing.T,
	types int,
	seed uint64,
) (picked []*create, dir string, namespaces []*lifecycle.Namespace) {
	specs := needs.Corpus(t)
	var listing struct {
		Resources []struct{ Type, APIVersion string }
	}
	err := json.Unmarshal([]byte(azmend(t, "list", "--specs", specs, "--versions", "all", "--format", "json",
		"--config", noConfig(t))), &listing)
	if err != nil {
		t.Fatal(err)
	}
	known, taken := map[string]bool{}, map[string]bool{}
	for _, r := range listing.Resources {
		known[strings.ToLower(r.Type+"@"+r.APIVersion)] = true
	}
	files, _ := filepath.Glob(filepath.Join(needs.Recordings(t), "[hm][ao]r*", "*", "*.har")) // har and more
	if text := os.Getenv("AZMEND_ALL_TYPES"); text != "" {
		types = len(known)
		_, _ = fmt.Sscan(text, &seed) // A number picks other creates.
	}
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(files), func(i, j int) { files[i], files[j] = files[j], files[i] })
	dir = t.TempDir()
	args := []string{"export", "--specs", specs, "--out", dir, "--config", noConfig(t)}
	var candidates []*create
	for i := 0; i < len(files) && len(candidates) < types; i++ {
		for _, c := range createsIn(t, files[i]) {
			if id, ok := armid.Parse(c.id); ok && known[strings.ToLower(id.Type()+"@"+c.version)] &&
				!taken[strings.ToLower(id.Type())] {
				taken[strings.ToLower(id.Type())] = true
				candidates, args = append(candidates, c), append(args, "--select", id.Type()+"@"+c.version)
			}
		}
	}
	azmend(t, args...)
	namespaces, err = export.Load(os.DirFS(dir))
	if err != nil {
		t.Fatal(err)
	}
	for _, c := range candidates[:min(types, len(candidates))] {
		if c.resource, err = lifecycle.Lookup(namespaces, c.id, c.version); err != nil {
			t.Log("left out, since the specs have no such URL:", c.id)
			continue
		}
		c.name, picked = c.resource.Name, append(picked, c)
	}
	return picked, dir, namespaces
}

// noConfig returns a config file that sets nothing.
func noConfig(t testing.TB) string {
	name := filepath.Join(t.TempDir(), "azmend.yaml")
	if err := os.WriteFile(name, []byte("format: 1\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	return name
}

// A player answers each GET as it was recorded, once the resource exists. It accepts every write.
type player struct {
	*httptest.Server
	mu sync.Mutex
	// These are keyed by id in lower case. Sent holds the bodies of the writes.
	creates map[string]*create
	exists  map[string]bool
	sent    map[string][]any
}

func play(t *testing.T, all []*create, exist bool) *player {
	p := &player{creates: map[string]*create{}, exists: map[string]bool{}, sent: map[string][]any{}}
	for _, c := range all {
		p.creates[strings.ToLower(c.id)], p.exists[strings.ToLower(c.id)] = c, exist
	}
	p.Server = httptest.NewServer(p)
	t.Cleanup(p.Close)
	return p
}

func (p *player) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	p.mu.Lock()
	defer p.mu.Unlock()
	key, answer := strings.ToLower(r.URL.Path), any(map[string]any{})
	if r.Method == http.MethodPost && p.creates[path.Dir(key)] != nil && path.Base(key) == "list" {
		key, r.Method = path.Dir(key), http.MethodGet
	}
	if r.Method == http.MethodPut || r.Method == http.MethodPatch {
		text, _ := io.ReadAll(r.Body)
		p.exists[key], p.sent[key] = true, append(p.sent[key], jsonvalue.Decode(string(text)))
	}
	w.Header().Set("Content-Type", "application/json")
	if c := p.creates[key]; c != nil && p.exists[key] {
		answer = c.answer
	} else if r.Method == http.MethodGet {
		w.WriteHeader(http.StatusNotFound)
		answer = map[string]any{"error": map[string]any{"code": "ResourceNotFound"}}
	}
	_ = json.NewEncoder(w).Encode(answer) // A client that has gone needs no answer.
}
