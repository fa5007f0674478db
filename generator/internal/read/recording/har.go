package recording

// A harLog is the log of a HAR 1.2 file, as browsers and proxies save it.
type harLog struct {
	Comment string     `json:"comment"`
	Entries []harEntry `json:"entries"`
}

type harEntry struct {
	Request struct {
		Method   string      `json:"method"`
		URL      string      `json:"url"`
		Headers  []harHeader `json:"headers"`
		PostData harBody     `json:"postData"`
	} `json:"request"`
	Response struct {
		Status  int         `json:"status"`
		Headers []harHeader `json:"headers"`
		Content harBody     `json:"content"`
	} `json:"response"`
}

type harHeader struct {
	Name  string `json:"name"`
	Value string `json:"value"`
}

type harBody struct {
	Text     string `json:"text"`
	Encoding string `json:"encoding"`
}

func (l harLog) file() file {
	f := file{comment: l.Comment}
	for _, e := range l.Entries {
		f.add(entry{
			method: e.Request.Method, url: e.Request.URL, status: max(e.Response.Status, 0),
			request:  harMessage(e.Request.Headers, e.Request.PostData),
			response: harMessage(e.Response.Headers, e.Response.Content),
		})
	}
	return f
}

func harMessage(headers []harHeader, body harBody) message {
	m := message{body: body.Text, base64: body.Encoding == "base64"}
	for _, header := range headers {
		m.addHeader(header.Name, header.Value)
	}
	return m
}
