package recording

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/azmend/azmend/generator/internal/read/textfile"
)

// A message is a request's or a response's headers and body, as a file holds them.
type message struct {
	header http.Header
	body   string
	base64 bool
}

func (m *message) addHeader(name string, values ...string) {
	if m.header == nil {
		m.header = http.Header{}
	}
	for _, value := range values {
		m.header.Add(name, value)
	}
}

// decode returns the body as text, and takes what it decompresses from room. It knows gzip by its first bytes,
// because recorders keep the Content-Encoding header of a body that they have decompressed.
func (m message) decode(room *int64) ([]byte, error) {
	if m.body == "" {
		return nil, nil
	}
	body, err := []byte(m.body), error(nil)
	if m.base64 {
		if body, err = base64.StdEncoding.DecodeString(m.body); err != nil {
			return nil, err
		}
	}
	if bytes.HasPrefix(body, []byte{0x1f, 0x8b}) {
		if body, err = gunzip(body, room); err != nil {
			return nil, err
		}
	}
	return textfile.Decode(make([]byte, 0, len(body)), body)
}

func gunzip(compressed []byte, room *int64) ([]byte, error) {
	reader, err := gzip.NewReader(bytes.NewReader(compressed))
	if err != nil {
		return nil, errDamagedGzip
	}
	body, err := io.ReadAll(io.LimitReader(reader, *room+1))
	if err != nil {
		return nil, errDamagedGzip
	}
	if *room -= int64(len(body)); *room < 0 {
		return nil, fmt.Errorf("the file's bodies are larger than the limit of %d MiB", limit>>20)
	}
	return body, nil
}

var errDamagedGzip = errors.New("the gzip data is damaged")
