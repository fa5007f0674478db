package replay_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/aymanbagabas/go-udiff"
	"github.com/rogpeppe/go-internal/txtar"

	"github.com/azmend/azmend/generator"
	"github.com/azmend/azmend/generator/internal/render/report"
)

type object = map[string]any

// exchange matches a line of a scenario: METHOD URL [BODY] -> STATUS [BODY] [HEADER: URL]. A URL is relative to the
// stores of testdata's spec. A body is the resource's properties or, after =, the whole body.
var exchange = regexp.MustCompile(`^(\w+) (\S+) ?(.*) -> (\d+) ?(=?\{.*\})? ?(?:([\w-]+): (\S+))?$`)

func address(short string) string {
	if !strings.HasPrefix(short, "/") {
		short = "/subscriptions/s/resourceGroups/g/providers/Contoso.Depot/stores/" + short
	}
	if !strings.Contains(short, "?") {
		short += "?api-version=2024-01-01"
	}
	return "https://management.azure.com" + short
}

func body(short string) object {
	whole, isWhole := strings.CutPrefix(short, "=")
	if !isWhole && short != "" {
		whole = `{"location":"west","properties":` + short + `}`
	}
	return object{"text": whole}
}

// har turns the lines of a scenario's recording into a HAR file.
func har(t *testing.T, lines string) []byte {
	entries := []object{}
	for line := range strings.Lines(lines) {
		if line = strings.TrimSpace(line); line == "" || line[0] == '#' {
			continue
		}
		m := exchange.FindStringSubmatch(line)
		if m == nil {
			t.Fatalf("no exchange: %s", line)
		}
		status, _ := strconv.Atoi(m[4])
		entries = append(entries, object{
			"request": object{"method": m[1], "url": address(m[2]), "postData": body(m[3])},
			"response": object{
				"status":  status,
				"content": body(m[5]),
				"headers": []object{{"name": m[6], "value": address(m[7])}},
			},
		})
	}
	data, err := json.Marshal(object{"log": object{"entries": entries}})
	check(t, err)
	return data
}

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T, config generator.Config) *generator.Project {
	t.Helper()
	p, err := generator.Open(context.Background(), config)
	check(t, err)
	t.Cleanup(func() { _ = p.Close() })
	return p
}

// TestScenarios replays each file of testdata. Its part "want" has the findings, the drafts' keys and what was skipped.
// A part own.yaml has overrides. Any other part is a recording, and NAME*N stands for N of them.
// The drafts must load and clear their findings, and
// no output may have the text "hunter". With UPDATE=1, a scenario's "want" is rewritten.
func TestScenarios(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.txtar")
	if len(names) == 0 {
		t.Fatal("there are no scenarios")
	}
	for _, name := range names {
		t.Run(filepath.Base(name), func(t *testing.T) {
			archive, err := txtar.ParseFile(name)
			check(t, err)
			dir, want := t.TempDir(), &archive.Files[len(archive.Files)-1]
			var own []string
			for _, f := range archive.Files[:len(archive.Files)-1] {
				if f.Name == "own.yaml" {
					own = []string{filepath.Join(dir, f.Name)}
					check(t, os.WriteFile(own[0], f.Data, 0o644))
					continue
				}
				base, times, _ := strings.Cut(f.Name, "*")
				n, _ := strconv.Atoi(cmp.Or(times, "1"))
				for i := range n {
					check(
						t,
						os.WriteFile(filepath.Join(dir, fmt.Sprintf("%s%d.har", base, i+1)), har(t, string(f.Data)),
							0o644),
					)
				}
			}
			got := strings.ReplaceAll(replay(t, dir, own), filepath.ToSlash(dir)+"/", "")
			if os.Getenv("UPDATE") != "" {
				want.Data = []byte(got)
				check(t, os.WriteFile(name, txtar.Format(archive), 0o644))
			}
			diff := udiff.Unified("want", "got", strings.ReplaceAll(string(want.Data), "\r\n", "\n"), got)
			if diff != "" {
				t.Errorf("if this is meant, run the test with UPDATE=1:\n%s", diff)
			}
		})
	}
}

// draft matches the heading of a draft and, in an entry, the key that follows the evidence.
var draft = regexp.MustCompile(`(?m)^  # ([\w-]+), \w+ confidence: \S+ ?(.*)\n` +
	`(?:  #.*\n)*  - .*\n(?:    .*\n)*?    reason: Seen.*\n(?:    .*\n)*?    evidence: \w+\n((?:    .*\n)+)`)

func replay(t *testing.T, dir string, own []string) string {
	config := generator.Config{Specs: "testdata", NoCatalog: true, Overrides: own, Recordings: []string{dir}}
	p := open(t, config)
	r, err := p.Replay(context.Background())
	check(t, err)
	var out, drafts, everything strings.Builder
	for _, f := range r.Findings {
		fmt.Fprintf(&out, "%s (%s) %s\n  %s\n  %s\n", f.Rule.Name, f.Confidence, cmp.Or(f.Path, "-"), f.Summary,
			strings.Join(f.Evidence, " "))
	}
	_, err = p.Suggest(context.Background(), &drafts, "low")
	check(t, err)
	for _, format := range report.Formats() {
		check(t, r.Write(&everything, format))
	}
	if strings.Contains(strings.ToLower(everything.String()+drafts.String()), "hunter") {
		t.Error("a secret is shown")
	}

	config.Overrides = append([]string{filepath.Join(t.TempDir(), "drafts.yaml")}, own...)
	check(t, os.WriteFile(config.Overrides[0], []byte(drafts.String()), 0o644))
	after, err := open(t, config).Replay(context.Background())
	check(t, err)
	for _, m := range draft.FindAllStringSubmatch(drafts.String(), -1) {
		out.WriteString(regexp.MustCompile(`(?m)^    `).ReplaceAllString(m[3], ""))
		for _, f := range after.Findings {
			if f.Rule.Name == m[1] && f.Path == m[2] && f.Confidence != "low" {
				t.Errorf("the draft does not clear %s at %s: %s", f.Rule.Name, f.Path, f.Summary)
			}
		}
	}
	for _, note := range regexp.MustCompile(`Skipped .*\n`).FindAllString(drafts.String(), -1) {
		out.WriteString(note)
	}
	return out.String()
}
