package recording

import (
	"bytes"
	"slices"
	"strings"

	"github.com/azmend/azmend/internal/jsonvalue"
)

// sanitized is what the test proxy writes in the place of any name, id or secret. In an [Exchange] it also stands for
// what azmend's own recorder has hidden.
const sanitized = "Sanitized"

// dropStandIns takes out of all bodies the members that hold a stand-in in any, so that none is compared with a true
// value. One that no response has stays, since it still shows that a value is not returned.
func dropStandIns(exchanges []Exchange) {
	standIn, hidden := []byte(`"`+sanitized+`"`), []byte(`"`+jsonvalue.Hidden+`"`)
	var bodies []*[]byte
	for i := range exchanges {
		bodies = append(bodies, &exchanges[i].RequestBody, &exchanges[i].ResponseBody)
	}
	hasOne := func(body *[]byte) bool { return bytes.Contains(*body, standIn) || bytes.Contains(*body, hidden) }
	if !slices.ContainsFunc(bodies, hasOne) {
		return
	}
	values, replaced, returned := make([]any, len(bodies)), map[string]bool{}, map[string]bool{}
	for i, body := range bodies {
		values[i] = jsonvalue.Decode(string(bytes.ReplaceAll(*body, hidden, standIn)))
		eachMember(values[i], "", func(o jsonvalue.Object, name, path string) {
			items := jsonvalue.AsArray(o[name])
			replaced[path] = replaced[path] || o[name] == sanitized || slices.Contains(items, any(sanitized))
			returned[path] = returned[path] || i%2 == 1 && o[name] != nil
		})
	}
	for i, value := range values {
		eachMember(value, "", func(o jsonvalue.Object, name, path string) {
			if replaced[path] && returned[path] {
				delete(o, name)
			}
		})
		if value != nil {
			*bodies[i] = []byte(jsonvalue.Encode(value))
		}
	}
}

// eachMember visits the members of all the objects in a value. A path is in lower case, and has no step for an item.
func eachMember(value any, path string, visit func(o jsonvalue.Object, name, path string)) {
	for _, item := range jsonvalue.AsArray(value) {
		eachMember(item, path, visit)
	}
	o := jsonvalue.AsObject(value)
	for name, member := range o {
		inner := path + "." + strings.ToLower(name)
		eachMember(member, inner, visit)
		visit(o, name, inner)
	}
}
