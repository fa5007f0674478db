package tests

import (
	"context"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"github.com/azmend/azmend/tests/needs"
)

// firefoxSettings make the test's server the proxy for all that Firefox asks for by itself, so nothing leaves.
const firefoxSettings = `
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", %[1]q);
user_pref("network.proxy.http_port", %[2]s);
user_pref("network.proxy.ssl", %[1]q);
user_pref("network.proxy.ssl_port", %[2]s);
user_pref("network.proxy.failover_direct", false);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.dns.disabled", true);
user_pref("network.trr.mode", 5);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

// Firefox opens testdata/firefox.html, which reviews the report in a frame and posts the file that it downloads.
func TestHTMLInFirefox(t *testing.T) {
	program := needs.Program(t, "firefox-esr", "firefox")
	page, all := reportOf(t, "--no-catalog")
	answers, routes := make(chan [2]string, 1), http.NewServeMux()
	routes.Handle("GET /firefox.html", http.FileServer(http.Dir("testdata")))
	routes.HandleFunc("GET /report.html", func(w http.ResponseWriter, _ *http.Request) {
		_, _ = io.WriteString(w, page)
	})
	routes.HandleFunc("POST /review/{outcome}", func(_ http.ResponseWriter, r *http.Request) {
		text, _ := io.ReadAll(r.Body)
		answers <- [2]string{r.PathValue("outcome"), string(text)}
	})
	server := httptest.NewServer(routes)
	defer server.Close()

	address, _ := url.Parse(server.URL)
	profile := t.TempDir()
	writeFile(t, filepath.Join(profile, "user.js"), fmt.Sprintf(firefoxSettings, address.Hostname(), address.Port()))
	ctx, stop := context.WithTimeout(t.Context(), 5*time.Minute)
	firefox := exec.CommandContext(ctx, program, "--headless", "--no-remote", "--profile", profile,
		server.URL+"/firefox.html")
	firefox.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1")
	if err := firefox.Start(); err != nil {
		t.Fatal(err)
	}
	var answer [2]string
	select {
	case answer = <-answers:
	case <-ctx.Done():
		answer[1] = "it did not answer"
	}
	stop()
	_ = firefox.Wait() // It was killed.
	if answer[0] != "done" {
		t.Fatalf("in Firefox, %s", answer[1])
	}

	file := filepath.Join(t.TempDir(), "decisions.yaml")
	writeFile(t, file, answer[1])
	before := ofRule(all, "missing-create-only")
	after := ofRule(reported(t, "--no-catalog", "--overrides", file), "missing-create-only")
	last := after[len(after)-1]
	if len(after) != len(before)-1 || last.Path != before[0].Path || last.Status != "mended" {
		t.Errorf("one guess was accepted and one rejected, but the file gives:\n%+v", after)
	}
}
