package recording

// A goVCRInteraction is an entry of a go-vcr cassette, as Azure Service Operator's tests write it.
// Versions 1 and 2 of the format agree on these keys.
type goVCRInteraction struct {
	Request struct {
		Method  string
		URL     string
		Headers yamlHeaders
		Body    string
	}
	Response struct {
		Code    int
		Headers yamlHeaders
		Body    string
	}
}

func (i goVCRInteraction) entry() entry {
	return entry{
		method: i.Request.Method, url: i.Request.URL, status: i.Response.Code,
		request:  i.Request.Headers.message(i.Request.Body),
		response: i.Response.Headers.message(i.Response.Body),
	}
}
