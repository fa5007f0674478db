package sender

import (
	"encoding/json"
	"net/http"
	"net/url"
	"os"
)

// A recorded is one entry of a HAR file. Entry counts from 1.
type recorded struct {
	Entry, Status                 int
	Method                        string
	URL                           *url.URL
	RequestHeader, ResponseHeader http.Header
	RequestBody, ResponseBody     []byte
}

func readHAR(path string) (all []recorded, err error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	var file struct {
		Log struct {
			Entries []struct {
				Request  harRequest
				Response harResponse
			}
		}
	}
	if err := json.Unmarshal(text, &file); err != nil {
		return nil, err
	}
	header := func(pairs []harPair) http.Header {
		h := http.Header{}
		for _, pair := range pairs {
			h.Add(pair.Name, pair.Value)
		}
		return h
	}
	for i, e := range file.Log.Entries {
		one := recorded{
			Entry: i + 1, Status: e.Response.Status, Method: e.Request.Method, ResponseBody: []byte(e.Response.Content.Text),
			RequestHeader: header(e.Request.Headers), ResponseHeader: header(e.Response.Headers),
		}
		if e.Request.PostData != nil {
			one.RequestBody = []byte(e.Request.PostData.Text)
		}
		if one.URL, err = url.Parse(e.Request.URL); err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, nil
}
