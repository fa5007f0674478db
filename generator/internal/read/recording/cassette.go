package recording

import (
	"cmp"
	"fmt"
	"regexp"

	"gopkg.in/yaml.v3"
)

// An interaction is an entry of a cassette. VCR.py and go-vcr share the layout, and differ in a few keys.
type interaction struct {
	Request struct {
		Method   string
		URI, URL string
		Headers  yamlHeaders
		Body     yamlBody
	}
	Response struct {
		// VCR.py has the code inside Status or, for traffic from httpx, in StatusCode. Go-vcr has it in Code.
		Status        yaml.Node
		StatusCode    int `yaml:"status_code"`
		Code          int
		Headers       yamlHeaders
		Body, Content yamlBody
	}
}

// parseCassette returns the entries of a cassette of VCR.py or go-vcr.
func parseCassette(name string, text []byte) (file, error) {
	const wrongKind, cutShort = "a cassette has another kind of value here", "; the file may be cut short"
	var root yaml.Node
	if err := yaml.Unmarshal(text, &root); err != nil {
		return file{}, yamlError(name, err, "this is not valid YAML"+cutShort)
	}
	list := member(&root, "interactions")
	if list == nil {
		return file{}, fmt.Errorf("%s: %w", name, ErrFormat)
	}
	if list.Kind != yaml.SequenceNode {
		return file{}, fmt.Errorf("%s:%d: interactions must be a list%s", name, list.Line, cutShort)
	}
	var interactions []*interaction
	if err := list.Decode(&interactions); err != nil {
		return file{}, yamlError(name, err, wrongKind)
	}
	var f file
	for i, one := range interactions {
		e := cmp.Or(one, &interaction{}).entry()
		// YAML that is cut at the end of a line is still YAML. A recorder writes no interaction without a status.
		if line := list.Content[i].Line; e.status == 0 {
			return file{}, fmt.Errorf("%s:%d: entry %d has no response status%s", name, line, i+1, cutShort)
		}
		f.add(e)
	}
	return f, nil
}

func (i *interaction) entry() entry {
	request, response := i.Request, i.Response
	var status struct{ Code int }
	_ = response.Status.Decode(&status) // Go-vcr has a text here.
	return entry{
		method: request.Method, url: cmp.Or(request.URI, request.URL),
		status:   cmp.Or(status.Code, response.StatusCode, response.Code),
		request:  request.Headers.message(request.Body),
		response: response.Headers.message(cmp.Or(response.Body, response.Content)),
	}
}

// member returns the value of a key of a mapping or a document, or nil.
func member(n *yaml.Node, key string) *yaml.Node {
	if n.Kind == yaml.DocumentNode {
		n = n.Content[0]
	}
	for i := 0; n.Kind == yaml.MappingNode && i < len(n.Content); i += 2 {
		if n.Content[i].Value == key {
			return n.Content[i+1]
		}
	}
	return nil
}

// A yamlBody is text or !!binary, alone or under the key "string". An upload, which Python pickles, reads as empty.
type yamlBody string

func (b *yamlBody) UnmarshalYAML(n *yaml.Node) error {
	n = cmp.Or(member(n, "string"), n)
	if n.Kind != yaml.ScalarNode && n.Kind != yaml.AliasNode {
		return nil
	}
	return n.Decode((*string)(b))
}

type yamlHeaders map[string]yamlValues

// yamlValues is a list of strings, which a cassette may write as one string.
type yamlValues []string

func (v *yamlValues) UnmarshalYAML(n *yaml.Node) error {
	if n.Kind == yaml.ScalarNode {
		*v = yamlValues{n.Value}
		return nil
	}
	return n.Decode((*[]string)(v))
}

func (h yamlHeaders) message(body yamlBody) message {
	m := message{body: string(body)}
	for name, values := range h {
		m.addHeader(name, values...)
	}
	return m
}

var yamlLine = regexp.MustCompile(`line (\d+):`)

// yamlError keeps the line of an error, without the text that the library would quote.
func yamlError(name string, err error, problem string) error {
	if line := yamlLine.FindStringSubmatch(err.Error()); line != nil {
		return fmt.Errorf("%s:%s: %s", name, line[1], problem)
	}
	return fmt.Errorf("%s: %s", name, problem)
}
