package recording

import (
	"cmp"

	"gopkg.in/yaml.v3"
)

// A vcrInteraction is an entry of a VCR.py cassette, as the Azure CLI's tests write it.
type vcrInteraction struct {
	Request struct {
		Method  string
		URI     string
		Headers yamlHeaders
		Body    vcrBody
	}
	Response struct {
		Status  struct{ Code int }
		Headers yamlHeaders
		Body    vcrBody
		// Traffic from httpx has these two in place of Status and Body.
		StatusCode int `yaml:"status_code"`
		Content    vcrBody
	}
}

func (i vcrInteraction) entry() entry {
	return entry{
		method: i.Request.Method, url: i.Request.URI, status: cmp.Or(i.Response.Status.Code, i.Response.StatusCode),
		request:  i.Request.Headers.message(string(i.Request.Body)),
		response: i.Response.Headers.message(string(cmp.Or(i.Response.Body, i.Response.Content))),
	}
}

// A vcrBody is text or !!binary, alone or under the key "string". An upload is a pickled Python object, and reads as empty.
type vcrBody string

func (b *vcrBody) UnmarshalYAML(n *yaml.Node) error {
	n = cmp.Or(member(n, "string"), n)
	if n.Kind != yaml.ScalarNode && n.Kind != yaml.AliasNode {
		return nil
	}
	return n.Decode((*string)(b))
}
