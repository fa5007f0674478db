package patch

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"maps"
	"net/url"
	"slices"

	"github.com/go-openapi/loads"
	"github.com/go-openapi/spec"
	"github.com/go-openapi/swag/loading"

	"github.com/azmend/azmend/generator/internal/pipeline"
	"github.com/azmend/azmend/generator/internal/render/specedit"
)

// load opens each patched JSON file with go-openapi, and gives an obstacle to those that do not open.
// It reports whether all did.
func (fs *files) load(ctx context.Context) (ok bool, err error) {
	var batches [][]*file
	for _, name := range slices.Sorted(maps.Keys(fs.read)) {
		if f := fs.read[name]; f.offsets != nil && !bytes.Equal(f.loaded, f.text.Bytes()) {
			batches = append(batches, []*file{f})
		}
	}
	failed, err := pipeline.Parallel(ctx, batches, nil, func(batch []*file) (bool, error) {
		f := batch[0]
		if fault := f.load(); fault != nil {
			f.obstacle = fmt.Sprintf("go-openapi cannot open the patched file: %v", fault)
		}
		f.loaded = f.text.Bytes()
		return f.obstacle != "", nil
	})
	return !slices.Contains(failed, true), err
}

// refuse is the only loader that go-openapi gets. Its own would fetch URLs and read any file.
func refuse(name string, _ ...loading.Option) (json.RawMessage, error) {
	return nil, fmt.Errorf("%s is another file, and none is opened", name)
}

// load has go-openapi read the patched text, and find in it each schema that has changed.
func (f *file) load() error {
	doc, err := loads.Analyzed(f.text.Bytes(), "", loads.WithDocLoader(refuse))
	if err != nil {
		return err
	}
	changed := map[int]bool{}
	for _, offset := range f.offsets {
		changed[f.text.Moved(offset)] = true
	}
	options := &spec.ExpandOptions{PathLoader: func(name string) (json.RawMessage, error) { return refuse(name) }}
	for m := range specedit.Members(f.text.Bytes(), func(_ string, offset int) bool { return changed[offset] }) {
		ref, err := spec.NewRef((&url.URL{Fragment: string(m.Pointer)}).String())
		if err != nil {
			return err
		}
		if _, err := spec.ResolveRefWithBase(doc.Spec(), &ref, options); err != nil {
			return err
		}
	}
	return nil
}
