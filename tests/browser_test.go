package tests

import (
	"context"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/log"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/chromedp"
	"golang.org/x/net/html"

	"github.com/azmend/azmend/tests/needs"
)

// The widths of a window, and its height, in pixels.
const (
	desktop = 1366
	phone   = 390
	height  = 650
)

// A tab is a page in headless Chromium, with a profile of its own.
type tab struct {
	t             *testing.T
	ctx           context.Context
	file, address string
}

// browse opens a page from a file. An exception, a message on the console or any other request fails the test.
func browse(t *testing.T, page string, width int64, fragment string) *tab {
	t.Helper()
	program := needs.Program(t, "chromium", "chromium-browser", "google-chrome")
	options := []chromedp.ExecAllocatorOption{chromedp.ExecPath(program)}
	for _, flag := range []string{
		"headless", "disable-gpu", "disable-quic", "no-first-run", "disable-background-networking",
		"disable-component-update", "disable-sync",
	} {
		options = append(options, chromedp.Flag(flag, true))
	}
	options = append(options, chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	file := filepath.Join(t.TempDir(), "report.html")
	address := (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}).String()

	var mu sync.Mutex
	var faults []string
	listen := func(event any) {
		mu.Lock()
		defer mu.Unlock()
		switch e := event.(type) {
		case *runtime.EventExceptionThrown:
			faults = append(faults, fmt.Sprintf("%+v", e.ExceptionDetails.Exception))
		case *runtime.EventConsoleAPICalled:
			faults = append(faults, "it wrote to the console")
		case *log.EventEntryAdded:
			faults = append(faults, e.Entry.Text)
		case *network.EventRequestWillBeSent:
			if e.Request.URL != address {
				faults = append(faults, "it asked for "+e.Request.URL)
			}
		}
	}
	limited, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	allocator, kill := chromedp.NewExecAllocator(limited, options...)
	ctx, closeTab := chromedp.NewContext(allocator, chromedp.WithListener(listen))
	t.Cleanup(func() {
		closeTab()
		kill()
		stop()
		mu.Lock()
		defer mu.Unlock()
		for _, fault := range faults {
			t.Errorf("the page has a fault: %s", fault)
		}
	})
	b := &tab{t, ctx, file, address}
	b.do(chromedp.EmulateViewport(width, height))
	b.replace(page, fragment)
	return b
}

// replace loads a new report from the address of the old one.
func (b *tab) replace(page, fragment string) {
	b.t.Helper()
	writeFile(b.t, b.file, page)
	b.load(fragment)
}

func (b *tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.t.Helper()
	if err := chromedp.Do(b.ctx, steps...); err != nil {
		b.t.Fatal(err)
	}
}

// load loads the page afresh.
func (b *tab) load(fragment string) {
	b.t.Helper()
	b.do(chromedp.Navigate("about:blank"), chromedp.Navigate(b.address+"#"+fragment))
}

func (b *tab) click(selector string) {
	b.t.Helper()
	b.require(fmt.Sprintf("document.querySelector(%q)?.checkVisibility()", selector))
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

// clickTwice clicks twice on the point where an element is at first. A mouse counts its clicks, and a finger need not.
func (b *tab) clickTwice(selector string, counted bool) {
	b.t.Helper()
	at := evaluate[[]float64](b, fmt.Sprintf(`(({x, y, width, height}) => [x + width / 2, y + height / 2])(
		document.querySelector(%q).getBoundingClientRect())`, selector))
	second := 1
	if counted {
		second = 2
	}
	b.do(chromedp.MouseClickXY(at[0], at[1]), chromedp.MouseClickXY(at[0], at[1], chromedp.ClickCount(second)))
}

func (b *tab) press(keys string) {
	b.t.Helper()
	// The text goes with the key as from a keyboard, so that the page can keep it from being typed.
	for _, key := range strings.Split(keys, "") {
		event := input.DispatchKeyEventParams{Type: "keyDown", Key: key, Text: key}
		if _, err := chromedp.Call(b.ctx, input.DispatchKeyEvent, event); err != nil {
			b.t.Fatal(err)
		}
	}
}

// choose picks an option of a select, whose list is no part of the page and takes no clicks.
func (b *tab) choose(id, value string) {
	b.t.Helper()
	b.require(fmt.Sprintf(`Object.assign(document.getElementById(%q), {value: %q})
		.dispatchEvent(new Event("input"))`, id, value))
}

// travel goes back or forward in the history, and waits until the page has been told.
func (b *tab) travel(steps int) {
	b.t.Helper()
	b.require(fmt.Sprintf(`new Promise((told) => {
		addEventListener("hashchange", () => told(true));
		history.go(%d);
	})`, steps))
}

func evaluate[T any](b *tab, expression string) T {
	b.t.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression, chromedp.EvalAwaitPromise))
	if err != nil {
		b.t.Fatalf("%s: %v", expression, err)
	}
	return value
}

func (b *tab) require(condition string) {
	b.t.Helper()
	if !evaluate[bool](b, "Promise.resolve("+condition+").then(Boolean)") {
		b.t.Fatalf("at %s, this does not hold: %s", evaluate[string](b, "location.hash"), condition)
	}
}

// text returns the text of all that a selector matches.
func (b *tab) text(selector string) string {
	b.t.Helper()
	return evaluate[string](b, fmt.Sprintf(`[...document.querySelectorAll(%q)]
		.map((e) => e.textContent).join("\n")`, selector))
}

func (b *tab) requireText(selector, want string) {
	b.t.Helper()
	if got := b.text(selector); !strings.Contains(got, want) {
		b.t.Errorf("at %s, %s says %q and not %q", evaluate[string](b, "location.hash"), selector, got, want)
	}
}

func (b *tab) document() *html.Node {
	b.t.Helper()
	doc, err := html.Parse(strings.NewReader(evaluate[string](b, "document.documentElement.outerHTML")))
	if err != nil {
		b.t.Fatal(err)
	}
	return doc
}

// download returns the name of the file that the page's button saves.
func (b *tab) download() string {
	b.t.Helper()
	dir := b.t.TempDir()
	saving := browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: dir}
	if _, err := chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, saving); err != nil {
		b.t.Fatal(err)
	}
	for b.click("#download"); b.ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		// The file has another extension until it is whole.
		if names, _ := filepath.Glob(filepath.Join(dir, "decisions-*.yaml")); names != nil {
			if info, err := os.Stat(names[0]); err == nil && info.Size() > 0 {
				return names[0]
			}
		}
	}
	b.t.Fatal("nothing was downloaded")
	return ""
}
