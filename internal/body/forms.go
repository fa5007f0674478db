package body

import (
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"net/netip"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"

	"github.com/azmend/azmend/internal/jsonvalue"
	"github.com/azmend/azmend/metadata"
)

// forms maps each form to the function that gives one value for all the spellings of a text.
// A text that is not of the form stands for itself.
var forms = map[metadata.Form]func(string) any{
	metadata.FormCaseless:     func(text string) any { return strings.ToLower(text) },
	metadata.FormSpaceless:    func(text string) any { return spaceless(text) },
	metadata.FormLocation:     func(text string) any { return Region(text) },
	metadata.FormXML:          markup,
	metadata.FormJSON:         document,
	metadata.FormAddressRange: addressRange,
	metadata.FormDuration:     duration,
	metadata.FormTime:         instant,
	metadata.FormUnordered:    unordered,
	metadata.FormURLPath:      func(text string) any { return strings.Trim(text, "/") },
	metadata.FormIdentityType: func(text string) any {
		if strings.EqualFold(text, "None") {
			return nil
		}
		return unordered(text)
	},
}

func spaceless(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

// Region returns the name of a region, given that or a display name such as "(US) Central US (Stage)".
func Region(text string) string {
	if text = spaceless(text); strings.HasPrefix(text, "(") {
		_, text, _ = strings.Cut(text, ")")
	}
	return strings.ReplaceAll(strings.ReplaceAll(text, "(", ""), ")", "")
}

func unordered(text string) any {
	parts := strings.FieldsFunc(strings.ToLower(text), func(r rune) bool {
		return r == ',' || r == ';' || unicode.IsSpace(r)
	})
	slices.Sort(parts)
	return strings.Join(parts, ",")
}

// document keeps the order of items, which counts inside a JSON text.
func document(text string) any {
	if value := jsonvalue.Decode(text); jsonvalue.IsComposite(value) {
		return jsonvalue.Encode(value)
	}
	return text
}

var betweenTags = regexp.MustCompile(`\s*(<|/?>)\s*`)

// markup leaves out the layout, the declaration and the order of attributes. Text that is not
// well formed, as a policy with raw expressions is, loses only the white space around its tags.
func markup(text string) any {
	var out strings.Builder
	for decoder := xml.NewDecoder(strings.NewReader(strings.TrimPrefix(text, "\uFEFF"))); ; {
		token, err := decoder.RawToken()
		if errors.Is(err, io.EOF) {
			return out.String()
		} else if err != nil {
			return betweenTags.ReplaceAllString(strings.ReplaceAll(text, "\r\n", "\n"), "$1")
		}
		switch token := token.(type) {
		case xml.StartElement:
			slices.SortFunc(token.Attr, func(a, b xml.Attr) int {
				return cmp.Or(cmp.Compare(a.Name.Space, b.Name.Space), cmp.Compare(a.Name.Local, b.Name.Local))
			})
			fmt.Fprintf(&out, "<%q", token)
		case xml.EndElement:
			out.WriteByte('>')
		case xml.CharData:
			if content := strings.TrimSpace(string(token)); content != "" {
				fmt.Fprintf(&out, "%q", content)
			}
		case xml.Comment:
			fmt.Fprintf(&out, "!%q", strings.Fields(string(token)))
		}
	}
}

func addressRange(text string) any {
	if first, last, ok := strings.Cut(text, "-"); ok && first == last {
		text = first
	}
	if address, err := netip.ParseAddr(text); err == nil {
		return netip.PrefixFrom(address, address.BitLen()).String()
	}
	if prefix, err := netip.ParsePrefix(text); err == nil {
		return prefix.String()
	}
	return text
}

var (
	isoDuration = regexp.MustCompile(`(?i)^P(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)W)?(?:(\d+)D)?` +
		`(?:T(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?)?$`)
	clockDuration = regexp.MustCompile(`^()()()(?:(\d+)[.:])?(\d+):(\d+):([\d.]+)$`)
)

// duration reads ISO 8601 and .NET's time spans. A year has 365 days and a month 30, as .NET reads them.
func duration(text string) any {
	parts := isoDuration.FindStringSubmatch(text)
	if parts == nil {
		parts = clockDuration.FindStringSubmatch(text)
	}
	if parts == nil {
		return text
	}
	seconds := 0.0
	for i, unit := range []float64{365 * 86400, 30 * 86400, 7 * 86400, 86400, 3600, 60, 1} {
		count, _ := strconv.ParseFloat(parts[i+1], 64) // A part that is left out is zero.
		seconds += count * unit
	}
	return strconv.FormatFloat(seconds, 'f', -1, 64) + "s"
}

func looksLikeTime(text string) bool {
	return len(text) >= len("2006-01-02T15:04") && len(text) < 40 && text[4] == '-' && text[13] == ':'
}

// instant takes a time without a zone for UTC, as Azure does.
func instant(text string) any {
	for _, layout := range []string{time.RFC3339Nano, "2006-01-02T15:04:05.999999999", "2006-01-02T15:04Z07:00",
		"2006-01-02T15:04", time.DateOnly} {
		if t, err := time.Parse(layout, strings.Replace(strings.ToUpper(text), " ", "T", 1)); err == nil {
			return t.UTC().Format(time.RFC3339Nano)
		}
	}
	return text
}
