package secret

import (
	"encoding/base64"
	"encoding/json"
	"net/url"
	"regexp"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/body"
	"github.com/azmend/azmend/internal/jsonvalue"
)

// Services cut and escape what they quote, so a part of a secret counts too. These are the shortest such parts: of a
// password or a key, of the same where the part is letters alone, and of a longer text such as a script.
const keyRun, letterRun, textRun = 5, 10, 16

var (
	// word matches what a message has between spaces and quotes, less the punctuation of a sentence.
	word = regexp.MustCompile(`[^\s"']*[^\s"'.,:;](\.\.\.)?`)
	// token matches the parts of a longer text, any of which may be a password or a key.
	token   = regexp.MustCompile(`[^\s"'<>=;,&:@/\\(){}\[\]]+`)
	isPlain = regexp.MustCompile(`^[A-Za-z]+([._/-][A-Za-z]+)*$`).MatchString
	// query matches the query of a URL, which may be a signature.
	query           = regexp.MustCompile(`/[^\s"'?]*\?[^\s"']+`)
	isHarmlessQuery = regexp.MustCompile(`(?i)\?(api-version|linkid)=[\w-]+\W?$`).MatchString
)

// Hide returns a message without the words that repeat a part of a secret or give themselves away as one, and without
// the queries of its URLs. Resource ids stay.
func (k *Known) Hide(message string) string {
	parts := strings.Split(message, string(jsonvalue.Hidden)) // What an earlier pass has hidden stays as it is.
	for i, part := range parts {
		parts[i] = k.hide(part)
	}
	return strings.Join(parts, string(jsonvalue.Hidden))
}

func (k *Known) hide(message string) string {
	message = query.ReplaceAllStringFunc(strings.ToValidUTF8(message, "?"), func(link string) string {
		if isHarmlessQuery(link) {
			return link
		}
		path, _, _ := strings.Cut(link, "?")
		return path
	})
	known := k.With(nil)
	known.addTexts(credentialsIn(message))
	quoted, keys := known.find(fold(message))
	var shown strings.Builder
	end, afterHidden := 0, false
	for _, at := range word.FindAllStringIndex(message, -1) {
		text, gap := message[at[0]:at[1]], message[end:at[0]]
		hide := slices.Contains(quoted[at[0]:at[1]], true) || known.texts[text] || sharesRun(fold(text), keys)
		switch hide = hide && !body.IsResourceID(text); {
		case !hide:
			shown.WriteString(gap + text)
		case !afterHidden:
			shown.WriteString(gap + string(jsonvalue.Hidden))
		}
		end, afterHidden = at[1], hide
	}
	return shown.String() + message[end:]
}

// find marks the bytes of a folded message that are a whole secret or a long run from one. It also returns, on lines,
// the secrets and the parts of secrets that look like a password or a key.
func (k *Known) find(message string) (quoted []bool, keys string) {
	quoted = make([]bool, len(message))
	var short, long []string
	for text := range k.texts {
		if len(text) <= 64 && !strings.ContainsAny(text, "/;\n") {
			short = append(short, text, base64.RawStdEncoding.EncodeToString([]byte(text)))
		}
		if long = append(long, fold(text)); len(text) <= 256 {
			long = append(long, escapes(text)...)
		}
		short = append(short, slices.DeleteFunc(token.FindAllString(text, -1), isPlain)...)
	}
	all := strings.Join(long, "\n")
	for i := range len(message) {
		run := 0
		if i+textRun <= len(message) && strings.Contains(all, message[i:i+textRun]) {
			run = textRun
		}
		for _, text := range long {
			if len(text) >= keyRun && strings.HasPrefix(message[i:], text) {
				run = max(run, len(text))
			}
		}
		for j := range run {
			quoted[i+j] = true
		}
	}
	return quoted, fold(strings.Join(short, "\n"))
}

// escapes returns the other ways, folded, in which a quoted body or URL spells a text. A password that is mostly
// punctuation has no run in common with them.
func escapes(text string) []string {
	inGo, _ := json.Marshal(text) // This is how requests spell it.
	plain := jsonvalue.Encode(text)
	all := []string{string(inGo[1 : len(inGo)-1]), plain[1 : len(plain)-1], url.QueryEscape(text)}
	for i := range all {
		all[i] = fold(all[i])
	}
	return slices.DeleteFunc(all, func(one string) bool { return one == fold(text) })
}

func sharesRun(word, keys string) bool {
	run := keyRun
	if isPlain(word) {
		run = letterRun
	}
	for i := 0; i+run <= len(word); i++ {
		if strings.Contains(keys, word[i:i+run]) {
			return true
		}
	}
	return false
}

// fold puts ASCII letters in lower case. Unlike strings.ToLower, it keeps each byte in its place.
func fold(text string) string {
	return strings.Map(func(r rune) rune {
		if 'A' <= r && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, text)
}
