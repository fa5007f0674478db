package prose

import (
	"slices"
	"strings"
	"testing"
)

func TestNameWords(t *testing.T) {
	for name, want := range map[string]string{
		"publicIPAddresses": "public ip address", "vnetSubnetID": "vnet subnet id", "outboundIPs": "outbound ip",
		"rdb-backup_policies": "rdb backup policy", "isNfsV3Enabled": "is nfs v enabled",
		"addressPrefixes": "address prefix",
		"status":          "status", "OSType": "os type", "größe": "gr e", "": "", "42": "",
	} {
		if got := strings.Join(NameWords(name), " "); got != want {
			t.Errorf("NameWords(%q) = %q, want %q", name, got, want)
		}
	}
}

func TestSentences(t *testing.T) {
	got := slices.Collect(Sentences("Use v1.2 of\nthe agent. Or not;<br>b.\r\nc\r\n\r\n d "))
	if want := []string{"Use v1.2 of\nthe agent.", "Or not;", "<br>b.", "c", "d"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestInOrder(t *testing.T) {
	first, second := Phrases("can not, never"), Phrases("change")
	for text, want := range map[string]bool{
		"you can not change it": true, "never ever change": true, "never ever ever change": false,
		"change never": false, "not change": false, "we can": false,
	} {
		if got := InOrder(Words(text), 1, first, second); got != want {
			t.Errorf("%q: got %v, want %v", text, got, want)
		}
	}
	if !first.Ends(Words("it can not")) || first.Ends(Words("it can not be")) {
		t.Error("Ends must look at the end alone")
	}
}

func TestQuoteIsOneShortLine(t *testing.T) {
	if got, want := Quote("a\n\t b"), `"a b"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	if got, want := Quote(strings.Repeat("é", 1000)), `"`+strings.Repeat("é", maxQuote)+`…"`; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
